"""The events of a room's log. Each kind says who may see it."""

from typing import Any, Literal

from greenroom.affect.acts import Pose
from greenroom.affect.records import Reading, Record
from greenroom.affect.signals import Glimpse
from greenroom.affect.vocabulary import Emotion, Flag
from greenroom.scenarios.repertoire import Move
from greenroom.scenarios.schema import Look

Status = Literal["waiting", "running", "paused", "ended"]
AlertKind = Literal[
    "overheated", "stalled", "silent", "held", "flagged", "unchecked", "call", "plugin"
]
Player = Literal["pupil", "stand_in", "ai", "nobody"]


class Part(Record, frozen=True):
    """Who plays a role.

    A `stand_in` is the AI filling a gap that any pupil may take. `ai` is the director's choice,
    and its `seat`, if any, is the pupil who gets the role back.
    """

    player: Player = "stand_in"
    seat: int | None = None
    look: Look | None = None
    quiet: bool = False

    @property
    def by_pupil(self) -> bool:
        return self.player == "pupil"

    @property
    def by_ai(self) -> bool:
        return self.player in ("stand_in", "ai")

    @property
    def open(self) -> bool:
        return self.player in ("stand_in", "nobody")

    def lets_ai_speak(self, cued: bool) -> bool:
        return self.by_ai and (cued or not self.quiet)


class Memory(Record, frozen=True):
    """A plugin's state."""

    version: int
    state: Any


class Public(Record, frozen=True):
    """Seen by everyone in the room, less the fields that `visibility.reveal` leaves out."""


class Personal(Record, frozen=True):
    """Seen by one seat and the director."""

    seat: int


class Backstage(Record, frozen=True):
    """Seen by the director alone."""


class Staged(Public, frozen=True, tag="staged"):
    """A new scene begins: earlier lines leave the stage."""

    title: str
    scenario: str
    seconds: float | None


class StatusChanged(Public, frozen=True, tag="status"):
    status: Status


class Line(Public, frozen=True, tag="line", omit_defaults=True):
    """Others than the director get `line`, `role` and `text`, and `seat` if it is their own.

    `cleared` are the flags that it was held for, if the director released it. `glimpses` are
    how its writer came across to their sensors as they sent it.
    """

    line: int
    role: str
    text: str
    seat: int | None = None
    ai: bool = False
    key: str = ""
    intent: Reading | None = None
    to_read: bool = True
    cleared: tuple[Flag, ...] = ()
    glimpses: tuple[Glimpse, ...] = ()


class Read(Public, frozen=True, tag="read"):
    """Others than the director get the reading's emotion, intensity and addressees only."""

    line: int
    reading: Reading


class Corrected(Public, frozen=True, tag="corrected", omit_defaults=True):
    """Wins over the line's reading, whichever comes first."""

    line: int
    emotion: Emotion
    seat: int | None = None


class Hidden(Public, frozen=True, tag="hidden"):
    line: int


class Posed(Public, frozen=True, tag="posed"):
    """The poses that changed, and the line that changed them."""

    poses: dict[str, Pose]
    line: int | None = None


class Narrated(Public, frozen=True, tag="narrated"):
    text: str


class Announced(Public, frozen=True, tag="announced"):
    text: str


class Held(Personal, frozen=True, tag="held"):
    """Its writer is not told the `flags` or the `glimpses`."""

    held: int
    role: str
    text: str
    flags: tuple[Flag, ...]
    emotion: Emotion | None = None
    glimpses: tuple[Glimpse, ...] = ()


class Reviewed(Personal, frozen=True, tag="reviewed"):
    """If the held line was released, a `Line` follows."""

    held: int
    released: bool


class Whispered(Personal, frozen=True, tag="whispered"):
    text: str


class Called(Personal, frozen=True, tag="called"):
    text: str


class Muted(Personal, frozen=True, tag="muted"):
    muted: bool


class Consented(Personal, frozen=True, tag="consented"):
    """Only the participant agrees. The server withdraws when the seat or the channel has gone."""

    channel: str
    agreed: bool
    by: Literal["participant", "director", "server"] = "participant"


class Sensed(Personal, frozen=True, tag="sensed"):
    """How a person now comes across to one channel. With no glimpse, its impressions have ended.

    Of the reading, the person is told the emotion and intensity only.
    """

    role: str
    channel: str
    glimpse: Glimpse | None


class Seated(Backstage, frozen=True, tag="seated"):
    seat: int


class Unseated(Backstage, frozen=True, tag="unseated"):
    seat: int


class Cast(Backstage, frozen=True, tag="cast"):
    parts: dict[str, Part]


class TimerSet(Backstage, frozen=True, tag="timer"):
    seconds: float | None


class AiMarked(Backstage, frozen=True, tag="ai_marked"):
    marked: bool


class Cued(Backstage, frozen=True, tag="cued"):
    role: str
    move: Move | None


class Alerted(Backstage, frozen=True, tag="alerted"):
    """Stays open until acknowledged. A held line's alert closes when the line is reviewed.

    With the number of an open alert, it brings that one up to date.
    """

    alert: int
    kind: AlertKind
    text: str
    seats: tuple[int, ...] = ()
    held: int | None = None
    flags: tuple[Flag, ...] = ()


class Acknowledged(Backstage, frozen=True, tag="acknowledged"):
    alert: int


class CheckedLate(Backstage, frozen=True, tag="checked_late"):
    """The flags of a pupil's line that was hidden, or whose scene was over, before its reading."""

    line: int
    flags: tuple[Flag, ...]


class Unchecked(Backstage, frozen=True, tag="unchecked"):
    """A channel that raises flags did not get to read a pupil's line."""

    line: int
    seat: int


class ChecksResumed(Backstage, frozen=True, tag="checks_resumed"):
    """A pupil's line was checked, after one or more that were not."""


class Remembered(Backstage, frozen=True, tag="remembered"):
    """A behaviour's state changed."""

    slot: str
    memory: Memory


Event = (
    Staged | StatusChanged | Line | Read | Corrected | Hidden | Posed | Narrated | Announced
    | Held | Reviewed | Whispered | Called | Muted | Consented | Sensed
    | Seated | Unseated | Cast | TimerSet | AiMarked | Cued | Alerted | Acknowledged | Remembered
    | CheckedLate | Unchecked | ChecksResumed
)  # fmt: skip


class Entry(Record, frozen=True, omit_defaults=True):
    """An event in its place in the log.

    `at` is the room's own clock, which stands still while the server is off or asleep. `origin`
    is the sender and message id of the command that caused it.
    """

    seq: int
    at: float
    event: Event
    origin: tuple[str, str] | None = None
