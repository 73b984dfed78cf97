"""Conditions and triggers: what they refer to, and whether they can ever act."""

from collections.abc import Iterator

from scengen.diagnostics import Fault, Finding, Severity, in_other_case, nearest, suggest
from scengen.triplea.checks.future import Future
from scengen.triplea.checks.grouping import and_more
from scengen.triplea.checks.subject import Subject, number_or_zero
from scengen.triplea.reading import Attachment, Element, Option

UNKNOWN_CONDITION = Fault(
    "unknown-condition",
    Severity.ERROR,
    """A condition or trigger is named that does not exist, or that is declared further down.
    TripleA looks names up while it reads, so order matters, and it refuses the game.""",
)
UNKNOWN_STEP = Fault(
    "unknown-step",
    Severity.WARNING,
    """A trigger's `when` names a step that the sequence lacks, so it never fires at that moment.
    It is a note if the trigger has other moments that do exist. Nothing is said of one that only `activateTrigger`
    fires, since such a `when` is what keeps it from firing by itself.""",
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
NEVER_HOLDS = Fault(
    "condition-never-holds",
    Severity.WARNING,
    """A condition waits for a unit or a technology that nothing in the game can bring about, or for a property that
    the game does not have. It is a note for a technology that others can have, and where a game has many such
    conditions, as one that was cut down from a larger game does.""",
)

_TESTING = ("RulesAttachment", "TriggerAttachment", "PoliticalActionAttachment", "UserActionAttachment")
_NOT_EFFECTS = {
    "conditions", "trigger", "conditionType", "invert", "uses", "usedThisRound", "when", "chance", "players",
    "chanceIncrementOnFailure", "chanceDecrementOnSuccess", "unitType", "territories", "territoryEffects",
}  # fmt: skip
_MOST_GUESSES, _MOST_CAUSES = 20, 4
_GROUPS = {"controlled", "controlledNoWater", "original", "originalNoWater", "all", "map", "enemy"}


def check(game: Subject, future: Future) -> Iterator[Finding]:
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
    yield from _hopeless(game, future)


def _named(attachment: Attachment) -> Iterator[tuple[Option, str, str]]:
    """Each condition and trigger that it refers to, with the class that this must have."""
    for option in attachment.options if attachment.java_class in _TESTING else ():
        if option.name in ("conditions", "trigger"):
            yield from ((option, name, "RulesAttachment") for name in option.value.split(":") if name.strip())
        elif option.name == "activateTrigger":
            yield option, option.value.partition(":")[0], "TriggerAttachment"


def _references(game: Subject) -> Iterator[Finding]:
    declared: dict[str, set[str]] = {"RulesAttachment": set(), "TriggerAttachment": set()}
    reported: set[tuple[Element, str]] = set()
    for attachment in game.attachments:
        declared.get(attachment.java_class, set()).add(attachment.name)
        for option, name, java_class in _named(attachment):
            if name not in declared[java_class] and (option.element, java_class) not in reported:
                reported.add((option.element, java_class))
                everywhere = [each.name for each in game.of_class(java_class)]
                is_late, meant = name in everywhere, in_other_case(name, declared[java_class])
                yield UNKNOWN_CONDITION.found(
                    f"{name} is used before it is declared" if is_late else f'nothing is called "{name}"',
                    at=game.at(option, name),
                    help=f"move it above {attachment.name}"
                    if is_late
                    else suggest(name, everywhere)
                    if len(reported) < _MOST_GUESSES
                    else "check the spelling",
                    subjects=[name],
                    repairs=game.xml.respelling(option.element, name, meant, "value") if meant else (),
                )


def _steps(game: Subject) -> Iterator[Finding]:
    activated = {
        name for each in game.attachments for _, name, kind in _named(each) if kind == "TriggerAttachment"
    }
    uses: dict[str, list[tuple[Attachment, Option]]] = {}
    for trigger in game.of_class("TriggerAttachment"):
        for option in trigger.all("when") if trigger.name not in activated else ():
            if (step := option.value.partition(":")[2]) not in game.steps:
                uses.setdefault(step, []).append((trigger, option))
    told: set[str] = set()
    for step, found in uses.items():
        dead = [each.name for each, _ in found if _is_dead(game, each) and each.name not in told]
        told.update(dead)
        fate = f"so {dead[0]} never fires" if dead else f"which {found[0][0].name} waits for"
        others = f" ({len(found)} triggers name it)" if len(found) > 1 else ""
        meant = in_other_case(step, game.steps)
        yield UNKNOWN_STEP.found(
            f'there is no step "{step}", {fate}{others}',
            at=game.at(found[0][1], step),
            help=suggest(step, game.steps, "name a step of the sequence"),
            subjects=[step],
            severity=None if dead or meant else Severity.NOTE,
            repairs=[r for _, each in found for r in game.xml.respelling(each.element, step, meant, "value")]
            if meant
            else (),
        )


def _is_dead(game: Subject, trigger: Attachment) -> bool:
    is_rescheduled = (trigger.name, "when") in game.changes_of
    return not is_rescheduled and not any(
        each.value.partition(":")[2] in game.steps for each in trigger.all("when")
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
            f"{condition.name} {problem}{and_more(family)}",
            at=game.at(option),
            help="lower the count, or add the missing territories; a number of units belongs in unitPresence",
            subjects=[each.name for each, _, _ in family],
        )


def _hopeless(game: Subject, future: Future) -> Iterator[Finding]:
    used = {name for each in game.attachments for _, name, _ in _named(each)}
    causes: dict[tuple[str, str], list[tuple[Attachment, Option]]] = {}
    for condition in game.of_class("RulesAttachment"):
        is_used = condition.name in used or condition.name.startswith("objectiveAttachment")
        obstacle = future.obstacle(condition) if is_used else None
        # A property that is there and off is a switch for the map's maker.
        if obstacle and (obstacle.kind != "property" or obstacle.name not in game.xml.properties):
            causes.setdefault(obstacle[:2], []).append((condition, obstacle.option))
    for (kind, name), found in causes.items():
        condition, option = found[0]
        is_others = kind == "technology" and any(name in known for known in future.technologies.values())
        is_off = kind == "technology" and not game.can_be_on("Tech Development")
        meant = nearest(name, game.xml.properties, 0.85) if kind == "property" else None
        lack = {"property": "the game does not have", "unit": "never comes into play"}.get(kind)
        yield NEVER_HOLDS.found(
            f'{condition.name} waits for the {kind} "{name}", which {lack or f"{condition.attach_to} can never have"}'
            + and_more(found),
            at=game.at(option, name),
            help=f'did you mean "{meant}"?'
            if meant
            else f"see whether another {kind} was meant, or add a way to it",
            subjects=[name, condition.name],
            severity=Severity.NOTE if is_others or is_off or len(causes) > _MOST_CAUSES else None,
        )
