"""`sensor kinect` and `sensor camera`."""

from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import click

from greenroom.cli import common

if TYPE_CHECKING:
    from greenroom.cli.sensor_link import Pairing
    from greenroom.hw.kinect.bodies import Kinect


def _options(
    *options: Callable[[common.Command], common.Command],
) -> Callable[[common.Command], common.Command]:
    def add(command: common.Command) -> common.Command:
        for option in reversed(options):
            command = option(command)
        return command

    return add


def _origin(_: click.Context, __: click.Parameter, address: str | None) -> str | None:
    """Take any of the server's links, as copied from a browser."""
    if address is None:
        return None
    with suppress(ValueError):
        parts = urlsplit(address.strip() if "://" in address else f"http://{address.strip()}")
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return f"{parts.scheme}://{parts.netloc}"
    raise click.BadParameter("give the address that `greenroom serve` prints, with its port")


_pairing_options = _options(
    click.option("--server", metavar="URL", callback=_origin, help="The address of the server."),
    click.option("--code", help="The pairing code that the actor's page shows once they agree."),
    click.option("--ca", type=common.existing_file, help="A certificate to trust, in PEM."),
)
webcam_options = _options(
    click.option(
        "--camera", type=click.IntRange(0, 99), default=0, help="Which camera, counting from 0."
    ),
    click.option("--microphone", metavar="NAME", help="Its number, or a part of its name."),
    click.option(
        "--no-microphone", "listen", flag_value=False, default=True, help="Use pictures alone."
    ),
)


@click.group()
def sensor() -> None:
    """Send a sensor to a role in a live scene."""


@sensor.command()
@_pairing_options
@click.option("--file", type=common.existing_file, help="Play this skeleton file instead.")
@click.option(
    "--record",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write a new skeleton file, and send nothing.",
)
@click.option("--seconds", type=click.FloatRange(0.1, 3600), help="End the recording after this.")
def kinect(
    server: str | None,
    code: str | None,
    ca: Path | None,
    file: Path | None,
    record: Path | None,
    seconds: float | None,
) -> None:
    """Send one person's skeleton from a Kinect v2, or record it."""
    from greenroom.corpora.skeleton_layouts import encode_frame
    from greenroom.corpora.skeletons import SkeletonError
    from greenroom.hw.devices import DeviceError, Frame
    from greenroom.hw.kinect.bodies import LAYOUT
    from greenroom.hw.playback import skeleton_frames

    if record and (server or code or file):
        raise click.UsageError("--record works alone, without --server, --code or --file")
    if seconds and not record:
        raise click.UsageError("--seconds is for --record")
    with common.plain_errors(DeviceError, SkeletonError):
        if record:
            _record(_load_kinect(), record, seconds)
            return
        pairing = _pairing(server, code, ca)
        if file:
            pairing.play("skeleton", skeleton_frames(file))
            return
        device = _load_kinect()
        with pairing.link("skeleton") as link, device.open() as bodies:
            link.send_all(
                Frame("skeleton", body.t, encode_frame(LAYOUT, body.joints)) if body else None
                for body in bodies
            )


@sensor.command()
@_pairing_options
@webcam_options
@click.option("--file", type=common.existing_file, help="Play this video instead.")
def camera(
    server: str | None,
    code: str | None,
    ca: Path | None,
    camera: int,
    microphone: str | None,
    listen: bool,
    file: Path | None,
) -> None:
    """Send this computer's camera and microphone."""
    need_sense_extra()
    from greenroom.cli.sensor_link import say
    from greenroom.corpora.media import MediaError
    from greenroom.hw.devices import DeviceError
    from greenroom.hw.playback import video_frames
    from greenroom.hw.webcam import camera_frame, open_webcam

    pairing = _pairing(server, code, ca)
    with common.plain_errors(DeviceError, MediaError):
        if file:
            frames = (each for each in video_frames(file) if listen or each.kind != "sound")
            pairing.play("picture", frames)
            return
        devices = f"The camera {'and the microphone are' if listen else 'is'}"
        with pairing.link("picture") as link:
            # The first round does not wait, so that a device's fault shows before the scene starts.
            while True:
                with open_webcam(camera, microphone, listen) as signals:
                    say(f"{devices} on.")
                    link.send_all(map(camera_frame, takewhile(lambda _: link.taking, signals)))
                say(f"{devices} off.")
                link.wait_until_taking()


def need_sense_extra() -> None:
    if not all(map(find_spec, ("av", "cv2", "PIL"))):
        raise click.ClickException(
            "this needs OpenCV and PyAV: install Greenroom with the extra `sense`"
        )


def _pairing(server: str | None, code: str | None, ca: Path | None) -> "Pairing":
    from greenroom.cli.sensor_link import Pairing

    if not (server and code):
        raise click.UsageError("give --server and --code; the actor's page shows the code")
    return Pairing(server, code, ca)


def _load_kinect() -> "Kinect":
    import os
    import sys
    import threading

    from greenroom.cli.sensor_link import say
    from greenroom.hw.kinect.bodies import Kinect

    device = Kinect(say)

    def heed_enter() -> None:
        # A thread left inside `sys.stdin`'s buffer would abort Python as it exits.
        with suppress(OSError):
            while os.read(sys.stdin.fileno(), 1024):
                device.choose_again()

    threading.Thread(target=heed_enter, daemon=True).start()
    return device


def _record(device: "Kinect", path: Path, seconds: float | None) -> None:
    from greenroom.cli.sensor_link import say
    from greenroom.hw.kinect.recording import new_recording

    with new_recording(path) as recording, suppress(KeyboardInterrupt), device.open() as bodies:
        say(f"Recording to {path}, from when someone is followed. Ctrl+C stops.")
        for body in filter(None, bodies):
            recording.add(body)
            if seconds and recording.seconds >= seconds:
                break
    if not recording.frames:
        raise click.ClickException("nobody was followed, so nothing was written")
    say(f"Wrote {recording.frames:,} frames, {recording.seconds:.1f} s, to {path}.")
