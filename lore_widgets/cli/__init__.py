"""The ``lore-widgets`` command. A subcommand is a module here, or is in a game's manifest."""

import pkgutil
import sys
from collections.abc import Sequence

import click

from lore_widgets.core.errors import LoreError
from lore_widgets.games import GAMES
from lore_widgets.manifest import Lazy

COMMANDS: dict[str, Lazy[click.Command]] = {
    module.name.replace("_", "-"): Lazy(__name__, f"{module.name}:command")
    for module in pkgutil.iter_modules(__path__)
    if not module.name.startswith("_")
} | {name: command for game in GAMES.values() for name, command in game.commands.items()}


class Commands(click.Group):
    """Imports a subcommand only when it is run. With none named, it serves the app."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return COMMANDS[cmd_name].load() if cmd_name in COMMANDS else None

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
