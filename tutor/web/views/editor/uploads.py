"""Importing a file in the browser: the upload, its progress, its preview, and the drafts that it makes."""

from typing import cast, get_args

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from tutor.lessons.documents import Data, read_step
from tutor.rules.typed import Letters
from tutor.services.editor.importing import MAX_IMPORT_BYTES
from tutor.services.editor.uploads import Import, ImportProgress, open_import, start_import
from tutor.text.reasons import InputError
from tutor.web.http.bodies import takes_up_to
from tutor.web.http.errors import http_status, refused_page
from tutor.web.rendering.diagrams import Picture, picture_of
from tutor.web.visitor.access import own_drafts
from tutor.web.visitor.preferences import speaker
from tutor.web.visitor.teacher import require_teacher
from tutor.wording.editor import KIND_NAMES

blueprint = Blueprint("uploads", __name__, url_prefix="/teach")
blueprint.before_request(require_teacher)

_PICTURES = 60


@blueprint.get("/import")
def form() -> str:
    return render_template("editor/upload.html", refusal="", limit=MAX_IMPORT_BYTES // 10**6)


@blueprint.post("/import")
@takes_up_to(2 * MAX_IMPORT_BYTES)
def upload() -> ResponseReturnValue:
    fields, file = request.form, request.files.get("file")
    content, name = (
        (file.read(), file.filename) if file else (fields.get("text", "").encode(), fields.get("name"))
    )
    try:
        started = start_import(
            own_drafts(), content, name or "", _letters(), fields.get("encoding", "") if file else "utf_8"
        )
    except InputError as error:
        return refused_page("editor/upload.html", error, limit=MAX_IMPORT_BYTES // 10**6)
    return _as_the_form_asks(started)


@blueprint.route("/import/<upload_id>", methods=["GET", "POST"])
def preview(upload_id: str) -> ResponseReturnValue:
    found = open_import(own_drafts(), upload_id)
    if found is None:
        raise InputError("not-found.upload")
    if request.method != "POST":
        return _page(found)
    try:
        if "again" in request.form:
            return redirect(
                url_for(".preview", upload_id=found.again(_letters(), request.form["encoding"]).upload.id)
            )
        return _as_the_form_asks(found)
    except InputError as error:
        return _page(found, speaker().say(error.reason)), http_status(error)


@blueprint.post("/import/<upload_id>/progress")
def progress(upload_id: str) -> ImportProgress:
    found = open_import(own_drafts(), upload_id)
    if found is None:
        raise InputError("not-found.upload")
    found.read_on()
    done, total = found.progress()
    return ImportProgress(done=done, total=total)


def _as_the_form_asks(found: Import) -> Response:
    kinds = {
        int(number): kind
        for key, kind in request.form.items()
        if key.startswith("kind-") and (number := key.removeprefix("kind-")).isdecimal() and len(number) < 6
    }
    if kinds:
        found.choose_kinds(kinds)
        found.read_on()
    shown = found.preview() if "confirmed" in request.form else None
    if not (shown and shown.is_as_chosen and shown.lessons):
        return redirect(url_for(".preview", upload_id=found.upload.id))
    made = found.confirm(shown)
    return redirect(
        url_for("editor.drafts.editor", lesson_id=made[0])
        if len(made) == 1
        else url_for("accounts.teachers.room")
    )


def _page(found: Import, refusal: str = "") -> str:
    shown = found.preview()
    if shown is None:
        done, total = found.progress()
        return render_template("editor/upload_progress.html", upload=found.upload, done=done, total=total)
    pictures = {entry.number: _picture(entry.step) for entry in shown.entries[:_PICTURES] if entry.step}
    return render_template(
        "editor/upload_preview.html",
        upload=found.upload,
        imported=shown,
        pictures=pictures,
        refusal=refusal,
        KIND_NAMES=KIND_NAMES,
    )


def _letters() -> Letters | None:
    chosen = request.form.get("letters")
    return cast(Letters, chosen) if chosen in get_args(Letters) else None


def _picture(step: Data) -> Picture:
    outline = {key: step[key] for key in ("id", "text", "fen", "after", "orientation") if key in step}
    return picture_of(read_step(outline | {"kind": "explain"}).steps[0])
