"""What a game declares, and the findings for a value that does not fit it."""

from collections.abc import Iterator

from scengen.diagnostics import Fault, Finding, Severity, in_other_case, nearest, suggest
from scengen.triplea.checks.forms import Misfit, in_words
from scengen.triplea.checks.subject import DECLARATIONS, Subject
from scengen.triplea.reading import Element

UNKNOWN_NAME = Fault(
    "undeclared-name",
    Severity.ERROR,
    """The game names a territory, player, unit, technology, rule or delegate that it does not declare.
    TripleA refuses such a game, and gives no line. Where it would pass over the name in silence, this is a warning.""",
)
DECLARED_TWICE = Fault(
    "declared-twice",
    Severity.ERROR,
    """A territory is declared twice, and TripleA refuses the game. For a player, unit or rule this is a warning:
    the later one replaces the earlier.""",
)
_MOST_GUESSES = 200


def check(game: Subject) -> Iterator[Finding]:
    for kind in ("territory", "player", "unit", "production rule", "repair rule", "frontier"):
        earlier: dict[str, Element] = {}
        for element in game.xml.find_all(DECLARATIONS[kind]):
            name = element.get("name", "")
            if name and (first := earlier.get(name)) is not None:
                is_equal = _content(first) == _content(element)
                is_harmless = is_equal and kind != "player"  # the second would change the order of players
                yield DECLARED_TWICE.found(
                    f'"{name}" is declared twice',
                    at=game.at(element, name),
                    help="delete one of the two" + ("" if is_equal else ", or rename it"),
                    subjects=[name],
                    related=[(game.at(first, name), "first declared here")],
                    severity=None
                    if kind == "territory"
                    else Severity.NOTE
                    if is_harmless
                    else Severity.WARNING,
                    repairs=game.xml.removal(element) if is_equal else (),
                )
            earlier[name] = element


def _content(element: Element) -> list[object]:
    return [(each.tag, dict(each.items())) for each in element.iter("*")]


def misfit_finding(
    game: Subject,
    element: Element,
    misfit: Misfit,
    *,
    fault: Fault,
    what: str,
    value: str,
    form: str,
    subjects: list[str],
) -> Finding:
    """`what` is the option or attribute that holds the value. `fault` is reported unless a name is at fault."""
    text, item = misfit.text, misfit.item
    if text and item and item.kinds:
        return unknown_name(game, element, item.kinds, item.name_in(text), item.words)
    meant = in_other_case(text, item.words) if text and item else None
    guess = meant or (nearest(text, item.words, 0.75) if text and item else None)
    if text is None or item is None:
        problem = f'"{value[:80]}" has too {"many" if item is None else "few"} parts for {what}'
    elif text == value:
        problem = f'{what} cannot be "{text}"'
    else:
        problem = f'{what} cannot have "{text}" in it' if text else f"{what} has a colon too many"
    return fault.found(
        problem,
        at=game.at(element, text or value),
        help=f'did you mean "{guess}"?' if guess else f"write {in_words(form)}",
        subjects=subjects,
        repairs=game.xml.respelling(element, text, meant, "value") if text and meant else (),
    )


def unknown_name(
    game: Subject,
    element: Element,
    kinds: tuple[str, ...],
    name: str,
    keywords: tuple[str, ...] = (),
    severity: Severity | None = None,
) -> Finding:
    if (kinds, name) not in game.guesses:
        known = [*(each for kind in kinds for each in game.names[kind]), *keywords]
        is_affordable = len(game.guesses) < _MOST_GUESSES
        guess = nearest(name, known) if is_affordable else None
        remedy = f'did you mean "{guess}"?' if guess else "declare it, or correct the name"
        remedy = suggest(name, known, remedy) if is_affordable and not guess and len(known) < 20 else remedy
        game.guesses[kinds, name] = in_other_case(name, known), guess, remedy
    meant, guess, remedy = game.guesses[kinds, name]
    declarations = (
        game.declared(DECLARATIONS[kind]).get(guess or "") for kind in kinds if kind in DECLARATIONS
    )
    # An option's name, or an attribute of another kind, may be spelt like the name.
    is_plain = sum(name in value.split(":") for value in element.values()) == 1 or len(element.attrib) == 2
    attribute = "(?:value|count)" if element.get("value") else r"\w+"
    return UNKNOWN_NAME.found(
        f'there is no {" or ".join(kinds)} "{name}"',
        at=game.at(element, name),
        help=remedy,
        subjects=[name],
        related=[
            (game.at(each, guess or ""), "this is declared") for each in declarations if each is not None
        ],
        severity=severity,
        repairs=game.xml.respelling(element, name, meant, attribute) if meant and is_plain else (),
    )
