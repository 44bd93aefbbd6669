"""What each kind of plugin does, and what it is given."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, ClassVar

from greenroom.affect.acts import Act, Express, Pose, Say
from greenroom.affect.records import Feeling, Reading, Record, Transcript, Turn, Utterance
from greenroom.affect.signals import Bearing, Glimpse, Impression
from greenroom.scenarios.repertoire import Move, Repertoire
from greenroom.scenarios.schema import Role


class Character(Record, frozen=True):
    """All that a role's plugins know beforehand. Other roles' briefings are not in it."""

    role: Role
    lines: Repertoire
    premise: str
    cast: dict[str, tuple[str, ...]]
    """Every role's name, with its aliases."""


class Cue(Record, frozen=True):
    """The director wants a line now, and perhaps a certain move."""

    move: Move | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """What a character knows when it is asked to act."""

    now: float
    """Seconds of playing time."""
    rng: Random
    mood: Feeling = field(default_factory=Feeling)
    bearing: Bearing | None = None
    """How the person in this role comes across to their sensors, while those give impressions."""
    recent: tuple[Turn, ...] = ()
    """The last lines that it saw, oldest first, with corrections and without hidden lines.

    A flagged line has no text, topics or reason.
    """
    heard: Turn | None = None
    """The last of `recent` if that was just read or corrected; None on a wake, cue or order."""
    may_speak: bool = False
    """The scene is running, and the AI plays this role and has not been told to be quiet.

    Straight after a flagged line it takes a cue too.
    """
    cue: Cue | None = None
    delicate: bool = False
    """One of the last 24 lines was flagged, even if it is now hidden. Taunt nobody."""
    people: tuple[str, ...] = ()
    """The roles that people play."""
    ai_roles: tuple[str, ...] = ()
    typing: frozenset[str] = frozenset()
    """The AI roles, this one included, that have a line on its way."""
    spoken: frozenset[str] = frozenset()
    """The `key` of each AI line said in this scene or on its way."""


class Channel(ABC):
    """Reads lines. One instance serves every room, so it keeps nothing about any."""

    @abstractmethod
    def read(self, utterances: Sequence[Utterance]) -> Sequence[Reading | None]:
        """Answer once for each utterance, in order; None means no opinion."""

    def preview(self, texts: Sequence[str]) -> None:  # noqa: B027
        """Optional: `read` will get these lines next, one at a time, so prepare them as a batch.

        It must not change any reading.
        """


class Stream(ABC):
    """Follows one person's signals. It is dropped when they stop, and must write nothing."""

    @abstractmethod
    def feed(self, signals: Sequence[Any]) -> Sequence[Impression]:
        """Take the next signals, oldest first, and return what has become clear.

        Frames may have been lost. Nobody there, or silence, gives no impression.
        """

    def finish(self) -> Sequence[Impression]:
        """A recording has ended: return what its last signals showed."""
        return ()


class StreamChannel(ABC):
    """Reads a sensor's signals. One instance, with its models, serves everyone."""

    @abstractmethod
    def open(self) -> Stream:
        """Start to follow a person."""


class Fusion(ABC):
    """Joins the channels' readings of one line. One instance serves every room."""

    @abstractmethod
    def fuse(self, readings: Sequence[Reading]) -> Reading:
        """Join one or more readings, given in the order of the configured channels."""

    def blend(self, words: Reading | None, glimpses: Sequence[Glimpse]) -> Reading:
        """Join one or more glimpses of a person with their line, or with None between lines.

        Unless this is overridden, the words stand, and between lines the surest glimpse.
        """
        return words or max(glimpses, key=lambda glimpse: glimpse.confidence).reading


class Exporter(ABC):
    """Writes a room's scenes as a file."""

    @abstractmethod
    def export(self, scenes: Sequence[Transcript]) -> bytes:
        """Return the file's content."""


class Stateful:
    """Keeps what it remembers of a scene as data, so that it survives a restart."""

    state_version: ClassVar[int] = 1

    def get_state(self) -> Any:
        """Return anything that JSON can hold, or None if there is nothing to keep."""
        return None

    def set_state(self, state: Any, version: int) -> None:
        """Take up what `get_state` returned when `state_version` was `version`."""


class Mood(Stateful, ABC):
    """How one character feels over a scene."""

    @abstractmethod
    def feel(self, turn: Turn) -> None:
        """Take in a line, the character's own or another's."""

    def sense(self, bearing: Bearing) -> None:
        """Optional: take in a new emotion or gesture of the person who plays the character."""

    @abstractmethod
    def current(self, now: float) -> Feeling:
        """Return the mood at `now`, in seconds of playing time."""


class Behaviour(Stateful, ABC):
    """Decides what one character does."""

    @abstractmethod
    def act(self, view: View) -> Sequence[Act]:
        """Return acts. Each call cancels this behaviour's earlier `Wake`."""


class Body(ABC):
    """Performs one character's acts."""

    @abstractmethod
    def perform(self, act: Say | Express) -> Pose | None:
        """Start the act without waiting for its end, and return what the pages should draw."""
