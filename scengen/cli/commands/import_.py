from pathlib import Path

import click

from scengen.diagnostics.text import printable


@click.command("import")
@click.argument("path", type=click.Path(path_type=Path))
@click.option(
    "--out", required=True, type=click.Path(path_type=Path), metavar="DIR", help="The folder to write."
)
@click.option("--game", metavar="NAME", help="Only this game of a map that has several.")
def command(path: Path, out: Path, game: str | None) -> None:
    """Turn a TripleA map (folder or zip) into YAML sources.

    What the YAML cannot say is kept beside it, and goes back to TripleA unchanged.

    \b
    Example:
      scengen import some_map.zip --out some-map
    """
    from scengen.api.import_map import import_map

    for each in import_map(path, out, game=game):
        lifted, kept = (
            ", ".join(f"{name} ({n})" for name, n in part.items()) for part in (each.lifted, each.kept)
        )
        lifted += f", and {each.options - each.raw_options} of its {each.options} options"
        click.echo(
            printable(f"{each.title}\n  as YAML: {lifted}\n  kept as XML: {kept or 'nothing'}"), err=True
        )
        click.echo(printable(str(each.folder)))
