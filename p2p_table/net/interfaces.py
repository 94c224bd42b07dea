"""The interfaces that a node uses, listed afresh each second: all, or one that a player names."""

import os
import time
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import IPv4Address

from p2p_table.net.adapters import Interface, likeliest_first, list_interfaces


class UnknownInterfaceError(Exception):
    def __init__(self, wanted: str, available: list[str]) -> None:
        super().__init__(wanted)
        self.wanted, self.available = wanted, available


@dataclass(frozen=True)
class Reach:
    """Where a node may listen, dial and send beacons: everywhere, or on one interface."""

    only: str | None = None

    def interfaces(self) -> list[Interface]:
        """The LAN's comes first, and loopback last."""
        return likeliest_first([each for each in _all_interfaces() if self._includes(each)])

    def check(self) -> None:
        if self.only and not self.interfaces():
            names = dict.fromkeys(each.name for each in _all_interfaces())
            raise UnknownInterfaceError(self.only, list(names))

    def listening_ips(self) -> list[str]:
        return [each.ip for each in self.interfaces()] if self.only else ["0.0.0.0"]

    def announced_ips(self) -> list[str]:
        """The addresses to tell others, the LAN's first."""
        interfaces = [each for each in self.interfaces() if each.is_connected or self.only]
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
        names = (interface.name, interface.description, interface.ip)
        if not self.only or self.only.casefold() in map(str.casefold, names):
            return True
        return self.only in ("lo", "lo0", "localhost") and interface.address.is_loopback


def reach_from(chosen: str | None) -> Reach:
    return Reach(chosen or os.environ.get("P2P_TABLE_INTERFACE") or None)


def _all_interfaces() -> list[Interface]:
    return _listed_in(int(time.monotonic()))


@lru_cache(maxsize=1)
def _listed_in(second: int) -> list[Interface]:
    return list_interfaces()
