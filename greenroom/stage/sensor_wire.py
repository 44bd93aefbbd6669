"""The messages on `/ws/rooms/<room id>/sensor`: JSON text, and binary ones for frames."""

import struct
from collections.abc import Iterable, Iterator

from greenroom.affect.records import Name, Record
from greenroom.room.views import KindView
from greenroom.stage.wire import MAX_MESSAGE_BYTES, Bye, Error

# Wide enough for seconds since 1970, and too narrow for milliseconds since then.
MAX_T = 1e11
_T = struct.Struct("<d")
_LENGTH = struct.Struct("<I")
# No kind has an empty name, so no frame begins with this.
_BUNDLE = b"\0"


class Hello(Record, frozen=True, tag="hello"):
    """`token` is a seat's, or the one that `/api/pair` gave for a pairing code."""

    version: int
    token: str
    channel: Name


class Gate(Record, frozen=True, tag="gate"):
    """Whether frames are read now, and as which `role`. If not, `code` and `message` say why."""

    open: bool
    code: str | None
    message: str | None
    role: str | None
    kinds: tuple[KindView, ...]


ServerMessage = Gate | Error | Bye


def pack_frame(kind: str, t: float, payload: bytes) -> bytes:
    name = kind.encode("ascii")
    return b"".join((bytes([len(name)]), name, _T.pack(t), payload))


def bundle(frames: Iterable[bytes]) -> Iterator[bytes]:
    """Join packed frames into few messages: a message costs the server more than a skeleton."""
    message = _BUNDLE
    for frame in frames:
        if message != _BUNDLE and len(message) + _LENGTH.size + len(frame) > MAX_MESSAGE_BYTES:
            yield message
            message = _BUNDLE
        message += _LENGTH.pack(len(frame)) + frame
    if message != _BUNDLE:
        yield message


def unbundle(message: bytes) -> Iterator[bytes]:
    """The packed frames of a binary message. One that is cut short comes out empty."""
    if not message.startswith(_BUNDLE) or message == _BUNDLE:
        yield message
        return
    end = len(_BUNDLE)
    while end < len(message):
        start = end + _LENGTH.size
        end = start + int.from_bytes(message[end:start], "little")
        yield message[start:end] if end <= len(message) else b""


def unpack_frame(message: bytes) -> tuple[str, float, bytes]:
    """The kind, `t` and payload. Raises a ValueError that says what is wrong."""
    if not message or len(message) < (end := 1 + message[0]) + _T.size:
        raise ValueError("A frame is cut short. It must begin with its kind's name and its time.")
    (t,) = _T.unpack_from(message, end)
    if not abs(t) < MAX_T:
        raise ValueError("A frame's time must be a number of seconds.")
    return message[1:end].decode("ascii", "replace"), t, message[end + _T.size :]
