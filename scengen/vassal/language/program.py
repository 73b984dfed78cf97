"""Compiles a piece's commands to traits: a trait does one step, and a trigger runs a list of them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import assert_never

from scengen.vassal.encoding import Trait
from scengen.vassal.language import steps as s
from scengen.vassal.language import traits
from scengen.vassal.language.expressions import ALWAYS, Expression, Own, Tally, Value, Variable, braced
from scengen.vassal.language.text import as_plain

ROUTINE = Own("Routine")
RUN = "run"
_MESSAGE, _CALLEE = Variable("Message", ""), Variable("Callee", "")
_UNFORESEEABLE = re.compile(r"GetProperty|Random")


class Program:
    """The behaviour of one piece or prototype.

    Every key visits every trait, and a saved piece grows with the square of its traits. So equal steps share
    a trait, and so do all changes to one property; long work belongs in routines, which are pieces of their own.
    """

    def __init__(
        self,
        routines_map: str,
        new_gpid: Callable[[str], str],
        prefix: str = "s",
        *,
        shares_calls: bool = False,
    ) -> None:
        """`prefix` keeps this program's private keys apart from those of a prototype in the same piece.

        `shares_calls` makes one trait serve for every call, which pays where there are hundreds of such pieces.
        """
        self._shares_calls = shares_calls
        self.variables: set[Variable] = set()
        self.calls: set[str] = set()
        self.changed_tables: set[str] = set()
        self._routines_map = routines_map
        self._new_gpid = new_gpid
        self._prefix = prefix
        self._keys: dict[s.Step | tuple[s.Set, ...], str] = {}
        self._guards: list[Trait] = []
        self._traits: list[Trait] = []
        self._global_changes: dict[str, list[str]] = defaultdict(list)
        self._own_changes: dict[str, list[str]] = defaultdict(list)
        self._own_initials: dict[str, str] = {}

    def on(self, command: str, *steps: s.Steps, menu: str = "", only_if: Expression = ALWAYS) -> None:
        """Give the piece a command. With `only_if` false, it is neither shown nor obeyed."""
        if only_if != ALWAYS:
            self._guards.append(traits.hidden_commands(braced(~only_if), [command]))
        match s.flattened(steps):
            case (s.Branch(condition, body),) if not menu:  # a condition would also hide a menu's item
                self._traits.append(traits.trigger(command, self._compile(body), condition=braced(condition)))
            case _:
                self._traits.append(traits.trigger(command, self._compile(steps), menu=as_plain(menu)))

    def on_choice(
        self,
        choice: Own,
        items: Mapping[str, str],
        *steps: s.Steps,
        shortcuts: Mapping[str, str] | None = None,
    ) -> None:
        """Many menu items for the price of two traits: each puts its id in `choice`, then the steps run."""
        keys = [(shortcuts or {}).get(item) or f"{choice.code}:{item}" for item in items]
        self.keeps(choice, "")
        self._own_changes[choice.code] += [
            traits.change_to(key, item, as_plain(menu))
            for key, (item, menu) in zip(keys, items.items(), strict=True)
        ]
        self._traits.append(traits.trigger("", self._compile(steps), watching=keys))

    def on_at_once(self, command: str, changes: Iterable[s.Set]) -> None:
        """Changes of which none reads another's target, for the price of one key."""
        for change in changes:
            self._add(change, command)

    def group(self, title: str, items: Sequence[str]) -> None:
        """Gather menu items in a submenu."""
        if items:
            self._guards.insert(0, traits.submenu(as_plain(title), [as_plain(item) for item in items]))

    def show_only_if(self, condition: Expression, choice: Own, items: Sequence[str]) -> None:
        """For items of `on_choice` that have no shortcut."""
        self._guards.append(
            traits.hidden_commands(braced(~condition), [f"{choice.code}:{item}" for item in items])
        )

    def own_trait(self, own: Own, initial: str | int) -> Trait:
        """A property that each piece of a prototype starts with a value of its own for."""
        return traits.own_property(own.code, str(initial), self._own_changes[own.code])

    def keeps(self, own: Own, initial: str | int) -> None:
        self._own_initials[own.code] = str(initial)

    def traits(self) -> list[Trait]:
        """Outermost first. A guard or submenu reaches only the traits inside it."""
        return [
            *self._guards,
            *self._traits,
            *(traits.global_property(name, changes) for name, changes in self._global_changes.items()),
            *(
                traits.own_property(name, value, self._own_changes[name])
                for name, value in self._own_initials.items()
            ),
        ]

    def _compile(self, steps: s.Steps) -> list[str]:
        keys: list[str] = []
        for step in _batched(self._with_shared_calls(s.flattened(steps))):
            if isinstance(step, tuple):
                keys.append(self._key_of_all(step))
            elif isinstance(step, s.Report):
                keys += [self._key_of(s.Set(_MESSAGE, step.html)), self._key_of(s.Report(_MESSAGE))]
            elif isinstance(step, s.Press):
                keys.append(step.name)
            elif isinstance(step, s.Store) and isinstance(step.table, Tally):
                keys.append(
                    self._key_of(s.Set(step.table.entries(), step.table.changed(step.key, step.value)))
                )
            else:
                keys.append(self._key_of(step))
        return keys

    def _with_shared_calls(self, steps: Sequence[s.Step]) -> Iterator[s.Step]:
        for step in steps:
            if self._shares_calls and isinstance(step, s.Call):
                if isinstance(step.routine, str):
                    self.calls.add(step.routine)
                yield from (s.Set(_CALLEE, step.routine), s.Call(_CALLEE))
            else:
                yield step

    def _key_of_all(self, changes: tuple[s.Set, ...]) -> str:
        if changes not in self._keys:
            self._keys[changes] = f"{self._prefix}{len(self._keys)}"
            for change in changes:
                self._add(change, self._keys[changes])
        return self._keys[changes]

    def _key_of(self, step: s.Set | s.Store | s.Action) -> str:
        if step not in self._keys:
            self._keys[step] = f"{self._prefix}{len(self._keys)}"
            if isinstance(step, s.Set) and isinstance(step.target, Own):
                # A refresh keeps a trait's state only if its text is the same, whatever else has changed.
                self._keys[step] = f"{step.target.code}.{len(self._own_changes[step.target.code])}"
            self._add(step, self._keys[step])
        return self._keys[step]

    def _add(self, step: s.Set | s.Store | s.Action, key: str) -> None:
        match step:
            case s.Set(Variable() as variable, value):
                self.variables.add(variable)
                self._global_changes[variable.code].append(traits.change_to(key, _field(value)))
            case s.Set(own, value):
                self._own_changes[own.code].append(traits.change_to(key, _field(value)))
            case s.Store(table, entry, value):
                self.changed_tables.add(table.name)
                self._global_changes[_field(table.property(entry))].append(
                    traits.change_to(key, _field(value))
                )
            case _:
                self._traits.append(self._trait_for(step, key))

    def _trait_for(self, step: s.Action, key: str) -> Trait:
        match step:
            case s.Ask(variable, question):
                self.variables.add(variable)
                asking = traits.change_by_asking(key, as_plain(question))
                return traits.global_property(variable.code, [asking], numeric=True)
            case s.Report(html):
                return traits.report(key, f"${html.code}$")
            case s.Branch(condition, body):
                return traits.trigger(key, self._compile(body), condition=braced(condition))
            case s.Loop(condition, body):
                return traits.trigger(key, self._compile(body), loop_while=braced(condition))
            case s.Call(routine):
                if isinstance(routine, str):
                    self.calls.add(routine)
                name = routine if isinstance(routine, str) else f"${routine.code}$"
                return traits.global_key(
                    key, RUN, traits.fast_match("COUNTER", self._routines_map, ROUTINE.code, name)
                )
            case s.Tell(pieces, command):
                return traits.global_key(
                    key, command, traits.fast_match("COUNTER", pieces.map_name), pieces.as_format()
                )
            case s.Create(path, command):
                return traits.place_marker(key, path, command, self._new_gpid(f"made {path[-1][1]}"))
            case s.MoveTo(map_name, x, y):
                return traits.send_to_point(key, _field(map_name), _field(x), _field(y))
            case s.Hotkey(name):
                return traits.hotkey(key, name)
            case s.Vanish():
                return traits.delete(key)
            case _:
                assert_never(step)


