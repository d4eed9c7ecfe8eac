"""The bodies of requests: how large they may be, and reading them as JSON."""

from collections.abc import Callable
from typing import TypeVar

from flask import Flask, current_app, g, request

from tutor.services.api.requests import (
    MAX_REQUEST_BYTES,
    AnyRequest,
    parse_object,
    parse_request,
    requested_language,
)
from tutor.text.reasons import InputError
from tutor.web.visitor.voice import read_as

View = TypeVar("View", bound=Callable[..., object])
_limits: dict[object, int | Callable[[], int]] = {}
_MOST_FIELDS = 6000


def init_app(app: Flask) -> None:
    app.config["MAX_CONTENT_LENGTH"] = MAX_REQUEST_BYTES
    app.before_request(_apply_limit)


def takes_up_to(size: int | Callable[[], int]) -> Callable[[View], View]:
    """Lets one view take a larger body."""

    def register(view: View) -> View:
        _limits[view] = size
        return view

    return register


def json_body(model: type[AnyRequest]) -> AnyRequest:
    if request.mimetype != "application/json":
        raise InputError("not-json")
    fields = parse_object(request.get_data() or b"{}", request.max_content_length or 0)
    g.language = requested_language(fields)
    g.pop("choices", None)
    body = parse_request(model, fields)
    read_as(vowels=body.vowels, you=body.you)
    return body


def _apply_limit() -> None:
    if size := _limits.get(current_app.view_functions.get(request.endpoint or "")):
        request.max_content_length = request.max_form_memory_size = size() if callable(size) else size
        request.max_form_parts = _MOST_FIELDS
