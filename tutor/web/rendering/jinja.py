"""What templates can call: translation, safe text, and the names of pieces."""

from datetime import date
from typing import Any
from urllib.parse import urlencode

import chess
from babel.dates import format_date
from flask import Flask, request, url_for
from jinja2 import StrictUndefined
from markupsafe import Markup

from tutor.glossary.files import course_glossary
from tutor.lessons.lesson import Lesson
from tutor.practice.sets import DAY, PUZZLES, name_of
from tutor.services.accounts.cards import Card
from tutor.services.learn.lookup import is_preview
from tutor.services.practice.sets import is_practice, title_of
from tutor.storage.seats import Seat
from tutor.text.editions import EDITION_NAMES, direction_of
from tutor.text.folding import arabic_indic_digits
from tutor.web.rendering.diagrams import arrow_shape, picture_of
from tutor.web.rendering.fragments import fragment
from tutor.web.rendering.links import is_local, public_url, qr_code
from tutor.web.rendering.page_data import common_page_data
from tutor.web.visitor.cookies import site_tag
from tutor.web.visitor.device import current_seat, is_shared_device, seats
from tutor.web.visitor.preferences import CHOICES, choice, current_site, speaker
from tutor.web.visitor.teacher import current_teacher
from tutor.web.visitor.voice import is_teachers_page
from tutor.wording.files import ENCODING_NAMES
from tutor.wording.paper import on_paper
from tutor.wording.pieces import COLOURED_PIECE_NAMES, piece_code
from tutor.wording.rulings import RULING_LABELS
from tutor.wording.speaker import speaker_for
from tutor.wording.time_zones import time_zone_names


def init_app(app: Flask) -> None:
    jinja = app.jinja_env
    jinja.undefined = StrictUndefined
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    # Translations come back as plain text, so autoescaping covers them and whatever is put into them.
    jinja.globals.update(
        _=_gettext,
        ngettext=_ngettext,
        speaker=speaker,
        speaker_for=speaker_for,
        arrow_shape=arrow_shape,
        picture_of=picture_of,
        choice=choice,
        fragment=fragment,
        common_page_data=common_page_data,
        seats=seats,
        current_seat=current_seat,
        is_shared_device=is_shared_device,
        current_teacher=current_teacher,
        public_url=public_url,
        is_local=is_local,
        qr_code=qr_code,
        time_zones=_time_zones,
        site_tag=site_tag,
        author_key=_author_key,
        url_with=_url_with,
        course_glossary=course_glossary,
        chess=chess,
        piece_code=piece_code,
        direction_of=direction_of,
        PIECE_NAMES=COLOURED_PIECE_NAMES,
        RULING_LABELS=RULING_LABELS,
        EDITION_NAMES=EDITION_NAMES,
        ENCODING_NAMES=ENCODING_NAMES,
        is_preview=is_preview,
        is_teachers_page=is_teachers_page,
        is_practice=is_practice,
        more_like=_more_like,
    )
    jinja.filters.update(
        piece_code=piece_code,
        authored=_authored,
        isolated=_isolated,
        digits=_digits,
        date=_date,
        unmarked=_unmarked,
        voiced=_voiced,
        title_of=_title_of,
        on_paper=on_paper,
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


def _gettext(message: str, /, **details: Any) -> str:
    return speaker().gettext(message, **details)


def _ngettext(singular: str, plural: str, count: int, /, **details: Any) -> str:
    return _digits(speaker().ngettext(singular, plural, count, **details))


def _authored(text: str, *, inline: bool = False) -> Markup:
    return speaker().authored(text, inline=inline)


def _unmarked(text: str) -> str:
    return speaker().unmarked(text)


def _voiced(text: str) -> str:
    return speaker().voiced(text)


def _title_of(lesson: Lesson) -> str:
    return title_of(current_site().course, lesson, speaker())


def _isolated(text: str) -> Markup:
    return speaker().quoted(text)


def _date(day: date, form: str = "long") -> str:
    return _digits(format_date(day, form, speaker().language))


def _digits(value: int | str) -> str:
    return arabic_indic_digits(str(value)) if speaker().arabic_digits else str(value)
