"""The properties files that hold a game's messages, buttons, objectives and shop tabs."""

from collections.abc import Collection, Iterator, Sequence
from textwrap import shorten

from scengen.diagnostics import Fault, Finding, Severity, in_other_case, nearest, suggest
from scengen.triplea.checks.forms import is_whole_number
from scengen.triplea.checks.future import Future
from scengen.triplea.checks.grouping import and_more
from scengen.triplea.checks.look import BAD_SETTING
from scengen.triplea.checks.map_files import MapFiles
from scengen.triplea.checks.subject import Subject, number_or_zero
from scengen.triplea.names import objectives_prefix

MISSING_MESSAGE = Fault(
    "missing-message",
    Severity.WARNING,
    """A trigger's `notification` or `victory` is not a key of `notifications.properties`, so players are shown
    nothing. For `victory` it is an error, since the trigger then does not end the game. Likewise an action whose
    `text` has no `.BUTTON` or `.DESCRIPTION` shows "NO: ... set." on its button.""",
)
UNMATCHED_OBJECTIVES = Fault(
    "objectives-for-no-game",
    Severity.WARNING,
    """Keys of `objectives.properties` begin with the name of no game of the map, so the tab never shows them.
    It is a note if other keys do match a game.""",
)
UNKNOWN_OBJECTIVE = Fault(
    "unknown-objective",
    Severity.WARNING,
    """A key of `objectives.properties` or `unit_icons.properties` names a player or a condition that the game does
    not have. TripleA shows an error when the game starts, and leaves that line out.""",
)
_ACTION_TEXTS = {"PoliticalActionAttachment": "politicstext", "UserActionAttachment": "actionstext"}
_SHOWN_KINDS = (
    "objectiveAttachment",
    "conditionAttachment",
    "triggerAttachment",
    "politicalActionAttachment",
)


def check(game: Subject, future: Future) -> Iterator[Finding]:
    if game.files.folder.content is not None:
        for kind in ("victory", "notification"):
            yield from _messages(game, future, kind)
        yield from _buttons(game, future)
        yield from _conditions(game)


def _messages(game: Subject, future: Future, kind: str) -> Iterator[Finding]:
    texts = game.files.properties("notifications.properties")
    keys = texts.values if texts else {}
    triggers = (each for each in game.of_class("TriggerAttachment") if each in future.acting)
    lacking = [
        (each, option) for each in triggers for option in each.all(kind) if option.value.strip() not in keys
    ]
    for trigger, option in lacking[:1]:
        outcome = "does not end the game" if kind == "victory" else "shows nothing"
        meant = nearest(option.value, keys, 0.8)
        cases = ((each, in_other_case(each.value, keys)) for _, each in lacking[:100])
        yield MISSING_MESSAGE.found(
            f'notifications.properties has no key "{shorten(option.value, 60)}", so {trigger.name} {outcome}'
            + and_more(lacking),
            at=game.at(option, option.value),
            help=f'did you mean "{meant}"?'
            if meant
            else "add a line `key=text` to that file, and put the key here",
            subjects=[each.name for each, _ in lacking],
            related=[(game.at(other), "and here") for _, other in lacking[1:4]],
            severity=Severity.ERROR if kind == "victory" else None,
            repairs=[
                r
                for each, key in cases
                if key
                for r in game.xml.respelling(each.element, each.value, key, "value")
            ],
        )


def _buttons(game: Subject, future: Future) -> Iterator[Finding]:
    for java_class, name in _ACTION_TEXTS.items():
        texts = game.files.properties(f"{name}.properties")
        deciding = game.players_with("PoliticsDelegate" if name == "politicstext" else "UserActionDelegate")
        lacking = [
            (option, f"{option.value}.{part}")
            for action in game.of_class(java_class)
            if action in future.acting and action.attach_to in deciding
            for option in action.all("text")[-1:]
            for part in ("BUTTON", "DESCRIPTION")
            if texts is None or f"{option.value}.{part}" not in texts.values
        ]
        for option, key in lacking[:1]:
            yield MISSING_MESSAGE.found(
                f'{name}.properties has no key "{key}"{and_more(lacking)}',
                at=game.at(option, option.value),
                help=suggest(key, texts.values if texts else (), f"add a line `{key}=text` to that file"),
                subjects=dict.fromkeys(option.value for option, _ in lacking),
            )


def _conditions(game: Subject) -> Iterator[Finding]:
    prefix = objectives_prefix(game.title) + "."
    for name in ("objectives.properties", "unit_icons.properties"):
        texts = game.files.properties(name)
        lacking: list[tuple[str, str, str, Collection[str]]] = []
        for key in (key for key in (texts.values if texts else ()) if key.startswith(prefix) and ";" in key):
            whose, _, condition = key.removeprefix(prefix).partition(";")
            player = whose.partition(".")[0] if name == "unit_icons.properties" else whose
            if player.startswith("TABLEGROUP"):
                continue
            if player not in game.players:
                lacking.append((key, "player", player, game.players))
            elif condition not in game.attachment_names or not any(
                kind in condition for kind in _SHOWN_KINDS
            ):
                lacking.append((key, "condition", condition, game.attachment_names - {condition}))
        for key, kind, missing, known in lacking[:1]:
            assert texts is not None
            yield UNKNOWN_OBJECTIVE.found(
                f'{game.title} has no {kind} "{missing}" that can be shown{and_more(lacking)}',
                at=texts.span(key),
                help=suggest(missing, known, "correct the name, or delete the line"),
                subjects=dict.fromkeys(each[2] for each in lacking),
            )


def check_map(files: MapFiles, game_names: Sequence[str]) -> Iterator[Finding]:
    yield from _prefixes(files, game_names)
    for name in sorted(
        name for name in files.names if name.startswith("production_tabs") and "/" not in name
    ):
        tabs = files.properties(name) if name.endswith(".properties") else None
        if tabs is None:
            continue
        for key in (f"production_tabs.{part}" for part in ("number_of_tabs", "rows", "columns")):
            if not is_whole_number(tabs.values.get(key, "0")):
                message = f'{key} cannot be "{tabs.values[key]}"'
                yield BAD_SETTING.found(
                    message, at=tabs.span(key), help="write a whole number", subjects=[key]
                )
        count = number_or_zero(tabs.values.get("production_tabs.number_of_tabs", "0"))
        keys = (f"production_tabs.tab_units.{number}" for number in range(1, count + 1))
        if key := next((key for key in keys if key not in tabs.values), ""):
            yield BAD_SETTING.found(
                f"there are {count} tabs and no {key}, so the purchase window fails to open",
                at=tabs.span("production_tabs.number_of_tabs"),
                help="add that line, or lower the number of tabs",
                subjects=[key],
            )


def _prefixes(files: MapFiles, game_names: Sequence[str]) -> Iterator[Finding]:
    objectives = files.properties("objectives.properties")
    if objectives is None:
        return
    prefixes = [objectives_prefix(name) for name in game_names]
    keys = [key for key in objectives.values if ";" in key]
    stray = [key for key in keys if not key.startswith(tuple(f"{prefix}." for prefix in prefixes))]
    by_prefix = {
        key.partition(";")[0].partition(".TABLEGROUP")[0]: key
        for key in reversed(stray)
        if ".TABLEGROUP" in key
    }
    for prefix, key in reversed(by_prefix.items()):
        yield UNMATCHED_OBJECTIVES.found(
            f'no game is called "{prefix}"',
            at=objectives.span(key),
            help=suggest(prefix, prefixes, "begin each key with a game's name, with _ for each space"),
            subjects=[prefix],
            severity=Severity.NOTE if len(stray) < len(keys) else None,
        )
