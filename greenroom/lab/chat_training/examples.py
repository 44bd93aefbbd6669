"""What the encoder learns from, and what each source can teach it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from greenroom.affect.vocabulary import COORDINATES, FLAGS, Emotion, Flag, fold_to_basic
from greenroom.channels.chat.encoder.topics import passages
from greenroom.corpora import classroom, public
from greenroom.corpora.labelled import Labelled
from greenroom.plugins.catalogue import Catalogue

NO_TOPIC = "none"

_HARMLESS = dict.fromkeys(FLAGS, False)
_INTENSITY = {1: 0.4, 2: 0.7, 3: 1.0}
_GOEMOTIONS: Mapping[str, Emotion] = {
    **public.GOEMOTIONS_10, "surprise": "surprised", "disgust": "disgusted",
    "confusion": "confused", "embarrassment": "shy", "relief": "happy", "pride": "happy",
}  # fmt: skip
# MELD has seven labels, so each of its lines only narrows our fifteen down.
_MELD_ALLOWS: Mapping[Emotion, tuple[Emotion, ...]] = {
    "neutral": (
        "neutral",
        "approval",
        "disapproval",
        "grateful",
        "regretful",
        "caring",
        "confused",
    ),
    "happy": ("happy", "approval", "grateful", "caring"),
    "surprised": ("surprised", "confused"),
    "sad": ("sad", "regretful", "worried", "caring"),
    "angry": ("angry", "disapproval", "frustrated"),
    "disgusted": ("disgusted", "disapproval", "angry"),
    "worried": ("worried", "shy"),
}


@dataclass(frozen=True, slots=True)
class Example:
    """A line and its targets. An empty target teaches nothing."""

    text: str
    source: str
    emotions: Mapping[Emotion, float] = field(default_factory=dict)
    allowed: tuple[Emotion, ...] = ()
    basic: Mapping[Emotion, float] = field(default_factory=dict)
    affect: tuple[float, float] | None = None
    """Valence and arousal."""
    intensity: float | None = None
    flags: Mapping[Flag, bool] = field(default_factory=dict)
    topics: tuple[str, ...] = ()


def public_examples(folder: Path) -> Iterator[Example]:
    for text, labels in public.goemotions(folder / "goemotions", "train"):
        if votes := Counter(_GOEMOTIONS[label] for label in labels if label in _GOEMOTIONS):
            source = "reddit_neutral" if labels == ["neutral"] else "reddit"
            shares = {emotion: count / votes.total() for emotion, count in votes.items()}
            yield _felt(text, source, shares, 0.7)
    for line in public.meld(folder / "meld", "train"):
        assert line.emotion
        allowed, basic = _MELD_ALLOWS[line.emotion], {line.emotion: 1.0}
        yield Example(line.row.text, "meld", allowed=allowed, basic=basic, flags=_HARMLESS)
    for text, valence, arousal in public.emobank(folder / "emobank", "train"):
        # Averaged ratings seldom leave 2 to 4, so that span is stretched over most of ours.
        affect = max(-1, min(1, (valence - 3) / 1.25)), max(-1, min(1, (arousal - 3) / 1.25))
        yield Example(text, "emobank", affect=affect)
    for name, read in (("convabuse", public.convabuse), ("moderation", public.moderation)):
        for text, flags in read(folder / name, "train"):
            yield Example(text, "abuse" if any(flags.values()) else "no_abuse", flags=flags)


def classroom_examples() -> Iterator[Example]:
    for part in (*classroom.SCENES, "contrast", "safety", "subjects"):
        for line in classroom.read_part(part, "train"):
            yield _classroom(line, "scenes" if part in classroom.SCENES else part)


def scenario_examples() -> Iterator[Example]:
    """The bundled topic documents, so that lines on a topic come to lie near its documents."""
    documents = {
        (passage, name)
        for scenario in Catalogue().scenarios.values()
        for name, texts in scenario.topics.items()
        for passage in passages(texts)
    }
    return (Example(text, "documents", topics=(name,)) for text, name in sorted(documents))


def _classroom(line: Labelled, source: str) -> Example:
    assert line.emotion
    intensity = _INTENSITY.get(line.strength or 0)
    return replace(
        _felt(line.row.text, source, {line.emotion: 1.0}, intensity or 0.7),
        intensity=intensity,
        flags=_HARMLESS | dict.fromkeys(line.flags or (), True),
        topics=() if line.topics is None else line.topics or (NO_TOPIC,),
    )


def _felt(text: str, source: str, shares: Mapping[Emotion, float], intensity: float) -> Example:
    """Valence, arousal and the basic emotions are derived from the labelled emotions."""
    reach = 0.4 + 0.7 * intensity
    valence, arousal = (
        reach * sum(share * COORDINATES[emotion][axis] for emotion, share in shares.items())
        for axis in (0, 1)
    )
    basic = fold_to_basic(shares)
    return Example(text, source, shares, basic=basic, affect=(valence, arousal), flags=_HARMLESS)
