"""What a room's socket and a sensor's share: a hello in time, a size limit, and a reason to go."""

from typing import Any

import msgspec
from autobahn.twisted.websocket import WebSocketServerProtocol

from greenroom.affect.records import Record
from greenroom.room.rules import Refused
from greenroom.room.visibility import Viewer
from greenroom.stage import wire
from greenroom.stage.admission import why_not_here
from greenroom.stage.live_room import LiveRoom
from greenroom.stage.session import Session, session_of
from greenroom.stage.theatre import Theatre

HELLO_SECONDS = 10.0
OTHER_VERSION = f"This server speaks version {wire.VERSION} of the protocol. Reload the page."
UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)

_encode = msgspec.json.Encoder().encode


class BaseSocket(WebSocketServerProtocol):
    def __init__(self, theatre: Theatre, room_id: str) -> None:
        super().__init__()
        self._theatre, self._room_id = theatre, room_id
        self._max_bytes = wire.MAX_MESSAGE_BYTES
        self._hello_timer: Any = None
        self._open = False

    def onOpen(self) -> None:
        self._open = True
        # The HTTP channel is still registered, and would be paused instead of us.
        self.unregisterProducer()
        self._hello_timer = self._theatre.clock.call_later(
            HELLO_SECONDS, self.dismiss, "unavailable", "No hello arrived in time."
        )

    def onMessageFrameBegin(self, length: int) -> None:
        # autobahn's own limit would also bind what we send, and gives the sender no reason.
        if self.message_data_total_length + length > self._max_bytes:
            self.dismiss("too_big", f"A message is at most {self._max_bytes} bytes.")
        super().onMessageFrameBegin(length)

    def onMessageFrameData(self, payload: bytes) -> None:
        if self._open:
            super().onMessageFrameData(payload)

    def onClose(self, wasClean: bool, code: int | None, reason: str | None) -> None:
        self._leave()

    def send(self, message: Record) -> None:
        if self._open and self.state == self.STATE_OPEN:
            self.sendMessage(_encode(message))  # type: ignore[no-untyped-call]

    def dismiss(self, code: str, message: str) -> None:
        if self._open:
            self.send(wire.Bye(code, message))
            self._leave()
            self.sendClose(self.CLOSE_STATUS_CODE_NORMAL, code)

    def _leave(self) -> None:
        self._open = False
        if self._hello_timer and self._hello_timer.active():
            self._hello_timer.cancel()

    async def _load_room(self) -> tuple[Session, LiveRoom]:
        session = await self._theatre.sessions.get(session_of(self._room_id))
        if session.room(self._room_id) is None:
            raise Refused("unauthorised", "There is no such room.")
        return session, await self._theatre.rooms.get(self._room_id)

    def _admit(self, session: Session, live: LiveRoom, viewer: Viewer) -> None:
        if refusal := why_not_here(self._theatre.sessions, session, self._room_id, viewer):
            raise refusal
        # By kind of socket, so that a restless sensor cannot lock out its participant's page.
        if not live.hello_limits[viewer, type(self)].take(self._theatre.clock.now()):
            raise Refused("too_fast", "Reconnecting too often. Wait a moment.")
