"""The WebSocket side of the wire protocol."""

from typing import Any

import msgspec
from autobahn.twisted.websocket import WebSocketServerFactory
from twisted.internet.defer import Deferred

from greenroom.room.commands import Command, Consent
from greenroom.room.rules import Refused
from greenroom.room.visibility import DIRECTOR, Viewer, first_visible_seq
from greenroom.stage import wire
from greenroom.stage.base_socket import OTHER_VERSION, UNREADABLE, BaseSocket
from greenroom.stage.database import StoreError
from greenroom.stage.follower import Follower
from greenroom.stage.live_room import NOT_SAVED, LiveRoom
from greenroom.stage.theatre import Theatre
from greenroom.stage.throttle import Bucket

SOCKETS_A_SEAT = 3
SOCKETS_AN_AUDIENCE = 40

_decode = msgspec.json.Decoder(wire.ClientMessage).decode


class _Envelope(msgspec.Struct):
    """What can still be read from a message that is not valid."""

    version: int = wire.VERSION
    id: wire.MessageId | None = None


class RoomSocket(BaseSocket):
    def __init__(self, theatre: Theatre, room_id: str, cookie: str | None) -> None:
        """`cookie` is the director's, if it came from a place that may direct."""
        super().__init__(theatre, room_id)
        self._cookie = cookie
        self._follower: Follower | None = None
        # None until the hello; then what arrives while the room is loading.
        self._early: list[wire.ClientMessage] | None = None
        self._frames = Bucket(rate=20, burst=120)
        self._typing = Bucket(rate=0.5, burst=2)

    def onOpen(self) -> None:
        super().onOpen()
        self.registerProducer(self, True)

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        if not self._open:
            return
        too_fast = not self._frames.take(self._theatre.clock.now())
        try:
            message = _decode(payload)
        except UNREADABLE as error:
            self._refuse_malformed(payload, error)
        else:
            if not too_fast or (isinstance(message, wire.Do) and _withdraws(message.command)):
                self._handle(message)
        if too_fast:
            self.dismiss("too_fast", "Too many messages at once.")

    def pauseProducing(self) -> None:
        if self._follower:
            self._follower.pause()

    def resumeProducing(self) -> None:
        if self._follower:
            self._follower.resume()

    def stopProducing(self) -> None:
        self._leave()

    def _leave(self) -> None:
        super()._leave()
        if follower := self._follower:
            self._follower = None
            follower.pause()
            follower.live.detach(follower)

    def _refuse_malformed(self, payload: bytes, error: Exception) -> None:
        cause = f"That message is not valid: {str(error)[:200]}"
        try:
            envelope = msgspec.json.decode(payload, type=_Envelope)
        except UNREADABLE:
            envelope = _Envelope()
        if envelope.version != wire.VERSION:
            self.dismiss("version", OTHER_VERSION)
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
                limited = not viewer.director and not _withdraws(message.command)
                if limited and not live.command_limits[viewer].take(self._theatre.clock.now()):
                    raise Refused("too_fast", "That was too fast. Wait a moment and try again.")
                live.room.handle(viewer, message.command, message.id)
        except Refused as refusal:
            self.send(wire.Error(refusal.code, str(refusal), message.id))
        else:
            follower.acknowledge(message.id)

    async def _greet(self, hello: wire.Hello) -> None:
        try:
            viewer = self._identify(hello)
            session, live = await self._load_room()
            # Loading took time, in which the key may have changed or the pupil been moved.
            self._identify(hello)
            self._admit(session, live, viewer)
            if self._open:
                self._follow(live, viewer, hello.cursor)
        except Refused as refusal:
            self.dismiss(refusal.code, str(refusal))
        except StoreError:
            self.dismiss("unavailable", NOT_SAVED)

    def _identify(self, hello: wire.Hello) -> Viewer:
        if hello.version != wire.VERSION:
            raise Refused("version", OTHER_VERSION)
        if hello.token is not None:
            return self._theatre.admission.viewer(hello.token, self._room_id)
        if self._cookie and self._theatre.keys.is_cookie(self._cookie):
            return DIRECTOR
        raise Refused("unauthorised", "Join with a code, or open the director's link.")

    def _follow(self, live: LiveRoom, viewer: Viewer, cursor: str | None) -> None:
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


def _withdraws(command: Command) -> bool:
    return isinstance(command, Consent) and not command.agreed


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
