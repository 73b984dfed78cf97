import shutil
import textwrap
from collections import Counter
from dataclasses import asdict
from itertools import groupby

import click

from scengen.cli.options import format_option, scenario_argument, variant_option
from scengen.cli.reporting import show_json

_ENGINES = {"triplea": "TripleA", "vassal": "VASSAL"}
_COLOURS = {"enforced": "green", "approximated": "cyan", "assisted": "yellow", "manual": "red"}
_WIDEST = 110


@click.command("rules")
@scenario_argument
@variant_option
@format_option
def command(scenario: str, variants: tuple[str, ...], output_format: str) -> None:
    """List a game's rules, and how each engine carries them.

    \b
    enforced      the engine applies the rule, exactly
    approximated  it applies something close; the note says how play differs
    assisted      it offers a command, a counter or a warning
    manual        players apply the rule themselves

    \b
    Example:
      scengen rules my-game --format json
    """
    from scengen.api.rules import list_rules

    rules = list_rules(scenario, variants)
    if output_format == "json":
        show_json({"clauses": [asdict(rule) for rule in rules]})
        return
    for section, members in groupby(rules, key=lambda rule: rule.section):
        click.secho(f"{section}\n", bold=True, underline=True)
        for rule in members:
            click.secho(rule.id, bold=True)
            click.echo(_wrapped(f"{rule.text} Ours: {rule.ours}" if rule.ours else rule.text, 2))
            for engine, name in _ENGINES.items():
                carried = getattr(rule, engine)
                line = _wrapped(f"{name}: {carried.level}. {carried.note}", 4)
                click.echo(
                    line.replace(carried.level, click.style(carried.level, fg=_COLOURS[carried.level]), 1)
                )
            click.echo()
    for engine, name in _ENGINES.items():
        counts = Counter(str(getattr(rule, engine).level) for rule in rules)
        click.echo(f"{name}: " + ", ".join(f"{counts[level]} {level}" for level in _COLOURS))


def _wrapped(text: str, indent: int) -> str:
    width = min(_WIDEST, max(40, shutil.get_terminal_size().columns))
    return textwrap.fill(text, width, initial_indent="  ", subsequent_indent=" " * indent)
