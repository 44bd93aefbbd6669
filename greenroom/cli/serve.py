import logging
import threading
from pathlib import Path

import click

from greenroom.cli import common


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8765, show_default=True)
@common.data_option
@click.option("--lan", is_flag=True, help="Let pupils join from the local network.")
@click.option("--allow-host", metavar="NAME", multiple=True, help="Also answer to this name.")
@click.option("--remote-director", is_flag=True, help="Allow directing from other machines.")
@click.option("--new-key", is_flag=True, help="Replace the director's key.")
@click.option("--no-browser", is_flag=True, help="Do not open the director's page.")
@click.option("--no-affect", is_flag=True, help="Only relay lines: no readings, flags or AI.")
def serve(
    port: int,
    data: Path,
    lan: bool,
    allow_host: tuple[str, ...],
    remote_director: bool,
    new_key: bool,
    no_browser: bool,
    no_affect: bool,
) -> None:
    """Start the server, and open the director's page."""
    import webbrowser

    from greenroom.stage import server
    from greenroom.stage.network import Network

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", datefmt="%H:%M:%S")
    network = Network(port, lan, allow_host, remote_director)

    def ready(link: str) -> None:
        if addresses := network.addresses():
            pupils = "  or  ".join(addresses)
        elif lan:
            pupils = "nowhere yet: this computer is not on a network"
        else:
            pupils = "this computer only; add --lan for a class"
        click.secho("Greenroom is ready. Press Ctrl+C to stop.", fg="green", bold=True)
        click.echo(f"  Director (keep it private):  {link}")
        click.echo(f"  Pupils join at:              {pupils}")
        click.echo(f"  Sessions are kept in:        {data}")
        if not no_browser:
            # Some launchers do not return until the browser is closed.
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()

    def warn(notice: str) -> None:
        click.secho(notice, fg="yellow", bold=True)

    with common.plain_errors():
        company = common.load_company(data)
        server.serve(
            data, company, network, affect=not no_affect, new_key=new_key, ready=ready, warn=warn
        )
