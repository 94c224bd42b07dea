"""Whole games on a made-up LAN: each player in a network namespace, all on one bridge.

    sudo python3 scripts/lan_test.py [SCENARIO ...]

No namespace has a link to the outside or, unless a scenario adds one, a default route, so the
nodes run with their default settings. Exits 77 if it cannot run here.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from environment import enter
from harness import NAMES, Output, Party, Process

CANNOT_RUN = 77
SUBNET = "10.77.0"


class Lan(Party):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._made: list[str] = []

    def plug_in(self, count: int) -> None:
        self._make("switch")
        self.sh("switch", "ip link add br0 up type bridge")
        for name in NAMES[:count]:
            self._make(name)
            self.sh(
                "switch",
                f"ip link add {name} up master br0 type veth peer eth0 netns {self._space(name)}",
            )
            self.sh(name, f"ip addr add {address_of(name)}/24 dev eth0")
            self.sh(name, "ip link set eth0 up")
            self.sh(name, "ip link set lo up")
            self.sh(name, "nft add table ip wall")
            self.sh(name, "nft add chain ip wall input { type filter hook input priority 0 ; }")

    def sh(self, name: str, command: str) -> str:
        inside = ["ip", "netns", "exec", self._space(name), *command.split()]
        return subprocess.run(inside, check=True, stdout=subprocess.PIPE, text=True).stdout

    def drop(self, name: str, packets: str) -> None:
        self.sh(name, f"nft add rule ip wall input iif eth0 {packets} counter drop")

    def has_dropped(self, name: str) -> bool:
        rules = self.sh(name, "nft list chain ip wall input")
        return "counter packets" in rules and "counter packets 0 " not in rules

    def environment(self, name: str) -> dict[str, str]:
        limits = ("P2P_TABLE_INTERFACE", "P2P_TABLE_BEACON_PORT")
        return {k: v for k, v in super().environment(name).items() if k not in limits}

    def command(self, name: str, *arguments: object) -> list[str]:
        return ["ip", "netns", "exec", self._space(name), *super().command(name, *arguments)]

    def _space(self, name: str) -> str:
        return f"p2p-{os.getpid()}-{name}"

    def _make(self, name: str) -> None:
        subprocess.run(["ip", "netns", "add", self._space(name)], check=True)
        self._made.append(self._space(name))

    def __exit__(self, *exception: object) -> None:
        super().__exit__(*exception)
        for space in self._made:
            subprocess.run(["ip", "netns", "delete", space], check=True)


def address_of(name: str) -> str:
    return f"{SUBNET}.{NAMES.index(name) + 1}"


def require(holds: object, what: str) -> None:
    if not holds:
        raise RuntimeError(f"not shown: {what}")


def by_broadcast(seats: int) -> Callable[[Lan], Output]:
    def scenario(lan: Lan) -> Output:
        lan.plug_in(seats)
        return lan.finish(lan.table("dice", seats))

    return scenario


def no_inbound(lan: Lan) -> Output:
    lan.plug_in(4)
    lan.drop("Cy", "tcp flags & (syn|ack) == syn")
    report = lan.finish(lan.table("bang", 4))
    probe = f"import socket; socket.create_connection(('{address_of('Cy')}', 27461), 0.2)"
    subprocess.run([*lan.command("Ben")[:4], sys.executable, "-c", probe], capture_output=True)
    require(lan.has_dropped("Cy"), "connections to Cy are dropped")
    return report


def two_apart(lan: Lan) -> Output:
    lan.plug_in(4)
    lan.drop("Ben", f"ip saddr {address_of('Cy')}")
    lan.drop("Cy", f"ip saddr {address_of('Ben')}")
    report = lan.finish(lan.table("wyatt", 4))
    require(lan.has_dropped("Ben") and lan.has_dropped("Cy"), "Ben and Cy cannot reach each other")
    return report


def packet_loss(lan: Lan) -> Output:
    lan.plug_in(3)
    for name in NAMES[:3]:
        lan.drop(name, "numgen random mod 100 < 20")
    report = lan.finish(lan.table("dice", 3))
    require(all(map(lan.has_dropped, NAMES[:3])), "everyone loses packets")
    return report


def _in_mid_game(lan: Lan, game: str) -> list[Process]:
    lan.plug_in(4)
    players = lan.table(game, 4)
    lan.wait_until(lambda: len(players[2].of_type("event")) > 30)
    return players


def partition(lan: Lan) -> Output:
    players = _in_mid_game(lan, "bohnanza")
    for name in ("Cy", "Dee"):
        lan.drop(name, f"ip saddr {{ {address_of('Ana')}, {address_of('Ben')} }}")
    for name in ("Ana", "Ben"):
        lan.drop(name, f"ip saddr {{ {address_of('Cy')}, {address_of('Dee')} }}")
    time.sleep(30)
    require(all(p.of_type("seat_missing") and not p.ended for p in players), "everyone waits")
    for name in NAMES[:4]:
        lan.sh(name, "nft flush chain ip wall input")
    return lan.finish(players)


def address_change(lan: Lan) -> Output:
    players = _in_mid_game(lan, "wyatt")
    lan.sh("Ana", "ip addr flush dev eth0")
    require(not players[0].of_type("end"), "the host's address changes in mid-game")
    lan.sh("Ana", f"ip addr add {SUBNET}.99/24 dev eth0")
    return lan.finish(players)


def no_broadcast(lan: Lan) -> Output:
    lan.plug_in(3)
    for name in NAMES[:3]:
        lan.drop(name, "meta pkttype broadcast")
    host = lan.start("Ana", "host", "dice", "--players", 3, "--auto")
    (address,) = host.expect("lobby")["addresses"]
    require(lan.run("Ben", "tables", "--json").stdout.strip() == "[]", "discovery finds nothing")
    return lan.finish([host, *(lan.start(name, "join", address, "--auto") for name in NAMES[1:3])])


def other_default_route(lan: Lan) -> Output:
    lan.plug_in(3)
    for number, name in enumerate(NAMES[:3], start=2):
        lan.sh(name, "ip link add a-vpn up type veth peer a-nowhere")
        lan.sh(name, "ip link set a-nowhere up")
        lan.sh(name, f"ip addr add 10.78.0.{number}/24 dev a-vpn")
        lan.sh(name, "ip route add default via 10.78.0.1")
    return lan.finish(lan.table("dice", 3))


SCENARIOS = {
    **{f"broadcast_{seats}": by_broadcast(seats) for seats in (5, 3, 8)},
    **{
        scenario.__name__: scenario
        for scenario in (
            no_inbound,
            two_apart,
            packet_loss,
            partition,
            address_change,
            no_broadcast,
            other_default_route,
        )
    },
}


def obstacle() -> str | None:
    if sys.platform != "linux":
        return "network namespaces exist only on Linux"
    if os.geteuid():
        return "making network namespaces takes root"
    if not (shutil.which("ip") and shutil.which("nft")):
        return "it needs the programs ip and nft (the packages iproute2 and nftables)"
    trial = subprocess.run(["unshare", "--net", "--mount", "true"], capture_output=True, text=True)
    return f"this system allows no namespaces: {trial.stderr.strip()}" if trial.returncode else None


def main() -> int:
    if unknown := set(sys.argv[1:]) - SCENARIOS.keys():
        print(f"No scenario {unknown.pop()}. One of: {', '.join(SCENARIOS)}.")
        return 2
    if reason := obstacle():
        print(f"The LAN test cannot run: {reason}.")
        return CANNOT_RUN
    enter()
    for name in sys.argv[1:] or SCENARIOS:
        began = time.monotonic()
        with tempfile.TemporaryDirectory() as folder, Lan(Path(folder)) as lan:
            report = SCENARIOS[name](lan)
        require(not report["replaced"], "nobody is replaced")
        took = time.monotonic() - began
        print(
            f"{name}: {report['game']}, {report['steps']} steps, {report['verdict']}, {took:.0f} s",
            flush=True,
        )
    return 0


if __name__ == "__main__":
    sys.exit(main())
