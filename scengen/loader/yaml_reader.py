"""YAML text to nodes, by our own loop over the parser's events."""

import json
import re
from pathlib import Path

import yaml

from scengen.diagnostics import Fault, Finding, InputError, Severity, SourceFile, Span, span_of
from scengen.loader.nodes import Items, Node, Null, Table, Text, key_form, located
from scengen.storage.text import encoding_warnings, read_source

DEEPEST_NESTING = 64
MOST_VALUES = 1_000_000
MOST_ALIASED_VALUES = 200_000

INVALID_YAML = Fault(
    "invalid-yaml",
    Severity.ERROR,
    """A file is not YAML that scengen can read.

    Indent with spaces, close every bracket and quote, and put quotes round any text that holds `: `, ` #` or a
    comma. A file is one mapping, without tags, at most 64 levels deep and of a million values; its aliases
    may stand for 200,000 of them.""",
)
DUPLICATE_KEY = Fault(
    "duplicate-key",
    Severity.ERROR,
    """The same key is given twice, in one mapping or in two files of one scenario.

    Most YAML readers keep the last and drop the first without a word. Merge the two entries, or rename one.""",
)
CURLY_QUOTES = Fault(
    "curly-quotes",
    Severity.WARNING,
    """A value begins with a curly quote, as word processors type them. To YAML it is a letter like any other.

    Use straight quotes. If the curly ones are meant to be printed, put straight ones round them.""",
)
HASH_IN_TEXT = Fault(
    "hash-starts-comment",
    Severity.WARNING,
    """A text seems to go on after a `#`, but to YAML that starts a comment, and the rest of the line is lost.

    Put quotes round the whole text. If it is a comment, put a space after the `#`.""",
)

_NULLS = ("null", "Null", "NULL", "~")
_PROSE_KEYS = ("title", "text", "description", "ours", "manual")
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# What XML, and so either engine, cannot hold.
CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")


def read_yaml(path: Path, findings: list[Finding]) -> Table:
    """Read a file that holds one mapping.

    Faults that leave the rest readable are added to `findings`; any other raises `InputError`.
    """
    return parse_yaml(read_source(path), findings)


def parse_yaml(source: SourceFile, findings: list[Finding]) -> Table:
    if forbidden := CONTROL_CHARACTER.search(source.text):
        line = source.text.count("\n", 0, forbidden.start()) + 1
        raise _invalid(
            "the file holds a control character", Span(source, line), "delete it, or save as UTF-8"
        )
    findings += encoding_warnings(source)
    try:
        return _Reader(source, findings).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(source, error) from None


def duplicate_key(key: str, first: str) -> Finding:
    return DUPLICATE_KEY.found(
        f'"{key}" is given twice',
        at=span_of(key),
        related=[(span_of(first), "first given here")],
        help="merge the two entries, or rename one",
        subjects=[key],
    )


