"""Sets of pieces, to count or to send a command to.

They compile to the engine's older filter syntax, which it tests in plain Java. A BeanShell filter would be
interpreted once for every piece on the board.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from scengen.vassal.language.expressions import Expression, Own, Value, Variable, call, joined


@dataclass(frozen=True)
class Pieces:
    """The pieces on one map that pass every test. Tests run in order, so put the cheap ones first."""

    map_name: str
    tests: tuple[tuple[str, str, Value], ...] = ()

    def _with(self, own: Own, operator: str, value: Value) -> Pieces:
        return replace(self, tests=(*self.tests, (own.code, operator, value)))

    def where(self, own: Own, value: Value) -> Pieces:
        return self._with(own, "=", value)

    def unless(self, own: Own, value: Value) -> Pieces:
        return self._with(own, "!=", value)

    def matching(self, own: Own, pattern: Expression) -> Pieces:
        """`pattern` gives a regular expression of ids."""
        return self._with(own, "=~", pattern)

    def among(self, own: Own, ids: Iterable[str]) -> Pieces:
        return self._with(own, "=~", "|".join(sorted(ids)) or "nobody")

    def count(self) -> Expression:
        return call("Count", self._filter(), self.map_name)

    def exist(self) -> Expression:
        return self.count() > 0

    def sum(self, own: Own) -> Expression:
        return call("Sum", own.code, self._filter(), self.map_name)

    def _filter(self) -> Expression:
        parts: list[Value] = []
        for name, operator, value in self.tests:
            parts += [" && " if parts else "", f"{name} {operator} ", value]
        return joined(*parts)

    def as_format(self) -> str:
        """The filter for a trait's field, where the engine fills in `$names$` but evaluates nothing else."""
        return " && ".join(f"{name} {operator} {_filled_in(value)}" for name, operator, value in self.tests)


def _filled_in(value: Value) -> str:
    if isinstance(value, Variable | Own):
        return f"${value.code}$"
    if isinstance(value, Expression):
        raise TypeError(f"put {value.code} in a variable first")
    return str(value)
