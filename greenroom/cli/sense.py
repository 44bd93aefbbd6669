import click

from greenroom.cli.sense_gesture import gesture
from greenroom.cli.sense_media import camera, face, video, voice


@click.group(commands=[gesture, face, voice, video, camera])
def sense() -> None:
    """Read gestures, faces and voices in files, or from a webcam."""
