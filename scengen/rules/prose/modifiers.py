"""Modifiers as clauses that can follow "while"."""

from typing import assert_never

from scengen.game import Game
from scengen.model.modifiers import Cost, Forbid, Idle, Income, Manual, Modifier, Strength
from scengen.model.selectors import Places, Powers
from scengen.rules.wording import kinds, money, signed, where, who

_ROLES = {"attack": "attack", "defence": "defend", "both": "attack and defend"}
_ACTS = {"blitz": "blitz", "attack": "attack", "fight": "attack or defend"}


def modifier_text(game: Game, modifier: Modifier) -> str:
    match modifier:
        case Income(amount=amount, power=power):
            return f"{power} collects {money(game, abs(amount))} {'less' if amount < 0 else 'more'} each turn"
        case Idle(places=places):
            return f"nobody collects for {where(places)}"
        case Strength():
            units = _owned(kinds(game, modifier.units), modifier.powers)
            strength = f"{signed(modifier.amount)} strength"
            return f"{units} {_ROLES[modifier.role]} at {strength}{_within(modifier.places)}"
        case Cost(amount=amount):
            units = _owned(kinds(game, modifier.units), modifier.powers)
            return f"{units} cost {money(game, abs(amount))} {'less' if amount < 0 else 'more'}"
        case Forbid():
            units = _owned(kinds(game, modifier.units, modifier.domain), modifier.powers)
            target = f" {modifier.against}" if modifier.against else ""
            return f"{units} may not {_ACTS[modifier.act]}{target}{_within(modifier.places)}"
        case Manual(text=text):
            return text.rstrip(".")
    assert_never(modifier)


def _owned(units: str, powers: Powers) -> str:
    return f"the {units} of {who(powers)}" if powers.model_fields_set else units


def _within(places: Places) -> str:
    return "" if places.is_anywhere else f" in {where(places)}"
