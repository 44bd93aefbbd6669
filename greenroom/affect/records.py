"""What channels are given, what they answer, and what moods hold."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from greenroom.affect.vocabulary import COORDINATES, Emotion, Flag, Signed, Unit

Name = Annotated[str, Meta(min_length=1, max_length=60)]
MAX_NOTE = 500
Note = Annotated[str, Meta(max_length=MAX_NOTE)]


class Record(Struct, frozen=True, forbid_unknown_fields=True):
    """An immutable, typed value that can be stored or sent."""


class Contribution(Record, frozen=True):
    """One channel's part in a fused reading. `age` is in seconds before the line was sent."""

    channel: str
    emotion: Emotion
    share: Unit
    confidence: Unit
    age: float = 0.0
    sources: tuple[Name, ...] = ()
    gesture: Name | None = None


class Reading(Record, frozen=True):
    """How one line comes across. Lists are best first; no addressees means everyone."""

    emotion: Emotion = "neutral"
    intensity: Unit = 0.0
    valence: Signed = 0.0
    arousal: Signed = 0.0
    scores: dict[Emotion, Unit] = {}
    basic: dict[Emotion, Unit] = {}
    """The seven basic emotions, from a channel that does better than folding `scores`."""
    topics: Annotated[tuple[Name, ...], Meta(max_length=20)] = ()
    addressees: Annotated[tuple[Name, ...], Meta(max_length=20)] = ()
    named: bool = False
    """The line calls its addressees by name, so they are no guess."""
    flags: tuple[Flag, ...] = ()
    reason: Note = ""
    # The pipeline fills these in from the plugin's declaration.
    channel: str = ""
    version: str = ""
    # A fusion fills these in when sensors saw the speaker.
    contributions: tuple[Contribution, ...] = ()
    irony: bool = False
    """The words and the body, face or voice contradicted each other."""

    @classmethod
    def of(
        cls, scores: Emotion | Mapping[Emotion, float], intensity: float = 0.7, **fields: Any
    ) -> Self:
        """Build a reading from one emotion, or from weights that need not sum to one."""
        weights: Mapping[Emotion, float] = {scores: 1.0} if isinstance(scores, str) else scores
        total = sum(weights.values())
        shares = {emotion: float(weight / total) for emotion, weight in weights.items()}
        best = max(shares, key=shares.__getitem__)
        return cls(
            emotion=best,
            intensity=0.0 if best == "neutral" else round(float(intensity), 2),
            valence=round(sum(p * COORDINATES[e][0] for e, p in shares.items()), 3),
            arousal=round(sum(p * COORDINATES[e][1] for e, p in shares.items()), 3),
            scores={emotion: round(share, 5) for emotion, share in shares.items()},
            **fields,
        )

    @property
    def shares(self) -> dict[Emotion, float]:
        """`scores`, or certainty of `emotion` from a channel that gives none."""
        return self.scores or {self.emotion: 1.0}

    def corrected(self, emotion: Emotion) -> "Reading":
        """The same topics and addressees, with the emotion that a person named."""
        return Reading.of(
            emotion,
            max(self.intensity, 0.7),
            topics=self.topics,
            addressees=self.addressees,
            named=self.named,
            flags=self.flags,
            channel="person",
        )


class Turn(Record, frozen=True):
    """A line that everyone on stage saw. `at` is in seconds of playing time."""

    line: int
    speaker: str
    text: str
    at: float = 0.0
    reading: Reading = Reading()
    ai: bool = False

    def read_as(self, reading: Reading, correction: Emotion | None = None) -> "Turn":
        """This turn with its reading, unless a person has said better."""
        return replace(self, reading=reading.corrected(correction) if correction else reading)


class Member(Record, frozen=True):
    """Someone who can be addressed."""

    name: str
    aliases: tuple[str, ...] = ()
    relationships: dict[str, float] = {}


class Setting(Record, frozen=True):
    """The scene as a channel knows it. Settings with equal `topics_key` have equal topics."""

    cast: tuple[Member, ...] = ()
    topics: dict[str, tuple[str, ...]] = {}
    topics_key: str = ""


class Utterance(Record, frozen=True):
    """A line to read, with the turns before it, oldest first."""

    speaker: str
    text: str
    history: tuple[Turn, ...] = ()
    setting: Setting = Setting()
    speakers: tuple[str, ...] = ()
    """The scene's earlier speakers, latest last, at most 500. They outlast `history`."""

    @property
    def relationships(self) -> Mapping[str, float]:
        """How the speaker feels about the others, if the cast says."""
        return next((m.relationships for m in self.setting.cast if m.name == self.speaker), {})


class Feeling(Record, frozen=True):
    """A character's mood at one moment."""

    emotion: Emotion = "neutral"
    intensity: Unit = 0.0
    valence: Signed = 0.0
    arousal: Signed = 0.0


class Transcript(Record, frozen=True):
    """One scene, as the class saw it."""

    title: str
    turns: tuple[Turn, ...]
