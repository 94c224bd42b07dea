"""States, questions and events as plain data, for JSON."""

import re
from collections.abc import Mapping, Sequence, Set
from dataclasses import fields, is_dataclass
from enum import Enum
from typing import Any

import msgspec

from p2p_table.engine.cards import Card


def kind_of(value: object) -> str:
    """`ArrowTaken` is of the kind `arrow_taken`."""
    return re.sub(r"(?<!^)(?=[A-Z])", "_", type(value).__name__).lower()


def as_data(value: object) -> Any:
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
