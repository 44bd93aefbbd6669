import click


@click.group()
def gestures() -> None:
    """Teach, list and forget gestures."""
