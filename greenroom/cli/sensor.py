import click


@click.group()
def sensor() -> None:
    """Send a sensor to a role in a live scene."""
