"""The Hypothesis strategy for whole games, as the mappings that a `scenario.yaml` holds."""

import copy
import functools
from pathlib import Path

import yaml
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st

from scengen.families import Rules
from scengen.families.ground import BorderKind
from scengen.game.scenario import Power, Scenario, Start
from scengen.model.calendar import Calendar
from scengen.model.conditions import Condition
from scengen.model.declarations import SECTIONS
from scengen.model.references import Kind
from scengen.model.selectors import OnePower, Places, Powers
from scengen.model.units import Unit
from tests.generated import source
from tests.generated.steering import STEERING, script_places
from tests.generated.writer import Writer, fields_of

STANDARD = yaml.safe_load((Path(__file__).parents[2] / "sources" / "standard.yaml").read_bytes())
UNTIMED = settings(
    phases=[Phase.generate], database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
GAMES_ON_A_BOARD = 10
SLIPS = 0.005
"""The share of entries that are left unsteered."""

ON_THE_BOARD = {
    Scenario: ("title", "map", "calendar"),
    Power: ("side", "capital", "colour", "plays_last"),
    Rules: ("minors", "convoys", "naval_bases"),
    Start: ("owner", "income"),
}
"""What the board shows. Painting it is most of a small build, and games that agree in these share the picture."""
OF_A_GRID = (
    *(
        "hexes",
        "roads",
        "order_of_battle",
        "setups",
        "referee",
        "sequence",
        "rolls",
        "shift",
        "steps",
        "reduced",
    ),
    *(
        "step_cost",
        "command",
        "air_strike",
        "symbol",
        "echelon",
        "blocks",
        "step_dice",
        "odds",
        "zones_of_control",
    ),
    *("supply", "sea_moves", "surrender", "step_limits", "strikes"),
)
SHARES = {
    **dict.fromkeys(("format", "imported", "standard_units", "triplea", "vassal"), 0),
    **dict.fromkeys(("regions", "cut_from", "part", "outline", "absorbs"), 0),
    **dict.fromkeys(("renamed", "labels", "slots", "events_of"), 0),
    **dict.fromkeys(OF_A_GRID, 0),
    **{"rules": 1, "do": 0.95, "named": 0.7, "decks": 0.3, "standing": 0.5, "image": 0.03},
}
"""How often some keys are given. Those at 0 are settled with the names, or are not for a designer to write, or
are in an engine's own terms."""
SPARSE = {Condition: 0.12, Places: 0.12, Powers: 0.15, Rules: 0.4, Unit: 0.2}
"""How often each key of these models is given. A selector with many keys mostly matches nothing."""
HOW_MANY = {
    Kind.TERRITORY: [2, 1, 3, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7, 8, 9, 24],
    Kind.SEA_ZONE: [0, 1, 2, 2, 3, 4],
    Kind.POWER: [2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 2, 2, 3, 3, 5, 13],
    Kind.UNIT: [0, 1, 2, 3, 4, 5, 7],
    Kind.EVENT: [0, 1, 1, 2, 2, 3, 4, 6],
    Kind.ADVANCE: [0, 0, 0, 1, 2, 2, 3, 10],
}
"""Of each kind of name. With no units, or no sizes of factory, a game has the standard ones."""
SHARED_NAMES = [(Kind.TERRITORY, Kind.SEA_ZONE, Kind.REGION), (Kind.POWER, Kind.MINOR)]


def at(tree, path):
    for key in path:
        tree = tree.get(key, {}) if isinstance(tree, dict) else {}
    return tree


class GameWriter(Writer):
    OWN_PICTURE = source.OWN_PICTURE
    HOW_MANY, SHARES, SPARSE = HOW_MANY, SHARES, SPARSE

    def __init__(self, draw, board):
        super().__init__(draw)
        self.board, self.game = board, {"format": 1}
        self._sections = {}
        for kind, path in SECTIONS.items():
            self._sections[path] = self.declared[kind] = self._names_of(kind, path)
        self.land, self.seas, self.powers = (
            self.declared[k] for k in (Kind.TERRITORY, Kind.SEA_ZONE, Kind.POWER)
        )
        self._declare_sides_and_seasons()
        self._has_standard_units = not self.declared[Kind.UNIT] or self.happens(0.05)
        if self._has_standard_units:
            self.game |= {"standard_units": True} if self.declared[Kind.UNIT] else {}
            self.declared[Kind.UNIT] = [*self.declared[Kind.UNIT], *STANDARD["units"]]
        if not self.declared[Kind.FACTORY_SIZE]:
            self.declared[Kind.FACTORY_SIZE] = list(at(STANDARD, SECTIONS[Kind.FACTORY_SIZE]))

    def _names_of(self, kind, path):
        if self.board and (path[0] in ("map", "powers") or kind is Kind.MINOR):
            names = list(at(self.board, path))
            self.used += names
            return names
        group = next((group for group in SHARED_NAMES if kind in group), ())
        beside = [name for other in group for name in self.declared.get(other, ())]
        return self.new_names(self.pick(self.HOW_MANY.get(kind, [0, 0, 0, 1, 2, 3])), beside)

    def _declare_sides_and_seasons(self):
        usual = list(Calendar.model_fields["seasons"].default)
        if self.board:
            sides = list(dict.fromkeys(power["side"] for power in self.board["powers"].values()))
            seasons = self.board["calendar"].get("seasons", usual) if "calendar" in self.board else []
        else:
            sides = self.new_names(min(self.pick([2, 2, 2, 3]), len(self.powers)))
            seasons = (
                self.new_names(self.pick([1, 2, 12])) if self.happens(0.3) else self.pick([[], usual, usual])
            )
        self.declared |= {Kind.SIDE: sides, Kind.SEASON: seasons}

    @property
    def units(self):
        return (STANDARD["units"] if self._has_standard_units else {}) | self.game.get("units", {})

    @property
    def capitals(self):
        return {power["capital"]: name for name, power in self.game["powers"].items() if "capital" in power}

    @property
    def passable(self):
        return [name for name, each in self.game["map"]["territories"].items() if not each.get("impassable")]

    def of_domain(self, domain, names=None):
        return [
            name for name in (self.units if names is None else names) if self.units[name]["domain"] == domain
        ]

    def side_of(self, who):
        if who in self.declared[Kind.MINOR]:
            who = self.game["rules"]["minors"]["controller"]
        return self.game["powers"][who]["side"] if who else None

    def entry(self, model, path, notes=(), entry=None):
        entry = {} if entry is None else entry
        if self.board:
            shown = at(self.board, path)
            entry |= {key: copy.deepcopy(shown[key]) for key in ON_THE_BOARD.get(model, ()) if key in shown}
        return super().entry(model, path, notes, entry)

    def gives(self, model, key, path):
        if self.board and key in ON_THE_BOARD.get(model, ()):
            return False
        if model is BorderKind and key == "move_cost":
            return False
        if path == ("setup",):
            return "setup" in self.board if self.board else bool(self.capitals) or self.happens(0.5)
        if path == ("calendar",):
            return bool(self.declared[Kind.SEASON])
        if len(path) > 1 or path[0] not in ("map", "rules"):
            for section, names in self._sections.items():
                if section[: len(path)] == path:
                    return bool(names)
        if fields_of(model)[key].is_required():
            return True
        return self.happens(self.SHARES.get(key, self.SPARSE.get(model, self.fullness)))

    def keys_at(self, path):
        return [*self.land, *self.seas] if path == ("setup",) else self._sections.get(path)

    def adjusted(self, model, entry, path, notes):
        is_settled = self.board and model is Power
        if model in STEERING and not is_settled and not (self._may_slip(model) and self.happens(SLIPS)):
            STEERING[model](self, entry, path)
        script_places(entry, notes)
        if model in (Places, Powers, OnePower) and list(entry) == ["named"]:
            return entry["named"]
        return entry

    def _may_slip(self, model):
        """The steering of later entries relies on the calendar and the powers, and ten games on each board."""
        return model not in (Calendar, Power) and self.board


@st.composite
def _games(draw, board, writer_class=GameWriter):
    writer = writer_class(draw, board)
    return writer.entry(Scenario, (), entry=writer.game)


def games(like=None):
    """Games that are mostly valid. With `like`, they have the same board as that game."""
    return _games(like) if like else _games(None).flatmap(_games)


@functools.lru_cache(maxsize=4)
def _board(number):
    return source.without_errors(_drawn(_games(None), number))


def numbered_game(number):
    """The same game for the same number, as long as the model and the strategy stay the same."""
    return _drawn(games(_board(number // GAMES_ON_A_BOARD)), number)


def game_by(writer_class, number):
    return _drawn(_games(None, writer_class), number)


def _drawn(strategy, number):
    examples = []

    @seed(number)
    @settings(UNTIMED, max_examples=2)
    @given(strategy)
    def keep(example):
        examples.append(example)

    keep()
    return examples[-1]  # the first is always the simplest
