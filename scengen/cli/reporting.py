"""What every command prints in the same way: findings, JSON and progress."""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import click

from scengen.diagnostics import Finding, Severity
from scengen.diagnostics.text import render, summary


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
    hidden, template = not sys.stderr.isatty(), "[%(bar)s] %(label)s"
    with click.progressbar(
        length=100, file=sys.stderr, hidden=hidden, width=20, bar_template=template, update_min_steps=0
    ) as bar:

        def show(stage: str, done: float) -> None:
            bar.label = stage
            bar.update(round(100 * done) - bar.pos)

        yield show
        show("done", 1)
