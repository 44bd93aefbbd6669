"""The bundled classroom lines, which a language model wrote and labelled."""

from pathlib import Path
from typing import Literal

from greenroom.corpora.labelled import Labelled, read_labelled

Split = Literal["train", "dev", "test"]

SCENES: dict[str, str | None] = {"bullying": "bullying", "crohns": "crohns", "other": None}
"""The parts that hold scenes, each with the scenario whose cast plays them."""


def part_path(part: str, split: Split) -> Path:
    return Path(__file__).parent / split / f"{part}.tsv"


def read_part(part: str, split: Split) -> list[Labelled]:
    """One of `SCENES`, or single lines: `contrast` (negation and sarcasm) or `safety`."""
    return list(read_labelled(part_path(part, split)))


def read_own_topics(split: Split) -> tuple[dict[str, tuple[str, ...]], list[Labelled]]:
    """A teacher's documents for topics of their own, and lines on those topics or on none."""
    documents: dict[str, tuple[str, ...]] = {}
    lines = []
    for line in read_part("own_topics", split):
        if line.row.speaker == "document" and line.topics:
            documents[line.topics[0]] = (*documents.get(line.topics[0], ()), line.row.text)
        else:
            lines.append(line)
    return documents, lines
