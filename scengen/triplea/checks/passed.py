"""Checks of what a scenario passes straight to TripleA: the built game's rules go through the validator."""

import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from scengen.diagnostics import Finding, Severity, Span, span_of
from scengen.ruleset.passed import ForTripleA
from scengen.triplea.checks import changes, companions, elements, options, references, settings
from scengen.triplea.checks.map_files import MapFiles
from scengen.triplea.checks.subject import Subject
from scengen.triplea.reading.game_xml import read_game_xml
from scengen.triplea.reading.map_folder import open_map


def check_passed(passed: list[ForTripleA], with_it: bytes, without_it: bytes) -> Iterator[Finding]:
    """Each fault that the game has only with what is passed, at the line of YAML that brings it."""
    anyway = {(finding.code, finding.message) for finding in _faults(without_it)}
    for finding in _faults(with_it):
        if (finding.code, finding.message) not in anyway and finding.severity is not Severity.NOTE:
            yield replace(finding, at=_source(passed, finding), related=(), repairs=())


def _faults(xml: bytes) -> list[Finding]:
    with tempfile.TemporaryDirectory(prefix="scengen-") as scratch:
        path = Path(scratch, "map", "games", "game.xml")
        path.parent.mkdir(parents=True)
        path.write_bytes(xml)
        with open_map(path) as folder:
            game = Subject(read_game_xml(folder.tree, folder.games[0].path), MapFiles(folder))
            modules = (elements, references, options, companions, changes, settings)
            return [*game.findings, *(finding for module in modules for finding in module.check(game))]


def _source(passed: list[ForTripleA], finding: Finding) -> Span:
    said = " ".join((finding.message, finding.at.quoted_line or ""))
    entries = [
        *((name, values, each.name) for each in passed for name, values in each.settings.items()),
        *(
            (name, values, one.on)
            for each in passed
            for one in each.attachments
            for name, values in one.options.items()
        ),
        *((one.name, (one.on, one.java_class), one.on) for each in passed for one in each.attachments),
    ]

    def likeness(entry: tuple[str, tuple[str, ...], str]) -> int:
        name, values, holder = entry
        return 4 * (name in said) + 2 * any(f'"{value}"' in said for value in values) + (holder in said)

    return span_of(max(entries, key=likeness)[0]) if entries else passed[0].at
