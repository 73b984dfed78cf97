"""BeanShell expressions, built so that only ids and escaped text can get into them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from scengen.vassal.language.text import as_html

_UNSAFE_IN_A_LITERAL = re.compile(r'["\\${}\x00-\x1f]')
_LARGEST_TALLY = 999
# The engine's parser takes twice as long for each further depth of brackets, so only those that are needed are written.
_RANKS = {
    "?": 1,
    "||": 2,
    "&&": 3,
    "==": 4,
    "!=": 4,
    "<": 5,
    "<=": 5,
    ">": 5,
    ">=": 5,
    "+": 6,
    "-": 6,
    "*": 7,
    "/": 7,
    "%": 7,
}


@dataclass(frozen=True)
class Expression:
    """Python's operators build the engine's: `&`, `|` and `~` are its and, or and not."""

    code: str
    rank: int = field(default=0, kw_only=True, compare=False)
    """How tightly its operator binds, if `code` is in brackets that it needs only beside a tighter one."""

    def _joined(self, operator: str, other: Value) -> Expression:
        return _chained(operator, [self, other])

    def __and__(self, other: Expression) -> Expression:
        return all_of([self, other])

    def __or__(self, other: Expression) -> Expression:
        return any_of([self, other])

    def __invert__(self) -> Expression:
        if self.code.startswith("!"):
            return Expression(self.code[1:])
        return {ALWAYS: NEVER, NEVER: ALWAYS}.get(self, Expression(f"!{self.code}"))

    def __add__(self, other: Expression | int) -> Expression:
        return self if other == 0 else self._joined("+", other)

    def __sub__(self, other: Expression | int) -> Expression:
        return self if other == 0 else self._joined("-", other)

    def __mul__(self, other: Expression | int) -> Expression:
        return self._joined("*", other)

    def __floordiv__(self, other: Expression | int) -> Expression:
        return self._joined("/", other)

    def __mod__(self, other: Expression | int) -> Expression:
        return self._joined("%", other)

    def __lt__(self, other: Expression | int) -> Expression:
        return self._joined("<", other)

    def __le__(self, other: Expression | int) -> Expression:
        return self._joined("<=", other)

    def __gt__(self, other: Expression | int) -> Expression:
        return self._joined(">", other)

    def __ge__(self, other: Expression | int) -> Expression:
        return self._joined(">=", other)

    def equals(self, other: Value) -> Expression:
        return self._joined("==", other)

    def differs(self, other: Value) -> Expression:
        return self._joined("!=", other)

    def among(self, ids: Iterable[str]) -> Expression:
        choices = sorted(set(ids))
        if len(choices) < 3:
            return any_of(self.equals(choice) for choice in choices)
        return Listing(code_of(listing(choices))).holds(self)

    def then(self, value: Value, otherwise: Value) -> Expression:
        if self in (ALWAYS, NEVER):
            return Expression(code_of(value if self == ALWAYS else otherwise))
        return Expression(f"({_operand(self, 2)} ? {_operand(value, 2)} : {_operand(otherwise, 1)})", rank=1)

    def method(self, name: str, *arguments: Value) -> Expression:
        """A Java string method. The engine reads `12` as a number, so make a string first."""
        text = (
            self
            if self.code.startswith('"') or (self.rank == _RANKS["+"] and self.code[1] == '"')
            else joined(self)
        )
        return Expression(f"{text.code}.{call(name, *arguments).code}")

    def before(self, mark: str) -> Expression:
        return self.method("substring", 0, self.method("indexOf", mark))

    def after(self, mark: str) -> Expression:
        return self.method("substring", self.method("indexOf", mark) + len(mark))


Value = Expression | str | int
ALWAYS = Expression("true")
NEVER = Expression("false")


@dataclass(frozen=True)
class Variable(Expression):
    """A global property of the module, saved with the game."""

    initial: str | int = 0


@dataclass(frozen=True)
class Own(Expression):
    """A property of the piece that evaluates it."""


@dataclass(frozen=True)
class Listing(Expression):
    """A list of ids in one property, written `[a][b][a]`."""

    def holds(self, item: Value) -> Expression:
        return self.method("contains", joined("[", item, "]"))

    def tally(self, item: Value) -> Expression:
        entry = joined("[", item, "]")
        return (self.method("length") - self.method("replace", entry, "").method("length")) // entry.method(
            "length"
        )

    def plus(self, item: Value) -> Expression:
        return joined(self, "[", item, "]")

    def including(self, item: Value) -> Expression:
        return self.holds(item).then(self, self.plus(item))

    def without(self, item: Value) -> Expression:
        return self.method("replace", joined("[", item, "]"), "")

    def without_one(self, item: Value) -> Expression:
        """The list must hold it."""
        entry = joined("[", item, "]")
        start = self.method("indexOf", entry)
        return joined(
            self.method("substring", 0, start), self.method("substring", start + entry.method("length"))
        )

    def first(self) -> Expression:
        return self.method("substring", 1, self.method("indexOf", "]"))

    def rest(self) -> Expression:
        return self.after("]")


@dataclass(frozen=True)
class ListVariable(Variable, Listing):
    initial: str | int = ""


@dataclass(frozen=True)
class Lookup:
    """A family of properties, one for each id. Where it has a default, an entry may be left out."""

    name: str
    default: str | int | None = None

    def property(self, key: Value) -> Expression | str:
        return joined(f"{self.name}_", key) if isinstance(key, Expression) else f"{self.name}_{key}"

    def __getitem__(self, key: Value) -> Expression:
        name = self.property(key)
        value = (
            Expression(name) if isinstance(name, str) and self.default is None else call("GetProperty", name)
        )
        return value if self.default in (None, "") else value.equals("").then(self.default or 0, value)

    def listing(self, key: Value) -> Listing:
        return Listing(self[key].code)


@dataclass(frozen=True)
class Tally(Lookup):
    """Small numbers that are mostly 0, in one list. A saved game loads in the square of its number of properties."""

    def entries(self) -> ListVariable:
        return ListVariable(self.name)

    def __getitem__(self, key: Value) -> Expression:
        return self.entries().tally(key)

    def changed(self, key: Value, number: Value) -> Expression:
        return joined(self.entries().without(key), repeated(key, call("Math.min", number, _LARGEST_TALLY)))


def repeated(item: Value, times: Expression) -> Expression:
    """As entries of a list."""
    return joined("[", item, "]").method("repeat", times)


def code_of(value: Value) -> str:
    if isinstance(value, Expression):
        return value.code
    if isinstance(value, int):
        return str(int(value)) if value >= 0 else f"({value})"
    if _UNSAFE_IN_A_LITERAL.search(value):
        raise ValueError(f"unescaped text in an expression: {value!r}")
    return f'"{value}"'


def _operand(value: Value, least_rank: int) -> str:
    is_bare = isinstance(value, Expression) and value.rank >= least_rank
    return code_of(value)[1:-1] if is_bare else code_of(value)


def _chained(operator: str, values: list[Value]) -> Expression:
    rank, (first, *rest) = _RANKS[operator], values
    later = rank if operator in ("&&", "||") else rank + 1
    operands = [_operand(first, rank), *(_operand(value, later) for value in rest)]
    return Expression(f"({f' {operator} '.join(operands)})", rank=rank)


def braced(value: Value) -> str:
    """A value as it is written in a trait's field."""
    return f"{{{_operand(value, 1)}}}"


