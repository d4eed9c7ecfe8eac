"""Logging a failure without what was asked: an address may hold a token, and an error's text a name."""

import traceback
from typing import Any

from flask import Flask, request


class DiscreetFlask(Flask):
    def log_exception(self, exc_info: Any) -> None:
        kind, _, frames = exc_info
        self.logger.error(
            "%s on %s %s\n%s",
            kind.__name__,
            request.method,
            request.url_rule,
            "".join(traceback.format_tb(frames)),
        )
