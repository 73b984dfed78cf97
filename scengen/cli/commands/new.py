from pathlib import Path

import click


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--from", "base", metavar="SCENARIO", help="Start a variant of this game.")
def command(folder: Path, base: str | None) -> None:
    """Write a small working scenario, or a variant of an existing one, to edit.

    \b
    Example:
      scengen new my-game && scengen build my-game
    """
    from scengen.api.new import new

    click.echo(new(folder, base=base))
