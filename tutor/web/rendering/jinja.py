"""What the site's templates can ask about the request and its visitor."""

from urllib.parse import urlencode

from flask import Flask, request, url_for

from tutor.practice.sets import DAY, PUZZLES, name_of
from tutor.services.accounts.cards import Card
from tutor.services.time_zones import day_in
from tutor.storage.seats import Seat
from tutor.web.rendering.fragments import fragment
from tutor.web.rendering.links import public_url, qr_code
from tutor.web.rendering.page_data import common_page_data
from tutor.web.rendering.template_tools import add_tools
from tutor.web.visitor.cookies import site_tag
from tutor.web.visitor.device import current_seat, is_shared_device, seats
from tutor.web.visitor.powers import has_powers, is_local
from tutor.web.visitor.preferences import CHOICES, choice, current_site, speaker
from tutor.web.visitor.teacher import current_teacher
from tutor.web.visitor.voice import is_teachers_page
from tutor.wording.files import ENCODING_NAMES
from tutor.wording.time_zones import time_zone_names


def init_app(app: Flask) -> None:
    add_tools(app.jinja_env, speaker, lambda: current_site().course)
    app.jinja_env.globals.update(
        in_pocket=False,
        choice=choice,
        fragment=fragment,
        common_page_data=lambda: common_page_data(speaker(), url_for("learn.home.page")),
        seats=seats,
        current_seat=current_seat,
        is_shared_device=is_shared_device,
        current_teacher=current_teacher,
        public_url=public_url,
        is_local=is_local,
        has_powers=has_powers,
        qr_code=qr_code,
        day_in=day_in,
        time_zones=_time_zones,
        site_tag=site_tag,
        author_key=_author_key,
        url_with=_url_with,
        ENCODING_NAMES=ENCODING_NAMES,
        is_teachers_page=is_teachers_page,
        more_like=_more_like,
    )


def _url_with(**changes: str | int | None) -> str:
    """This page's query with some values changed. None removes one."""
    kept = {name: value for name, value in request.args.items() if name not in CHOICES}
    return "?" + urlencode({name: value for name, value in (kept | changes).items() if value is not None})


def _author_key(seat: Seat) -> str:
    return Card(current_site().secret_key, seat.card_seed).author_key if seat.card_seed else ""


def _more_like(set_id: str) -> str | None:
    """Where another practice set of this kind begins. The day's has no other."""
    name = name_of(set_id)
    if name.startswith(PUZZLES):
        return url_for("practice.daily.puzzles", theme=name.removeprefix(PUZZLES))
    return None if name == DAY else url_for("practice.daily.drills", topic=name)


def _time_zones() -> dict[str, str]:
    return time_zone_names(speaker().language)
