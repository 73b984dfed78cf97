"""Conditions and triggers: what they refer to, and whether they can ever act."""

from collections.abc import Iterator, Sized
from textwrap import shorten

from scengen.diagnostics import Fault, Finding, Severity, nearest, suggest
from scengen.triplea.checks.subject import Subject, number_or_zero
from scengen.triplea.reading import Attachment, Option

UNKNOWN_CONDITION = Fault(
    "unknown-condition",
    Severity.ERROR,
    """A condition or trigger is named that does not exist, or that is declared further down.
    TripleA looks names up while it reads, so order matters, and it refuses the game.""",
)
UNKNOWN_STEP = Fault(
    "unknown-step",
    Severity.WARNING,
    """A trigger's `when` names a step that the sequence lacks, so it never fires at that moment.""",
)
IDLE_TRIGGER = Fault(
    "trigger-without-effect", Severity.NOTE, """A trigger has conditions, but does nothing."""
)
COUNT_TOO_HIGH = Fault(
    "count-too-high",
    Severity.WARNING,
    """A condition asks for more territories than it lists, so it is never met.""",
)
UNUSED_CONDITION = Fault(
    "unused-condition",
    Severity.NOTE,
    """No trigger, action or other condition uses a condition.
    Often a trigger names the wrong one, or was never written. It may also be there only for the objectives tab.""",
)
MISSING_MESSAGE = Fault(
    "missing-message",
    Severity.WARNING,
    """A trigger's `notification` or `victory` is not a key of `notifications.properties`.
    Players are shown nothing. For `victory` it is an error, since the trigger then does not end the game.""",
)

_TESTING = ("RulesAttachment", "TriggerAttachment", "PoliticalActionAttachment", "UserActionAttachment")
_NOT_EFFECTS = {
    "conditions", "trigger", "conditionType", "invert", "uses", "usedThisRound", "when", "chance", "players",
    "chanceIncrementOnFailure", "chanceDecrementOnSuccess", "unitType", "territories", "territoryEffects",
}  # fmt: skip
_GROUPS = {"controlled", "controlledNoWater", "original", "originalNoWater", "all", "map", "enemy"}


def check(game: Subject) -> Iterator[Finding]:
    yield from _references(game)
    yield from _steps(game)
    yield from _unused(game)
    for trigger in game.of_class("TriggerAttachment"):
        if all(option.name in _NOT_EFFECTS for option in trigger.options):
            yield IDLE_TRIGGER.found(
                f"{trigger.name} does nothing",
                at=game.at(trigger, trigger.name),
                help="give it an effect, or delete it",
                subjects=[trigger.name],
            )
    yield from _counts(game)
    for kind in ("victory", "notification") if game.files.folder.content is not None else ():
        yield from _messages(game, kind)


def _named(attachment: Attachment) -> Iterator[tuple[Option, str, str]]:
    """Each condition and trigger that it refers to, with the class that this must have."""
    for option in attachment.options if attachment.java_class in _TESTING else ():
        if option.name in ("conditions", "trigger"):
            yield from ((option, name, "RulesAttachment") for name in option.value.split(":"))
        elif option.name == "activateTrigger":
            yield option, option.value.partition(":")[0], "TriggerAttachment"


def _references(game: Subject) -> Iterator[Finding]:
    declared: dict[str, set[str]] = {"RulesAttachment": set(), "TriggerAttachment": set()}
    for attachment in game.attachments:
        declared.get(attachment.java_class, set()).add(attachment.name)
        for option, name, java_class in _named(attachment):
            if name not in declared[java_class]:
                everywhere = [each.name for each in game.attachments if each.java_class == java_class]
                is_late = name in everywhere
                yield UNKNOWN_CONDITION.found(
                    f"{name} is used before it is declared" if is_late else f'nothing is called "{name}"',
                    at=game.at(option, name),
                    help=f"move it above {attachment.name}" if is_late else suggest(name, everywhere),
                    subjects=[name],
                )


def _steps(game: Subject) -> Iterator[Finding]:
    activated = {
        name for each in game.attachments for _, name, kind in _named(each) if kind == "TriggerAttachment"
    }
    uses: dict[str, list[tuple[Attachment, Option]]] = {}
    for trigger in game.of_class("TriggerAttachment"):
        for option in trigger.all("when"):
            if (step := option.value.partition(":")[2]) not in game.steps:
                uses.setdefault(step, []).append((trigger, option))
    for step, found in uses.items():
        dead = [
            trigger.name
            for trigger, _ in found
            if trigger.name not in activated
            and not any(option.value.partition(":")[2] in game.steps for option in trigger.all("when"))
        ]
        fate = f"so {dead[0]} never fires" if dead else f"which {found[0][0].name} waits for"
        others = f" ({len(found)} triggers name it)" if len(found) > 1 else ""
        yield UNKNOWN_STEP.found(
            f'there is no step "{step}", {fate}{others}',
            at=game.at(found[0][1], step),
            help=suggest(step, game.steps, "delete that `when`"),
            subjects=[step],
        )


def _unused(game: Subject) -> Iterator[Finding]:
    used = {item for each in game.attachments for option in each.options for item in option.value.split(":")}
    for condition in game.of_class("RulesAttachment"):
        if condition.name.startswith("conditionAttachment") and condition.name not in used:
            yield UNUSED_CONDITION.found(
                f"no rule uses {condition.name}",
                at=game.at(condition, condition.name),
                help="see whether a trigger should name it; if not, delete it",
                subjects=[condition.name],
            )


def _and_more(found: Sized) -> str:
    return f"; {len(found) - 1} more are like it" if len(found) > 1 else ""


def _counts(game: Subject) -> Iterator[Finding]:
    """Such conditions come in families, made by copying one."""
    families: dict[str, list[tuple[Attachment, Option, str]]] = {}
    for condition in game.of_class("RulesAttachment"):
        for option in condition.options:
            count, *listed = option.value.split(":")
            is_list = option.name.endswith(
                ("OwnershipTerritories", "PresenceTerritories", "ExclusionTerritories")
            )
            if (
                is_list
                and listed
                and not _GROUPS.intersection(listed)
                and number_or_zero(count) > len(set(listed))
            ):
                problem = f"asks for {count} territories of the {len(set(listed))} that it lists"
                families.setdefault(option.name, []).append((condition, option, problem))
    for family in families.values():
        condition, option, problem = family[0]
        yield COUNT_TOO_HIGH.found(
            f"{condition.name} {problem}{_and_more(family)}",
            at=game.at(option),
            help="lower the count, or add the missing territories; a number of units belongs in unitPresence",
            subjects=[each.name for each, _, _ in family],
        )


def _messages(game: Subject, kind: str) -> Iterator[Finding]:
    texts = game.files.properties("notifications.properties")
    keys = texts.values if texts else {}
    triggers = game.of_class("TriggerAttachment")
    lacking = [
        (each, option) for each in triggers for option in each.all(kind) if option.value.strip() not in keys
    ]
    for trigger, option in lacking[:1]:
        outcome = "does not end the game" if kind == "victory" else "shows nothing"
        meant = nearest(option.value, keys, 0.8)
        yield MISSING_MESSAGE.found(
            f'notifications.properties has no key "{shorten(option.value, 60)}", so {trigger.name} {outcome}'
            + _and_more(lacking),
            at=game.at(option, option.value),
            help=f'did you mean "{meant}"?'
            if meant
            else "add a line `key=text` to that file, and put the key here",
            subjects=[each.name for each, _ in lacking],
            related=[(game.at(other), "and here") for _, other in lacking[1:4]],
            severity=Severity.ERROR if kind == "victory" else None,
        )
