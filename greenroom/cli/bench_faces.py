"""`bench faces`."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from greenroom.cli import common
from greenroom.cli.grid import Column, print_grid, print_prose
from greenroom.cli.sense_media import load_channel

if TYPE_CHECKING:
    from greenroom.lab.face_bench import FaceFigures

_TIMES = {
    "still_ms": "still frame, with search",
    "video_ms": "video frame, all used",
    "video_ms_at_two_readings_a_second": "video frame, 2 readings/s",
    "cropped_ms": "cropped face",
}


@click.command()
@click.argument("videos", nargs=-1, required=True, type=common.existing_file)
@click.option(
    "--labelled",
    type=common.existing_file,
    metavar="MANIFEST",
    help="Cropped faces, to time and to score.",
)
@click.option("--limit", type=click.IntRange(1), help="Use this many labelled faces at most.")
@click.option(
    "--peer",
    type=common.existing_file,
    metavar="PYTHON",
    help="The Python of an environment that has the fer package.",
)
@click.option(
    "--channel", metavar="face_voice:KEY=VALUE,...", help="Settings instead of those configured."
)
@common.data_option
@common.json_option
def faces(
    videos: tuple[Path, ...],
    labelled: Path | None,
    limit: int | None,
    peer: Path | None,
    channel: str | None,
    data: Path,
    as_json: bool,
) -> None:
    """Time the face channel beside the fer package, on the same frames of VIDEOS."""
    with common.plain_errors():
        reader = load_channel(data, channel, {"picture"})
    from greenroom.channels.face_voice.channel import FaceVoiceChannel
    from greenroom.cli.progress import Progress
    from greenroom.corpora.manifests import ManifestError
    from greenroom.corpora.media import MediaError
    from greenroom.lab.face_bench import bench_faces
    from greenroom.lab.face_bench_inputs import labelled_faces, wire_frames

    if not isinstance(reader, FaceVoiceChannel):
        raise click.UsageError("only face_voice is timed here; `evaluate faces` times any channel")
    with common.plain_errors(ManifestError, MediaError), Progress() as progress:
        clips = [wire_frames(video) for video in videos]
        known = labelled_faces(labelled, limit) if labelled else []
        figures = bench_faces(reader, clips, known, peer, progress.begin)
    if as_json:
        common.print_json(figures)
    else:
        _print_report(figures)


def _print_report(figures: Sequence["FaceFigures"]) -> None:
    from greenroom.lab.face_bench_peer import ROUNDS

    ours, *peers = figures
    times = {key: title for key, title in _TIMES.items() if getattr(ours, key) is not None}

    def column(one: "FaceFigures") -> Column:
        cells = [""]
        for key in times:
            time, unit = getattr(one, key), getattr(ours, key)
            # A coarse clock, such as that of Windows, may see no time pass in a few frames.
            ratio = f" ({time / unit:.1f}x)" if unit and one is not ours else ""
            cells.append(f"{time:.2f}{ratio}")
        cells += [f"{one.frames_with_a_face:,}", *([f"{one.accuracy:.3f}"] if ours.faces else [])]
        return Column(one.reader.split(", "), cells)

    print_prose(
        f"CPU time on {ours.frames:,} JPEG frames at 10 a second, fitted to 320x240, decoding "
        f"included. Each time is the best of {ROUNDS} rounds."
    )
    names = ["CPU ms", *(f"  {title}" for title in times.values()), "Stills with a face"]
    names += [f"Accuracy on {ours.faces:,} faces"] if ours.faces else []
    print_grid(Column([], names), [column(one) for one in figures])
    click.echo()
    print_prose(f"One person's face and voice, live: {ours.live_percent_of_a_core}% of a core.")
    if peers:
        print_prose(
            f"The peer is fer {peers[0].version} on one thread. It does not track, so for two "
            "readings a second it skips four frames in five, while face_voice uses them all. "
            "It learnt FER2013's original labels, and not the votes of FER+."
        )
