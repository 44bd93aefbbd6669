"""The JSON bodies of the HTTP API."""

from typing import Annotated, Literal

from msgspec import Meta

from greenroom.affect.records import Name, Record
from greenroom.room.commands import DirectorCommand
from greenroom.room.views import Offer, RoleView, Summary
from greenroom.stage.wire import MessageId

MAX_HEAD_COUNT = 120
Secret = Annotated[str, Meta(max_length=200)]


class Join(Record, frozen=True):
    """`code` is a class code, a room's watching code, or the long pass from the class's link.

    A `token` from the same class gets its seat back instead of a new one.
    """

    code: Secret
    token: Secret | None = None


class Claim(Record, frozen=True):
    token: Secret


class Ticket(Record, frozen=True):
    """Where a device belongs. With no `seat`, it is in the audience."""

    token: str
    room: str
    room_number: int
    seat: int | None


class Pair(Record, frozen=True):
    """`code` is the one that a participant's page shows once they have agreed to a channel."""

    code: Secret


class SensorTicket(Record, frozen=True):
    """Lets another machine send one participant's frames to one channel, until they withdraw."""

    token: str
    room: str
    channel: str


class Login(Record, frozen=True):
    key: Secret


class DirectorLink(Record, frozen=True):
    link: str


class Playbill(Record, frozen=True):
    name: str
    title: str
    premise: str
    minutes: float | None
    roles: tuple[RoleView, ...]


class SensorCount(Record, frozen=True):
    """The frames that a stream channel has read since start-up, and the impressions it gave."""

    frames: int = 0
    readings: int = 0


class House(Record, frozen=True):
    """What the director's home page needs.

    `addresses` are what pupils can type, best first; there are none unless the server is on the
    local network. `visited` says whether another machine has reached it. `problems` are the
    plugins and scenario files that could not be loaded. `flagging_notice` says why no line is
    being checked for safeguarding, if none is. `sensors` are the enabled stream channels.
    """

    scenarios: tuple[Playbill, ...]
    exporters: tuple[str, ...]
    addresses: tuple[str, ...]
    visited: bool
    problems: tuple[str, ...]
    flagging_notice: str | None
    sensors: tuple[Offer, ...] = ()
    sensor_counts: dict[str, SensorCount] = {}


class NewSession(Record, frozen=True):
    """`ai_roles` are kept for the AI in every room. A `practice` starts as soon as it is joined."""

    scenario: Name
    head_count: Annotated[int, Meta(ge=1, le=MAX_HEAD_COUNT)]
    name: Annotated[str, Meta(max_length=80)] = ""
    ai_roles: tuple[Name, ...] = ()
    practice: bool = False


class SessionRow(Record, frozen=True):
    """`created` is in seconds since the Unix epoch."""

    id: str
    name: str
    title: str
    created: float
    open: bool
    rooms: int
    seats: int


class RoomCard(Record, frozen=True):
    id: str
    number: int
    watch_code: str
    summary: Summary


class Overview(Record, frozen=True):
    """A class at a glance. The link that joins it is `<address>/#<join_pass>`."""

    id: str
    name: str
    scenario: str
    code: str
    join_pass: str
    head_count: int
    ai_roles: tuple[str, ...]
    practice: bool
    open: bool
    locked: bool
    rooms: tuple[RoomCard, ...]


class Direct(Record, frozen=True, tag="direct"):
    """Send a room command to one room, or to every room in which it applies."""

    command: DirectorCommand
    room: str | None = None


class MoveSeat(Record, frozen=True, tag="move"):
    seat: int
    room: str


class RemoveSeat(Record, frozen=True, tag="remove"):
    seat: int


class ChangeScenario(Record, frozen=True, tag="change_scenario"):
    scenario: Name
    ai_roles: tuple[Name, ...] = ()


class AddRoom(Record, frozen=True, tag="add_room"):
    """Open another room. Pupils who have no role move to it."""


class Lock(Record, frozen=True, tag="lock"):
    """Stop or allow new pupils. Those with a seat can still come back."""

    locked: bool


class SetDoors(Record, frozen=True, tag="doors"):
    """Closing pauses every room and sends pupils out. Reopening lets them carry on."""

    state: Literal["open", "closed"]


ClassOrder = Direct | MoveSeat | RemoveSeat | ChangeScenario | AddRoom | Lock | SetDoors


class Order(Record, frozen=True):
    id: MessageId
    order: ClassOrder
