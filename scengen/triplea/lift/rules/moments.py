"""When a trigger fires, as a moment of a turn."""

from scengen.triplea.kept.powers import steps_with_classes
from scengen.triplea.lift.rules.draft import Draft, UnsayableError
from scengen.triplea.reading import Attachment

# The moment at which the engine fires each kind of effect of a trigger that has no `when`.
USUAL_MOMENTS = {
    "victory": "round-end",
    "resource": "turn-end",
    "frontier": "before-purchase",
    "relationshipChange": "turn-start",
    "tech": "turn-start",
    **dict.fromkeys(
        ("placement", "removeUnits", "changeOwnership", "playerProperty", "territoryProperty"),
        "before-combat-move",
    ),
}
_PHASES = {
    "Purchase": "purchase", "NoPUPurchase": "purchase", "Battle": "battles", "Place": "placement",
    "NoAirCheckPlace": "placement",
}  # fmt: skip
_OTHER_STEPS = {
    "Politics": ("turn-start", "before-combat-move"),
    "EndTurn": ("after-placement", "turn-end"),
    "NoPUEndTurn": ("after-placement", "turn-end"),
    "Technology": ("turn-start", "before-purchase"),
    "TechActivation": ("before-purchase", "before-purchase"),
    "EndRound": ("round-end", "round-end"),
}


class Moments:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._steps = {step.get("name"): (step, kind) for step, kind in steps_with_classes(draft.kept)}

    def of(self, trigger: Attachment) -> tuple[str, list[str]]:
        """Its moment, and in whose turns. Raises `UnsayableError`."""
        moments = [self._at(*each.value.partition(":")[::2]) for each in trigger.all("when")] or [
            (USUAL_MOMENTS.get(each.name, ""), trigger.attach_to)
            for each in trigger.options
            if each.name in (*USUAL_MOMENTS, "activateTrigger")
        ]
        whens = {when for when, _ in moments}
        turns = [] if whens == {"round-end"} else list(dict.fromkeys(power for _, power in moments))
        if len(whens) != 1 or "" in whens or any(power not in self._draft.playing for power in turns):
            raise UnsayableError
        return whens.pop(), turns

    def _at(self, edge: str, name: str) -> tuple[str, str]:
        if (
            name not in self._steps
            or self._steps[name][0].get("maxRunCount")
            or edge not in ("before", "after")
        ):
            raise UnsayableError
        step, kind = self._steps[name][0], self._steps[name][1].removesuffix("Delegate")
        move = "non-combat-move" if name.endswith("NonCombatMove") else "combat-move"
        phase = move if kind == "Move" else _PHASES.get(kind)
        other = _OTHER_STEPS.get(kind, ("", ""))[edge == "after"]
        return f"{edge}-{phase}" if phase else other, step.get("player", "")
