"""Real processes at one table, on loopback."""

import os
import socket
import time
from collections.abc import Iterator
from pathlib import Path

import trio
from flood import flood
from harness import Party, free_port

from benchmarks import Figure, peak_megabytes, percentile_95, processor_seconds
from benchmarks.start import start_table
from p2p_table.net import discovery
from p2p_table.net.interfaces import Reach

MOVES = 100


def measure(folder: Path) -> Iterator[Figure]:
    yield from _moves(folder / "moves")
    yield from _seat_commands(folder / "absences")
    yield from _lobby_and_flood(folder / "flood")


def _moves(folder: Path) -> Iterator[Figure]:
    """From sending a command until the last of five screens has printed its first event."""
    plain: list[float] = []
    throws: list[float] = []
    for game in range(100):
        with Party(folder / str(game)) as party:
            players, _ = start_table(party, "dice", 5)
            time.sleep(1)
            while turn := party.next_prompt(players):
                time.sleep(0.05)
                command, marks, began = (
                    turn[1]["moves"][-1],
                    [len(p.lines) for p in players],
                    time.monotonic(),
                )
                turn[0].send(command)
                samples = {"reroll": throws, "shoot": plain}.get(command.split()[0])
                if samples is not None:
                    seen = [
                        p.expect("event", mark)["at"]
                        for p, mark in zip(players, marks, strict=True)
                    ]
                    samples.append(1000 * (max(seen) - began))
        if min(len(plain), len(throws)) >= MOVES:
            break
    yield Figure(
        "A plain move to all five screens, 95th percentile", percentile_95(plain), "ms", 20
    )
    yield Figure("A throw to all five screens, 95th percentile", percentile_95(throws), "ms", 50)


def _seat_commands(folder: Path) -> Iterator[Figure]:
    with Party(folder) as party:
        players, _ = start_table(party, "bang", 7)
        for _ in range(60):
            turn = party.next_prompt(players)
            assert turn is not None
            turn[0].send(turn[1]["moves"][0])
        turn = party.next_prompt(players)
        assert turn is not None
        time.sleep(3)
        pid, gone = players[0].popen.pid, turn[0]
        before = processor_seconds(pid)
        time.sleep(10)
        yield Figure(
            "A node's processor when idle, bang, 7 seats",
            10 * (processor_seconds(pid) - before),
            "%",
            1,
        )
        yield Figure("A node's memory then", peak_megabytes(pid), "MB", 100)

        gone.kill()
        players.remove(gone)
        began = time.monotonic()
        back = party.start(gone.name, "resume")
        back.send(back.expect("prompt")["moves"][0])
        heard = players[0].expect("event", len(players[0].lines))
        yield Figure(
            "`resume` until the others see its move, bang, 60 moves in", heard["at"] - began, "s", 3
        )

        time.sleep(1)
        back.kill()
        began = time.monotonic()
        for player in players:
            player.send(f"/replace {back.name}")

        def playing_again() -> bool:
            after = [
                p.lines[p.lines.index(e) :] for p in players for e in p.of_type("seats_replaced")
            ]
            return any(line["type"] in ("prompt", "end") for lines in after for line in lines)

        party.wait_until(playing_again)
        yield Figure(
            "A vote to replace until play goes on, bang, 7 seats", time.monotonic() - began, "s", 5
        )


def _lobby_and_flood(folder: Path) -> Iterator[Figure]:
    async def find() -> float:
        began, finder = time.monotonic(), discovery.Discovery(Reach("lo"))
        async with trio.open_nursery() as tasks:
            tasks.start_soon(finder.run)
            await finder.changed.wait()
            tasks.cancel_scope.cancel()
        return time.monotonic() - began

    with Party(folder) as party:
        port = free_port(socket.SOCK_STREAM)
        host = party.start("Ana", "host", "dice", "--players", 3, "--port", port)
        host.expect("lobby")
        os.environ["P2P_TABLE_BEACON_PORT"] = str(party.beacon_port)
        yield Figure(
            "A table appears in the list, worst of 10",
            1000 * max(trio.run(find) for _ in range(10)),
            "ms",
            500,
        )
        guests = [party.start(name, "join", "--auto") for name in ("Ben", "Cy")]
        host.expect("start")
        with flood(port, party.beacon_port):
            time.sleep(10)
            peak = peak_megabytes(host.popen.pid)
            host.send("/away")
            party.finish([host, *guests])
        yield Figure("A node's memory under 500 connections and a beacon flood", peak, "MB", 150)
