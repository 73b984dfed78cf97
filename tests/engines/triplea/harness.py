"""Play a built map in the real TripleA from a test. Names are the engine's own, as in the game XML.

    game = triplea.start(map_folder)
    game.during("germansCombatMove")
    assert game.move(["Poland", "Ukraine"], infantry=2)
    game.dice(1, 1)
    game.after("germansBattle")
    assert game.owner("Ukraine") == "Germans"

Players pass in every step that the test does not stop in. Units are given as keywords or as a mapping.
"""

import shutil
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace

from scengen.triplea.engine.jvm import EngineError, Jvm

__all__ = ["EngineError", "Outcome", "RunningGame", "TripleA"]

ANSWERS = {"bomb", "target", "intercept", "scramble", "submerge", "stay", "decline", "losses"}


@dataclass(frozen=True)
class Outcome:
    """True if the engine accepted an order. The wording of a refusal differs between engines."""

    refusal: str | None

    def __bool__(self):
        return self.refusal is None


class TripleA:
    """The engine. It holds one game at a time: starting another ends the last."""

    def __init__(self, installation, classes, home, *, display=None):
        self.installation = installation
        self.classes = classes
        self.jvm = Jvm(installation, classes, home, display=display, long_lived=True)
        self._maps = home / "triplea" / "downloadedMaps"

    @property
    def is_current(self):
        """Whether this is today's engine and not 1.9."""
        return self.installation.api == "current"

    def parse(self, map_folder, game=None):
        """Gives name, territories, players, hidden_players, unit_types, steps, and the engine's stderr."""
        summary = self.jvm.ask("parse", self.install(map_folder, game))
        return SimpleNamespace(**summary, stderr=self.jvm.stderr)

    def start(self, map_folder, game=None, *, ai=None, seed=1):
        """Pauses before the first step. With `ai` ("easy", "fast", "hard") the AI plays, with fair dice."""
        running = RunningGame(self.jvm, self.jvm.ask("start", self.install(map_folder, game), ai or "script"))
        if ai:
            running.fair_dice(seed)
        return running

    def install(self, map_folder, game=None):
        """Makes this the only map that the engine has, and gives the path of the game's XML in it."""
        self.jvm.stderr = ""
        shutil.rmtree(self._maps, ignore_errors=True)
        installed = self._maps / Path(map_folder).name
        shutil.copytree(map_folder, installed, ignore=self._unread_files)
        games = sorted(path for path in installed.glob("**/games/*.xml") if game in (None, path.stem))
        assert len(games) == 1, f"wanted one game in {map_folder}, found {[path.stem for path in games]}"
        return games[0]

    def _unread_files(self, folder, names):
        return [name for name in names if name in ("baseTiles", "reliefTiles")]

    def close(self):
        self.jvm.close()


