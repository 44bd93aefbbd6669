"""The WebSocket side of the wire protocol."""

from typing import Any

import msgspec
from autobahn.twisted.websocket import WebSocketServerFactory, WebSocketServerProtocol
from twisted.internet.defer import Deferred

from greenroom.room.rules import Refused
from greenroom.room.visibility import DIRECTOR, Viewer, first_visible_seq
from greenroom.stage import wire
from greenroom.stage.admission import why_not_here
from greenroom.stage.database import StoreError
from greenroom.stage.follower import Follower
from greenroom.stage.live_room import NOT_SAVED, LiveRoom
from greenroom.stage.session import session_of
from greenroom.stage.theatre import Theatre
from greenroom.stage.throttle import Bucket

HELLO_SECONDS = 10.0
SOCKETS_A_SEAT = 3
SOCKETS_AN_AUDIENCE = 40

_OTHER_VERSION = f"This server speaks version {wire.VERSION} of the protocol. Reload the page."
_UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)
_decode = msgspec.json.Decoder(wire.ClientMessage).decode
_encode = msgspec.json.Encoder().encode


class _Envelope(msgspec.Struct):
    """What can still be read from a message that is not valid."""

    version: int = wire.VERSION
    id: wire.MessageId | None = None


class RoomSocket(WebSocketServerProtocol):
    def __init__(self, theatre: Theatre, room_id: str, cookie: str | None) -> None:
        """`cookie` is the director's, if it came from a place that may direct."""
        super().__init__()
        self._theatre, self._room_id, self._cookie = theatre, room_id, cookie
        self._follower: Follower | None = None
        # None until the hello; then what arrives while the room is loading.
        self._early: list[wire.ClientMessage] | None = None
        self._frames = Bucket(rate=20, burst=120)
        self._typing = Bucket(rate=0.5, burst=2)
        self._hello_timer: Any = None
        self._open = False

    def onOpen(self) -> None:
        self._open = True
        # The HTTP channel is still registered, and would be paused instead of us.
        self.unregisterProducer()
        self.registerProducer(self, True)
        self._hello_timer = self._theatre.clock.call_later(
            HELLO_SECONDS, self.dismiss, "unavailable", "No hello arrived in time."
        )

    def onMessageFrameBegin(self, length: int) -> None:
        # autobahn's own limit would also bind what we send, and gives the sender no reason.
        if self.message_data_total_length + length > wire.MAX_MESSAGE_BYTES:
            self.dismiss("too_big", f"A message is at most {wire.MAX_MESSAGE_BYTES} bytes.")
        super().onMessageFrameBegin(length)

    def onMessageFrameData(self, payload: bytes) -> None:
        if self._open:
            super().onMessageFrameData(payload)

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        if not self._open:
            return
        if not self._frames.take(self._theatre.clock.now()):
            self.dismiss("too_fast", "Too many messages at once.")
            return
        try:
            message = _decode(payload)
        except _UNREADABLE as error:
            self._refuse_malformed(payload, error)
        else:
            self._handle(message)

    def onClose(self, wasClean: bool, code: int | None, reason: str | None) -> None:
        self._leave()

    def pauseProducing(self) -> None:
        if self._follower:
            self._follower.pause()

    def resumeProducing(self) -> None:
        if self._follower:
            self._follower.resume()

    def stopProducing(self) -> None:
        self._leave()

    def send(self, message: wire.ServerMessage) -> None:
        if self._open and self.state == self.STATE_OPEN:
            self.sendMessage(_encode(message))

    def dismiss(self, code: str, message: str) -> None:
        if self._open:
            self.send(wire.Bye(code, message))
            self._leave()
            self.sendClose(self.CLOSE_STATUS_CODE_NORMAL, code)

    def _leave(self) -> None:
        self._open = False
        if self._hello_timer and self._hello_timer.active():
            self._hello_timer.cancel()
        if follower := self._follower:
            self._follower = None
            follower.pause()
            follower.live.detach(follower)

    def _refuse_malformed(self, payload: bytes, error: Exception) -> None:
        cause = f"That message is not valid: {str(error)[:200]}"
        try:
            envelope = msgspec.json.decode(payload, type=_Envelope)
        except _UNREADABLE:
            envelope = _Envelope()
        if envelope.version != wire.VERSION:
            self.dismiss("version", _OTHER_VERSION)
        elif self._early is None:
            self.dismiss("malformed", cause)
        else:
            self.send(wire.Error("malformed", cause, envelope.id))

    def _handle(self, message: wire.ClientMessage) -> None:
        follower = self._follower
        if isinstance(message, wire.Hello) != (self._early is None):
            self.dismiss("malformed", "Send hello first, and only once.")
        elif isinstance(message, wire.Hello):
            self._early = []
            self._hello_timer.cancel()
            Deferred.fromCoroutine(self._greet(message))
        elif follower is None:
            assert self._early is not None
            self._early.append(message)
        elif isinstance(message, wire.Do):
            self._do(follower, message)
        elif isinstance(message, wire.Ping):
            self.send(wire.Pong())
        elif self._typing.take(self._theatre.clock.now()):
            follower.live.room.typing(follower.viewer)

    def _do(self, follower: Follower, message: wire.Do) -> None:
        live, viewer = follower.live, follower.viewer
        try:
            if not live.room.state.has_handled((viewer.name, message.id)):
                now = self._theatre.clock.now()
                if not viewer.director and not live.command_limits[viewer].take(now):
                    raise Refused("too_fast", "That was too fast. Wait a moment and try again.")
                live.room.handle(viewer, message.command, message.id)
        except Refused as refusal:
            self.send(wire.Error(refusal.code, str(refusal), message.id))
        else:
            follower.acknowledge(message.id)

    async def _greet(self, hello: wire.Hello) -> None:
        theatre = self._theatre
        try:
            viewer = self._identify(hello)
            session = await theatre.sessions.get(session_of(self._room_id))
            if session.room(self._room_id) is None:
                raise Refused("unauthorised", "There is no such room.")
            live = await theatre.rooms.get(self._room_id)
            # Loading took time, in which the key may have changed or the pupil been moved.
            self._identify(hello)
            if refusal := why_not_here(theatre.sessions, session, self._room_id, viewer):
                raise refusal
            if self._open:
                self._follow(live, viewer, hello.cursor)
        except Refused as refusal:
            self.dismiss(refusal.code, str(refusal))
        except StoreError:
            self.dismiss("unavailable", NOT_SAVED)

    def _identify(self, hello: wire.Hello) -> Viewer:
        if hello.version != wire.VERSION:
            raise Refused("version", _OTHER_VERSION)
        if hello.token is not None:
            return self._theatre.admission.viewer(hello.token, self._room_id)
        if self._cookie and self._theatre.keys.is_cookie(self._cookie):
            return DIRECTOR
        raise Refused("unauthorised", "Join with a code, or open the director's link.")

    def _follow(self, live: LiveRoom, viewer: Viewer, cursor: str | None) -> None:
        if not live.hello_limits[viewer].take(self._theatre.clock.now()):
            raise Refused("too_fast", "Reconnecting too often. Wait a moment.")
        position: int | None = min(first_visible_seq(viewer, live.room.state) - 1, live.head)
        if cursor is not None:
            position = live.cursors.read(cursor, live.head)
        if position is None:
            raise Refused("bad_cursor", "That cursor is not from this room.")
        same = [listener for listener in live.listeners if listener.viewer == viewer]
        if len(same) >= (SOCKETS_AN_AUDIENCE if viewer.seat is None else SOCKETS_A_SEAT):
            same[0].dismiss("replaced", "This is now open in another tab.")
        self._follower = Follower(self, live, viewer, position)
        live.attach(self._follower)
        self._follower.resume()
        while self._early and self._open:
            self._handle(self._early.pop(0))


class SocketFactory(WebSocketServerFactory):
    """Its `protocol` is set for each request, by the route that knows the room and the cookie."""

    def __init__(self, reactor: Any) -> None:
        super().__init__(reactor=reactor, server=None)
        self.setProtocolOptions(
            autoPingInterval=20,
            autoPingTimeout=20,
            # A client that sends but never reads must time out too.
            autoPingRestartOnAnyTraffic=False,
            webStatus=False,
        )
