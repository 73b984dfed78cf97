"""`map.yml`, which names a map and lists its games."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import yaml

from scengen.diagnostics import Fault, Finding, InputError, Severity, SourceFile, Span
from scengen.triplea.names import LONGEST_MAP_NAME

_LARGEST_FILE = 100_000
# TripleA reads YAML 1.2, in which No and 1939_45 are text.
_NOT_TEXT = re.compile(r"true|false|null|-?\.inf|\.nan|-?(0|[1-9][0-9]*)(\.[0-9]*)?([eE][-+]?[0-9]+)?")
_FORM = "it needs map_name, and games: a list in which each has game_name and file_name"

BAD_MAP_YML = Fault(
    "bad-map-yml",
    Severity.ERROR,
    """`map.yml` cannot be read, lacks something, or lists a game file that is not there.

    TripleA then leaves the map or the game out of its list without a message. The file needs a `map_name`
    of up to 70 characters, and `games`, each with a `game_name` and the `file_name` of an XML file in the
    games folder. YAML reads a name such as 1914 as a number, which TripleA refuses: put it in quotes.""",
)


@dataclass(frozen=True)
class ListedGame:
    name: str
    file_name: str
    at: Span


@dataclass(frozen=True)
class MapDescription:
    map_name: str
    games: Sequence[ListedGame]
    at: Span
    findings: Sequence[Finding]


def read_map_description(source: SourceFile) -> MapDescription:
    """Raises `InputError` if the file is not YAML."""
    findings: list[Finding] = []

    def span(node: yaml.Node | None) -> Span:
        return Span(source, node.start_mark.line + 1 if node else None)

    def text(mapping: yaml.Node | None, key: str) -> str:
        node = _child(mapping, key)
        if not isinstance(node, yaml.ScalarNode) or not node.value.strip():
            findings.append(BAD_MAP_YML.found(f"map.yml has no {key} here", at=span(mapping), help=_FORM))
            return ""
        if node.style is None and _NOT_TEXT.fullmatch(node.value):
            message = f"YAML does not read the {key} {node.value} as text"
            findings.append(BAD_MAP_YML.found(message, at=span(node), help="put it in quotes"))
        return str(node.value)

    root = _compose(source)
    map_name, at = text(root, "map_name"), span(_child(root, "map_name"))
    if len(map_name) > LONGEST_MAP_NAME:
        message = f"the map_name has more than {LONGEST_MAP_NAME} characters"
        findings.append(BAD_MAP_YML.found(message, at=at, help="shorten it"))
    listed = _child(root, "games")
    for mapping in (root, *(listed.value if isinstance(listed, yaml.SequenceNode) else ())):
        keys = [key for key, _ in mapping.value] if isinstance(mapping, yaml.MappingNode) else []
        for number, key in enumerate(keys):
            if any(key.value == other.value for other in keys[:number]):
                findings.append(
                    BAD_MAP_YML.found(f"map.yml has {key.value} twice", at=span(key), help="delete one")
                )
    entries = listed.value if isinstance(listed, yaml.SequenceNode) else []
    if not entries:
        findings.append(BAD_MAP_YML.found("map.yml lists no games", at=span(listed), help=_FORM))
    games = [
        ListedGame(text(entry, "game_name"), text(entry, "file_name"), span(_child(entry, "file_name")))
        for entry in entries
    ]
    return MapDescription(map_name, [game for game in games if game.file_name], at, findings)


def _child(mapping: yaml.Node | None, key: str) -> yaml.Node | None:
    pairs = mapping.value if isinstance(mapping, yaml.MappingNode) else []
    return next((value for name, value in reversed(pairs) if name.value == key), None)


def _compose(source: SourceFile) -> yaml.Node | None:
    line, problem = None, f"it has more than {_LARGEST_FILE:,} characters"
    if len(source.text) <= _LARGEST_FILE:
        try:
            root: yaml.Node | None = yaml.compose(source.text, yaml.SafeLoader)
            return root
        except yaml.MarkedYAMLError as error:
            line, problem = error.problem_mark.line + 1 if error.problem_mark else None, str(error.problem)
        except yaml.YAMLError:
            problem = "it holds a control character"
        except RecursionError:
            problem = "it is nested too deeply"
    remedy = "indent with spaces, not tabs, and put quotes round a name that has a colon"
    raise InputError(
        [BAD_MAP_YML.found(f"map.yml cannot be read: {problem}", at=Span(source, line), help=remedy)]
    )
