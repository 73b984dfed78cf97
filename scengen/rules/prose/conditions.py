"""Conditions as clauses that follow "if" or "while"."""

from collections.abc import Iterator

from scengen.game import Game
from scengen.model.conditions import AtWar, Condition, Controls
from scengen.model.scripts import Script
from scengen.model.selectors import Powers
from scengen.rules.research import advance_title
from scengen.rules.wording import capitalised, kinds, listing, where, who


def script_title(name: str, script: Script) -> str:
    return script.title or capitalised(name.replace("-", " "))


def event_title(game: Game, name: str) -> str:
    event = game.scenario.events.get(name)  # a rule family's events have no entry
    return f"“{script_title(name, event) if event else name}”"


def condition_text(game: Game, condition: Condition) -> str:
    """Empty for a condition that always holds."""
    parts = list(_parts(game, condition))
    return listing(parts) if parts else ""


def _parts(game: Game, condition: Condition) -> Iterator[str]:
    if condition.seasons:
        yield f"it is {listing(condition.seasons, 'or')}"
    yield from _dates(game, condition.first_round, condition.last_round)
    yield from (f"{event_title(game, name)} has happened" for name in condition.happened)
    yield from (_controls(game, each) for each in condition.controls)
    for each in condition.occupies:
        yield f"{who(each.who, 'or')} has {kinds(game, each.units, last='or')} in {where(each.places, 'or')}"
    for known in condition.has_technology:
        yield f"{known.who} has {advance_title(game, known.advance).lower()}"
    for total in condition.production:
        yield f"the territories of {_group(game, total.who)} are worth {total.at_least} or more"
    yield from (f"{who(war.who, 'or')} is {_at_war(war)}" for war in condition.at_war)
    for lead in condition.outproduces:
        share = f"{lead.times} times those" if lead.times > 1 else "as much as those"
        yield f"the territories of {_group(game, lead.who)} are worth {share} of {_group(game, lead.others)}"
    if condition.any_of:
        options = [_nested(game, option) for option in condition.any_of]
        yield options[0] if len(options) == 1 else f"either {listing(options, 'or')}"
    yield from (_denied(game, inner) for inner in condition.none_of)


def _denied(game: Game, condition: Condition) -> str:
    if condition.model_fields_set == {"happened"} and len(condition.happened) == 1:
        return f"{event_title(game, condition.happened[0])} has not happened"
    if condition.model_fields_set == {"at_war"} and len(condition.at_war) == 1:
        war = condition.at_war[0]
        if not war.who.model_fields_set:
            return f"no power is {_at_war(war)}"
        if war.who.model_fields_set == {"named"} and len(powers := game.powers_in(war.who)) == 1:
            return f"{powers[0]} is not {_at_war(war)}"
    if condition.model_fields_set == {"controls"} and len(condition.controls) == 1:
        controls = condition.controls[0]
        if controls.who.named and not controls.at_least:
            share = "" if len(game.spaces_in(controls.places)) == 1 else "all of "
            return f"{_group(game, controls.who)} does not hold {share}{where(controls.places)}"
    return f"it is not so that {_nested(game, condition)}"


def _at_war(war: AtWar) -> str:
    return f"at war with {who(war.enemies, 'or')}" if war.enemies.named else "at war"


def _nested(game: Game, condition: Condition) -> str:
    parts = list(_parts(game, condition)) or ["the game is on"]
    return parts[0] if len(parts) == 1 else f"({listing(parts)})"


def _dates(game: Game, first: int | None, last: int | None) -> Iterator[str]:
    if last is not None and (first or 1) == last:
        yield f"it is {game.date_of(last)}"
    elif first is not None and last is not None:
        yield f"it is between {game.date_of(first)} and {game.date_of(last)}"
    elif first is not None:
        yield f"it is {game.date_of(first)} or later"
    elif last is not None:
        yield f"it is {game.date_of(last)} or earlier"


def _controls(game: Game, controls: Controls) -> str:
    share = f"at least {controls.at_least} of " if controls.at_least else ""
    if not (controls.who.named or controls.who.all_but or controls.who.enemies_of):
        return f"a power holds {share}{where(controls.places)}"
    return f"{_group(game, controls.who)} holds {share}{where(controls.places)}"


def _group(game: Game, powers: Powers) -> str:
    """Several powers as one singular noun."""
    members = game.powers_in(powers)
    if len(members) == 1:
        return members[0]
    side = next((side for side, allies in game.sides.items() if allies == members), None)
    return f"the {side} side" if side else f"the group of {listing(members)}"
