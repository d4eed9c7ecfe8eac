"""Backups: downloading one, and restoring one after a look at what it holds."""

import threading
from pathlib import Path
from tempfile import TemporaryDirectory

from flask import Blueprint, Response, current_app, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from tutor import clock
from tutor.services.api.requests import MAX_REQUEST_BYTES
from tutor.services.hosting import backups
from tutor.storage.copying import dated_name
from tutor.text.reasons import InputError
from tutor.web.http.bodies import takes_up_to
from tutor.web.http.errors import refused_page
from tutor.web.visitor.cookies import app_site
from tutor.web.visitor.powers import has_powers, own_server, require_powers
from tutor.web.visitor.teacher import current_teacher, require_teacher

blueprint = Blueprint("backups", __name__, url_prefix="/teach/site")
blueprint.before_request(require_teacher)
blueprint.before_request(require_powers)

_restoring = threading.Lock()


def _upload_limit() -> int:
    return backups.MAX_UPLOAD_BYTES if has_powers() and current_teacher() else MAX_REQUEST_BYTES


@blueprint.route("/backups", methods=["GET", "POST"])
@takes_up_to(_upload_limit)
def page() -> ResponseReturnValue:
    database = app_site().database
    kept = [each for each in backups.backups_of(database) if each.label != backups.UPLOADED]
    shown = {"backups": kept, "folder": database.backups.absolute(), "server": own_server()}
    if request.method != "POST":
        return render_template("hosting/backups.html", refusal="", **shown)
    try:
        if not (upload := request.files.get("file")):
            raise InputError("bad-backup.none")
        path = backups.keep_upload(database, upload.stream)
    except InputError as error:
        return refused_page("hosting/backups.html", error, **shown)
    return redirect(url_for(".restore", name=path.name))


@blueprint.get("/backup")
def download() -> Response:
    folder, name = TemporaryDirectory(ignore_cleanup_errors=True), dated_name("tutor-backup", clock.now())
    try:
        app_site().database.back_up(path := Path(folder.name) / name)
    except InputError:
        folder.cleanup()
        raise
    response = send_file(path, "application/vnd.sqlite3", as_attachment=True, conditional=False)
    response.headers["Cache-Control"] = "no-store"
    # A file that is passed straight to the server would skip the clean-up.
    response.direct_passthrough = False
    response.call_on_close(folder.cleanup)
    return response


@blueprint.route("/backups/<name>", methods=["GET", "POST"])
def restore(name: str) -> ResponseReturnValue:
    site = app_site()
    backup = backups.backup_named(site.database, name)
    if own_server() is None:
        # Other workers would go on with the old key, and with what they have cached.
        raise InputError("no-powers.not-own-server")
    if request.method != "POST":
        theirs, ours = backups.inventory_of(backup.path), site.database.inventory()
        return render_template("hosting/restore.html", backup=backup, theirs=theirs, ours=ours)
    with _restoring:
        # The second tap of two finds the work done.
        if app_site().database is site.database:
            restored = backups.restore(app_site(), backup.path)
            current_app.extensions["site"], current_app.secret_key = restored, restored.secret_key
    return redirect(url_for("hosting.launcher.restored"))
