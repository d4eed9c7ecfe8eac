"""The headers on every response, and the refusal of other sites' requests."""

from collections.abc import Callable, Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Blueprint, request

from tutor.text.reasons import InputError

blueprint = Blueprint("security", __name__)

CONTENT_SECURITY_POLICY = "; ".join(
    (
        "default-src 'none'",
        "script-src 'self'",
        "style-src 'self'",
        # The pieces are data: images in a style sheet.
        "img-src 'self' data:",
        "connect-src 'self'",
        "form-action 'self'",
        "base-uri 'none'",
        "frame-ancestors 'none'",
    )
)
_HEADERS = (
    ("Content-Security-Policy", CONTENT_SECURITY_POLICY),
    ("X-Content-Type-Options", "nosniff"),
    ("Referrer-Policy", "same-origin"),
)


@blueprint.before_app_request
def refuse_foreign_origins() -> None:
    # The scheme is left aside: behind a proxy that ends TLS, the app sees http.
    origin = request.environ.get("HTTP_ORIGIN")
    if (
        origin is not None
        and request.method == "POST"
        and origin.partition("://")[2].lower() != request.host.lower()
    ):
        raise InputError("foreign-origin")


def with_headers(app: WSGIApplication) -> WSGIApplication:
    """Outside Flask, which would check these same headers anew for each response."""

    def wrapped(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        def start(
            status: str, headers: list[tuple[str, str]], exc_info: Any = None
        ) -> Callable[[bytes], object]:
            caching = [] if "Cache-Control" in dict(headers) else [("Cache-Control", "no-store")]
            return start_response(status, [*headers, *_HEADERS, *caching], exc_info)

        return app(environ, start)

    return wrapped
