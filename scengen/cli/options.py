"""Arguments and options that several commands share."""

from collections.abc import Iterable
from pathlib import Path

import click
from click.shell_completion import CompletionItem


def _scenarios(_context: click.Context, _parameter: click.Parameter, begun: str) -> list[CompletionItem]:
    from scengen.loader.locating import scenarios

    return _names_or_paths(scenarios(), begun)


def _variants(context: click.Context, _parameter: click.Parameter, begun: str) -> list[CompletionItem]:
    from scengen.loader.locating import scenarios, variants

    scenario = context.params.get("scenario") or next(iter(context.args), ".")
    return _names_or_paths(variants([scenarios().get(scenario, Path(scenario))]), begun)


def _names_or_paths(names: Iterable[str], begun: str) -> list[CompletionItem]:
    known = [CompletionItem(name) for name in names if name.startswith(begun)]
    return known or [CompletionItem(begun, type="file")]


scenario_argument = click.argument("scenario", shell_complete=_scenarios)

game_option = click.option(
    "--game", metavar="NAME", help="Which game, if SCENARIO is a TripleA map with several."
)

variant_option = click.option(
    "--variant",
    "variants",
    multiple=True,
    metavar="NAME_OR_PATH",
    shell_complete=_variants,
    help="Apply a variant. May be given several times.",
)

format_option = click.option(
    "--format",
    "output_format",
    type=click.Choice(["text", "json"]),
    default="text",
    help="With json, standard output is one JSON value.",
)
