"""Play a built module in the real VASSAL from a test, by the names that players see."""

import re
import zipfile
from collections import Counter

from lxml import etree

from scengen.vassal.language.text import identifier
from scengen.vassal.lower.state import PHASES
from tests.engines.vassal.engine import Engine

BATTLE_MARKER = "Battle to be fought"


class Table:
    def __init__(self, module, **options):
        self.engine = Engine(module, **options)
        self.ask = self.engine.ask
        with zipfile.ZipFile(module) as archive:
            root = etree.fromstring(archive.read("buildFile.xml"))
        spots = {each.get("name"): each.get("initialValue") for each in root.iter("{*}" + _FACT)}
        self._spots = {
            name.removeprefix("Spots_"): text for name, text in spots.items() if name.startswith("Spots_")
        }

    def new(self, *, start=True):
        self.ask("new")
        if start:
            self.press("Start game")
        return self

    def press(self, button):
        self.ask("chat")
        self.ask("button", button)
        return self.ask("chat")

    def go_to(self, power, phase="Purchase", round=None):
        """Steps the tracker forward. Gives all that was reported on the way."""
        assert phase in PHASES
        self.ask("chat")
        for _ in range(400):
            is_round = round in (None, self.number("RoundNow"))
            if (self.value("Actor"), self.value("PhaseNow")) == (identifier(power), phase) and is_round:
                return self.ask("chat")
            self.ask("hotkey", "nextPhase")
        raise AssertionError(f"the tracker never came to {power}, {phase}")

    def value(self, name, key=None):
        return self.ask("property", name if key is None else f"{name}_{identifier(key)}")

    def number(self, name, key=None):
        return int(self.value(name, key))

    def damage(self, building, space):
        return self.value(f"{building}Damage").count(f"[{identifier(space)}]")

    def click(self, plate):
        """In the window of purchases or of the battle. Gives the report."""
        self.ask("chat")
        self.ask("click", self.ask("pieces", plate)[0][0])
        return self.ask("chat")

    def battles(self):
        """The spaces that are marked."""
        return sorted(row[1] for row in self.ask("pieces", BATTLE_MARKER, "CurrentZone"))

    def cash(self, power):
        return self.number("Cash", power)

    def income(self, power):
        return self.number("Income", power)

    def owner(self, space):
        return self.value("Owner", space)

    def advances(self, power):
        return re.findall(r"\[(\w+)\]", self.value("Known", power))

    def pieces(self, space=None, name=""):
        """The id and name of each unit or marker, going by where it really stands."""
        rows = self.ask("pieces", name, "BasicName", "Kind", "CurrentZone", "At")
        found = [row for row in rows if row[2] in ("unit", "marker") and row[1] != BATTLE_MARKER]
        return [(row[0], row[1]) for row in found if space is None or row[3] == space]

    def units(self, space=None):
        return dict(Counter(name for _, name in self.pieces(space)))

    def piece(self, space, name):
        return self.pieces(space, name)[0][0]

    def move(self, name, start, end, count=1):
        """Drags units, and gives the report."""
        moved = [piece for piece, _ in self.pieces(start, name)][:count]
        assert len(moved) == count, f"{start} has {self.units(start)}"
        self.ask("chat")
        self.ask("drag", "Board", *self.point(end), *moved)
        return self.ask("chat")

    def put(self, space, power, unit, count=1, *, minor=False):
        """From the palette."""
        for _ in range(count):
            self.ask(
                "take", "Board", *self.point(space), f"{identifier(power)}_{int(minor)}_{identifier(unit)}"
            )

    def remove(self, space, name, count=1):
        for _ in range(count):
            self.choose(self.piece(space, name), "Remove")

    def clear(self, space):
        for piece, _ in self.pieces(space):
            if "Remove" in self.ask("menu", piece):
                self.choose(piece, "Remove")

    def flag(self, space):
        return next(row[0] for row in self.ask("pieces", space, "Kind") if row[1] == "flag")

    def panel(self, power):
        return next(row[0] for row in self.ask("pieces", power, "CurrentMap") if row[1] == "Table")

    def order(self, space, label):
        """An item of the space's menu, by the start of its text. Gives the report."""
        return self.choose(self.flag(space), label)

    def choose(self, piece, label):
        items = self.ask("menu", piece)
        matching = [item for item in items if item == label or item.startswith(f"{label} (")]
        assert matching, f"no {label} in {items}"
        self.ask("chat")
        self.ask("choose", matching[0], piece)
        return self.ask("chat")

    def set_cash(self, power, amount):
        self.ask("answer", amount)
        self.choose(self.panel(power), "Set the treasury")

    def dice(self, *faces):
        self.ask("dice", *faces)

    def point(self, space):
        packed = self._spots[identifier(space)]
        return int(packed[1:6]) - 10_000, int(packed[6:11]) - 10_000


_FACT = "VASSAL.build.module.properties.GlobalTranslatableMessage"


def strengths(report, name):
    """What each volley of these counters needed, from a battle's report."""
    return [int(found) for found in re.findall(rf"\d+ {name}s? at (\d+):", report)]


def is_legal(report):
    return bool(report) and "Against the rules" not in report and "Refused" not in report


def take(table, power, title):
    """Chooses an offer on a power's panel."""
    return is_legal(table.choose(table.panel(power), title))


def relation(table, first, second):
    return table.ask("property", f"Relation_{identifier(first)}_with_{identifier(second)}")
