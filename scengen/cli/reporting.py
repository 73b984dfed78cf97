"""What every command prints in the same way: findings, JSON and progress."""

import json
import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import click

from scengen.diagnostics import Finding, Severity
from scengen.diagnostics.text import render, summary

_BAR_WIDTH = 20


def show_findings(findings: Sequence[Finding]) -> None:
    """Print findings on standard error, which leaves standard output to the command's result."""
    if findings:
        click.echo(f"{render(findings, colour=sys.stderr.isatty())}\n\n{summary(findings)}", err=True)


def show_without_notes(findings: Sequence[Finding]) -> None:
    show_findings([finding for finding in findings if finding.severity is not Severity.NOTE])


def show_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2))


@contextmanager
def progress_bar() -> Iterator[Callable[[str, float], None]]:
    """A function that shows the current stage and the share done, on a terminal only."""
    if not sys.stderr.isatty():
        yield lambda _stage, _done: None
        return
    width = shutil.get_terminal_size().columns - 1

    def rewrite_line(text: str) -> None:
        click.echo(f"\r{text[:width]:{width}}\r", err=True, nl=False)

    try:
        yield lambda stage, done: rewrite_line(f"[{'#' * round(done * _BAR_WIDTH):.<{_BAR_WIDTH}}] {stage}")
    finally:
        rewrite_line("")
