"""A game's XML file as an untouched tree, with the engine's way of finding elements in it."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TypeAlias

from lxml import etree

from scengen.diagnostics import Fault, Finding, InputError, Replacement, Severity, SourceFile, Span
from scengen.storage.text import LARGEST_TEXT_FILE
from scengen.storage.tree import FileTree
from scengen.triplea.reading.encoding import is_wide, unless_utf8

Element: TypeAlias = etree._Element

MOST_ELEMENTS = 500_000
MOST_TERRITORIES = 20_000

MALFORMED_GAME = Fault(
    "malformed-game-xml",
    Severity.ERROR,
    """A game file is not well-formed XML, so TripleA cannot load it.

    The usual causes are a tag that is closed twice or never, curly quotes round a value, and a bare `&`.
    The mistake may lie above the line where it shows. Entity declarations are refused, and never fetched.""",
)
GAME_TOO_LARGE = Fault(
    "game-too-large",
    Severity.ERROR,
    """A TripleA game is beyond scengen's limits, which lie far above the largest published map.

    They are 20,000 territories, 500,000 XML elements, and 1,000,000 attachments and options or 64 MB of
    their text once variables and `foreach` are expanded. Look for a variable that repeats itself.""",
)

_DECLARED_ENCODING = re.compile(rb"""<\?xml[^>]*encoding\s*=\s*["']([\w.-]+)""")
_START_TAG_OR_OTHER = re.compile(r"<(?:!--.*?-->|!\[CDATA\[.*?\]\]>|\?.*?\?>|([^!/?]))", re.DOTALL)
_TAG_OR_OTHER = re.compile(r"<(?:!--.*?-->|!\[CDATA\[.*?\]\]>|(/?\w)[^>]*>)", re.DOTALL)
_WHOLE_TAG = re.compile(r"""<(?:[^>"']|"[^"]*"|'[^']*')*+>""")
_RENAMED_PROPERTIES = {
    "battleships repair at end of round": "Units Repair Hits End Turn",
    "units repair at end of round": "Units Repair Hits End Turn",
    "battleships repair at beginning of round": "Units Repair Hits Start Turn",
    "units repair at beginning of round": "Units Repair Hits Start Turn",
}


@lru_cache(maxsize=1024)
def engine_tag(tag: str) -> str:
    """An element's name as the engine matches it: in any case, and in the old spelling too."""
    return tag.rpartition("}")[2].lower().replace("attatch", "attach")


def modern_property_name(name: str) -> str:
    return _RENAMED_PROPERTIES.get(name.lower(), name)


@dataclass(frozen=True, eq=False)
class GameXml:
    """One game. `root` keeps comments, order and spelling as they are in the file."""

    source: SourceFile
    root: Element
    findings: Sequence[Finding] = ()
    """What would stop the engine from reading the file, though scengen could."""

    def find_all(self, path: str, within: Element | None = None) -> list[Element]:
        """The elements at a path such as `map/territory`, in order.

        Like the engine, this looks through wrappers: each part may lie at any depth below the last.
        """
        found = [self.root if within is None else within]
        for part in path.lower().split("/"):
            spellings = self._spellings.get(part)
            if not spellings:
                return []
            found = [below for element in found for below in element.iterdescendants(*spellings)]
        return found

    @property
    def name(self) -> str:
        return next((info.get("name", "") for info in self.find_all("info")), "")

    @cached_property
    def properties(self) -> dict[str, tuple[str, Element]]:
        """The value and element of each property, by the name that the engine gives it. The last wins."""
        found = {}
        for element in self.find_all("propertyList/property"):
            if name := element.get("name"):
                found[modern_property_name(name)] = self.property_value(element), element
        return found

    def property_value(self, element: Element) -> str:
        children = self.find_all("value", element)
        return (children[-1].text or "").strip() if children else element.get("value", "")

    @property
    def tags(self) -> list[str]:
        """The names of all elements, as they are spelt."""
        return sorted(tag for spellings in self._spellings.values() for tag in spellings)

    def span(self, element: Element, text: str = "") -> Span:
        """Where an element starts or, if `text` is a value or list item in its tag, where that stands."""
        start = self._offsets[element]
        length = len(str(element.tag)) + 1
        tag = _WHOLE_TAG.match(self.source.text, start)
        if text and tag and (item := re.search(rf"""(?<=["':-]){re.escape(text)}(?=["':])""", tag[0])):
            start, length = start + item.start(), len(text)
        return self._span_at(start, length)

    def respelling(self, element: Element, old: str, new: str, attribute: str = r"\w+") -> list[Replacement]:
        """The repairs that change a value, or an item of a list, wherever it is written out in a tag."""
        start = self._offsets[element]
        tag = _WHOLE_TAG.match(self.source.text, start)
        if tag is None or re.search("[<>&\"']", new):
            return []
        item = re.compile(rf"(?:^|(?<=:))(?:-(?:reset|clear)-|-)?({re.escape(old)})(?=:|$)")
        return [
            Replacement(self._span_at(start + value.start(2) + found.start(1), len(old)), old, new)
            for value in re.finditer(rf"""\s{attribute}\s*=\s*(["'])(.*?)\1""", tag[0], re.DOTALL)
            for found in item.finditer(value[2])
        ]

    def respellings_in_tags(self, old: str, new: str) -> list[Replacement]:
        """The repairs that change part of a word wherever it stands in a tag, and not in comments or text."""
        text = self.source.text
        if old not in text:
            return []
        tags = (found for found in _TAG_OR_OTHER.finditer(text) if found[1])
        starts = (tag.start() + found.start() for tag in tags for found in re.finditer(old, tag[0]))
        return [Replacement(self._span_at(start, len(old)), old, new) for start in starts]

    def removal(self, element: Element) -> list[Replacement]:
        """The repair that deletes an element, with its lines if it has them to itself. A comment in it forbids that."""
        text, start = self.source.text, self._offsets[element]
        tag = _WHOLE_TAG.match(text, start)
        if tag is None or any(
            not isinstance(node.tag, str) or node.tag == element.tag for node in element.iterdescendants()
        ):
            return []
        end = (
            tag.end()
            if tag[0].endswith("/>")
            else text.index(">", text.index("</" + re.split(r"[\s>]", tag[0])[0][1:], start)) + 1
        )
        line_start, line_end = text.rfind("\n", 0, start) + 1, text.find("\n", end) + 1
        if "<![CDATA[" in text[start:end]:
            return []
        if line_end and not (text[line_start:start] + text[end:line_end]).strip():
            start, end = line_start, line_end
        return [Replacement(self._span_at(start, end - start), text[start:end], "")]

    def _span_at(self, offset: int, length: int) -> Span:
        line = bisect_right(self._line_starts, offset)
        return Span(self.source, line, offset - self._line_starts[line - 1] + 1, length)

    @cached_property
    def _elements(self) -> list[Element]:
        return list(self.root.iter(etree.Element))

    @cached_property
    def _spellings(self) -> dict[str, list[str]]:
        spellings: dict[str, list[str]] = {}
        for tag in {str(element.tag) for element in self._elements}:
            spellings.setdefault(engine_tag(tag), []).append(tag)
        return spellings

    @cached_property
    def _offsets(self) -> dict[Element, int]:
        # lxml's own lines point at the end of a start tag, and are guesses past line 65,535.
        starts = (match.start() for match in _START_TAG_OR_OTHER.finditer(self.source.text) if match[1])
        return dict(zip(self._elements, starts, strict=False))

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self.source.text))]


