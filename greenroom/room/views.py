"""A room's present state, as the pages are told it."""

from greenroom.affect.acts import Pose
from greenroom.affect.records import Record
from greenroom.room.events import Alerted, Player, Status
from greenroom.scenarios.schema import Look


class RoleView(Record, frozen=True):
    """`open` means that this viewer may take the role now."""

    name: str
    about: str
    look: Look
    ai: bool
    open: bool


class You(Record, frozen=True):
    """`playing` is false without a role, and while the AI has it."""

    seat: int
    role: str | None
    briefing: str | None
    playing: bool
    muted: bool


class PartView(Record, frozen=True):
    role: str
    look: Look
    pose: Pose
    player: Player
    seat: int | None
    quiet: bool


class SeatView(Record, frozen=True):
    seat: int
    role: str | None
    muted: bool
    lines: int
    online: bool


class Summary(Record, frozen=True):
    """The director's card for one room. `unread` counts lines that wait for their reading."""

    title: str
    status: Status
    remaining: float | None
    lines: int
    unread: int
    last_line: tuple[str, str] | None
    ai_marked: bool
    parts: tuple[PartView, ...]
    seats: tuple[SeatView, ...]
    alerts: tuple[Alerted, ...]


class Desk(Record, frozen=True):
    """What only the director is told. `moves` lists what each role can be cued to do."""

    summary: Summary
    briefings: dict[str, str]
    moves: dict[str, tuple[str, ...]]


class Scene(Record, frozen=True, tag="scene"):
    """`remaining` is in seconds as of sending, and counts down only while `running`."""

    title: str
    premise: str
    status: Status
    remaining: float | None
    roles: tuple[RoleView, ...]
    you: You | None
    desk: Desk | None
