"""The YAML language as the manual's reference page."""

from collections.abc import Iterator
from typing import Any

from pydantic.json_schema import models_json_schema

from scengen.game.describing import Describing
from scengen.game.scenario import Scenario
from scengen.game.schema import Schema
from scengen.model.base import Model

_PREAMBLE = """\
# Reference

Every key of a scenario, its map and its [drawing](#recipe); **bold** ones are required. A list of one item may be
written as that item. A variant has the same keys under `add` and `change`: see [Writing a game](sources.md).

This page is made from the model: `scengen schema --markdown > docs/reference.md`.
"""


def reference_page(*others: type[Model]) -> str:
    """Of scenarios, and then of the other kinds of file."""
    roots: list[type[Model]] = [Scenario, *others]
    models = models_json_schema([(root, "validation") for root in roots], schema_generator=Describing)[1][
        "$defs"
    ]
    models["Scenario"]["required"].remove("units")
    names: list[str] = []
    for root in roots:
        _in_order_of_mention(root.__name__, models, names)
    parts = [_PREAMBLE]
    for name in names:
        model = models[name]
        rows = "".join(_row(key, entry, model, models) for key, entry in model.get("properties", {}).items())
        table = f"\n| Key | Value | Meaning |\n|---|---|---|\n{rows}" if rows else ""
        parts.append(
            f"## {name}\n\n{_one_line(model.get('description', ''))}\n{table}".replace("\n\n\n\n", "\n\n")
        )
    return "\n".join(parts)


def _in_order_of_mention(name: str, models: Schema, seen: list[str]) -> list[str]:
    if name not in seen and "enum" not in models[name]:
        seen.append(name)
        for other in _mentions(models[name].get("properties", {})):
            _in_order_of_mention(other, models, seen)
    return seen


def _mentions(schema: Any) -> Iterator[str]:
    if isinstance(schema, dict) and isinstance(schema.get("$ref"), str):
        yield schema["$ref"].rpartition("/")[2]
    for inner in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
        yield from _mentions(inner)


def _row(key: str, entry: Schema, model: Schema, models: Schema) -> str:
    default = entry.get("default")
    shown = str(default).lower() if isinstance(default, bool) else default
    usual = f" (`{shown}`)" if default not in (None, "", [], False) else ""
    name = f"**`{key}`**" if key in model.get("required", ()) else f"`{key}`"
    return f"| {name} | {_kind(entry, models)}{usual} | {_one_line(entry.get('description', ''))} |\n"


def _kind(entry: Schema, models: Schema) -> str:
    if "$ref" in entry:
        name = entry["$ref"].rpartition("/")[2]
        return _kind(models[name], models) if "enum" in models[name] else f"[{name}](#{name.lower()})"
    if choices := entry.get("anyOf") or entry.get("oneOf"):
        return ", ".join(_kind(each, models) for each in choices if each.get("type") != "null")
    if "enum" in entry:
        return ", ".join(f"`{word}`" for word in entry["enum"])
    if entry.get("type") == "array":
        return f"list of {_kind(entry['items'], models)}" if "items" in entry else _fixed_list(entry, models)
    if entry.get("type") == "object":
        return f"by name: {_kind(entry['additionalProperties'], models)}"
    return {"string": "text", "integer": "number", "number": "number", "boolean": "true or false"}[
        entry["type"]
    ]


def _fixed_list(entry: Schema, models: Schema) -> str:
    return f"`[{', '.join(_kind(each, models) for each in entry['prefixItems'])}]`"


def _one_line(text: str) -> str:
    return " ".join(text.split())
