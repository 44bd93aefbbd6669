from pathlib import Path

import click

from greenroom.cli import common


@click.command()
@click.argument("file", type=common.existing_file)
@click.option("--scenario", required=True, help="The scenario, by name or path.")
@click.option("--ai", metavar="ROLE", required=True, multiple=True, help="A role for the AI.")
@click.option("--seed", default=0, help="The same seed gives the same scene.")
@common.data_option
@common.json_option
def rehearse(
    file: Path, scenario: str, ai: tuple[str, ...], seed: int, data: Path, as_json: bool
) -> None:
    """Play a transcript into a room, and see what the AI actor says."""
    from greenroom.corpora.transcripts import read_transcript
    from greenroom.lab import rehearsal

    with common.plain_errors():
        company = common.load_company(data)
        chosen = company.catalogue.scenario(scenario)
        lines = rehearsal.rehearse(read_transcript(file), chosen, company, ai, seed)
        if as_json:
            common.print_json(lines)
            return
        for line in lines:
            notes = [
                f"{line.at // 60:.0f}:{line.at % 60 // 1:02.0f}",
                "held for the director" if line.held else line.emotion or "",
                f"to {', '.join(line.addressees)}" if line.addressees else "",
                line.reason if line.ai or line.held else "",
            ]
            speaker = f"{line.speaker} (AI)" if line.ai else line.speaker
            common.print_line(speaker, line.text, notes, "yellow" if line.ai else "cyan")
