"""The properties and traits that a designer has written for this engine."""

from scengen.ruleset import Ruleset
from scengen.ruleset.passed import ForVassal, Subject
from scengen.vassal.encoding import Trait
from scengen.vassal.language import traits


def properties_of(game: Ruleset, subject: Subject, name: str | None = "") -> dict[str, str]:
    return {key: value for each in _parts(game, subject, name) for key, value in each.properties.items()}


def traits_of(game: Ruleset, subject: Subject, name: str | None = "") -> list[Trait]:
    marks = {} if subject == "game" else properties_of(game, subject, name)
    written = [Trait(*trait) for each in _parts(game, subject, name) for trait in each.traits]
    return [*([traits.markers(marks)] if marks else []), *written]


def _parts(game: Ruleset, subject: Subject, name: str | None) -> list[ForVassal]:
    return [each for each in game.every(ForVassal) if (each.subject, each.name) == (subject, name)]
