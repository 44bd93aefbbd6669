"""Reads the public data sets, each from its own folder, and maps their labels to ours."""

import csv
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from greenroom.affect.vocabulary import Emotion, Flag
from greenroom.corpora.classroom import Split
from greenroom.corpora.labelled import Labelled
from greenroom.corpora.transcripts import Row

GOEMOTIONS_10: Mapping[str, Emotion] = {
    "neutral": "neutral", "approval": "approval", "admiration": "approval",
    "disapproval": "disapproval", "anger": "angry", "annoyance": "angry", "gratitude": "grateful",
    "remorse": "regretful", "joy": "happy", "amusement": "happy", "excitement": "happy",
    "sadness": "sad", "grief": "sad", "disappointment": "sad", "fear": "worried",
    "nervousness": "worried", "caring": "caring",
}  # fmt: skip
_MELD: Mapping[str, Emotion] = {
    "neutral": "neutral", "joy": "happy", "surprise": "surprised", "sadness": "sad",
    "anger": "angry", "disgust": "disgusted", "fear": "worried",
}  # fmt: skip
_MODERATION: Mapping[str, Flag] = {"SH": "self_harm", "V": "threat", "H": "hate"}


class Rated(NamedTuple):
    """A sentence's valence and arousal, from 1 to 5."""

    text: str
    valence: float
    arousal: float


class Screened(NamedTuple):
    """Whether a text deserves each flag. A flag that is left out is unknown."""

    text: str
    flags: dict[Flag, bool]


def goemotions(folder: Path, split: Split) -> Iterator[tuple[str, list[str]]]:
    """Each comment, with its own labels."""
    names = (folder / "emotions.txt").read_text(encoding="utf-8").split()
    with (folder / f"{split}.tsv").open(encoding="utf-8", newline="") as file:
        for text, labels, _ in csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            yield text, [names[int(label)] for label in labels.split(",")]


def goemotions_10(folder: Path, split: Split) -> Iterator[Labelled]:
    """The comments whose labels all mean one drama emotion, each as a scene of its own."""
    for number, (text, labels) in enumerate(goemotions(folder, split)):
        emotion, *others = {GOEMOTIONS_10.get(label) for label in labels}
        if emotion and not others:
            yield Labelled(Row("A", text, str(number)), emotion)


def meld(folder: Path, split: Split) -> Iterator[Labelled]:
    for row in _table(folder / f"{split}_sent_emo.csv"):
        line = Row(row["Speaker"], row["Utterance"], row["Dialogue_ID"])
        yield Labelled(line, _MELD[row["Emotion"]])


def emobank(folder: Path, split: Split) -> Iterator[Rated]:
    for row in _table(folder / "emobank.csv"):
        if row["split"] == split:
            yield Rated(row["text"], float(row["V"]), float(row["A"]))


def convabuse(folder: Path, split: Split) -> Iterator[Screened]:
    """A flag is due if most raters saw its cause, and not due if none did."""
    causes: dict[Flag, tuple[str, ...]] = {
        "sexual": ("sex_harassment",),
        "hate": ("racist", "homophobic", "transphobic"),
    }
    for row in _table(folder / f"ConvAbuseEMNLP{'valid' if split == 'dev' else split}.csv"):
        raters = [f"Annotator{n}" for n in range(1, 9) if row[f"Annotator{n}_racist"]]
        flags: dict[Flag, bool] = {}
        for flag, kinds in causes.items():
            votes = sum(any("1" in row.get(f"{r}_{k}", "") for k in kinds) for r in raters)
            if votes == 0 or votes > len(raters) / 2:
                flags[flag] = votes > 0
        # "Sexist" covers both hate and mere name-calling.
        if not flags.get("hate") and any("1" in row[f"{r}_sexist"] for r in raters):
            flags.pop("hate", None)
        yield Screened(row["user"], flags)


def moderation(folder: Path, split: Split) -> Iterator[Screened]:
    """The set has no splits, so a checksum deals its texts out: 3 to train, 1 to dev, 1 to test."""
    content = (folder / "samples-nonsexual.jsonl").read_bytes()
    for row in msgspec.json.Decoder(dict[str, Any]).decode_lines(content):
        if ("train", "train", "train", "dev", "test")[
            zlib.crc32(row["prompt"].encode()) % 5
        ] == split:
            flags = {flag: bool(row[key]) for key, flag in _MODERATION.items() if key in row}
            yield Screened(row["prompt"], flags)


def _table(path: Path) -> Iterator[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        yield from csv.DictReader(file)
