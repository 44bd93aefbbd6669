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
