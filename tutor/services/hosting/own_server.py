"""What a page may ask of the server, where the site has started it itself. `cli/laptop.py` is one."""

from dataclasses import dataclass
from ipaddress import ip_address
from typing import NamedTuple, Protocol

from tutor.text.reasons import Reason


class Network(NamedTuple):
    name: str
    address: str
    # "hotspot", "wireless", "wired" or "virtual".
    kind: str


@dataclass(frozen=True)
class Room:
    """Whether other devices can reach the site, and how."""

    networks: list[Network]
    is_open: bool = False
    # Where it is open now. None while it is closed, and while the chosen network is down.
    network: Network | None = None
    url: str = ""
    failure: Reason | None = None
    # How many other devices have come since it opened there.
    arrivals: int = 0
    # The adapter that the teacher asked for, if any.
    chosen: str = ""


class OwnServer(Protocol):
    # Tells this run of the server from any other program on its port.
    instance: str
    backup_failure: Reason | None

    def room(self) -> Room: ...

    def switch_room(self, *, is_open: bool, network: str) -> None:
        """`network` is an adapter's name. Without one, the likeliest is followed as networks come and go."""

    def admits(self, address: str) -> bool:
        """Notes the arrival, too."""

    def stop(self) -> None: ...


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
