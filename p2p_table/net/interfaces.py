"""This machine's IPv4 addresses, listed afresh each second, and the limit that a player can set."""

import os
import time
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import IPv4Address, IPv4Interface

import ifaddr


class UnknownInterfaceError(Exception):
    def __init__(self, wanted: str, available: list[str]) -> None:
        super().__init__(wanted)
        self.wanted, self.available = wanted, available


@dataclass(frozen=True)
class Interface:
    name: str
    address: IPv4Interface

    @property
    def ip(self) -> str:
        return str(self.address.ip)

    @property
    def broadcast(self) -> str | None:
        """None for a point-to-point link, such as most VPNs."""
        network = self.address.network
        return str(network.broadcast_address) if network.prefixlen < 31 else None


@dataclass(frozen=True)
class Reach:
    """Where a node may listen, dial and send beacons: everywhere, or on one interface."""

    only: str | None = None

    def interfaces(self) -> list[Interface]:
        """Loopback comes last."""
        found = [each for each in _all_interfaces() if self._includes(each)]
        return sorted(found, key=lambda each: each.address.is_loopback)

    def check(self) -> None:
        if self.only and not self.interfaces():
            names = dict.fromkeys(each.name for each in _all_interfaces())
            raise UnknownInterfaceError(self.only, list(names))

    def listening_ips(self) -> list[str]:
        return [each.ip for each in self.interfaces()] if self.only else ["0.0.0.0"]

    def announced_ips(self) -> list[str]:
        interfaces = self.interfaces()
        outward = [each for each in interfaces if not each.address.is_loopback]
        return [each.ip for each in outward or interfaces]

    @property
    def is_loopback(self) -> bool:
        return bool(self.only) and all(each.address.is_loopback for each in self.interfaces())

    def source_for(self, ip: str) -> str | None:
        """The address to dial from, or None if the limit forbids dialling there."""
        if not self.only:
            return "0.0.0.0"
        target = IPv4Address(ip)
        usable = [i for i in self.interfaces() if i.address.is_loopback == target.is_loopback]
        usable.sort(key=lambda each: target not in each.address.network)
        return usable[0].ip if usable else None

    def _includes(self, interface: Interface) -> bool:
        if not self.only or self.only in (interface.name, interface.ip):
            return True
        return self.only in ("lo", "lo0", "localhost") and interface.address.is_loopback


def reach_from(chosen: str | None) -> Reach:
    return Reach(chosen or os.environ.get("P2P_TABLE_INTERFACE") or None)


def _all_interfaces() -> list[Interface]:
    return _listed_in(int(time.monotonic()))


@lru_cache(maxsize=1)
def _listed_in(second: int) -> list[Interface]:
    return [
        Interface(adapter.nice_name, IPv4Interface((ip.ip, ip.network_prefix)))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
