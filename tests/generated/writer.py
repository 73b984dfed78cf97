"""Writes a value for any field of the model, from its type, its bounds and the kind of name that it refers to.

Nothing here knows a particular key, so a key that is added to the model is written too. `steering` makes the entries
agree with each other.
"""

import contextlib
import functools
import inspect
import types
import typing
from enum import Enum

from hypothesis import strategies as st
from pydantic import BaseModel
from pydantic.fields import FieldInfo

from scengen.diagnostics import loose
from scengen.model.base import Colour, Name
from scengen.model.dice import Roll
from tests.generated import words

DEEPEST_RECURSION = 3
UNBOUNDED = 10**12
_IS_NAME, _IS_COLOUR, _IS_ROLL = (typing.get_args(alias)[1] for alias in (Name, Colour, Roll))


class NothingToNameError(Exception):
    """The value needs a name of a kind that this game has none of. The nearest optional entry is left out."""


@functools.cache
def fields_of(model):
    """Each field by the key that it is written with."""
    model.model_rebuild()
    return {field.alias or name: field for name, field in model.model_fields.items()}


def unwrapped(hint):
    """A type, and all that annotates it."""
    if typing.get_origin(hint) is not typing.Annotated:
        return hint, []
    inner, *notes = typing.get_args(hint)
    return inner, [
        each for note in notes for each in (note.metadata if isinstance(note, FieldInfo) else [note])
    ]


def is_model(hint):
    return isinstance(hint, type) and issubclass(hint, BaseModel)


def is_union(hint):
    return typing.get_origin(hint) in (typing.Union, types.UnionType)


@functools.cache
def _kinds_of(validator):
    return inspect.getclosurevars(validator).nonlocals.get("kinds", ())


def _bound(notes, name, default):
    return next((getattr(note, name) for note in notes if hasattr(note, name)), default)


class Chance:
    """Hypothesis's choices. Each shrinks towards the first option, or to "no".

    All are made of booleans. Among its integers Hypothesis mixes constants from whatever modules have been imported,
    so that one seed would give different games in different runs.
    """

    def __init__(self, draw):
        self._toss = functools.partial(draw, st.booleans())

    def pick(self, options):
        if not (options := list(options)):
            raise NothingToNameError
        index = 0
        for bit in range((len(options) - 1).bit_length()):
            index |= self._toss() << bit
        return options[index] if index < len(options) else self.pick(options)

    def happens(self, share):
        """Each toss settles it or halves the doubt, so it takes two on average."""
        while 0 < share < 1:
            share = 2 * share - 1 + self._toss()
        return share >= 1

    def some(self, options, count):
        left = list(options)
        return [left.pop(self.pick(range(len(left)))) for _ in range(min(count, len(left)))]