def _batched(steps: Iterable[s.Step]) -> Iterator[s.Step | tuple[s.Set, ...]]:
    """Neighbouring changes to global properties share a key, where their order cannot matter.

    At every key, each of a piece's own properties writes out the whole piece twice to see whether it has changed.
    """
    batch: list[s.Set] = []
    for step in steps:
        change = step if isinstance(step, s.Set) and isinstance(step.target, Variable) else None
        if batch and (change is None or any(_clash(change, other) for other in batch)):
            yield tuple(batch) if len(batch) > 1 else batch[0]
            batch = []
        if change:
            batch.append(change)
        else:
            yield step
    if batch:
        yield tuple(batch) if len(batch) > 1 else batch[0]


def _clash(one: s.Set, other: s.Set) -> bool:
    """A computed name may be that of any variable, and dice must fall in their order."""
    return any(
        first.target == second.target
        or (
            isinstance(second.value, Expression)
            and (first.target.code in second.value.code or _UNFORESEEABLE.search(second.value.code))
        )
        for first, second in ((one, other), (other, one))
    )


def _field(value: Value) -> str:
    """A constant or a plain property needs no BeanShell, which is slow to start."""
    if isinstance(value, Variable | Own):
        return f"${value.code}$"
    code = braced(value)  # it also refuses a constant that is not safe
    return code if isinstance(value, Expression) else str(int(value) if isinstance(value, bool) else value)
