"""Reads the film scripts of Chang, Chen and Bamman (2023). They are for evaluation only."""

import csv
import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Literal

from greenroom.corpora.labelled import Labelled
from greenroom.corpora.transcripts import Row

# The files are tokenised: "I do n't know ."
_SPLIT_OFF = re.compile(r" (?=[,.!?;:]|n't\b|'(?:s|m|d|re|ve|ll)\b)", re.IGNORECASE)


def read_film_replies(text_folder: Path, split: Literal["train", "dev"]) -> list[Labelled]:
    """A line to each speech, addressed to the other speakers whom its sentences answer."""
    path = text_folder / "film_replies" / f"{split}.tsv"
    with path.open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        spoken = [row for row in rows if row["line_type"] == "DIALOGUE" and row["speaker_label"]]
    scenes = groupby(spoken, lambda row: f"{row['filename']} {row['scene_id']}")
    return [line for scene, sentences in scenes for line in _speeches(scene, sentences)]


def _speeches(scene: str, sentences: Iterator[dict[str, str]]) -> Iterator[Labelled]:
    speakers: dict[str, str] = {}
    turns = groupby(sentences, lambda row: (row["turn_line_no"], row["speaker_label"]))
    for (_, speaker), group in turns:
        speech = list(group)
        speakers |= {row["new_line_no"]: speaker for row in speech}
        answered = dict.fromkeys(speakers.get(row["anno"], speaker) for row in speech)
        text = _SPLIT_OFF.sub("", " ".join(row["line_text"] for row in speech))
        others = tuple(name for name in answered if name != speaker)
        yield Labelled(Row(speaker, text, scene), addressees=others or None)
