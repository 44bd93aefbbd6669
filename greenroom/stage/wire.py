"""The messages on a room's WebSocket, `/ws/rooms/<room id>`. Each is one JSON text frame."""

from typing import Annotated

from msgspec import Meta

from greenroom.affect.records import Record
from greenroom.room.commands import Command
from greenroom.room.events import Event
from greenroom.room.views import Scene

VERSION = 1
MAX_MESSAGE_BYTES = 16_384

MessageId = Annotated[str, Meta(min_length=1, max_length=40)]


class Hello(Record, frozen=True, tag="hello"):
    """The first message. The director sends no token, and is known by the cookie."""

    version: int
    token: str | None = None
    cursor: str | None = None


class Do(Record, frozen=True, tag="do"):
    """Answered by an `Ack` or an `Error` with the same id. Sending it again is harmless."""

    id: MessageId
    command: Command


class Typing(Record, frozen=True, tag="typing"):
    """From an actor, with no role; to everyone, with it. Show it for five seconds. Not logged."""

    role: str | None = None


class Ping(Record, frozen=True, tag="ping"):
    """Lets a browser, which cannot see WebSocket pings, notice a dead link."""


class Pong(Record, frozen=True, tag="pong"):
    pass


class Events(Record, frozen=True, tag="events"):
    """The next events that this viewer may see.

    `live` is false for what was missed. The last such batch, which may be empty, is `caught_up`.
    """

    events: list[Event]
    cursor: str
    live: bool = True
    caught_up: bool = True


class Ack(Record, frozen=True, tag="ack"):
    """The command's events are on disk."""

    id: str


class Error(Record, frozen=True, tag="error"):
    """Something was refused. `message` is fit to show to a person. Also the body of HTTP errors."""

    code: str
    message: str
    id: str | None = None


class Bye(Record, frozen=True, tag="bye"):
    """The server is closing this socket.

    After `moved`, ask `/api/seat` for the new room. After `bad_cursor`, start again with no
    cursor. After `unavailable` or `too_fast`, wait and reconnect. The other codes are final:
    `removed`, `closed`, `replaced`, `unauthorised`, `version`, `malformed`, `too_big`.
    """

    code: str
    message: str


ClientMessage = Hello | Do | Typing | Ping
ServerMessage = Scene | Events | Ack | Error | Bye | Typing | Pong
