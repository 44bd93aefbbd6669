import click

from greenroom.cli.sense_gesture import gesture


@click.group(commands=[gesture])
def sense() -> None:
    """Read gestures, faces and voices in files."""
