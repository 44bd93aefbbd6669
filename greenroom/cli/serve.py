import logging
import threading
from pathlib import Path

import click

from greenroom.cli import common

SENSING_WARNING = """\
Sensors are enabled: {channels}.
Each participant is asked first, and can stop at any time. No picture, sound or skeleton is kept.
EU law (AI Act, Art. 5(1)(f)) bans inferring emotion from face, voice or posture in education and
at work. Check that your use is lawful."""
NO_CAMERAS = (
    "Over plain HTTP, browsers on other machines offer no camera or microphone: see --cert."
)


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8765, show_default=True)
@common.data_option
@click.option("--lan", is_flag=True, help="Let pupils join from the local network.")
@click.option("--allow-host", metavar="NAME", multiple=True, help="Also answer to this name.")
@click.option("--remote-director", is_flag=True, help="Allow directing from other machines.")
@click.option("--cert", type=common.existing_file, help="Serve HTTPS with this PEM certificate.")
@click.option("--key", type=common.existing_file, help="The certificate's private key, in PEM.")
@click.option(
    "--sense",
    metavar="NAME[:KEY=VALUE,...]",
    multiple=True,
    help="Enable a sensor channel, such as gesture or face_voice, for those who agree to it.",
)
@click.option("--new-key", is_flag=True, help="Replace the director's key.")
@click.option("--no-browser", is_flag=True, help="Do not open the director's page.")
@click.option("--no-affect", is_flag=True, help="Only relay lines: no readings, flags or AI.")
def serve(
    port: int,
    data: Path,
    lan: bool,
    allow_host: tuple[str, ...],
    remote_director: bool,
    cert: Path | None,
    key: Path | None,
    sense: tuple[str, ...],
    new_key: bool,
    no_browser: bool,
    no_affect: bool,
) -> None:
    """Start the server, and open the director's page."""
    import webbrowser

    from greenroom.stage import server
    from greenroom.stage.network import Network
    from greenroom.stage.tls import load_tls

    if key and not cert:
        raise click.UsageError("--key needs --cert")
    if sense and no_affect:
        raise click.UsageError("--sense cannot be used with --no-affect, which reads nothing")
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", datefmt="%H:%M:%S")
    with common.plain_errors():
        tls = load_tls(cert, key or cert) if cert else None
        company = common.load_company(data, sensors=not no_affect)
        company.enable(map(common.channel_use, sense))
    network = Network(port, lan, allow_host, remote_director, tls)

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
        if company.streams:
            warn(SENSING_WARNING.format(channels=", ".join(company.streams)))
            if lan and not tls:
                warn(NO_CAMERAS)
        if not no_browser:
            # Some launchers do not return until the browser is closed.
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()

    def warn(notice: str) -> None:
        click.secho(notice, fg="yellow", bold=True)

    with common.plain_errors():
        server.serve(
            data, company, network, affect=not no_affect, new_key=new_key, ready=ready, warn=warn
        )
