"""Play a module of counters or blocks in the real VASSAL."""

from scengen.vassal.language.text import identifier
from tests.engines.vassal.table import Table

PRODUCTION, MOVEMENT, COMBAT = "Purchase", "Combat move", "Battles"


class HexTable(Table):
    def new(self, *, start=True, seat="Solitaire"):
        self.ask("new")
        self.ask("sit", seat)
        if start:
            self.press("Start game")
        return self

    def counters(self, space=None):
        """The id, name and steps of each, going by where it says that it is."""
        rows = self.ask("pieces", "", "BasicName", "Level", "Kind", "At")
        found = (row for row in rows if row[3] == "unit" and (space is None or row[4] == identifier(space)))
        return [(piece, name, int(steps)) for piece, name, steps, *_ in found]

    def steps(self, space=None):
        return sorted((name, steps) for _, name, steps in self.counters(space))

    def named(self, name, space=None):
        return next(piece for piece, own, _ in self.counters(space) if own.endswith(name))

    def where(self, name):
        """The hex's number, as the engine's own grid has it."""
        piece = self.named(name)
        return next(row[1] for row in self.ask("pieces", "", "LocationName") if row[0] == piece)

    def drag(self, name, end, start=None):
        self.ask("chat")
        self.ask("drag", "Board", *self.point(end), self.named(name, start))
        return self.ask("chat")

    def place(self, name, end, start=None):
        """With no check."""
        self.ask("hotkey", "move_checks_off")
        self.drag(name, end, start)
        self.ask("hotkey", "move_checks_warn")

    def do(self, name, label, space=None):
        return self.choose(self.named(name, space), label)

    def at(self, space, label):
        """An order for any hex, through the pointer."""
        pointer = self.ask("pieces", "Pointer")[0][0]
        self.ask("drag", "Board", *self.point(space), pointer)
        return self.choose(pointer, label)

    def set(self, name, key, value):
        self.ask("set", name if key is None else f"{name}_{identifier(key)}", value)

    def relate(self, first, second, relation):
        for one, other in ((first, second), (second, first)):
            self.ask("set", f"Relation_{identifier(one)}_with_{identifier(other)}", relation)

    def give(self, power, *spaces):
        for space in spaces:
            self.at(space, f"Give to {power}")

    def holdings(self, spaces):
        return {self.owner(space) for space in spaces}
