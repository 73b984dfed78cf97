import click

from scengen.cli.options import format_option
from scengen.cli.reporting import show_json
from scengen.diagnostics.text import printable


@click.command("diff")
@click.argument("old", metavar="A")
@click.argument("new", metavar="[B]", required=False)
@click.option("--variant", "variants", multiple=True, metavar="NAME_OR_PATH", help="Apply a variant to B.")
@click.option(
    "--old-variant", "old_variants", multiple=True, metavar="NAME_OR_PATH", help="Apply a variant to A."
)
@click.option("--game", metavar="NAME", help="Which game of a TripleA map that has several.")
@click.option("--old-game", metavar="NAME", help="Which game of A, if it is another.")
@format_option
@click.pass_context
def command(
    context: click.Context,
    old: str,
    new: str | None,
    variants: tuple[str, ...],
    old_variants: tuple[str, ...],
    game: str | None,
    old_game: str | None,
    output_format: str,
) -> None:
    """Say what differs in meaning between two games.

    A and B are scenarios, variants, source packages, TripleA games (folder, zip or game XML) or VASSAL
    modules. Given one game, it says how that differs from its base. The exit status is 1 if anything differs.

    \b
    Examples:
      scengen diff my-game --variant cheap-tanks
      scengen diff old/game.xml new/game.xml --format json
    """
    from scengen.api.diff import diff

    found = diff(old, new, variants=variants, old_variants=old_variants, game=game, old_game=old_game)
    if output_format == "json":
        entries = [
            {"kind": each.kind, "path": each.path, "old": each.old, "new": each.new, "text": each.text}
            for each in found
        ]
        show_json({"differences": entries})
    elif found:
        click.echo("\n".join(printable(each.text) for each in found))
    else:
        click.echo("The two games mean the same.", err=True)
    context.exit(1 if found else 0)
