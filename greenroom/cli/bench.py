from pathlib import Path

import click

from greenroom.cli import common


@click.group()
def bench() -> None:
    """Measure Greenroom on this machine."""


@bench.command()
@click.option("--rooms", type=click.IntRange(1, 5000), default=6, show_default=True)
@click.option("--seconds", type=click.FloatRange(1, 36_000), default=30, show_default=True)
@click.option("--no-affect", is_flag=True, help="Only relay lines: no readings, moods or AI.")
@click.option("--lines", type=common.existing_file, help="A transcript, or one line a row.")
@common.json_option
def stage(rooms: int, seconds: float, no_affect: bool, lines: Path | None, as_json: bool) -> None:
    """Drive a server on loopback with five simulated people and one AI role a room."""
    import os
    import platform

    import msgspec

    from greenroom.lab.stage_bench import bench_stage, read_lines

    with common.plain_errors():
        figures = bench_stage(rooms, seconds, not no_affect, read_lines(lines) if lines else [])
    if as_json:
        common.print_json([figures])
        return
    click.echo(f"{platform.platform()}, {os.cpu_count()} cores shared with the load generator.")
    click.echo("Each simulated person sends a line every 10 s on average. Latency runs from the")
    click.echo("scheduled send until all five have it.\n")
    common.print_figures(msgspec.structs.asdict(figures))
