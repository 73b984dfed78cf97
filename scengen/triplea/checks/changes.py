"""The changes that triggers make to attachments. TripleA reads them only when the trigger fires."""

from collections.abc import Iterator

from scengen.diagnostics import Finding, in_other_case, suggest
from scengen.triplea.checks.companions import HOMES, MISSING_ATTACHMENT
from scengen.triplea.checks.option_forms import FORMS
from scengen.triplea.checks.options import BAD_OPTION_VALUE, UNKNOWN_OPTION, value_findings
from scengen.triplea.checks.subject import CHANGES, Change, Subject
from scengen.triplea.reading import Attachment
from scengen.triplea.reading.attachments import modern_option_name

_BEGINNINGS = {
    "CanalAttachment": ("canalAttachment",),
    "RulesAttachment": ("rulesAttachment", "objectiveAttachment", "conditionAttachment"),
    "TriggerAttachment": ("triggerAttachment",),
}
# TripleA looks for these among the attachments of every player.
_SHARED = ("RulesAttachment", "TriggerAttachment", "PoliticalActionAttachment", "UserActionAttachment")


def check(game: Subject) -> Iterator[Finding]:
    for trigger in game.attachments:
        if trigger.java_class == "TriggerAttachment":
            yield from _beginnings(game, trigger)
    seen = set()
    for change in game.changes:
        if change.java_class not in FORMS:
            continue
        key = change.java_class, change.name, change.value, change.option.element
        if key not in seen:
            seen.add(key)
            yield from _value(game, change)
        yield from _targets(game, change)


def _beginnings(game: Subject, trigger: Attachment) -> Iterator[Finding]:
    for option in trigger.options:
        if option.name.endswith("AttachmentName"):
            name, _, java_class = option.value.replace("ttatch", "ttach").partition(":")
            if java_class in HOMES:
                beginnings = _BEGINNINGS.get(java_class) or (HOMES[java_class][1].rstrip("*"),)
                if not name.startswith(beginnings):
                    yield BAD_OPTION_VALUE.found(
                        f'a trigger cannot change a {java_class} that is called "{name}"',
                        at=game.at(option, name),
                        help=f"the name must begin with {' or '.join(beginnings)}",
                        subjects=[name, java_class],
                    )


def _value(game: Subject, change: Change) -> Iterator[Finding]:
    forms = FORMS[change.java_class]
    if change.name not in forms:
        meant = modern_option_name(change.name)
        meant = meant if meant in forms else in_other_case(change.name, forms) or ""
        yield UNKNOWN_OPTION.found(
            f'{change.java_class} has no option "{change.name}" for {change.trigger.name} to change',
            at=game.at(change.option, change.name),
            repairs=game.xml.respelling(change.option.element, change.name, meant, "value") if meant else (),
            help=suggest(
                meant or change.name, forms, "put the option's name in value, and its new value in count"
            ),
            subjects=[change.name],
        )
    elif change.value or not (change.clears or change.name.endswith("Territories")):
        subjects = [change.trigger.name, change.name]
        yield from value_findings(
            game, change.java_class, change.option._replace(name=change.name, value=change.value), subjects
        )


def _targets(game: Subject, change: Change) -> Iterator[Finding]:
    kind, listing = CHANGES[change.option.name][:2]
    if change.java_class in _SHARED:
        lacking = [] if change.attachment in game.attachment_names else list(change.targets[:1])
    else:
        lacking = [each for each in change.targets if (change.attachment, each) not in game.in_force]
    # Every player is given a techAttachment, and `artillery` makes a support attachment of its own.
    if change.java_class != "TechAttachment" and not change.attachment.startswith("supportAttachmentArtyOld"):
        for target in (each for each in lacking if each in game.names[kind]):
            yield MISSING_ATTACHMENT.found(
                f"{change.trigger.name} changes {change.attachment} of {target}, which has none",
                at=game.at(change.option),
                related=[
                    (game.at(each), "named here")
                    for each in (
                        *change.trigger.all(listing)[:1],
                        *change.trigger.all(change.option.name.replace("Property", "AttachmentName"))[-1:],
                    )
                ],
                help=f"give {target} that attachment, or correct the name",
                subjects=[change.attachment, *([] if change.java_class in _SHARED else [target])],
            )
