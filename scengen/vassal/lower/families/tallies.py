"""Resources and counters."""

from scengen.ruleset import Ruleset
from scengen.ruleset.actions import Count
from scengen.ruleset.tallies import Resource, Track
from scengen.ruleset.wording import capitalised
from scengen.vassal.language.expressions import (
    Expression,
    greatest,
    least,
    total,
)
from scengen.vassal.language.steps import Ask, Set, Steps, Store, say, when
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import state as s
from scengen.vassal.lower import stores
from scengen.vassal.lower.control import holds_capital
from scengen.vassal.lower.target import Hook, Order, Target


def lower_resource(target: Target, resource: Resource) -> None:
    name, due = resource.name, stores.due(resource.name)
    for power, amount in {**{identifier(p): n for p, n in resource.stocks.items()}, s.NOBODY: 0}.items():
        table, key = stores.place_of(power, name)
        target.fill(table, {str(key): amount})
    held = (
        s.OWNER[identifier(land)].equals(s.WHO).then(amount, 0) for land, amount in resource.sources.items()
    )
    key = identifier(name)
    collect = target.define(
        f"collect_{key}",
        Set(due, holds_capital(s.WHO).then(total([due, *held]), 0)),
        stores.gain(s.WHO, name, due),
        when(due.differs(0), say("It collects {} {}, and has {}.", due, name, stores.stock(s.WHO, name))),
        Set(due, 0),
    )
    target.hook(Hook.COLLECTED, collect)
    target.define(
        f"set_stock_{key}",
        [Set(s.AMOUNT, stores.stock(s.WHO, name)), Ask(s.AMOUNT, f"How much {name} should it have?")],
        Store(*stores.place_of(s.WHO, name), s.AMOUNT),
        say("The {} of {} is set to {}.", name, s.POWER_NAME[s.WHO], s.AMOUNT),
    )
    target.menus.power.append(Order(f"Set its {name}", f"set_stock_{key}"))
    target.enforce(resource.clause)


def lower_track(target: Target, track: Track) -> None:
    key = identifier(track.name)
    target.fill(s.COUNT, {key: track.start})
    target.define(
        f"set_count_{key}",
        [Set(s.AMOUNT, s.COUNT[key]), Ask(s.AMOUNT, f"Where should {track.name} stand?")],
        _move(track, s.AMOUNT),
    )
    target.menus.settings.append(Order(f"Set the counter {track.name}", f"set_count_{key}"))
    target.enforce(track.clause)


def count(game: Ruleset, action: Count) -> Steps:
    now = s.COUNT[identifier(action.counter)]
    return _move(game.tracks[action.counter], now + action.amount if action.is_relative else action.amount)


def _move(track: Track, value: Expression | int) -> Steps:
    key = identifier(track.name)
    return [
        Store(s.COUNT, key, greatest(0, least(track.most, value))),
        say("{} stands at {}.", capitalised(track.name), s.COUNT[key]),
    ]
