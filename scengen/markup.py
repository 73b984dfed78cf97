"""All HTML is written from Jinja templates, which escape every value that they are given.

A template lies in the `templates` folder of the package that uses it.
"""

import base64
import marshal
import re
import sys
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from markupsafe import Markup, escape

from scengen.storage.cache import cached

if TYPE_CHECKING:
    from jinja2 import Environment

_ILLEGAL_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def render(template: str, /, **values: object) -> str:
    """Fill in a template, which is named by its path inside scengen: `rulebook/templates/page.html`."""
    return _environment().get_template(template).render(values)


def escaped(text: str) -> str:
    """Anybody's text as it must be written in HTML or SVG, for a place that needs no template."""
    return str(escape(printable(text)))


def printable(text: str) -> str:
    """The text, with a space for each character that XML cannot hold even when it is escaped."""
    return _ILLEGAL_IN_XML.sub(" ", text)


def data_uri(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


def for_swing(html: str) -> bytes:
    """The page in ASCII, since an engine may assume any encoding."""
    return html.encode("ascii", "xmlcharrefreplace")


@cache
def _environment() -> "Environment":
    import jinja2  # most commands write no HTML, and should not wait for this

    class Remembering(jinja2.Environment):
        def compile(self, source: Any, *where: Any) -> Any:
            make = super().compile
            key = repr((sys.version, jinja2.__version__, Path(__file__).read_bytes(), source, where)).encode()
            return marshal.loads(cached("template", key, lambda: marshal.dumps(make(source, *where))))

    environment = Remembering(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=_finalised,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters["class_name"] = lambda value: type(value).__name__
    # The order of a mapping is the order in which a page shows it.
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment


def _finalised(value: object) -> object:
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value
