"""The one HTML page, with its style and script inside it."""

import base64
import hashlib
import json
from collections.abc import Iterable
from pathlib import Path

from scengen.diagnostics import Finding
from scengen.preview.board_data import Data

_ASSETS = Path(__file__).parent / "assets"


def page_html(state: Data | None) -> str:
    """Without a `state`, the page asks the server that sent it, and keeps asking."""
    page, style, script = (
        (_ASSETS / f"page.{kind}").read_text(encoding="utf-8") for kind in ("html", "css", "js")
    )
    digest = base64.b64encode(hashlib.sha256(script.encode("utf-8")).digest()).decode()
    data = json.dumps(state, separators=(",", ":")).replace("<", "\\u003c")
    return page.format(style=style, script=script, digest=digest, state=data)


def findings_data(findings: Iterable[Finding], *, full_paths: bool = True) -> list[Data]:
    return [
        {
            "severity": finding.severity,
            "message": finding.message,
            "help": finding.help,
            "file": finding.at.file if full_paths else Path(finding.at.file).name,
            "line": finding.at.line,
            "quote": (finding.at.quoted_line or "").strip()[:200],
            "subjects": finding.subjects,
        }
        for finding in findings
    ]