class RunningGame:
    """A paused game. `step` and `round` say where; `acting` says whether a player can give orders."""

    def __init__(self, jvm, moment):
        self._jvm = jvm
        self._arrive(moment)

    # Time. With no round, each goes to the step's next occurrence. Play goes on after a victory.

    def before(self, step, round=None):
        """Plays until the step is about to start: its triggers have not fired."""
        if not (step == self.step and not self.acting and round in (None, self.round)):
            self._advance("before", step, round)

    def during(self, step, round=None):
        """Plays until the step's player must act. If there is nothing to ask, it ends after the step."""
        self._advance("during", step, round)

    def after(self, step, round=None):
        """Plays until the step has ended, with its battles fought and its triggers fired."""
        self._advance("after", step, round)

    def play_rounds(self, count, *, seconds=900):
        """Plays until the round `count` later begins, or until somebody has won."""
        self._arrive(self._jvm.ask("advance", "round", "", self.round + count, seconds=seconds))

    def reload(self, *, ai=None, seed=1):
        """Saves, loads, and goes on from the loaded game: with scripted players, or with that AI."""
        self._arrive(self._jvm.ask("reload", ai or "script"))
        if ai:
            self.fair_dice(seed)

    # Set-up, outside the rules. Enemy units left together start a battle on their turn.

    def put(self, space, owner, units=(), /, **more):
        self._arrange("put", space, owner or "", *_pairs(units, more))

    def clear(self, space, *unit_types):
        """Removes all units, or those of these types."""
        self._arrange("clear", space, *unit_types)

    def give(self, space, owner):
        self._arrange("give", space, owner or "")

    def set_damage(self, space, unit_type, damage):
        self._arrange("damage", damage, space, unit_type)

    def set_cash(self, player, amount):
        self._arrange("cash", player, amount)

    def grant(self, player, technology):
        self._arrange("technology", player, technology)

    def set_property(self, name, value):
        self._arrange("property", name, str(value).lower())

    def set_round(self, round):
        """Renumbers the present round. Nothing that was due in the rounds between happens."""
        self._arrange("round", round)
        self.round = round

    def dice(self, *faces, then=None):
        """The next dice show these faces, and later ones `then`, or their highest face (a miss)."""
        self._arrange("dice", then or 0, *faces)

    def fair_dice(self, seed=1):
        self._arrange("fair-dice", seed)

    def answer(self, **answers):
        """How players answer from now on; False restores the default, which is no.

        bomb=True, target=UNIT_TYPE, intercept=True, scramble=True or [TERRITORIES], submerge=PLAYER,
        stay=True (attackers otherwise retreat after one round), decline=True (another player's proposal),
        losses=[UNIT_TYPES] (the order in which they are given up).
        """
        for kind, answer in answers.items():
            assert kind in ANSWERS, f"players are never asked {kind}"
            details = [] if isinstance(answer, bool) else [answer] if isinstance(answer, str) else answer
            self._arrange("answer" if answer else "forget-answer", kind, *details)

    # Orders, during a step.

    def buy(self, units=(), /, **more):
        return self._order("buy", *_pairs(units, more))

    def repair(self, space, unit_type, points):
        return self._order("repair", space, unit_type, points)

    def move(self, route, units=(), /, **more):
        """From land to sea this loads, from sea to land it unloads; ships take their cargo along."""
        return self._order("move", len(route), *route, *_pairs(units, more))

    def place(self, space, units=(), /, **more):
        return self._order("place", space, *_pairs(units, more))

    def placeable(self, space):
        """What the placement panel offers when this space is clicked."""
        return self._jvm.ask("order", "placeable", space)

    def undo(self):
        """Takes back the last move or placement."""
        return self._order("undo")

    def research(self, dice):
        return self._order("research", dice)

    def actions(self):
        """The attachment names of the user or political actions on offer."""
        return self._jvm.ask("order", "actions") if self.acting else []

    def act(self, action):
        return self._order("act", action)

    # Readings.

    def units(self, space, owner=None):
        """How many of each type there are."""
        return dict(Counter(unit.type for unit in self.pieces(space) if owner in (None, unit.owner)))

    def pieces(self, space, unit_type=None):
        """Each unit's type, owner, damage (from bombing), hits, movement_left, and whether it is aboard."""
        return [unit for unit in self._records("units", space) if unit_type in (None, unit.type)]

    def unplaced(self, player):
        return self._read("unplaced", player)

    def owners(self):
        return self._read("owners")

    def owner(self, space):
        return self.owners()[space]

    def production(self, space):
        return self._read("production", space)

    def cash(self, player):
        return self._read("cash", player)

    def stock(self, player, resource):
        return self._read("stock", player, resource)

    def technologies(self, player):
        return self._read("technologies", player)

    def relationship(self, player, other):
        return self._read("relationship", player, other)

    def is_on(self, player, switch):
        """Whether one of the player's conditions that is a mere switch is on."""
        return self._read("switch", player, switch)

    def offers(self, player):
        """The purchase window: the price of each unit type, in the order shown."""
        return self._read("offers", player)

    def tooltip(self, unit_type, player):
        return self._read("tooltip", unit_type, player)

    def history(self):
        """Each entry's round, step, text, and dice (mappings of face, strength and hit)."""
        return self._records("history")

    def strengths(self, player):
        """What each of the player's dice had to roll, a sorted list for each volley in the history."""
        volleys = (
            entry for entry in self.history() if entry.dice and entry.text.startswith(f"{player} roll")
        )
        return [sorted(die["strength"] for die in volley.dice) for volley in volleys]

    def messages(self):
        """The dialogs shown since the start or reload: text, and readers (None for everyone)."""
        return self._records("messages")

    def questions(self, kind=None):
        """What players were asked: kind (as in `answer`), player, where, and what was offered."""
        return [question for question in self._records("questions") if kind in (None, question.kind)]

    def rolls(self):
        """The loaded dice thrown since the last call of `dice`: face, sides and reason."""
        return self._records("rolls")

    def winners(self):
        return self._read("winners")

    def summary(self):
        return SimpleNamespace(**self._read("summary"))

    @property
    def stderr(self):
        """Whatever the engine has complained of since this game was parsed."""
        return self._jvm.stderr

    def _advance(self, when, step, round):
        self._arrive(self._jvm.ask("advance", when, step, round or 0))

    def _arrive(self, moment):
        self.step, self.round, self.acting = moment["step"], moment["round"], moment["acting"]

    def _arrange(self, *words):
        self._jvm.ask("arrange", *words)

    def _order(self, *words):
        return Outcome(self._jvm.ask("order", *words))

    def _read(self, *words):
        return self._jvm.ask("read", *words)

    def _records(self, *words):
        return [SimpleNamespace(**record) for record in self._read(*words)]


def _pairs(units, more):
    return [word for pair in dict(units, **more).items() for word in pair]
