"""Attachments and their options, whatever they mean."""

from collections.abc import Iterator

from scengen.diagnostics import Fault, Finding, Severity, in_other_case, suggest
from scengen.triplea.checks import engine
from scengen.triplea.checks.forms import misfits
from scengen.triplea.checks.option_forms import FORMS
from scengen.triplea.checks.references import misfit_finding, unknown_name
from scengen.triplea.checks.subject import Subject
from scengen.triplea.reading import Attachment, Option

UNKNOWN_OPTION = Fault(
    "unknown-option",
    Severity.ERROR,
    """An attachment has a class or an option that TripleA does not know, so it refuses the game.""",
)
BAD_OPTION_VALUE = Fault(
    "bad-option-value",
    Severity.ERROR,
    """An option's value is not of the kind that it takes: a number out of range, a word that is not one of its
    choices, or too few parts. TripleA refuses the game or, if a trigger sets the value, stops when that fires.""",
)
REPEATED_ATTACHMENT = Fault(
    "repeated-attachment",
    Severity.WARNING,
    """Two attachments of one name hang on one object. The later replaces the earlier whole, in silence.
    It is a note where the later repeats all that the earlier says.""",
)
REPEATED_OPTION = Fault(
    "repeated-option",
    Severity.WARNING,
    """An option that holds one value is given two different ones. The later wins, in silence.""",
)
OLD_SPELLING = Fault(
    "old-spelling",
    Severity.NOTE,
    """An option or property has a name that TripleA has replaced, such as `isImpassible`, or an option's name begins
    with a capital. Today's TripleA still translates it, but TripleA 1.9 does not, and nor does a trigger.""",
)

_TARGETS = {
    "territory": "territory", "player": "player", "unitType": "unit", "technology": "technology",
    "resource": "resource", "territoryEffect": "territory effect", "relationship": "relationship type",
}  # fmt: skip
# TripleA 1.9 knows this option only by its old names.
_TOO_NEW = "isLandTransportable"
_ADDS_UP = ("trigger",)


def check(game: Subject) -> Iterator[Finding]:
    earlier: dict[tuple[str, str], Attachment] = {}
    fitting: set[tuple[str, str, str]] = set()
    if slips := game.xml.respellings_in_tags("ttatch", "ttach"):
        message, remedy = '"attatch" is now spelt "attach"', "change it throughout the file"
        yield OLD_SPELLING.found(message, at=slips[0].at, help=remedy, subjects=["attatch"], repairs=slips)
    for attachment in game.attachments:
        if (first := earlier.get((attachment.name, attachment.attach_to))) and first.type == attachment.type:
            yield _repeated(game, first, attachment)
        earlier[attachment.name, attachment.attach_to] = attachment
        if (kind := _TARGETS.get(attachment.type)) and attachment.attach_to not in game.names[kind]:
            yield unknown_name(game, attachment.element, (kind,), attachment.attach_to)
        if attachment.java_class in FORMS:
            yield from _options(game, attachment, fitting)
        elif attachment.java_class:
            yield UNKNOWN_OPTION.found(
                f'there is no attachment class "{attachment.java_class}"',
                at=game.at(attachment),
                help=suggest(attachment.java_class, FORMS),
                subjects=[attachment.java_class],
            )


def value_findings(game: Subject, java_class: str, option: Option, subjects: list[str]) -> Iterator[Finding]:
    form = FORMS[java_class][option.name]
    found = misfits(option.value, form, game.names)
    for misfit in found:
        yield misfit_finding(
            game,
            option.element,
            misfit,
            fault=BAD_OPTION_VALUE,
            what=option.name,
            value=option.value,
            form=form,
            subjects=subjects,
        )
    if not found and (problem := _further_problem(java_class, option)):
        message = f'{option.name} cannot be "{option.value}"'
        yield BAD_OPTION_VALUE.found(message, at=game.at(option), help=problem, subjects=subjects)


def _further_problem(java_class: str, option: Option) -> str | None:
    """The few rules that a form cannot state."""
    if option.name == "chance" and java_class == "RulesAttachment":
        return "a condition cannot have a chance: move it to the trigger or action"
    if option.name in ("chance", "whenCombatDamaged"):
        low, high = map(int, option.value.split(":")[:2])
        return "the first number cannot be above the second" if low > high else None
    if option.name == "conditionType" and "-" in option.value:
        low, high = map(int, option.value.split("-"))
        return "the first number must be below the second" if low >= high else None
    return None


def _options(game: Subject, attachment: Attachment, fitting: set[tuple[str, str, str]]) -> Iterator[Finding]:
    java_class, known = attachment.java_class, engine.OPTIONS[attachment.java_class]
    given: dict[str, Option] = {}
    for option in attachment.options:
        name, value, element = option
        written = element.get("name", "")
        if name not in known:
            meant = in_other_case(name, known)
            yield UNKNOWN_OPTION.found(
                f'{java_class} has no option "{name}"',
                at=game.at(option, written),
                help=suggest(name, known, "delete it"),
                subjects=[name],
                related=[(game.at(attachment), "its class")] * any(name in each for each in FORMS.values()),
                repairs=game.xml.respelling(element, written, meant, "name") if meant else (),
            )
            continue
        if written != name and name != _TOO_NEW:
            yield OLD_SPELLING.found(
                f"{written} is now spelt {name}",
                at=game.at(option, written),
                help=f'write "{name}"',
                subjects=[written],
                repairs=game.xml.respelling(element, written, name, "name"),
            )
        if (java_class, name, value) not in fitting:
            found = list(
                value_findings(game, java_class, option, [attachment.name, attachment.attach_to, name])
            )
            yield from found
            if found:
                continue
            fitting.add((java_class, name, value))
        first = given.get(name)
        if first and known[name] != "list" and name not in _ADDS_UP and first.value != value:
            yield REPEATED_OPTION.found(
                f'{name} of {attachment.attach_to} is "{first.value}" and then "{value}"',
                at=game.at(option),
                help="keep one of them; if it is a list, join the two with a colon",
                subjects=[attachment.name, attachment.attach_to, name],
                related=[(game.at(first), "this value is lost")],
            )
        given[name] = option


def _repeated(game: Subject, first: Attachment, second: Attachment) -> Finding:
    one, other = ([option[:2] for option in each.options] for each in (first, second))
    is_equal = sorted(one) == sorted(other) and first.java_class == second.java_class
    # A trigger between the two may have changed the first, or hold on to it.
    is_removable = (
        is_equal and one == other and not any(each.element.get("foreach") for each in (first, second))
    )
    is_removable = is_removable and all(
        name != second.name for name, _ in game.changes_of if second.type == "player"
    )
    loses_nothing = set(one) <= set(other)
    return REPEATED_ATTACHMENT.found(
        f"{second.name} hangs on {second.attach_to} twice, "
        + ("the same both times" if is_equal else "and the first is lost"),
        at=game.at(second, second.name),
        help="delete one"
        if is_equal
        else "delete the first"
        if loses_nothing
        else "merge the two, or give each a name of its own",
        subjects=[second.name, second.attach_to],
        related=[(game.at(first, first.name), "the first")],
        severity=Severity.NOTE if loses_nothing else None,
        repairs=game.xml.removal(second.element) if is_removable else (),
    )
