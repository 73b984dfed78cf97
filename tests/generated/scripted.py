"""Generated games that are full of scripts, less those scripts that either engine does not claim to enforce."""

import scengen
from scengen.api.check import checked_game
from scengen.families import Rules
from scengen.model import effects
from scengen.model.conditions import Condition
from scengen.model.references import Kind
from scengen.ruleset.realms import HandsOver
from tests.generated import source, trial
from tests.generated.strategy import HOW_MANY, SHARES, SPARSE, GameWriter, game_by
from tests.generated.writer import NothingToNameError


class ScriptWriter(GameWriter):
    """No lot is among six things, so that a test can tell an engine's lots from its dice."""

    HOW_MANY = HOW_MANY | {
        Kind.TERRITORY: [5, 6, 7, 8],
        Kind.POWER: [2, 3, 3, 4],
        Kind.EVENT: [5, 6, 8, 10],
        Kind.ADVANCE: [0, 2, 3, 4],
    }
    SHARES = SHARES | {"money": 1, "units": 0.7, "turn": 0.4, "when": 0.6, "times": 0.5, "offered_to": 0}
    SPARSE = SPARSE | {Condition: 0.08, Rules: 0.25}

    def __init__(self, draw, board):
        super().__init__(draw, board)
        self.extremity, self.emptiness, self.fullness = 0, 0.02, 0.35

    def adjusted(self, model, entry, path, notes):
        # The engines take different faces for a research roll's success, and the others are never enforced.
        if model in (effects.ResearchRolls, effects.Play, effects.Manual, effects.Relate, effects.Remove):
            raise NothingToNameError
        return super().adjusted(model, entry, path, notes)


class OldEngineWriter(ScriptWriter):
    """It leaves out the words that make a game too new for TripleA 1.9."""

    HOW_MANY = ScriptWriter.HOW_MANY | {Kind.BORDER: [0]}
    SHARES = ScriptWriter.SHARES | dict.fromkeys(
        (
            "first_strike",
            "becomes",
            "suicide",
            "lifts",
            "also_costs",
            "raid",
            "battles",
            "move_cost",
            "railways",
        ),
        0,
    )


def enforced_game(number, folder, writer_class=ScriptWriter):
    """Writes the game into the folder, and gives it as it was read; or None if it is not valid."""
    written = trial.valid_part(game_by(writer_class, number), folder)
    while written is not None:
        game, _ = checked_game(folder)
        levels = {rule.id: {rule.triplea.level, rule.vassal.level} for rule in scengen.list_rules(folder)}
        weak = {
            each.id for each in game.ruleset.clauses if levels[each.listed_id] != {scengen.Level.ENFORCED}
        }
        if not (cuts := list(_cuts(written, game.ruleset, weak))):
            return game
        written = trial.valid_part(source.without(written, cuts), folder)
    return None


def _cuts(written, game, weak):
    """An event or card loses its last effect, so that it keeps the others and can still be named."""
    for name, event in written.get("events", {}).items():
        if game.events[name].clause in weak and event.get("do"):
            yield "events", name, "do", len(event["do"]) - 1
    for name in written.get("standing", {}):
        if game.standing[name].clause in weak:
            yield "standing", name
    for deck, cards in written.get("decks", {}).items():
        for name in cards["cards"]:
            if game.decks[deck].cards[name].clause in weak:
                yield "decks", deck, "cards", name
    if "turn.together" in weak:
        yield from (
            ("powers", name, "moves_with") for name, each in written["powers"].items() if "moves_with" in each
        )
    yield from (("powers", each.power, "hands_over") for each in game.every(HandsOver) if each.clause in weak)
    if "neutrals" in written.get("rules", {}) and any(event.is_derived for event in game.events.values()):
        yield "rules", "neutrals"
