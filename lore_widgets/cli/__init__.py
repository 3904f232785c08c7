"""The ``lore-widgets`` command. Each subcommand is a module here that defines ``command``."""

import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module

import click

from lore_widgets.core.errors import LoreError


class Commands(click.Group):
    """Imports a subcommand only when it is run. With none named, it serves the app."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        modules = (module.name for module in pkgutil.iter_modules(__path__))
        return sorted(name.replace("_", "-") for name in modules if not name.startswith("_"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name.replace('-', '_')}").command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version")):
            args = ["serve", *args]
        return super().parse_args(ctx, args)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        if serve := self.get_command(ctx, "serve"):
            serve.format_options(ctx, formatter)
        self.format_commands(ctx, formatter)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="lore-widgets")
def commands() -> None:
    """Play, teach, host and score the board game Lore. With no command, serve the app."""


def main(args: Sequence[str] | None = None) -> None:
    try:
        commands(args, prog_name="lore-widgets")
    except LoreError as error:
        sys.exit(f"Error: {error}")
