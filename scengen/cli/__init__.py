"""The `scengen` command."""

import atexit
import gc
import importlib
import io
import os
import pkgutil
import sys
from typing import Any

import click

from scengen.cli import commands
from scengen.cli.reporting import show_findings
from scengen.diagnostics import InputError, NotFoundError
from scengen.diagnostics.text import printable


class _Commands(click.Group):
    """Finds the commands, and turns the library's errors into messages and exit statuses."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        # A trailing underscore lets a module be named after a Python keyword.
        return sorted(module.name.rstrip("_") for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        for module in pkgutil.iter_modules(commands.__path__):
            if module.name.rstrip("_") == cmd_name:
                found: click.Command = importlib.import_module(f"{commands.__name__}.{module.name}").command
                return found
        return None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            show_findings(error.findings)
            ctx.exit(1)
        except BrokenPipeError:
            raise
        except (NotFoundError, OSError) as error:
            click.echo(f"error: {printable(str(error))}", err=True)
            ctx.exit(2)


@click.group("scengen", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="scengen")
def main() -> None:
    """Compile wargames written in YAML into TripleA games, VASSAL modules and rulebooks."""
    _trim_overheads()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a console may lack the letters of a name


def _trim_overheads() -> None:
    """For a process that is short, makes many objects and few cycles, and multiplies no large matrices."""
    gc.set_threshold(500_000, 20)
    atexit.register(gc.freeze)
    sys.setswitchinterval(0.0002)  # a painter needs Python's lock often, for a moment
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
