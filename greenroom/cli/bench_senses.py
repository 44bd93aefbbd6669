from pathlib import Path
from typing import TYPE_CHECKING

import click

from greenroom.cli import common
from greenroom.cli.sensor import need_sense_extra

if TYPE_CHECKING:
    from greenroom.lab.sensor_bench import Phase

_ROWS = {
    "people": "people sensed",
    "server_cpu_percent": "server CPU, % of a core",
    "cpu_percent_per_person": "  a person, above chat alone",
    "frames_sent_per_second": "frames sent a second a person",
    "frames_read_per_second": "frames read a second a person",
    "readings_per_second": "readings a second a person",
    "lines": "lines of chat",
    "lost": "  lost",
    "unread": "  unread",
    "line_p50_ms": "line, median ms",
    "line_p99_ms": "line, p99 ms",
    "reading_p50_ms": "line's reading, median ms",
    "reading_p99_ms": "line's reading, p99 ms",
    "server_rss_mb": "server memory, MB",
}


@click.command()
@click.argument("files", nargs=-1, required=True, type=common.existing_file)
@click.option("--people", type=click.IntRange(1, 100), default=6, show_default=True)
@click.option("--rooms", type=click.IntRange(1, 500), default=6, show_default=True)
@click.option(
    "--seconds",
    type=click.FloatRange(1, 3600),
    default=60,
    show_default=True,
    help="Of each phase.",
)
@click.option("--lines", type=common.existing_file, help="A transcript, or one line a row.")
@common.json_option
def senses(
    files: tuple[Path, ...],
    people: int,
    rooms: int,
    seconds: float,
    lines: Path | None,
    as_json: bool,
) -> None:
    """Measure what sensors cost a server on loopback, and whether they delay its chat.

    FILES are videos, skeleton files (.csv or .tsv), or both. Each person plays them in a loop.
    """
    from greenroom.cli.progress import Progress
    from greenroom.corpora.skeletons import SkeletonError
    from greenroom.hw.playback import skeleton_frames, video_frames
    from greenroom.lab.sensor_bench import Tape, bench_senses
    from greenroom.lab.stage_bench import PEOPLE, read_lines

    if people > PEOPLE * rooms:
        raise click.UsageError(f"a room holds {PEOPLE} people, so add more --rooms")
    skeletons = [file for file in files if file.suffix.lower() in (".csv", ".tsv")]
    videos = [file for file in files if file not in skeletons]
    tapes = {}
    if videos:
        need_sense_extra()
        from greenroom.corpora.media import MediaError

        with common.plain_errors(MediaError):
            tapes["face_voice"] = Tape(map(video_frames, videos))
    with common.plain_errors(SkeletonError), Progress() as progress:
        if skeletons:
            tapes["gesture"] = Tape(map(skeleton_frames, skeletons))
        spoken = read_lines(lines) if lines else []
        phases = bench_senses(tapes, people, rooms, seconds, spoken, progress.begin)
    if as_json:
        common.print_json(phases)
    else:
        _print(phases)


def _print(phases: list["Phase"]) -> None:
    import os
    import platform

    from greenroom.cli.grid import Column, print_grid, print_prose

    def column(phase: "Phase") -> Column:
        figures = (getattr(phase, name) for name in _ROWS)
        cells = ["-" if figure is None else f"{figure:g}" for figure in figures]
        return Column([phase.channel or "chat alone"], cells)

    print_prose(
        f"{platform.platform()}, {os.cpu_count()} cores shared with the load generator. "
        "Simulated people send the same lines at the same times in each phase."
    )
    print_grid(Column([], list(_ROWS.values())), list(map(column, phases)))
    for phase in phases:
        if phase.channel and phase.cpu_percent_per_person is None:
            click.echo()
            print_prose(
                f"The server fell behind with {phase.channel}, so its CPU a person would mislead. "
                "Use fewer --people, or a machine that is otherwise idle."
            )
