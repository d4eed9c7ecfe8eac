"""The addresses by which other devices in the room reach this one."""

import re
from ipaddress import IPv4Address

import ifaddr

from tutor.services.hosting.own_server import Network

# Windows names its Mobile Hotspot's adapter so, and always gives it this address.
_HOTSPOT, _HOTSPOT_ADDRESS = re.compile("wi-?fi direct|hosted network"), "192.168.137.1"
_WIRELESS = re.compile("wi-?fi|wireless|wlan|802.11|^wl")
# The adapters of containers, virtual machines and tunnels, which no pupil's device is on.
_VIRTUAL = re.compile(
    "docker|br-|veth|virbr|vmnet|vbox|tun|virtual|vmware|hyper-v|vpn|tap-|^tap|^wg|wireguard|^ppp|miniport"
    "|tailscale|zerotier|^zt|hamachi|anyconnect|fortinet|pangp|nordlynx|warp|bluetooth"
)
_KINDS = ("hotspot", "wireless", "wired", "virtual")


def networks() -> list[Network]:
    """The likeliest first. An adapter that got no address from its network comes after all that did."""
    found = [
        (Network(adapter.nice_name, ip.ip, _kind(adapter.nice_name, ip.ip)), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]

    def rank(network: Network, address: IPv4Address) -> tuple[int, ...]:
        return (
            network.kind == "virtual",
            address.is_link_local,
            _KINDS.index(network.kind),
            not address.is_private,
        )

    return [
        network for network, address in sorted(found, key=lambda each: rank(*each)) if not address.is_loopback
    ]


def local_addresses() -> list[str]:
    return [network.address for network in networks()]


def _kind(name: str, address: str) -> str:
    words = name.lower()
    if address == _HOTSPOT_ADDRESS or (_HOTSPOT.search(words) and not IPv4Address(address).is_link_local):
        return "hotspot"
    return "virtual" if _VIRTUAL.search(words) else "wireless" if _WIRELESS.search(words) else "wired"
