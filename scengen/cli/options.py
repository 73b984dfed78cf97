"""Arguments and options that several commands share."""

import click

scenario_argument = click.argument("scenario")

variant_option = click.option(
    "--variant",
    "variants",
    multiple=True,
    metavar="NAME_OR_PATH",
    help="Apply a variant. May be given several times.",
)

format_option = click.option(
    "--format",
    "output_format",
    type=click.Choice(["text", "json"]),
    default="text",
    help="With json, standard output is one JSON value.",
)
