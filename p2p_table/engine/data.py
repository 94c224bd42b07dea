"""States, questions and events as plain data, for JSON."""

import re
from collections.abc import Mapping, Sequence, Set
from dataclasses import fields, is_dataclass
from enum import Enum
from typing import Any

import msgspec

from p2p_table.engine.cards import Card
from p2p_table.engine.prompts import View


def kind_of(value: object) -> str:
    """`ArrowTaken` is of the kind `arrow_taken`."""
    return kind_of_class(type(value))


def kind_of_class(kind: type) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", kind.__name__).lower()


def as_data(value: object) -> Any:
    """What JSON can hold. `schema.py` describes the result, so the two change together."""
    match value:
        case Enum():
            return value.name.lower()
        case None | bool() | int() | float() | str():
            return value
        case Card():
            return {"id": value.index, "face": as_data(value.face)}
        case Mapping():
            return {str(as_data(key)): as_data(item) for key, item in value.items()}
        case Set():
            return sorted(map(as_data, value), key=str)
        case Sequence():
            return [as_data(item) for item in value]
        case msgspec.Struct():
            return {"kind": kind_of(value), **as_data(msgspec.structs.asdict(value))}
    if is_dataclass(value):
        return {field.name: as_data(getattr(value, field.name)) for field in fields(value)}
    raise TypeError(f"{value!r} is not plain data")


def event_data(event: object) -> dict[str, Any]:
    return {"kind": kind_of(event), **as_data(event)}


def view_data(view: View[Any]) -> dict[str, Any]:
    """A view as `--ui json` prints it. With no open question, nobody is waited for."""
    prompt = view.prompt
    return {
        "seat": view.seat,
        "state": as_data(view.state),
        "known": as_data(view.known),
        "stand_ins": as_data(view.stand_ins),
        "floor": prompt.floor if prompt else None,
        "waiting": list(prompt.waiting) if prompt else [],
        "question": prompt
        and {"kind": kind_of(prompt.question), "facts": as_data(prompt.question)},
    }
