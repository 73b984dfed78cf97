"""What happens as the turn tracker moves on. Each turn and round begins and ends once, however the tracker is set."""

from scengen.ruleset import Ruleset
from scengen.ruleset.declarations import Phase
from scengen.vassal.language.expressions import Expression, ListVariable, Lookup, Variable, joined, sentence
from scengen.vassal.language.steps import Ask, Set, Steps, Store, say, when
from scengen.vassal.language.text import as_html
from scengen.vassal.lower import state as s
from scengen.vassal.lower.control import ACTOR_SIDE, COLLECT
from scengen.vassal.lower.target import Hook, Order, Target, run

TRACKED_ROUND, TRACKED_POWER, TRACKED_PHASE = (
    Expression(f"Tracked{part}") for part in ("Round", "Power", "Phase")
)
_BEGUN, _ENDED = ListVariable("TurnsBegun"), ListVariable("TurnsEnded")
_IS_NEW_PHASE = Variable("IsNewPhase")
_SEASON_NAME = Lookup("SeasonName")
TICK, NEXT_PHASE = "tick", "nextPhase"


def season_index(game: Ruleset, round_number: Expression) -> Expression:
    calendar = game.calendar
    assert calendar is not None
    return (round_number + calendar.first_season - 1) % len(calendar.seasons)


def date(game: Ruleset, round_number: Expression) -> Expression:
    calendar = game.calendar
    if calendar is None:
        return joined("Round ", round_number)
    years = (round_number + calendar.first_season - 1) // len(calendar.seasons)
    year = (years if calendar.years == 1 else years * calendar.years) + calendar.first_year
    name = (
        (year > 0).then(joined(year, " AD"), joined(Expression("1") - year, " BC"))
        if calendar.starts_bc
        else year
    )
    era = f" {as_html(calendar.era)}" if calendar.era and not calendar.starts_bc else ""
    season = [_SEASON_NAME[season_index(game, round_number)], " "] if calendar.seasons[0] else [""]
    return joined(*season, name, era)


def lower(target: Target) -> None:
    game = target.game
    if calendar := game.calendar:
        target.fill(
            _SEASON_NAME, {str(index): as_html(season) for index, season in enumerate(calendar.seasons)}
        )
    has_money = not game.counter_game or Phase.PURCHASE in game.phases
    collect: Steps = [Set(s.WHO, s.ACTOR), COLLECT] if has_money else ()
    early = game.phases[0] is Phase.INCOME
    begin_round = target.define(
        "begin_round",
        [Set(s.ROUND, TRACKED_ROUND), Set(_BEGUN, ""), Set(_ENDED, "")],
        say("!<b>{}</b>", date(game, s.ROUND)),
        _automatic(run(Hook.ROUND_START)),
    )
    begin_turn = target.define(
        "begin_turn",
        [Set(_BEGUN, _BEGUN.plus(s.ACTOR)), Set(s.TURN_NUMBER, s.TURN_NUMBER + 1), Set(s.CONQUERED, "")],
        _automatic(run(Hook.TURN_START)),
        [run(Hook.UPKEEP), run(Hook.STANDING)],
        _automatic(collect) if early else (),
        say("<b>{} is to play, with {} in its treasury.</b>", s.POWER_NAME[s.ACTOR], s.CASH[s.ACTOR])
        if has_money
        else say("<b>{} is to play.</b>", s.POWER_NAME[s.ACTOR]),
    )
    end_turn = target.define(
        "end_turn",
        Set(_ENDED, _ENDED.plus(s.ACTOR)),
        _automatic(() if early else collect, run(Hook.TURN_END)),
    )
    has_begun, is_new_round = s.ACTOR.differs(s.NOBODY), s.ROUND < TRACKED_ROUND
    is_new_phase = is_new_round | s.ACTOR.differs(TRACKED_POWER) | s.PHASE.differs(TRACKED_PHASE)
    target.define(
        TICK,
        Set(_IS_NEW_PHASE, is_new_phase.then(1, 0)),
        when(has_begun & _IS_NEW_PHASE.equals(1), run(Hook.PHASE_END)),
        when(
            s.PHASE.equals(s.COMBAT_MOVE) & s.PHASE.differs(TRACKED_PHASE),
            _automatic(run(Hook.AFTER_COMBAT_MOVE)),
        ),
        when(has_begun & (is_new_round | s.ACTOR.differs(TRACKED_POWER)) & ~_ENDED.holds(s.ACTOR), end_turn),
        when(has_begun & is_new_round, _automatic(run(Hook.ROUND_END)), run(Hook.EXPIRE)),
        when(~has_begun | is_new_round, begin_round),
        [Set(s.ACTOR, TRACKED_POWER), Set(ACTOR_SIDE, s.SIDE_OF[s.ACTOR]), Set(s.PHASE, TRACKED_PHASE)],
        when(~_BEGUN.holds(s.ACTOR), begin_turn),
        when(_IS_NEW_PHASE.equals(1), run(Hook.PHASE_START)),
    )
    target.menus.toolbar.append((Order("Start game", TICK), "flag"))
    target.enforce("season.calendar")
    _treasury(target)


def _automatic(*steps: Steps) -> Steps:
    return when(s.AUTOMATION.equals("on"), steps)


def _treasury(target: Target) -> None:
    """Orders on a power's panel, which sets `WHO`."""
    report = sentence("The treasury of {} is set to {}.", s.POWER_NAME[s.WHO], s.AMOUNT)
    target.define(
        "set_cash",
        Set(s.AMOUNT, s.CASH[s.WHO]),
        Ask(s.AMOUNT, "What should the treasury hold?"),
        Store(s.CASH, s.WHO, s.AMOUNT),
        say("{}", report),
    )
    target.menus.power += [Order("Set the treasury", "set_cash"), Order("Collect income", "collect")]
