"""A module's build file as a tree of components that know where they stand."""

import codecs
import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.parsers import expat
from xml.sax.saxutils import escape

from scengen.diagnostics import Fault, InputError, Severity, SourceFile, Span
from scengen.storage.text import decoded
from scengen.storage.tree import FileTree

LARGEST_BUILD_FILE = 128 * 2**20
MOST_COMPONENTS = 500_000
DEEPEST_NESTING = 100

MALFORMED_BUILD_FILE = Fault(
    "malformed-build-file",
    Severity.ERROR,
    """A module's `buildFile.xml` is absent, is broken XML, or is not in the encoding that it declares.

    VASSAL cannot open the module. The mistake may lie above the line where it shows. A document type is
    refused, and never fetched.""",
)
MODULE_TOO_LARGE = Fault(
    "module-too-large",
    Severity.ERROR,
    """A VASSAL module is beyond scengen's limits.

    They are 500,000 components nested 100 deep, 2,000 traits in one definition, markers defined 16 deep
    within markers, and 5,000,000 traits in all its different pieces once prototypes are expanded.""",
)

_DECLARED_ENCODING = re.compile(rb"""<\?xml[^>]{0,99}encoding\s*=\s*["']([\w.-]+)""")
_NAMING_ATTRIBUTES = ("mapName", "name", "entryName", "chartName", "title")


@dataclass(eq=False)
class Component:
    """One element. Its tag is the Java class that VASSAL builds from it."""

    tag: str
    attributes: dict[str, str]
    parent: "Component | None" = field(repr=False)
    start: int
    end: int = 0
    """Where its own tag and text stop in the file."""
    text: str = ""
    children: list["Component"] = field(default_factory=list, repr=False)

    def __getitem__(self, attribute: str) -> str:
        return self.attributes.get(attribute, "")

    @property
    def kind(self) -> str:
        return self.tag.rpartition(".")[2]

    @property
    def name(self) -> str:
        return next((self[attribute] for attribute in _NAMING_ATTRIBUTES if self[attribute]), "")

    def is_on(self, attribute: str) -> bool:
        return self[attribute].lower() == "true"

    def below(self, *kinds: str) -> Iterator["Component"]:
        """Its descendants of these kinds, or all of them, in the file's order."""
        pending = self.children[::-1]
        while pending:
            component = pending.pop()
            if not kinds or component.kind in kinds:
                yield component
            pending += reversed(component.children)

    def __str__(self) -> str:
        noun = {"PrototypeDefinition": "prototype", "PieceSlot": "piece", "CardSlot": "card"}.get(self.kind)
        return f'{noun or self.kind} "{self.name}"' if self.name else f"a {noun or self.kind}"


class BuildFile:
    """Raises `InputError` if VASSAL could not read it."""

    def __init__(self, tree: FileTree, name: str) -> None:
        text = _text_of(tree, name).replace("\r\n", "\n").replace("\r", "\n")
        self.source = SourceFile(tree.label(name).name, text)
        self._line_starts = [0, *(match.end() for match in re.finditer("\n", text))]
        self.components: list[Component] = []
        self._parse()

    def span(self, component: Component, text: str = "") -> Span:
        """Where a component starts or, if `text` can be found in it, where that stands."""
        start, length = component.start, len(component.tag) + 1
        for written in dict.fromkeys([escape(text), escape(text, {'"': "&quot;"})] if text else []):
            if (found := self._find(written, start + length, component.end)) is not None:
                start, length = found, len(written)
                break
        line = bisect_right(self._line_starts, start)
        return Span(self.source, line, start - self._line_starts[line - 1] + 1, length)

    def _find(self, word: str, start: int, end: int) -> int | None:
        text = self.source.text
        while (start := text.find(word, start, end)) >= 0:
            after = start + len(word)
            if not (text[start - 1].isalnum() or text[after : after + 1].isalnum()):
                return start
            start = after
        return None

    def _parse(self) -> None:
        parser = expat.ParserCreate("utf-8")
        parser.buffer_text = True
        opened: list[tuple[Component, list[str]]] = []

        def here() -> Span:
            return Span(self.source, parser.CurrentLineNumber, parser.CurrentColumnNumber + 1)

        def start(tag: str, attributes: dict[str, str]) -> None:
            if len(opened) >= DEEPEST_NESTING or len(self.components) >= MOST_COMPONENTS:
                raise too_large(here(), "has too many components, or nests them too deeply")
            offset = self._line_starts[parser.CurrentLineNumber - 1] + parser.CurrentColumnNumber
            parent = opened[-1][0] if opened else None
            component = Component(tag, attributes, parent, offset, len(self.source.text))
            if parent is not None:
                parent.children.append(component)
                self.components[-1].end = offset
            self.components.append(component)
            opened.append((component, []))

        def end(_tag: str) -> None:
            component, texts = opened.pop()
            component.text = "".join(texts).strip()

        def refuse_document_type(*_details: object) -> None:
            raise malformed(here(), "it has a document type", "remove the <!DOCTYPE>; VASSAL needs none")

        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler = lambda text: opened[-1][1].append(text)
        parser.StartDoctypeDeclHandler = refuse_document_type
        try:
            parser.Parse(self.source.text.encode("utf-8", errors="replace"), True)
        except expat.ExpatError as error:
            at = Span(self.source, error.lineno, error.offset + 1)
            remedy = "mend the XML here or just above; write & as &amp; and < as &lt; in values"
            if re.search("=\\s*[\u2018\u2019\u201c\u201d]", at.quoted_line or ""):
                remedy = 'replace the curly quotes with straight ones (")'
            elif error.code == expat.errors.codes[expat.errors.XML_ERROR_TAG_MISMATCH]:
                remedy = f"close <{opened[-1][0].tag}> first"
            raise malformed(at, f"the XML is broken ({expat.ErrorString(error.code)})", remedy) from None


def too_large(at: Span, excess: str) -> InputError:
    return InputError([MODULE_TOO_LARGE.found(f"this module {excess}", at=at, help="make it smaller")])


def malformed(at: Span, problem: str, remedy: str) -> InputError:
    message = f"the module cannot be read: {problem}"
    return InputError([MALFORMED_BUILD_FILE.found(message, at=at, help=remedy)])


def _text_of(tree: FileTree, name: str) -> str:
    data = tree.read(name, LARGEST_BUILD_FILE)
    declared = _DECLARED_ENCODING.match(data.removeprefix(codecs.BOM_UTF8))
    encoding = declared[1].decode("ascii") if declared else "UTF-8"
    try:
        is_wide = b"\0" in data[:4]
        return (
            decoded(tree.label(name), data).text
            if is_wide
            else data.removeprefix(codecs.BOM_UTF8).decode(encoding)
        )
    except (LookupError, ValueError) as error:
        line = data.count(b"\n", 0, error.start) + 1 if isinstance(error, UnicodeDecodeError) else 1
        problem = f"its text is not in the encoding {encoding}"
        raise malformed(Span(tree.label(name), line), problem, "save it as UTF-8, and declare that") from None
