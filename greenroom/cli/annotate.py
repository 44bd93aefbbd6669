from pathlib import Path

import click

from greenroom.cli import common


@click.command()
@click.argument("file", type=common.existing_file)
@click.option("--scenario", help="The scenario, by name or path, whose cast and topics apply.")
@common.data_option
@common.json_option
def annotate(file: Path, scenario: str | None, data: Path, as_json: bool) -> None:
    """Read each line's emotion, topics and addressees in a transcript."""
    from greenroom.corpora.transcripts import read_transcript
    from greenroom.lab import annotation

    with common.plain_errors():
        company = common.load_company(data)
        chosen = company.catalogue.scenario(scenario) if scenario else None
        lines = annotation.annotate(read_transcript(file), company, chosen)
        if as_json:
            common.print_json(lines)
            return
        for line in lines:
            notes = [
                line.emotion,
                f"to {', '.join(line.addressees) or 'everyone'}",
                f"about {', '.join(line.topics)}" if line.topics else "",
                f"FLAGGED {', '.join(line.flags)}" if line.flags else "",
            ]
            common.print_line(line.speaker, line.text, notes)
