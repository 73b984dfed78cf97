"""The base of every typed entry, and the field types that they share."""

import re
from dataclasses import dataclass, field
from functools import cache
from typing import Annotated, Any, Self, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ModelWrapValidatorHandler,
    PrivateAttr,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)
from pydantic_core import PydanticCustomError

from scengen.diagnostics import Fault, Finding, Severity, Span, nearest, span_of, suggest
from scengen.loader.nodes import Items, Table, Text, key_form
from scengen.loader.yaml_reader import duplicate_key

UNKNOWN_KEY = Fault(
    "unknown-key",
    Severity.ERROR,
    """An entry has a key that means nothing in that place.

    It is misspelt, or indented under the wrong entry. Keys may be written in any letter case, with spaces,
    hyphens or underscores.""",
)

T = TypeVar("T")
K = TypeVar("K")


@dataclass
class Reading:
    """What validators share while one tree is typed."""

    findings: list[Finding] = field(default_factory=list)
    scope: Any = None
    """The names that the tree declares, for `references`."""


def invalid(message: str, remedy: str, code: str = "invalid-value") -> PydanticCustomError:
    """The error for a validator to raise. It becomes a finding at the value that was being read."""
    return PydanticCustomError(code, "{message}", {"message": message, "help": remedy})


class Model(BaseModel):
    """A frozen entry that knows where it was written. Compare entries by `model_dump()`."""

    model_config = ConfigDict(frozen=True, extra="forbid", validate_by_name=True, defer_build=True)
    _source: Any = PrivateAttr(default=None)

    @property
    def span(self) -> Span:
        return span_of(self._source)

    def span_of(self, key: str) -> Span:
        """Where one of its values was written; failing that, where it was."""
        value = self._source.like(key) if isinstance(self._source, Table) else None
        return self.span if value is None else value.span

    @classmethod
    def shorthand(cls, value: Any) -> Any:
        """The mapping that a bare name or list stands for, where one may."""
        return value

    @model_validator(mode="wrap")
    @classmethod
    def _read(cls, source: Any, handler: ModelWrapValidatorHandler[Self], info: ValidationInfo) -> Self:
        if isinstance(source, cls):
            return source
        value = {} if source == "" else source if isinstance(source, dict) else cls.shorthand(source)
        if isinstance(value, Table) and isinstance(info.context, Reading):
            value = _with_known_keys(value, _keys_of(cls), info.context.findings)
        entry = handler(value)
        entry._source = source
        return entry


@cache
def _keys_of(model: type[Model]) -> dict[str, str]:
    keys = [definition.alias or name for name, definition in model.model_fields.items()]
    return {key_form(key): key for key in keys}


def _with_known_keys(table: Table, known: dict[str, str], findings: list[Finding]) -> dict[str, Any]:
    written: dict[str, str] = {}
    unknown = []
    for key in table:
        if (name := known.get(key_form(key))) is None:
            unknown.append(key)
        elif name in written:
            findings.append(duplicate_key(key, written[name]))
        else:
            written[name] = key
    for key in unknown:
        remedy = suggest(key, known.values(), "check its spelling and indentation")
        if table[key] == "" and not key.isidentifier():
            remedy = "if this is part of a text with a comma in it, put that text in quotes"
        findings.append(
            UNKNOWN_KEY.found(f'"{key}" is not a key here', at=span_of(key), help=remedy, subjects=[key])
        )
        # Read on as if it were spelt right, or one slip would also be reported as a missing key.
        if (meant := nearest(key, known.values(), cutoff=0.75)) is not None:
            written.setdefault(meant, key)
    return {name: table[key] for name, key in written.items()}


def _as_list(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return value
    return Items([value] if value != "" else [], span_of(value))


def _without_repeats(value: Any, handler: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Any:
    entries = handler({} if value == "" else value)
    if len(entries) < len(value) and isinstance(info.context, Reading):
        # Two names of one thing have met. Only reading each entry alone tells which.
        findings, first = info.context.findings, dict[Any, str]()
        reported = len(findings)
        meanings = {key: next(iter(handler({key: entry}))) for key, entry in value.items()}
        del findings[reported:]
        for key, meaning in meanings.items():
            if first.setdefault(meaning, key) != key:
                findings.append(duplicate_key(key, first[meaning]))
    return entries


def _name(value: Any, handler: ValidatorFunctionWrapHandler) -> str:
    name = handler(value)
    if not name.strip() or re.search(r"[\t\r\n\x85\u2028\u2029]", name):
        raise invalid("a name must be one line of text", "write the name, without tabs or line breaks")
    return Text(name, span_of(value))


def _colour(value: Any) -> str:
    if not isinstance(value, str) or not re.fullmatch(r"#?[0-9a-fA-F]{6}", value):
        raise invalid("a colour is six hexadecimal digits", 'write it in quotes, like "#8d989d"')
    return "#" + value.lstrip("#").lower()


def _word(value: Any) -> Any:
    return key_form(value).replace(" ", "-") if isinstance(value, str) else value


Name = Annotated[str, WrapValidator(_name)]
"""The name of something, where it is declared. Like a reference to it, it keeps its `span_of`."""
Colour = Annotated[str, BeforeValidator(_colour)]
LARGEST_NUMBER = 9999
Count = Annotated[int, Field(ge=0, le=LARGEST_NUMBER)]
Positive = Annotated[int, Field(ge=1, le=LARGEST_NUMBER)]
Repeats = Annotated[int, Field(ge=1, le=50)]
"""TripleA has no loops or counters, so each repeat is written out."""
Change = Annotated[int, Field(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER)]
Many = Annotated[tuple[T, ...], BeforeValidator(_as_list)]
"""A list, or a single item that stands for one."""
Keyed = Annotated[dict[K, T], WrapValidator(_without_repeats)]
Word = Annotated[T, BeforeValidator(_word)]
"""One of a fixed set of words, in any letter case."""
