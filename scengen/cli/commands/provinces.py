from dataclasses import asdict

import click

from scengen.cli.options import format_option
from scengen.cli.reporting import show_json


@click.command("provinces")
@click.argument("words", nargs=-1)
@click.option(
    "--at",
    type=(click.FloatRange(-180, 180), click.FloatRange(-90, 90)),
    metavar="LON LAT",
    help="Only the nearest.",
)
@format_option
def command(words: tuple[str, ...], at: tuple[float, float] | None, output_format: str) -> None:
    """Look up real provinces, for a board drawn from geography.

    Each line has four names that a drawing may claim land by, from the smallest to the largest, and a place
    inside the province.

    \b
    Example:
      scengen provinces france bretagne
    """
    from scengen.api.provinces import find_provinces

    found = find_provinces(" ".join(words), at=at)
    if output_format == "json":
        show_json([asdict(province) for province in found])
        return
    for each in found:
        click.echo(
            f"{each.name:32} {each.code:8} {each.region:32} {each.country:20} [{each.longitude}, {each.latitude}]"
        )
