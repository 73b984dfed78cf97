"""The YAML language as a JSON Schema for editors."""

from typing import Any

from scengen.game.describing import Describing
from scengen.game.scenario import Scenario

Schema = dict[str, Any]
_TEXT: Schema = {"type": "string"}
_SPREADSHEET: Schema = {"type": "string", "pattern": r"\.(csv|tsv|xlsx)$"}
_WITH_SHORTHAND = ("Powers", "Places", "OnePower", "Chosen", "HasFactory", "VassalTrait")
_AS_A_NUMBER = ("Dice", "Resource")
# Keys that are read from text such as `Summer 1942`, `1-4` or `always`, and held as numbers.
_WRITTEN_AS_TEXT = {
    "Condition": ("from", "until"),
    "Event": ("roll", "times"),
    "Maybe": ("roll",),
    "Formation": ("arrives",),
}


def json_schema() -> Schema:
    """It allows the short forms that the loader does. The loader is also lenient about the case of keys."""
    schema: Schema = _lenient(Scenario.model_json_schema(schema_generator=Describing))
    definitions = schema["$defs"]
    for name in _AS_A_NUMBER:
        definitions[name] = {"anyOf": [{"type": "integer"}, definitions[name]]}
    for name, keys in _WRITTEN_AS_TEXT.items():
        for key in keys:
            entry = definitions[name]["properties"][key]
            definitions[name]["properties"][key] = _described(entry, {"type": ["string", "integer"]})
    for name in _WITH_SHORTHAND:
        definitions[name] = {"anyOf": [_TEXT, {"type": "array", "items": _TEXT}, definitions[name]]}
    for name in ("Condition", "Formation"):
        definitions[name]["type"] += ["string", "number", "array"]
    definitions["Unit"].pop("required")  # `based_on`, a standard unit or a grid may give its domain
    definitions["Terrain"]["required"].remove("in")  # a grid's picture may say where it is
    for key in ("setup", "units"):
        entry = schema["properties"][key]
        schema["properties"][key] = _described(entry, {"anyOf": [_SPREADSHEET, entry]})
    definitions["BoardMap"]["properties"]["borders"] = _SPREADSHEET
    entry = schema["properties"]["map"]
    schema["properties"]["map"] = _described(entry, {"anyOf": [_TEXT, {"$ref": entry["$ref"]}]})
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema, "required": []}


def _lenient(schema: Any) -> Any:
    if isinstance(schema, list):
        return [_lenient(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    loosened = {"anyOf" if key == "oneOf" else key: _lenient(value) for key, value in schema.items()}
    if loosened.get("type") == "array" and "items" in loosened:
        return _described(loosened, {"anyOf": [loosened["items"], loosened]})
    if loosened.get("type") == "object":  # a key with nothing after it is an empty mapping
        return loosened | {"type": ["object", "null"]}
    if loosened.get("type") == "string":  # a name may look like a number, as a hex's does
        return loosened | {"type": ["string", "number", "boolean"]}
    return loosened


def _described(original: Schema, schema: Schema) -> Schema:
    return schema | {key: original[key] for key in ("description",) if key in original}
