"""The networks that this computer is in, from its list of adapters, so that nothing is sent."""

import re
from dataclasses import dataclass
from enum import IntEnum
from ipaddress import IPv4Address

import ifaddr
import psutil


class Kind(IntEnum):
    """In the order in which phones are likely to be there."""

    HOTSPOT = 0
    WIFI = 1
    CABLE = 2
    VIRTUAL = 3
    # It leads to virtual machines on this computer, and is up when the Wi-Fi is not.
    INWARD = 4


# Windows describes an adapter in words. Linux and macOS have short names, which begin with the kind.
_KINDS = {
    Kind.HOTSPOT: r"wi-?fi direct|hosted network|^ap\d",
    Kind.INWARD: (
        r"host-only|vmnet|default switch|\bwsl\b|parallels host|loopback|bluetooth"
        r"|^(docker|br-|veth\d|virbr|vboxnet|vmenet|vnic|lx[cd]br|podman|cni)"
    ),
    Kind.VIRTUAL: (
        r"virtual|vpn|wireguard|wintun|tailscale|zerotier|hamachi|tap-win|anyconnect|fortinet"
        r"|^(bridge|u?tun|tap|wg|zt|ppp|ipsec)"
    ),
    Kind.WIFI: r"wi-?fi|wlan|wireless|802\.11|^wl",
}


@dataclass(frozen=True)
class Network:
    name: str
    description: str
    address: str

    @property
    def kind(self) -> Kind:
        words = f"{self.description} {self.name}".lower()
        return next((kind for kind, signs in _KINDS.items() if re.search(signs, words)), Kind.CABLE)

    def __str__(self) -> str:
        return f"{self.name}: {self.address}"


def networks() -> list[Network]:
    """The likeliest first."""
    # Windows keeps the address of a cable that is pulled, or of a hotspot that is off.
    down = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    found = [
        Network(ip.nice_name, adapter.nice_name, str(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4 and ip.nice_name not in down and _reaches_others(IPv4Address(ip.ip))
    ]
    return sorted(found, key=lambda each: (each.kind, not IPv4Address(each.address).is_private))


def _reaches_others(address: IPv4Address) -> bool:
    return not (address.is_loopback or address.is_link_local or address.is_unspecified)
