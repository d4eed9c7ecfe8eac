"""The site: an app factory, and one blueprint per feature."""

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from tutor import paths
from tutor.services.requests import MAX_REQUEST_BYTES
from tutor.services.site import Site
from tutor.web import (
    accounts,
    api,
    assets,
    class_drills,
    classes,
    course,
    errors,
    forms,
    glossary,
    joining,
    packing,
    play,
    practice,
    pupils,
    reports,
    roster,
    security,
    sharing,
    teach,
    templating,
    uploads,
    visitor,
    worksheets,
)
from tutor.web.logs import DiscreetFlask

_FOR_ALL = (packing, security, visitor, forms, errors, assets, sharing)
_FOR_LEARNERS = (api, course, glossary, play, practice, worksheets, joining)
_FOR_TEACHERS = (accounts, teach, uploads, classes, roster, pupils, reports, class_drills)


def create_app(site: Site) -> Flask:
    app = DiscreetFlask(__name__, template_folder=paths.TEMPLATES, static_folder=None)
    app.config.update(SECRET_KEY=site.secret_key, MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES)
    app.extensions["site"] = site
    app.json.ensure_ascii = False  # type: ignore[attr-defined]
    # The order of a lesson's groups is its author's.
    app.json.sort_keys = False  # type: ignore[attr-defined]
    behind_proxies = ProxyFix(app.wsgi_app, x_for=site.proxies, x_proto=1) if site.proxies else app.wsgi_app
    app.wsgi_app = security.with_headers(behind_proxies)  # type: ignore[method-assign, assignment]
    templating.install(app)
    for feature in (*_FOR_ALL, *_FOR_LEARNERS, *_FOR_TEACHERS):
        app.register_blueprint(feature.blueprint)
    return app
