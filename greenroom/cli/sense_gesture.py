import click


@click.command()
def gesture() -> None:
    """Find gestures in skeleton files."""
