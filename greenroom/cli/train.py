from pathlib import Path

import click

from greenroom.cli import common


@click.group()
def train() -> None:
    """Train Greenroom's models again."""


@train.command()
@click.argument("destination", type=click.Path(dir_okay=False, writable=True, path_type=Path))
@common.json_option
def context(destination: Path, as_json: bool) -> None:
    """Train the chat channel's context network, and write its weights as npz."""
    from greenroom.lab.train_context import train_context

    figures = train_context(destination)
    if as_json:
        common.print_json([figures])
    else:
        common.print_figures(figures)
