"""A Bohnanza bot that trades. It uses only what docs/bots.md describes.

    python3 scripts/example_bot.py p2p-table play bohnanza --bots 3
    python3 scripts/example_bot.py p2p-table join

It swaps beans that it does not grow for beans that it does, and farms by the default moves.
"""

import json
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from typing import Any


def market_moves(view: dict[str, Any]) -> Iterator[str]:
    """What this seat would like to say in the market, the most urgent first."""
    me, state = view["seat"], view["state"]
    farm, active = state["farms"][me], state["active"] == me
    grown = {field[0]["face"] for field in farm["fields"] if field}
    turned_up = [card["face"] for card in state["turned_up"]]
    hand = [view["known"][str(slot)]["face"] for slot in farm["hand"]]
    spare = [bean for bean in (turned_up + hand if active else hand) if bean not in grown]

    for offer in state["offers"]:
        if me in offer["bidders"] + offer["declined_by"]:
            continue
        if offer["seat"] != me and offer["to"] in (me, None):
            can_pay = offer["want"] is not None and Counter(offer["want"]) <= Counter(spare)
            suits = can_pay and offer["give"] and set(offer["give"]) <= grown
            yield f"{'accept' if suits else 'decline'} {offer['number']}"
        elif offer["seat"] == me and offer["to"] is None and offer["bidders"]:
            yield f"accept {offer['number']} @{offer['bidders'][0] + 1}"

    wanted = sorted(grown if active else grown.intersection(turned_up))
    if spare and wanted and not farm["offers_made"]:
        yield f"offer {spare[0]} for {wanted[0]}".replace("_", "-")
    elif not active and not farm["stopped"]:
        yield "stop"
    elif active and all(
        other["stopped"] or seat == me or seat in view["stand_ins"]
        for seat, other in enumerate(state["farms"])
    ):
        yield "done"


def play(command: list[str]) -> int:
    pipe = subprocess.PIPE
    game = subprocess.Popen([*command, "--ui", "json"], stdin=pipe, stdout=pipe, text=True)
    assert game.stdout is not None
    said: set[tuple[int, str]] = set()  # A view can be older than our last command.
    leading_market = False

    def send(line: str) -> None:
        print(line, file=game.stdin, flush=True)

    for line in game.stdout:
        message = json.loads(line)
        kind = message["type"]
        if kind in ("prompt", "may_move", "view"):
            view = message["view"]
            if view["question"] and view["question"]["kind"] == "trade":
                leading_market, turn = view["seat"] in view["waiting"], view["state"]["turn"]
                if move := next((m for m in market_moves(view) if (turn, m) not in said), None):
                    said.add((turn, move))
                    send(move)
            elif kind == "prompt":
                leading_market = False
                send(message["moves"][0])
        elif kind in ("event", "error") and leading_market:
            send("/view")  # No new prompt comes when another seat only says `stop`.
        if message.get("kind") in ("traded", "deal_cancelled", "offer_lapsed"):
            # These two are refused while a deal is being settled, so they may be said again.
            said = {(turn, move) for turn, move in said if not move.startswith(("accept", "done"))}
        if kind == "end" or message.get("kind") == "traded":
            print(message["text"], flush=True)
    return game.wait()


if __name__ == "__main__":
    sys.exit(play(sys.argv[1:]) if sys.argv[1:] else __doc__)
