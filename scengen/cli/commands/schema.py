import click

from scengen.cli.reporting import show_json


@click.command("schema")
@click.option("--markdown", is_flag=True, help="Print the reference page instead.")
def command(markdown: bool) -> None:
    """Print a JSON Schema of scenarios, for completion and help in an editor.

    \b
    Example:
      scengen schema > schema.json
    """
    from scengen.art.catalogue import reference_section
    from scengen.board.drawing.recipe import Recipe
    from scengen.game.reference import reference_page
    from scengen.game.schema import json_schema

    if markdown:
        click.echo(f"{reference_page(Recipe)}\n{reference_section()}".encode(), nl=False)
    else:
        show_json(json_schema())
