import click

from scengen.cli.options import format_option
from scengen.cli.reporting import show_json
from scengen.diagnostics.text import printable


@click.command("list")
@format_option
def command(output_format: str) -> None:
    """List the scenarios, maps and variants.

    Yours are found in the current folder's sources/, maps/ and variants/.

    \b
    Example:
      scengen list
    """
    from scengen.api.listing import list_sources

    sources = list_sources()
    kinds = {
        f"{kind}s": [each for each in sources if each.kind == kind] for kind in ("scenario", "map", "variant")
    }
    if output_format == "json":
        show_json(
            {
                heading: [
                    {"name": s.name, "title": s.title, "path": str(s.path), "fits": s.fits} for s in listed
                ]
                for heading, listed in kinds.items()
            }
        )
        return
    width = max((len(source.name) for source in sources), default=0)
    for heading, listed in kinds.items():
        click.secho(heading.capitalize(), bold=True)
        for source in listed:
            scope = f" (for {', '.join(source.fits)})" if source.fits else ""
            click.echo(printable(f"  {source.name:{width}}  {source.title}{scope}"))
