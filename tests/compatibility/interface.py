"""Lists what programs may rely on, one fact a line. `python interface.py` prints it for the installed release."""

import dataclasses
import enum
import inspect
import json
import typing
from pathlib import Path

import click
from click.testing import CliRunner

import scengen
from scengen.cli import main

STORED = Path(__file__).parent.parent / "fixtures" / "format-1"
JSON_COMMANDS = {
    "list": ["list"],
    "validate": ["validate", STORED / "careless.yaml"],
    "rules": ["rules", STORED / "isles"],
    "diff": ["diff", STORED / "isles", "--variant", "dear-tanks"],
    "provinces": ["provinces", "malta"],
    "query defenders": ["query", STORED / "strait", "defenders", "Ford"],
    "query launch": ["query", STORED / "strait", "launch", "Bluehaven"],
    "query route": ["query", STORED / "strait", "route", "Vale", "Ford"],
    "query reach": ["query", STORED / "strait", "reach", "tank", "Vale"],
}
_KEYED_BY_NAMES = ("spaces", "old", "new")


def run(*words):
    return CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False).stdout


def python_facts():
    for name in scengen.__all__:
        value = getattr(scengen, name)
        yield f"scengen.{name}"
        if inspect.isfunction(value) or dataclasses.is_dataclass(value):
            yield from _arguments(f"scengen.{name}", value)
        if inspect.isfunction(value):
            yield from _returned(f"scengen.{name}()", typing.get_type_hints(value)["return"])
        else:
            yield from _members(f"scengen.{name}", value)
            built_in = (base for base in value.__mro__[:-1] if base.__module__ == "builtins")
            yield from (f"scengen.{name} is a {base.__name__}" for base in built_in)


def _arguments(name, function):
    parameters = list(inspect.signature(function).parameters.values())
    yield f"{name} needs ({', '.join(each.name for each in parameters if each.default is each.empty)})"
    for place, each in enumerate(parameters, 1):
        if each.kind in (each.POSITIONAL_OR_KEYWORD, each.VAR_POSITIONAL):
            yield f"{name} takes {each.name} in place {place}"
        if each.kind is not each.VAR_POSITIONAL:
            is_plain = isinstance(each.default, str | int | float | tuple | None)
            yield f"{name} takes {each.name}={repr(each.default) if is_plain else ''}"


def _members(name, kind):
    if issubclass(kind, enum.Enum):
        yield from (f"{name}.{member.name} = {member.value}" for member in kind)
        return
    own = [base for base in kind.__mro__ if base.__module__.startswith("scengen")]
    names = {each for base in own for each in (*vars(base), *inspect.get_annotations(base))}
    hints = typing.get_type_hints(kind)
    for member in sorted(each for each in names if not each.startswith(("_", "model_"))):
        yield f"{name}.{member}"
        yield from _returned(f"{name}.{member}", hints.get(member))


def _returned(name, hint):
    """A class that has no public name is known by the way to it."""
    for inner in typing.get_args(hint):
        yield from _returned(name, inner)
    is_ours = inspect.isclass(hint) and hint.__module__.startswith("scengen")
    if is_ours and getattr(scengen, hint.__name__, None) is hint:
        yield f"{name} gives {hint.__name__}"
    elif is_ours:
        yield from _members(name, hint)


def command_facts():
    for name in main.list_commands(None):
        command, parameters = f"scengen {name}", main.get_command(None, name).params
        yield f"{command} needs {sum(each.required for each in parameters)} values"
        arguments = [each for each in parameters if isinstance(each, click.Argument)]
        for each in parameters:
            place = [f"argument {arguments.index(each) + 1}"] if each in arguments else each.opts
            for word in place:
                is_repeated = each.multiple or each.nargs == -1
                yield f"{command} {word}"
                yield from [f"{command} {word} is a switch"] * getattr(each, "is_flag", False)
                yield from [f"{command} {word} may be repeated"] * is_repeated
                yield from (f"{command} {word} {choice}" for choice in getattr(each.type, "choices", ()))
                if isinstance(each.default, str | int | float) and each.default:
                    yield f"{command} {word} is by default {each.default}"


def json_facts():
    for name, words in JSON_COMMANDS.items():
        yield from _keys(f"JSON of {name}: ", json.loads(run(*words, "--format", "json")))


def _keys(path, value):
    if isinstance(value, list):
        for item in value:
            yield from _keys(f"{path}[]", item)
    elif isinstance(value, dict):
        for key, inner in value.items():
            yield f"{path}.{key}"
            yield from () if key in _KEYED_BY_NAMES else _keys(f"{path}.{key}", inner)


def name_facts():
    yield from (f"finding {line.split()[0]}" for line in run("explain").splitlines())
    for kind, listed in json.loads(run("list", "--format", "json")).items():
        yield from (f"one of the bundled {kind} is {each['name']}" for each in listed)
    schema = json.loads(run("schema"))
    for model in (schema, *schema["$defs"].values()):
        yield from (f"YAML key {key}" for key in model.get("properties", ()))


def facts():
    return {*python_facts(), *command_facts(), *json_facts(), *name_facts()}


if __name__ == "__main__":
    print(*sorted(facts()), sep="\n")