def call(function: str, *arguments: Value) -> Expression:
    return Expression(f"{function}({', '.join(_operand(each, 1) for each in arguments)})")


def listing(ids: Iterable[str]) -> str:
    return "".join(f"[{item}]" for item in ids)


def joined(*parts: Value) -> Expression:
    """The parts run together as one string."""
    merged: list[Value] = [""]
    for part in parts:
        if isinstance(merged[-1], str) and not isinstance(part, Expression):
            merged[-1] += str(part)
        elif part != "":
            merged.append(part)
    return _chained("+", merged)


def sentence(template: str, *values: Value) -> Expression:
    """Our own HTML with a value in each `{}`. A string among the values is a user's text, and is escaped."""
    first, *pieces = template.split("{}")
    parts: list[Value] = [first]
    for value, piece in zip(values, pieces, strict=True):
        parts += [as_html(value) if isinstance(value, str) else value, piece]
    return joined(*parts)


def all_of(conditions: Iterable[Expression]) -> Expression:
    return _combined("&&", conditions, neutral=ALWAYS, decisive=NEVER)


def any_of(conditions: Iterable[Expression]) -> Expression:
    return _combined("||", conditions, neutral=NEVER, decisive=ALWAYS)


def _combined(
    operator: str, conditions: Iterable[Expression], *, neutral: Expression, decisive: Expression
) -> Expression:
    kept = [condition for condition in conditions if condition != neutral]
    if decisive in kept:
        return decisive
    if len(kept) < 2:
        return kept[0] if kept else neutral
    return _chained(operator, [*kept])


def total(terms: Iterable[Expression | int]) -> Expression:
    kept: list[Value] = [term for term in terms if code_of(term) != "0"]
    return _chained("+", kept) if kept else Expression("0")


def least(first: Expression | int, second: Expression | int) -> Expression:
    return call("Math.min", first, second)


def greatest(first: Expression | int, second: Expression | int) -> Expression:
    return call("Math.max", first, second)


def die(sides: Expression | int) -> Expression:
    return call("Random", sides)
