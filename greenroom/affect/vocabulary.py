"""The emotions, where each lies in valence and arousal, and the safeguarding flags."""

from collections.abc import Mapping
from typing import Annotated, Literal, get_args

from msgspec import Meta

Emotion = Literal[
    "neutral", "approval", "disapproval", "angry", "grateful",
    "regretful", "happy", "sad", "worried", "caring",
    "surprised", "disgusted", "confused", "shy", "frustrated",
]  # fmt: skip
Flag = Literal["self_harm", "threat", "hate", "sexual", "personal_details"]

Unit = Annotated[float, Meta(ge=0, le=1)]
Signed = Annotated[float, Meta(ge=-1, le=1)]

EMOTIONS: tuple[Emotion, ...] = get_args(Emotion)
FLAGS: tuple[Flag, ...] = get_args(Flag)
DRAMA_EMOTIONS = EMOTIONS[:10]
BASIC_EMOTIONS: tuple[Emotion, ...] = (
    "neutral", "happy", "surprised", "sad", "angry", "disgusted", "worried",
)  # fmt: skip

# (valence, arousal): our own placement on the circumplex, not a measurement.
COORDINATES: Mapping[Emotion, tuple[float, float]] = {
    "neutral": (0.0, 0.0),
    "approval": (0.5, 0.15),
    "disapproval": (-0.45, 0.2),
    "angry": (-0.75, 0.8),
    "grateful": (0.7, 0.0),
    "regretful": (-0.4, -0.3),
    "happy": (0.85, 0.55),
    "sad": (-0.8, -0.5),
    "worried": (-0.55, 0.5),
    "caring": (0.55, -0.25),
    "surprised": (0.1, 0.8),
    "disgusted": (-0.75, 0.35),
    "confused": (-0.15, 0.3),
    "shy": (-0.1, -0.35),
    "frustrated": (-0.6, 0.6),
}

HOSTILE: frozenset[Emotion] = frozenset({"angry", "disgusted", "disapproval", "frustrated"})

_NEAREST_BASIC: Mapping[Emotion, Emotion] = {
    "approval": "happy",
    "grateful": "happy",
    "caring": "neutral",
    "disapproval": "angry",
    "frustrated": "angry",
    "regretful": "sad",
    "confused": "surprised",
    "shy": "worried",
}


def fold_to_basic(scores: Mapping[Emotion, float]) -> dict[Emotion, float]:
    """Add each emotion's probability to the basic emotion nearest to it."""
    basic = dict.fromkeys(BASIC_EMOTIONS, 0.0)
    for emotion, score in scores.items():
        basic[_NEAREST_BASIC.get(emotion, emotion)] += score
    return basic
