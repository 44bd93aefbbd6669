from pathlib import Path

import click

from greenroom.cli import common
from greenroom.cli.bench_faces import faces
from greenroom.cli.bench_senses import senses


@click.group(commands=[faces, senses])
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


@bench.command()
@click.option(
    "--lines",
    type=common.existing_file,
    help="A transcript, or one line a row.  [default: bundled scenes of bullying]",
)
@click.option(
    "--limit", type=click.IntRange(1), default=512, show_default=True, help="Use this many at most."
)
@common.scenario_option
@common.channel_option("Repeat it to fuse several.")
@click.option(
    "--peer",
    default="FacebookAI/roberta-base",
    show_default=True,
    help="A Hugging Face model's name or folder. A name is downloaded on first use.",
)
@click.option("--no-peers", is_flag=True, help="Time only the channel. Needs no extra.")
@common.data_option
@common.json_option
def chat(
    lines: Path | None,
    limit: int,
    scenario: str | None,
    channels: tuple[str, ...],
    peer: str,
    no_peers: bool,
    data: Path,
    as_json: bool,
) -> None:
    """Time the chat channel beside a large transformer, on the same lines."""
    from functools import partial

    from greenroom.cli.grid import Column, print_grid, print_prose
    from greenroom.cli.progress import Progress
    from greenroom.corpora.classroom import part_path
    from greenroom.corpora.transcripts import read_sample
    from greenroom.lab.chat_bench import bench_chat

    if not lines:
        lines, scenario = part_path("bullying", "dev"), scenario or "bullying"
    with common.plain_errors(), Progress() as progress:
        catalogue = common.load_catalogue(data)
        company = partial(common.company_of, catalogue, data, channels)
        chosen = catalogue.scenario(scenario) if scenario else None
        rows = read_sample(lines, limit)
        figures = bench_chat(rows, chosen, company, None if no_peers else peer, progress.begin)
    if as_json:
        common.print_json([figures])
        return
    ours = common.channel_names(company())
    times = {
        f"{ours}, through annotate": figures.annotate_ms_per_line,
        f"{ours}, a line at a time as in a room": figures.live_ms_per_line,
    }
    summary = (
        f"CPU time on {figures.lines:,} lines, apart from {figures.start_up_cpu_s} s to start."
    )
    if figures.pipeline_ms_per_line is not None and figures.onnx_int8_ms_per_line is not None:
        times["peer, transformers pipeline"] = figures.pipeline_ms_per_line
        times["peer, int8 ONNX in length-sorted batches"] = figures.onnx_int8_ms_per_line
        summary += f" The peer is {peer}, on one thread."

    def over(unit: float) -> list[str]:
        return [f"{time / unit:.1f}x" if unit else "-" for time in times.values()]

    print_prose(summary)
    columns = [
        Column(["ms a line"], [f"{time:.3f}" for time in times.values()]),
        Column(["against", "annotate"], over(figures.annotate_ms_per_line)),
        Column(["against", "a room"], over(figures.live_ms_per_line)),
    ]
    print_grid(Column([], list(times)), columns)
