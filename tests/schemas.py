"""Validators for what `--ui json` prints."""

from functools import cache

import jsonschema_rs

from cli.commands.schema import schema_of
from p2p_table.games import load_game

ON_EVERY_EVENT = ("type", "text")


def closed(schema):
    """The published schema allows further fields. Today's output must have none."""
    if isinstance(schema, list):
        return [closed(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    schema = {key: closed(value) for key, value in schema.items()}
    return schema | {"additionalProperties": False} if "required" in schema else schema


@cache
def validator(name):
    schema = schema_of(load_game(name))
    for event in schema["$defs"]["event"]["anyOf"]:
        event["properties"] |= {field: {} for field in ON_EVERY_EVENT}
    return jsonschema_rs.validator_for(schema | {"$defs": closed(schema["$defs"])})