def read_game_xml(tree: FileTree, name: str) -> GameXml:
    """Read a game file, or raise `InputError`. No DTD is read and no entity is expanded."""
    source, findings = _decode(tree, name)
    source = SourceFile(source.name, source.text.replace("\r\n", "\n").replace("\r", "\n"))
    if source.text.count("<") > 2 * MOST_ELEMENTS:
        raise too_large(Span(source), f"more than {MOST_ELEMENTS:,} elements")
    game = GameXml(source, _parse(source), findings)
    if len(game.find_all("map/territory")) > MOST_TERRITORIES:
        raise too_large(Span(source), f"more than {MOST_TERRITORIES:,} territories")
    return game


def too_large(at: Span, excess: str) -> InputError:
    return InputError([GAME_TOO_LARGE.found(f"this game has {excess}", at=at, help="make it smaller")])


def _decode(tree: FileTree, name: str) -> tuple[SourceFile, list[Finding]]:
    data = tree.read(name, LARGEST_TEXT_FILE)
    if declared := _DECLARED_ENCODING.match(data):
        try:
            return SourceFile(tree.label(name).name, data.decode(declared[1].decode("ascii"))), []
        except (LookupError, ValueError):
            pass  # the declaration is untrue, as when an editor saves in another encoding
    source = tree.source(name)
    return source, [] if is_wide(data) else unless_utf8(data, source)


def _parse(source: SourceFile) -> Element:
    parser = etree.XMLParser(
        encoding="utf-8", resolve_entities=False, load_dtd=False, no_network=True, strip_cdata=False
    )
    try:
        root = etree.fromstring(source.text.encode("utf-8", errors="replace"), parser)
    except etree.XMLSyntaxError as error:
        raise InputError([_syntax_error(source, error)]) from None
    subset = root.getroottree().docinfo.internalDTD
    if subset is not None and (entities := [str(entity.name) for entity in subset.entities()]):
        at = Span(source, source.text.count("\n", 0, source.text.find("<!ENTITY")) + 1)
        message = f'this file declares the entity "{entities[0]}", and scengen expands none'
        raise InputError([MALFORMED_GAME.found(message, at=at, help="write the entity's text in its place")])
    if engine_tag(str(root.tag)) != "game":
        message = f"this is not a TripleA game: it begins with <{root.tag!s}>"
        remedy = "a game's outermost element is <game>"
        raise InputError([MALFORMED_GAME.found(message, at=Span(source, root.sourceline), help=remedy)])
    return root


def _syntax_error(source: SourceFile, error: etree.XMLSyntaxError) -> Finding:
    line, column = error.position
    problem = re.sub(r", line \d+, column \d+$", "", str(error.msg)).strip()
    at = Span(source, max(line, 1), max(column, 1))
    remedy, tags = "mend the XML here or just above; TripleA stops at the same place", []
    if mismatch := re.search(r"mismatch: (\S+) line (\d+) and (\S+)", problem):
        tags = [mismatch[1], mismatch[3]]
        problem = f"</{tags[1]}> stands where <{tags[0]}> of line {mismatch[2]} should be closed"
        remedy = f"remove this </{tags[1]}>, or close <{tags[0]}> before it"
    elif re.search("=\\s*[\u2018\u2019\u201c\u201d]|[\u2019\u201d]\\s*/?>", at.quoted_line or ""):
        remedy = 'replace the curly quotes with straight ones (")'
    elif "Unescaped '<'" in problem:
        remedy = 'close the value with a ", or write < as &lt;'
        # The parser notices only at the next tag.
        earlier = (n for n in range(line, max(line - 50, 0), -1) if (source.line(n) or "").count('"') % 2)
        at = Span(source, odd) if (odd := next(earlier, line)) != line else at
    elif "Entity" in problem:
        remedy = "write & as &amp;"
    return MALFORMED_GAME.found(f"the XML is not well-formed: {problem}", at=at, help=remedy, subjects=tags)
