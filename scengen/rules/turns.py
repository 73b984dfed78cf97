"""Changes to the ordinary turn: the calendar, when income arrives, how guns fire, and who wins."""

from collections.abc import Iterator

from scengen.game import Game
from scengen.model.clauses import Clause
from scengen.rules.wording import listing

SECTION = "The course of play"
CALENDAR_SECTION = "Seasons"
VICTORY_SECTION = "Victory"


def collects_at_turn_start(game: Game) -> bool:
    return game.rules.economy is not None and game.rules.economy.collected == "turn-start"


def guns_are_cumulative(game: Game) -> bool:
    return game.rules.anti_air is not None and game.rules.anti_air.cumulative


def clauses(game: Game) -> Iterator[Clause]:
    if calendar := game.scenario.calendar:
        dates = ", ".join(calendar.date_of(number) for number in range(2, len(calendar.seasons) + 2))
        text = f"A round is one season. Round 1 is {calendar.date_of(1)}; then come {dates}, and so on."
        yield Clause("season.calendar", CALENDAR_SECTION, "The calendar", text)
    if game.rules.economy:
        moment = "start" if collects_at_turn_start(game) else "end"
        text = f"At the {moment} of its turn, a power collects the value of every territory that it holds."
        yield Clause("economy.collection", SECTION, "Income", text)
    if game.rules.diplomacy is not None:
        text = "Powers of different sides start at peace, and until they are at war may not enter each other's land."
        yield Clause("diplomacy.relations", SECTION, "Peace", text)
    if guns_are_cumulative(game):
        text = "Every anti-aircraft gun in a territory fires, not just one of them."
        yield Clause("anti-air.cumulative", SECTION, "Massed guns", text)
    if game.rules.victory and game.rules.victory.individual:
        starts = listing(f"{power} {game.income(power)}" for power in game.powers)
        text = (
            f"On the winning side, the power whose income is furthest above its start wins alone: {starts}."
        )
        yield Clause("victory.individual", VICTORY_SECTION, "The individual winner", text)