class _Reader:
    def __init__(self, source: SourceFile, findings: list[Finding]) -> None:
        self.source = source
        self.findings = findings
        self.events = iter(yaml.parse(source.text, _Loader))
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.values = 0
        self.aliased_values = 0
        self.deepest = 0
        self.has_hashes = " #" in source.text
        self.nulls: set[Span] = set()
        self.names_null = False

    def document(self) -> Table:
        root: Node | None = None
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                node = self._node(next(self.events), 0)
                if root and node:
                    raise _invalid(
                        "a second YAML document starts here", node.span, "delete the --- line above"
                    )
                root = root or node
        if not root:
            return Table(span=Span(self.source, 1))
        if not isinstance(root, Table):
            raise _invalid("the file must be a mapping", root.span, "write lines of the form `key: value`")
        if self.nulls:
            self._mark_nulls(root)
        return root

    def _mark_nulls(self, node: Node) -> None:
        """Last of all, since a power may really be called Null; and by span, which an alias's copy shares."""
        if isinstance(node, Table):
            for key, value in node.items():
                if value in _NULLS and value.span in self.nulls and (value == "~" or not self.names_null):
                    node[key] = Null("", span_of(key))
        for inner in node.values() if isinstance(node, Table) else node if isinstance(node, Items) else ():
            self._mark_nulls(inner)

    def _node(self, event: yaml.Event, depth: int, key: str = "") -> Node:
        span = self._span(event)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor or "", span, depth)
        if tag := getattr(event, "tag", None):
            raise _invalid(f"the tag {tag} is not allowed", span, "delete it, or put the text in quotes")
        values_before, deepest_before = self.values, self.deepest
        self.values += 1
        self.deepest = 0
        self._reach(depth, span)
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            if CONTROL_CHARACTER.search(event.value):
                raise _invalid("this text holds a control character", span, "delete the backslash escape")
            node = Text(event.value, span)
            if node.startswith(("“", "‘", "„")) and not event.style:
                message, remedy = "these curly quotes become part of the text", 'use straight ones: "'
                self.findings.append(CURLY_QUOTES.found(message, at=span, help=remedy))
            if self.has_hashes and not event.style:
                self._check_for_lost_text(event, node, key)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Items(span=span)
            while not isinstance(item := next(self.events), yaml.SequenceEndEvent):
                node.append(self._node(item, depth + 1))
        else:
            node = self._table(span, depth)
        if anchor := getattr(event, "anchor", None):
            self.anchors[anchor] = (node, self.values - values_before, self.deepest - depth)
        self.deepest = max(self.deepest, deepest_before)
        return node

    def _table(self, span: Span, depth: int) -> Table:
        table = Table(span=span)
        keys: dict[str, Text] = {}
        merged: list[Node] = []
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key = self._node(event, depth + 1)
            if not isinstance(key, Text):
                raise _invalid("a key must be plain text", key.span, "put the name in quotes")
            value = self._node(value_event := next(self.events), depth + 1, key)
            is_plain = isinstance(value_event, yaml.ScalarEvent) and not value_event.style
            self.names_null |= key.lower() == "null"
            if not isinstance(value, Text) or not value:
                value.span = key.span
            if key == "<<" and not getattr(event, "style", None):
                merged += value if isinstance(value, Items) else [value]
            elif key in keys:
                self.findings.append(duplicate_key(key, keys[key]))
            else:
                keys[key] = key
                table[key] = value
                if is_plain and value in _NULLS:
                    self.nulls.add(value.span)
        for other in merged:
            if not isinstance(other, Table):
                raise _invalid("<< can only merge mappings", other.span, "point it at an anchored mapping")
            table.update({key: value for key, value in other.items() if key not in table})
        return table

    def _check_for_lost_text(self, event: yaml.ScalarEvent, text: Text, key: str) -> None:
        """`Scenario #2` is surely meant as one text, and `Red #was blue` is not."""
        end = event.end_mark
        if end is None or not (line := self.source.line(end.line + 1) or "").startswith(" #", end.column):
            return
        rest = line[end.column :].rstrip()
        goes_on = r" #(\S| \d+$)" if key_form(key) in _PROSE_KEYS else r" #\d"
        if re.match(goes_on, rest) and re.search(r"[^\W\d]", text):
            whole = json.dumps(text + rest, ensure_ascii=False)
            self.findings.append(
                HASH_IN_TEXT.found(
                    f'this is read as "{text}", since the # starts a comment',
                    at=text.span,
                    help=f"put it in quotes: {whole}",
                    subjects=[text],
                )
            )

    def _alias(self, name: str, span: Span, depth: int) -> Node:
        if name not in self.anchors:
            raise _invalid(
                f"no anchor &{name} is complete before this", span, "define it first, or quote the text"
            )
        node, values, height = self.anchors[name]
        self.values += values
        self.aliased_values += values
        if self.aliased_values > MOST_ALIASED_VALUES:
            raise _invalid("aliases stand for more than 200,000 values", span, "use fewer aliases of aliases")
        self._reach(depth + height, span)
        return located(node)  # a copy, so that a variant that changes one use leaves the others alone

    def _reach(self, depth: int, span: Span) -> None:
        if depth > DEEPEST_NESTING:
            raise _invalid("this is nested more than 64 levels deep", span, "flatten it")
        if self.values > MOST_VALUES:
            raise _invalid("this file has more than a million values", span, "split it into several")
        self.deepest = max(self.deepest, depth)

    def _span(self, event: yaml.Event) -> Span:
        start, end = event.start_mark, event.end_mark
        if start is None or end is None:
            return Span(self.source)
        length = end.column - start.column if end.line == start.line else 1
        return Span(self.source, start.line + 1, start.column + 1, max(1, length))


def _syntax_error(source: SourceFile, error: yaml.MarkedYAMLError) -> InputError:
    mark, opened = error.problem_mark, error.context_mark
    at = Span(source, mark.line + 1, mark.column + 1) if mark else Span(source)
    problem = error.problem or "this is not YAML"
    if "\t" in (at.quoted_line or ""):
        return _invalid("this line holds a tab, which YAML does not allow here", at, "use spaces")
    remedy = (
        "check the indentation and brackets; put quotes round text that holds `: ` or starts with a symbol"
    )
    if re.search(r"\w #\d", (opened and source.line(opened.line + 1)) or at.quoted_line or ""):
        remedy = "a # after a space starts a comment: put quotes round the text that holds it"
    if re.search("[“”‘’]", at.quoted_line or ""):
        remedy = 'YAML knows only straight quotes: replace the curly ones with "'
    if (at.quoted_line or "").startswith("```"):
        remedy = "this line is a forum's or a manual's mark round the text: delete it"
    if "\xa0" in source.text:
        line = source.text.count("\n", 0, source.text.index("\xa0")) + 1
        remedy = (
            f"line {line} has a no-break space, as text copied from a web page often does: type a plain one"
        )
    related = []
    if opened and opened.line + 1 != at.line:
        related = [(Span(source, opened.line + 1, opened.column + 1), error.context or "starts here")]
    return InputError([INVALID_YAML.found(problem, at=at, help=remedy, related=related)])


def _invalid(message: str, at: Span, remedy: str) -> InputError:
    return InputError([INVALID_YAML.found(message, at=at, help=remedy)])
