"""The server of `tutor serve` and `tutor start`. It opens to the room, backs up daily, and can be stopped."""

import threading
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from flask import Flask

from tutor import paths
from tutor.cli.network import networks
from tutor.cli.server import Listener, address_of, run_in_foreground
from tutor.engine.pool import start_pool
from tutor.services.hosting.backups import MAX_UPLOAD_BYTES, back_up_daily
from tutor.services.hosting.launcher import ROOM, RUNNING, read_note, write_note
from tutor.services.hosting.own_server import Network, Room, is_loopback
from tutor.services.site import Site
from tutor.services.tokens import new_token
from tutor.storage.errors import DatabaseError
from tutor.text.reasons import InputError, Reason

EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}
_NETWORK_SECONDS, _BACKUP_SECONDS, _LAST_PAGE_SECONDS = 5, 600, 1.0
_MOST_ARRIVALS = 1000


class Laptop:
    """On loopback, the room gets a listener of its own. Otherwise a closed room's requests are refused."""

    def __init__(self, app: Flask, host: str, port: int, folder: Path) -> None:
        self._app, self._folder = app, folder
        self._is_managed = self._site.has_powers is not False
        self._is_on_loopback = is_loopback(host)
        limits = {"max_body": MAX_UPLOAD_BYTES} if self._is_managed and self._is_on_loopback else {}
        self._main = Listener(app, host, port, **limits)
        self.instance, self.port = new_token(), self._main.port
        self.url = address_of(EVERY_ADDRESS.get(host, host), self.port)
        self.backup_failure: Reason | None = None
        self._operators_url = self._site.public_url
        remembered = read_note(folder / ROOM) if self._is_managed else {}
        self._is_open = not self._is_on_loopback or bool(remembered.get("is_open"))
        self._chosen = str(remembered.get("network", ""))
        self._lock, self._backing_up, self._stopped = threading.Lock(), threading.Lock(), threading.Event()
        self._room, self._arrivals = Room([]), set[str]()
        self._in_room: tuple[Listener, threading.Thread] | None = None
        app.extensions["own_server"] = self
        self._follow_networks()

    @property
    def _site(self) -> Site:
        """Restoring a backup replaces it."""
        site: Site = self._app.extensions["site"]
        return site

    def serve(self) -> None:
        start_pool()
        with suppress(OSError):
            write_note(
                self._folder / RUNNING, port=self.port, instance=self.instance, program=str(paths.COURSE)
            )
        if self._is_managed:
            threading.Thread(target=self._watch_networks, daemon=True).start()
            threading.Thread(target=self._back_up_daily, daemon=True).start()
        try:
            run_in_foreground(self._main)
        finally:
            self._stopped.set()
            if self._is_managed:
                # The first day begins with nothing to back up.
                self._back_up_if_due()
            if read_note(self._folder / RUNNING).get("instance") == self.instance:
                (self._folder / RUNNING).unlink(missing_ok=True)
            self._site.close()

    def room(self) -> Room:
        self._follow_networks()
        return replace(self._room, arrivals=len(self._arrivals))

    def switch_room(self, *, is_open: bool, network: str) -> None:
        self._is_open, self._chosen = is_open, network
        if self._is_on_loopback:
            with suppress(OSError):
                write_note(self._folder / ROOM, is_open=is_open, network=network)
        self._follow_networks()

    def admits(self, address: str) -> bool:
        if not self._is_managed or is_loopback(address):
            return True
        is_own = any(network.address == address for network in self._room.networks)
        if self._is_open and not is_own and len(self._arrivals) < _MOST_ARRIVALS:
            self._arrivals.add(address)
        return self._is_open

    def stop(self) -> None:
        """After a moment, in which the browser gets its last page."""
        threading.Timer(_LAST_PAGE_SECONDS, self._main.stop).start()

    def _watch_networks(self) -> None:
        while not self._stopped.wait(_NETWORK_SECONDS):
            if self._is_open:
                self._follow_networks()

    def _back_up_daily(self) -> None:
        self._back_up_if_due()
        while not self._stopped.wait(_BACKUP_SECONDS):
            self._back_up_if_due()

    def _back_up_if_due(self) -> None:
        try:
            with self._backing_up:
                back_up_daily(self._site.database)
            self.backup_failure = None
        except InputError as error:
            self.backup_failure = error.reason
        except (DatabaseError, OSError) as error:
            self.backup_failure = Reason("bad-backup.unwritable", file=str(self._folder), cause=str(error))

    def _follow_networks(self) -> None:
        """A hotspot is often turned on after the site, and a router may give another address."""
        with self._lock:
            host = self._main.host
            found = [
                each for each in networks() if self._is_on_loopback or host in (*EVERY_ADDRESS, each.address)
            ]
            network = self._wanted_among(found) if self._is_open else None
            if network != self._room.network:
                self._arrivals.clear()
            failure = self._listen_on(network) if self._is_on_loopback else None
            url = address_of(network.address, self.port) if network and not failure else ""
            self._room = Room(
                found, self._is_open, network if url else None, url, failure, chosen=self._chosen
            )
            if (public_url := self._operators_url or url) != self._site.public_url:
                self._app.extensions["site"] = replace(self._site, public_url=public_url)

    def _wanted_among(self, found: list[Network]) -> Network | None:
        """A class that has arrived is not left for a likelier network."""
        if self._chosen:
            named = next((each for each in found if each.name == self._chosen), None)
            if named or self._is_on_loopback:
                return named
        return (
            self._room.network if self._arrivals and self._room.network in found else next(iter(found), None)
        )

    def _listen_on(self, network: Network | None) -> Reason | None:
        if self._in_room and not (network and network.address == self._in_room[0].host):
            (listener, thread), self._in_room = self._in_room, None
            listener.stop()
            thread.join()
        if network and not self._in_room:
            try:
                listener = Listener(self._app, network.address, self.port)
            except InputError as error:
                return Reason("room-failed", **error.reason.details)
            self._in_room = listener, threading.Thread(target=listener.run, daemon=True)
            self._in_room[1].start()
        return None
