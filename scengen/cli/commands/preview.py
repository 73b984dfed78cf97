import contextlib
from pathlib import Path

import click

from scengen.cli.options import game_option, scenario_argument, variant_option


@click.command("preview")
@scenario_argument
@variant_option
@game_option
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), help="Write one HTML file instead.")
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="[default: any that is free]")
@click.option("--open/--no-open", "opens", default=True, help="Whether to open a browser.")
def command(
    scenario: str, variants: tuple[str, ...], game: str | None, out: Path | None, port: int, opens: bool
) -> None:
    """Show the board in a browser, where you can edit it by clicking.

    It is redrawn on every save. Only this computer can see it. Stop it with Ctrl-C.

    \b
    Example:
      scengen preview my-game
    """
    import webbrowser

    from scengen.api.preview import LiveGame, preview_page
    from scengen.preview.server import PreviewServer

    if out is not None:
        click.echo(preview_page(scenario, variants, out=out, game=game))
        return
    with (
        PreviewServer(LiveGame(scenario, variants, game), port) as server,
        contextlib.suppress(KeyboardInterrupt),
    ):
        click.echo(f"The board is at {server.url} (Ctrl-C stops it)")
        if opens:
            webbrowser.open(server.url)
        server.serve_forever()