class Writer(Chance):
    """One game's habits and names. Subclasses decide which keys are given, and adjust each entry."""

    def __init__(self, draw):
        super().__init__(draw)
        self.fullness = self.pick([0.15, 0.35, 0.35, 0.6])
        self.extremity = self.pick([0, 0.02, 0.05, 0.25])
        self.emptiness = self.pick([0, 0.05, 0.25])
        self.awkwardness = self.pick([0, 0.3, 0.9])
        self.declared = {}
        """The names of each kind."""
        self.used = []
        self._open = []

    def gives(self, model, key, path):
        return fields_of(model)[key].is_required() or self.happens(self.fullness)

    def keys_at(self, path):
        """The keys of the mapping at this path, if they are settled."""

    def adjusted(self, model, entry, path, notes):
        return entry

    def entry(self, model, path, notes=(), entry=None):
        """`entry` may hold some keys already."""
        if self._open.count(model) >= DEEPEST_RECURSION:
            raise NothingToNameError
        entry = {} if entry is None else entry
        self._open.append(model)
        try:
            for key, field in fields_of(model).items():
                if key not in entry and self.gives(model, key, (*path, key)):
                    with contextlib.suppress(*([] if field.is_required() else [NothingToNameError])):
                        entry[key] = self.value(field.annotation, (*path, key), field.metadata)
            return self.adjusted(model, entry, path, notes)
        finally:
            self._open.pop()

    def value(self, hint, path, notes=()):
        hint, own_notes = unwrapped(hint)
        notes = [*notes, *own_notes]
        origin, arguments = typing.get_origin(hint), typing.get_args(hint)
        if is_union(hint):
            return self.value(self.pick(each for each in arguments if each is not type(None)), path, notes)
        if is_model(hint):
            return self.entry(hint, path, notes)
        if origin is tuple and arguments[-1] is ...:
            return self._list(arguments[0], path, _bound(notes, "min_length", 0))
        if origin is tuple:
            return [self.value(each, (*path, index)) for index, each in enumerate(arguments)]
        if origin is dict:
            return self._mapping(*arguments, path, _bound(notes, "min_length", 0))
        if origin is typing.Literal:
            return self.pick(arguments)
        if isinstance(hint, type) and issubclass(hint, Enum):
            return self.pick(hint).value
        if hint is bool:
            return self.happens(0.6)
        if hint is int:
            return self._integer(notes)
        if hint is str:
            return self._string(notes)
        raise TypeError(f"no way to write the {hint} at {path}")

    def number(self, least, most):
        if self.happens(self.extremity):
            return self.pick(n for n in (least, most, most, most - 1, 0, 50, 121, 1000) if least <= n <= most)
        return self.pick(
            [n for n in (1, 2, 3, 1, 2, 4, 5, 6, 0, -1, -2, -3) if least <= n <= most] or [least]
        )

    def text(self):
        if not self.happens(self.awkwardness):
            return self.pick(words.PLAIN)
        source = self.pick([words.AWKWARD, words.AWKWARD, words.TAKEN, self.used or words.TAKEN, None])
        if source is None:
            return self.pick(words.LOOK_ALIKES).format(self.pick(self.used[-4:] or words.PLAIN))
        return self.pick(source) + (f" {self.pick(words.AWKWARD)}" if self.happens(0.15) else "")

    def new_names(self, count, beside=()):
        """Names that differ from each other and from those `beside` them. Other things may have the same."""
        taken, names = {loose(name) for name in beside}, []
        for _ in range(count):
            name = self.text()
            while loose(name) in taken:
                name += f" {len(taken)}"
            taken.add(loose(name))
            names.append(name)
            self.used.append(name)
        return names

    def _integer(self, notes):
        if _IS_ROLL in notes:
            return self.pick(["1-3", "1", "1-2", "1-5", "1-6"])
        least = _bound(notes, "ge", _bound(notes, "gt", -UNBOUNDED - 1) + 1)
        return self.number(least, _bound(notes, "le", _bound(notes, "lt", UNBOUNDED + 1) - 1))

    def _string(self, notes):
        if _IS_COLOUR in notes:
            return self.pick(["#8d989d", "#000000", "#ffffff", "A03020", "#123456"])
        for note in notes:
            if inspect.isfunction(getattr(note, "func", None)) and (kinds := _kinds_of(note.func)):
                return self.pick(name for kind in kinds for name in self.declared.get(kind, ()))
        if _IS_NAME in notes:
            return self.text()
        if self.happens(self.extremity):
            return self.pick(
                ["two\nlines\tand a tab", " ", "word " * 3000, *[""][_bound(notes, "min_length", 0) :]]
            )
        return self.text()

    def _length(self, least):
        if self.happens(self.emptiness):
            return least
        is_shallow = len(self._open) < 4
        return max(
            least, 9 if is_shallow and self.happens(self.extremity / 4) else self.pick([1, 1, 1, 2, 2, 3])
        )

    def _list(self, item, path, least):
        items = []
        for _ in range(self._length(least)):
            with contextlib.suppress(NothingToNameError):
                value = self.value(item, (*path, len(items)))
                if value not in items or self.happens(0.2):
                    items.append(value)
        if len(items) < least:
            raise NothingToNameError
        return items

    def _mapping(self, key_type, item, path, least):
        if (keys := self.keys_at(path)) is None:
            is_new = _IS_NAME in unwrapped(key_type)[1]
            keys = self.new_names(self._length(least)) if is_new else self._list(key_type, path, least)
        entries = {key: self.value(item, (*path, key)) for key in dict.fromkeys(keys)}
        if len(entries) < least:
            raise NothingToNameError
        return entries
