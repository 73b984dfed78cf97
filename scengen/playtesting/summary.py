"""What a series of games adds up to."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean

from scengen.analysis.chances import chances
from scengen.analysis.dependence import Dependence
from scengen.playtesting.records import Record, Setting
from scengen.playtesting.statistics import SIGNIFICANT, binomial, fisher, wilson
from scengen.ruleset import Ruleset
from scengen.ruleset.actions import Choose
from scengen.ruleset.buildings import AirBases, NavalBases
from scengen.ruleset.mechanisms import Mines


@dataclass(frozen=True)
class Standing:
    """One side's results. It is ahead if it has won, or has the greatest production at the limit."""

    side: str
    wins: int
    leads: int
    share_ahead: float
    interval: tuple[float, float]
    """Wilson's, at 95%."""


@dataclass(frozen=True)
class Summary:
    setting: Setting
    finished: int
    at_limit: int
    failures: list[Record]
    """Crashes and hangs. They count in nothing else."""
    sides: list[Standing]
    favours: str | None
    """The side that is ahead more often than an even share, by more than noise."""
    production: dict[str, list[float]]
    """By side: the mean at the start and after each round, of the games that lasted so long."""
    changes: dict[str, float]
    placed: dict[str, float]
    never_bought: list[str]
    events: dict[str, float]
    """The share of games in which each was announced."""
    untested: list[str]
    threats: dict[str, list[float]]
    """By capital: the share of games in which an enemy had held it, or land next to it, by the end of each round."""
    chances: dict[str, float]
    """With passive players: the rulebook's chance that each event has fired by the limit."""


def summarise(game: Ruleset, setting: Setting, records: Sequence[Record]) -> Summary:
    games = [record for record in records if record.is_finished]
    sides = [_standing(side, games) for side in game.sides if set(game.sides[side]) & set(game.turn_order)]
    longest = max((len(record.production) for record in games), default=0)
    placed = _means(sum((Counter(record.placed) for record in games), Counter()), len(games))
    for_sale = [unit for unit in game.units if any(game.price(power, unit) for power in game.turn_order)]
    titles = game.script_titles
    return Summary(
        setting,
        finished=len(games),
        at_limit=sum(record.ending == "limit" for record in games),
        failures=[record for record in records if not record.is_finished],
        sides=sides,
        favours=next((each.side for each in sides if each.interval[0] > 1 / len(sides)), None),
        production={
            each.side: [
                fmean(record.production[at][each.side] for record in games if at < len(record.production))
                for at in range(longest)
            ]
            for each in sides
        },
        changes=_means(sum((Counter(record.changes) for record in games), Counter()), len(games)),
        placed=placed,
        never_bought=[unit for unit in for_sale if unit not in placed] if games else [],
        events=_means(
            Counter(title for record in games for title in record.events if title in titles), len(games)
        ),
        untested=list(_untested(game)),
        threats=_threats(game, games, setting.rounds),
        chances=_chances(game, setting.rounds) if setting.ai == "passive" and games else {},
    )


def p_value(first: Summary, second: Summary, side: str) -> float:
    """Fisher's exact test, two-sided, of whether a side is ahead as often under both rule sets."""
    ahead = [next((s.wins + s.leads for s in each.sides if s.side == side), 0) for each in (first, second)]
    return fisher((ahead[0], first.finished), (ahead[1], second.finished))


def against_the_odds(summary: Summary) -> list[str]:
    """The events that fired more or less often than chance allows, given how many are tested."""
    count = summary.finished
    return [
        title
        for title, chance in summary.chances.items()
        if binomial(round(summary.events.get(title, 0) * count), count, chance)
        < SIGNIFICANT / len(summary.chances)
    ]


def _chances(game: Ruleset, rounds: int) -> dict[str, float]:
    """Of the events that a game's announcements tell apart. An estimate is too rough to test games against."""
    titles, dependence = Counter(game.script_titles), Dependence(game)
    names = (
        name
        for name, event in game.events.items()
        if titles[event.words.title] == 1 and not (event.silent or event.is_derived)
        if not dependence.hangs_on_players(name)
    )
    found = chances(game, names, rounds).items()
    return {game.events[name].words.title: each.by_round[-1] for name, each in found if each.games is None}


def _standing(side: str, games: Sequence[Record]) -> Standing:
    ahead = [record for record in games if record.leader == side]
    wins = sum(record.ending == "won" for record in ahead)
    return Standing(
        side, wins, len(ahead) - wins, len(ahead) / max(1, len(games)), wilson(len(ahead), len(games))
    )


def _threats(game: Ruleset, games: Sequence[Record], rounds: int) -> dict[str, list[float]]:
    threats = {}
    for capital in game.capitals:
        firsts = [first for record in games if (first := _first_threat(game, capital, record))]
        if firsts:
            threats[capital] = [
                sum(first <= n for first in firsts) / len(games) for n in range(1, rounds + 1)
            ]
    return threats


def _first_threat(game: Ruleset, capital: str, record: Record) -> int | None:
    gates = {capital, *(space for space in game.graph.neighbours(capital) if not game.map.is_sea(space))}
    owner = game.owner(capital)
    enemies = {power for power in game.powers if owner and game.side_of(power) != game.side_of(owner)}
    rounds = enumerate(record.taken, start=1)
    return next((n for n, taken in rounds if any(taken.get(space) in enemies for space in gates)), None)


def _means(counts: Counter[str], games: int) -> dict[str, float]:
    return {
        name: count / games for name, count in sorted(counts.items(), key=lambda item: (-item[1], item[0]))
    }


def _untested(game: Ruleset) -> Iterator[str]:
    if (mines := game.mechanism(Mines)) and (mines.laying or mines.sweeping):
        yield "laying and sweeping mines"
    if any(event.offer for event in game.events.values()):
        yield "offers, such as declarations of war and bribes"
    if any(isinstance(action, Choose) for action in game.actions) or game.decks:
        yield "choices, which always go to the first option"
    if game.advances:
        yield "research, which the AI rarely if ever pays for"
    if game.mechanism(AirBases) or game.mechanism(NavalBases):
        yield "planning round bases, as the AI only uses those that it has"
