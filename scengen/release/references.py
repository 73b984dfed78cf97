"""Changing what a YAML file refers to, and leaving its comments and layout as they are."""

import json
from collections.abc import Mapping

import yaml

from scengen.diagnostics import SourceFile
from scengen.loader.nodes import key_form
from scengen.storage.text import decoded


def with_references(content: bytes, references: Mapping[str, list[str]]) -> bytes:
    """A file that has been read before, with new texts under some of its top-level keys, item for item."""
    text = decoded(SourceFile(""), content).text
    edits = []
    for document in yaml.compose_all(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
        for key, value in document.value if isinstance(document, yaml.MappingNode) else ():
            items = value.value if isinstance(value, yaml.SequenceNode) else [value]
            for item, new in zip(items, references.get(key_form(str(key.value)), ()), strict=False):
                if isinstance(item, yaml.ScalarNode) and item.value != new:
                    line_end = "\n" if item.style in ("|", ">") else ""
                    edits.append((item.start_mark.index, item.end_mark.index, _quoted(new) + line_end))
    for start, end, new in sorted(edits, reverse=True):
        text = text[:start] + new + text[end:]
    return text.encode("utf-8") if edits else content


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
