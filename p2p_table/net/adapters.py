"""This machine's IPv4 addresses, as the system lists them, and how likely each is the LAN's."""

import re
import socket
import struct
import sys
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Interface

import ifaddr

LOOPBACK_HAS_BROADCAST = sys.platform != "darwin"
LOOPBACK_GROUP = "239.255.27.46"
"""A multicast group that takes the place of broadcast where the loopback has none."""

USUAL_PREFIX = 24

_VPN = re.compile(
    r"^(u?tun|tap|wg|ppp|zt|ipsec|feth)|vpn|tailscale|zerotier|wireguard|wintun|hamachi|anyconnect",
    re.IGNORECASE,
)
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|virbr|veth|vmnet|vmenet|vnic|vboxnet|lx[cd]|incus|cni|podman|flannel"
    r"|dummy|awdl|llw)|virtual|hyper-v|vmware|bluetooth|loopback",
    re.IGNORECASE,
)
_BEYOND_ANY_LAN = "203.0.113.1", 9
"""An address that is reserved for documentation."""
_LINUX_GET_FLAGS, _LINUX_RUNNING = 0x8913, 0x40


@dataclass(frozen=True)
class Interface:
    """One IPv4 address of one adapter."""

    name: str
    """As the system's settings show it: `wlan0`, `en0`, `Wi-Fi`."""
    address: IPv4Interface
    description: str = ""
    """On Windows, the make of the adapter."""
    is_connected: bool = True

    @property
    def ip(self) -> str:
        return str(self.address.ip)

    @property
    def broadcast(self) -> str | None:
        """Where to send to reach the whole network. None for a point-to-point link."""
        if self.address.is_loopback and not LOOPBACK_HAS_BROADCAST:
            return LOOPBACK_GROUP
        network = self.address.network
        return str(network.broadcast_address) if network.prefixlen < 31 else None

    @property
    def is_vpn(self) -> bool:
        return self.broadcast is None or self._is_named(_VPN)

    @property
    def is_virtual(self) -> bool:
        """Made by software, for a VPN, containers or virtual machines. A guess from its name."""
        return self.is_vpn or self._is_named(_VIRTUAL)

    def _is_named(self, pattern: re.Pattern[str]) -> bool:
        return bool(pattern.search(self.name) or pattern.search(self.description))


def list_interfaces() -> list[Interface]:
    try:
        adapters = ifaddr.get_adapters()
    except OSError:  # Windows reports an empty list as an error.
        return []
    return [
        Interface(
            ip.nice_name,
            IPv4Interface((ip.ip, _usable_prefix(ip.network_prefix))),
            adapter.nice_name,
            is_connected(ip.nice_name, ip.ip),
        )
        for adapter in adapters
        for ip in adapter.ips
        if isinstance(ip.ip, str) and ip.ip != "0.0.0.0"
    ]


def likeliest_first(interfaces: list[Interface]) -> list[Interface]:
    """The first is the one that friends on the LAN most probably reach. Loopback comes last."""
    outward = [each for each in interfaces if not each.address.is_loopback]
    # The default route only settles ties: a VPN often has it, and a party's LAN may have none.
    routed = default_route_ip() if len(outward) > 1 else None
    return sorted(
        interfaces,
        key=lambda each: (
            each.address.is_loopback,
            not each.is_connected,
            each.is_virtual,
            each.address.is_link_local,
            each.ip != routed,
        ),
    )


def default_route_ip() -> str | None:
    """Connecting a UDP socket only looks the route up. Nothing is sent."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as sock:
        sock.connect(_BEYOND_ANY_LAN)
        return str(sock.getsockname()[0])
    return None


def is_connected(name: str, ip: str) -> bool:
    """Linux and Windows go on listing the address of an unplugged adapter. macOS does not."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as sock:
            if sys.platform == "win32":
                sock.bind((ip, 0))  # Windows refuses the address of an unplugged adapter.
            elif sys.platform == "linux":
                import fcntl

                reply = fcntl.ioctl(sock, _LINUX_GET_FLAGS, struct.pack("40s", name.encode()))
                return bool(struct.unpack_from("16xH", reply)[0] & _LINUX_RUNNING)
    except OSError:
        return sys.platform != "win32"
    return True


def _usable_prefix(prefix: int) -> int:
    """Windows gives 255, or 0, for a prefix that it does not know."""
    return prefix if 0 < prefix <= 32 else USUAL_PREFIX
