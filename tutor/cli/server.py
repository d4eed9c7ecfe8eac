"""Serving an app with waitress."""

import gc
import logging
import signal
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from tutor.engine.pool import WAITING_AT_ONCE
from tutor.text.reasons import InputError

if TYPE_CHECKING:
    from flask import Flask


# A request that waits for a search holds a thread, so there are more of them than may wait.
THREADS = WAITING_AT_ONCE + 8
# waitress stops answering at this many open connections, and its default is a class's worth of tabs.
_CONNECTIONS = 2000
_SELECT_LIMIT = 480
_OTHER_FILES = 200
_IDLE_SECONDS = 30
# waitress reads a whole body before the app can refuse it in a sentence. Past this it refuses by itself.
_MAX_BUFFERED_BYTES = 32_000_000


def serve_until_stopped(app: "Flask", host: str, port: int, announce: Callable[[int], None]) -> None:
    """`announce` is given the port, once it is open."""
    from waitress.server import create_server

    try:
        server = create_server(
            app,
            host=host,
            port=port,
            threads=THREADS,
            connection_limit=_most_connections(),
            channel_timeout=_IDLE_SECONDS,
            cleanup_interval=5,
            max_request_body_size=_MAX_BUFFERED_BYTES,
            asyncore_use_poll=True,
            # The app believes them only under TUTOR_PROXIES.
            clear_untrusted_proxy_headers=False,
        )
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error).rstrip(".")
        raise InputError("bad-address", address=f"{host}:{port}", cause=cause) from None
    # A class that answers together fills the queue for a moment, which is no cause for a warning.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    # The course never becomes garbage, so the collector needn't go through it again and again.
    gc.freeze()
    announce(getattr(server, "effective_port", port))
    server.run()


def _most_connections() -> int:
    """Each is an open file, of which macOS allows 256 until it is asked for more."""
    if sys.platform == "win32":
        return _SELECT_LIMIT
    import resource

    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _CONNECTIONS + _OTHER_FILES
    wanted = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
    if allowed != resource.RLIM_INFINITY and allowed < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, ceiling))
    return max(wanted - _OTHER_FILES, wanted // 2)
