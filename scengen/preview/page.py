"""The one HTML page, with its style and script inside it."""

import base64
import hashlib
from collections.abc import Iterable
from pathlib import Path

from scengen.diagnostics import Finding
from scengen.markup import render
from scengen.preview.board_data import Data

_TEMPLATES = Path(__file__).parent / "templates"


def page_html(state: Data | None, token: str = "") -> str:
    """The page. Without a `state`, it asks the server that sent it, and keeps asking. With a `token` it can edit."""
    script = "\n".join(
        (_TEMPLATES / name).read_text(encoding="utf-8") for name in ("page.js", *["tools.js"] * bool(token))
    )
    digest = base64.b64encode(hashlib.sha256(script.encode("utf-8")).digest()).decode()
    return render("preview/templates/page.html", script=script, digest=digest, state=state, token=token)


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
