"""Conditions, switches and triggers: the engine's only way to compute and remember.

Four facts of the engine shape this module.

- TripleA 1.9 cannot reload a game whose triggers hang on real powers, or whose user actions test a condition of the
  player that holds the triggers. So a hidden player holds every trigger, and a real one every condition.
- The triggers of one moment fire in no fixed order, but one trigger activates others in the order listed.
- A condition is tested once in a moment, when it is first needed. One made `fresh` is shared with nothing, so it
  sees what earlier effects of the same moment have done. A switch is seen anew only in a later moment.
- Every effect, and every call of one trigger by another, is a line in the game's history. So a trigger acts only when
  something has changed, and one that can fire by itself is not called.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from scengen.triplea.attachment import Attachment, Value, joined, spell
from scengen.triplea.document import ACTION, CONDITION, RELATIONSHIP, TECH, TRIGGER, Document

Options = Mapping[str, Value | Sequence[str]]
"""A list repeats the option."""


@dataclass(frozen=True)
class Routine:
    """A trigger that fires only when another, or a button, calls it."""

    name: str
    is_guarded: bool
    is_chancy: bool

    @property
    def call(self) -> str:
        return f"{self.name}:1:false:false:{spell(self.is_guarded)}:{spell(self.is_chancy)}"


class Logic:
    def __init__(self, document: Document, holder: str) -> None:
        self._document = document
        self._holder = holder
        self._known: dict[str, str] = {}
        self._relationships: dict[str, str] = {}
        self.on_at_first: set[str] = set()

    @cached_property
    def hidden_player(self) -> str:
        """It holds the triggers. It is on no side, and a friend to all so that its markers act on their units."""
        document = self._document
        players = document.names("playerList/player")
        name = document.new_file_id("Events")
        document.add(
            "playerList", "player", name=name, optional=True, defaultType="DoesNothing", isHidden=True
        )
        document.attachment(TECH, name).set(techCost=5)
        document.switch_on("Use Triggers")
        friend = self.relationship("Bystander", "allied")
        for player in players:
            document.add(
                "initialize/relationshipInitialize", "relationship",
                type=friend, player1=name, player2=player, roundValue=1,
            )  # fmt: skip
        return name

    @property
    def is_used(self) -> bool:
        return "hidden_player" in vars(self)

    def relationship(self, label: str, archetype: str) -> str:
        if label in self._relationships:
            return self._relationships[label]
        name = self._relationships[label] = self._document.new_id(label)
        self._document.add("relationshipTypes", "relationshipType", name=name)
        self._document.attachment(RELATIONSHIP, name).set(archeType=archetype)
        return name

    @cached_property
    def always(self) -> str:
        return self.condition("always", {"switch": True})

    @cached_property
    def never(self) -> str:
        return self.condition("never", {"switch": False})

    def condition(
        self, label: str, options: Options, *, fresh: bool = False, holder: str | None = None
    ) -> str:
        key = repr((holder, sorted(options.items())))
        if not fresh and key in self._known:
            return self._known[key]
        attachment = self._document.new_attachment(CONDITION, holder or self._holder, label)
        _fill(attachment, options)
        if not fresh:
            self._known[key] = attachment.name
        return attachment.name

    def switch(self, label: str, *, on: bool = False) -> str:
        """A condition that stays as it is until a trigger turns it."""
        name = self.condition(label, {"switch": on}, fresh=True)
        self.on_at_first.update([name] * on)
        return name

    def turn(self, switch: str, *, on: bool = True) -> Options:
        """The effect that sets a switch. It takes up the trigger's `players`."""
        return {
            "players": self._holder,
            "playerAttachmentName": f"{switch}:RulesAttachment",
            "playerProperty": f"{spell(on)}:switch",
        }

    def all_of(self, *conditions: str) -> str:
        parts = [each for each in dict.fromkeys(conditions) if each != self.always]
        return self._combined("all", parts, "AND") if parts else self.always

    def each(self, *conditions: str) -> str:
        """As `all_of`, with no attachment of its own, and so only for a trigger or a button itself."""
        return joined(dict.fromkeys(one for one in conditions if one != self.always)) or self.always

    def any_of(self, *conditions: str) -> str:
        parts = [each for each in dict.fromkeys(conditions) if each != vars(self).get("never")]
        return self._combined("any", parts, "OR") if parts else self.never

    def none_of(self, *conditions: str) -> str:
        if not conditions:
            return self.always
        return self.condition(
            "none", {"conditions": joined(conditions), "conditionType": "OR", "invert": True}
        )

    def between(self, least: int, most: int, conditions: Sequence[str]) -> str:
        """So many of them hold. The engine counts a condition as often as it is listed."""
        least, most = max(least, 0), min(most, len(conditions))
        if least > most or (least, most) == (0, len(conditions)):
            return self.never if least > most else self.always
        span = least if least == most else f"{least}-{most}"
        return self.condition("total", {"conditions": joined(conditions), "conditionType": span})

    def at_least(self, count: int, weights: Mapping[str, int]) -> str:
        listed = [condition for condition, weight in weights.items() for _ in range(weight)]
        return self.between(count, len(listed), listed)

    def owns(
        self, players: Iterable[str], spaces: Iterable[str], count: int = 1, *, fresh: bool = False
    ) -> str:
        who, where = list(players), list(spaces)
        if not who or count > len(where):
            return self.never
        options = {"players": joined(who), "directOwnershipTerritories": f"{count}:{joined(where)}"}
        return self.condition(f"holds {where[0]}", options, fresh=fresh)

    def present(
        self,
        players: Iterable[str],
        spaces: Iterable[str],
        types: Iterable[str],
        count: int = 1,
        *,
        fresh: bool = False,
    ) -> str:
        """The players have so many units of the types in one of the spaces."""
        who, where, what = list(players), list(spaces), list(types)
        if not (who and where and what):
            return self.never
        options = {
            "players": joined(who),
            "directPresenceTerritories": f"1:{joined(where)}",
            "unitPresence": f"{count}:{joined(what)}",
        }
        return self.condition(f"in {where[0]}", options, fresh=fresh)

    def trigger(
        self,
        label: str,
        when: Iterable[str],
        condition: str | None,
        *effects: Options,
        then: Iterable[Routine] = (),
    ) -> Attachment:
        """Fires at each of these moments at which the condition holds."""
        moments = list(when)
        attachment = self._new_trigger(label, condition, effects, then)
        _fill(attachment, {"when": moments} if moments else {"uses": 0})
        return attachment

    def routine(
        self, label: str, *effects: Options, then: Iterable[Routine] = (), only_if: str | None = None
    ) -> Routine:
        calls = list(then)
        if len(calls) == 1 and not effects and only_if in (None, self.always):
            return calls[0]
        attachment = self.trigger(label, (), only_if, *effects, then=calls)
        return Routine(
            attachment.name, only_if not in (None, self.always), any("chance" in e for e in effects)
        )

    def roll(self, label: str, hits: int, sides: int, then: Iterable[Routine]) -> Routine:
        """It has no effect of its own, since the engine would roll once for each kind of effect."""
        return Routine(
            self.trigger(label, (), None, {"chance": f"{hits}:{sides}"}, then=then).name, False, True
        )

    def follow(
        self,
        label: str,
        when: Sequence[str],
        condition: str,
        on: Options,
        off: Options,
        *,
        at_first: bool = False,
    ) -> str:
        """Applies `on` when the condition comes true, and `off` when it stops. Gives the switch that says which."""
        state = self.switch(label, on=at_first)
        self.trigger(f"{label} begins", when, self.each(condition, self.none_of(state)), self.turn(state), on)
        ended = self.each(state, self.none_of(condition))
        self.trigger(f"{label} ends", when, ended, self.turn(state, on=False), off)
        return state

    def button(
        self, key: str, player: str, condition: str, then: Iterable[Routine], options: Options
    ) -> None:
        """An offer in the player's user-action steps, whose texts are under `key`."""
        calls = [routine.call for routine in then]
        action = self._document.new_attachment(ACTION, player, key)
        _fill(action, {"conditions": condition, "text": key, "activateTrigger": calls, **options})

    def _new_trigger(
        self, label: str, condition: str | None, effects: Iterable[Options], then: Iterable[Routine]
    ) -> Attachment:
        # What an attachment names must stand before it in the file.
        conditions, calls = condition or self.always, [routine.call for routine in then]
        attachment = self._document.new_attachment(TRIGGER, self.hidden_player, label)
        for options in ({"conditions": conditions}, *effects, {"activateTrigger": calls}):
            _fill(attachment, options)
        return attachment

    def _combined(self, label: str, parts: Sequence[str], kind: str) -> str:
        if len(parts) == 1:
            return parts[0]
        return self.condition(label, {"conditions": joined(parts), "conditionType": kind})


def unit_change(types: Iterable[str], option: str, value: Value) -> Options:
    return {"unitType": joined(types), "unitProperty": f"{spell(value)}:{option}"}


def _fill(attachment: Attachment, options: Options) -> None:
    for name, value in options.items():
        attachment.add(name, *([value] if isinstance(value, str | int) else value))
