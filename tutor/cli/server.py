"""Serving an app with waitress."""

import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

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


class Listener:
    """One address, open from the moment that this is made."""

    def __init__(self, app: "Flask", host: str, port: int, max_body: int = _MAX_BUFFERED_BYTES) -> None:
        from waitress.server import create_server

        try:
            listening = _bound(host, port)
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or str(error).rstrip(".")
            raise InputError("bad-address", address=f"{host}:{port}", cause=cause) from None
        self.host, self.port = host, int(listening.getsockname()[1])
        self._is_stopping = False
        self._channels: dict[int, Any] = {}
        self._server: Any = create_server(
            app,
            map=self._channels,
            sockets=[listening],
            threads=THREADS,
            connection_limit=_most_connections(),
            channel_timeout=_IDLE_SECONDS,
            cleanup_interval=5,
            max_request_body_size=max_body,
            # The app believes them only under TUTOR_PROXIES.
            clear_untrusted_proxy_headers=False,
        )

    def run(self) -> None:
        """Until it is stopped, or in the main thread until Ctrl+C. waitress's own loop has no way to stop."""
        from waitress import wasyncore

        server = self._server
        with suppress(SystemExit, KeyboardInterrupt):
            while not self._is_stopping:
                wasyncore.loop(timeout=1, use_poll=True, map=self._channels, count=1)
        wasyncore.dispatcher.close(server)
        for channel in list(server.active_channels.values()):
            channel.handle_close()
        server.task_dispatcher.shutdown()
        # A request that is still running will write to it.
        if not server.task_dispatcher.threads:
            server.trigger.close()

    def stop(self) -> None:
        """From any thread. It takes up to a second."""
        self._is_stopping = True


def address_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _bound(host: str, port: int) -> socket.socket:
    """waitress would bind with SO_REUSEADDR, with which Windows lets two servers share a port."""
    found = socket.getaddrinfo(host.strip("[]").replace("*", "0.0.0.0"), port, type=socket.SOCK_STREAM)
    family, *_, address = min(found, key=lambda each: each[0] != socket.AF_INET)
    return socket.create_server(address, family=family)


def serve_until_stopped(app: "Flask", host: str, port: int, announce: Callable[[int], None]) -> None:
    """`announce` is given the port, once it is open."""
    listener = Listener(app, host, port)
    announce(listener.port)
    run_in_foreground(listener)


def run_in_foreground(listener: Listener) -> None:
    # A class that answers together fills the queue for a moment, which is no cause for a warning.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    # The course never becomes garbage, so the collector needn't go through it again and again.
    gc.freeze()
    listener.run()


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
