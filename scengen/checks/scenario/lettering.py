"""Names that the board's fonts cannot print."""

from collections.abc import Iterator

from scengen.diagnostics import Fault, Finding, Severity, span_of
from scengen.game.scenario import Scenario
from scengen.ruleset import Ruleset

UNPRINTABLE_NAME = Fault(
    "unprintable-name",
    Severity.WARNING,
    """A name on the board has letters that scengen's fonts lack, and that would be printed as boxes.

    The fonts have Latin, Greek and Cyrillic letters. Spell the name in one of these.""",
)


def check(game: Ruleset, scenario: Scenario) -> Iterator[Finding]:
    if game.is_imported:
        return
    for name in game.map.spaces:
        if not name.isascii() and (letters := _missing_letters(name)):
            yield UNPRINTABLE_NAME.found(
                f'the board cannot print {" ".join(letters)} in "{name}"',
                at=span_of(name),
                help="spell it in Latin, Greek or Cyrillic letters",
                subjects=[name],
            )


def _missing_letters(name: str) -> str:
    from scengen.art import missing_letters  # slow to import, and most names never need it

    return missing_letters(name)
