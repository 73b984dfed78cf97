"""Attachments and their options, whatever they mean."""

import re
from collections.abc import Iterator

from scengen.diagnostics import Fault, Finding, Severity, suggest
from scengen.triplea.checks import engine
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
    """An option that takes a whole number, or `true` or `false`, has something else. TripleA refuses the game.""",
)
REPEATED_ATTACHMENT = Fault(
    "repeated-attachment",
    Severity.WARNING,
    """Two attachments of one name hang on one object. The later replaces the earlier whole, in silence.
    It is a note where the two are equal.""",
)
REPEATED_OPTION = Fault(
    "repeated-option",
    Severity.WARNING,
    """An option that holds one value is given two different ones. The later wins, in silence.""",
)
_FORMS = {
    "int": (re.compile(r"[-+]?[0-9]+"), "a whole number"),
    "bool": (re.compile("(?i)true|false"), "true or false"),
}


def check(game: Subject) -> Iterator[Finding]:
    earlier: dict[tuple[str, str], Attachment] = {}
    for attachment in game.attachments:
        if (first := earlier.get((attachment.name, attachment.attach_to))) is not None:
            yield _repeated(game, first, attachment)
        earlier[attachment.name, attachment.attach_to] = attachment
        if known := engine.OPTIONS.get(attachment.java_class):
            yield from _options(game, attachment, known)
        else:
            yield UNKNOWN_OPTION.found(
                f'there is no attachment class "{attachment.java_class}"',
                at=game.at(attachment),
                help=suggest(attachment.java_class, engine.OPTIONS),
                subjects=[attachment.java_class],
            )


def _options(game: Subject, attachment: Attachment, known: dict[str, str]) -> Iterator[Finding]:
    given: dict[str, Option] = {}
    for option in attachment.options:
        kind, first = known.get(option.name), given.get(option.name)
        if kind is None:
            yield UNKNOWN_OPTION.found(
                f'{attachment.java_class} has no option "{option.name}"',
                at=game.at(option, option.name),
                help=suggest(option.name, known, "delete it"),
                subjects=[option.name],
            )
        elif kind in _FORMS and not _FORMS[kind][0].fullmatch(option.value):
            yield BAD_OPTION_VALUE.found(
                f'{option.name} cannot be "{option.value}"',
                at=game.at(option, option.value),
                help=f"write {_FORMS[kind][1]}",
                subjects=[attachment.name, attachment.attach_to, option.name],
            )
        elif kind != "list" and first is not None and first.value != option.value:
            yield REPEATED_OPTION.found(
                f'{option.name} of {attachment.attach_to} is "{first.value}" and then "{option.value}"',
                at=game.at(option),
                help="keep one of them; if it is a list, join the two with a colon",
                subjects=[attachment.name, attachment.attach_to, option.name],
                related=[(game.at(first), "this value is lost")],
            )
        given[option.name] = option


def _repeated(game: Subject, first: Attachment, second: Attachment) -> Finding:
    is_equal = sorted(option[:2] for option in first.options) == sorted(
        option[:2] for option in second.options
    )
    return REPEATED_ATTACHMENT.found(
        f"{second.name} hangs on {second.attach_to} twice, "
        + ("the same both times" if is_equal else "and the first is lost"),
        at=game.at(second, second.name),
        help="delete one" if is_equal else "merge the two, or give each a name of its own",
        subjects=[second.name, second.attach_to],
        related=[(game.at(first, first.name), "the first")],
        severity=Severity.NOTE if is_equal else None,
    )
