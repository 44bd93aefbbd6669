"""The WebSocket on which one person's sensor sends frames to one channel."""

from collections import defaultdict
from typing import Literal

import msgspec
from twisted.internet.defer import Deferred

from greenroom.room.rules import Refused
from greenroom.room.visibility import AUDIENCE, Viewer
from greenroom.stage import sensor_wire, wire
from greenroom.stage.base_socket import OTHER_VERSION, UNREADABLE, BaseSocket
from greenroom.stage.database import StoreError
from greenroom.stage.feed import Feed
from greenroom.stage.keys import Pairing
from greenroom.stage.live_room import NOT_SAVED, LiveRoom
from greenroom.stage.theatre import Theatre
from greenroom.stage.throttle import Bucket

# A sender this many times past a channel's limits is sent away, and not just refused.
FLOOD = 4
FLOOD_SECONDS = 5

_decode_hello = msgspec.json.Decoder(sensor_wire.Hello).decode


class SensorSocket(BaseSocket):
    def __init__(self, theatre: Theatre, room_id: str) -> None:
        super().__init__(theatre, room_id)
        self.viewer = AUDIENCE
        self.place: Literal["page", "paired"] = "page"
        self._greeted = False
        self._joined: tuple[LiveRoom, Feed] | None = None
        self._frames = Bucket(rate=20, burst=120)
        self._refusals: defaultdict[str, Bucket] = defaultdict(lambda: Bucket(rate=1, burst=1))

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        if not self._open:
            return
        if isBinary != self._greeted:
            self.dismiss("malformed", "Send hello as text, once, and then only binary frames.")
        elif not isBinary:
            self._greeted = True
            self._hello_timer.cancel()
            Deferred.fromCoroutine(self._greet(payload))
        else:
            self._take(payload)

    def _take(self, message: bytes) -> None:
        now = self._theatre.clock.now()
        for frame in sensor_wire.unbundle(message):
            if not self._frames.take(now):
                self.dismiss("too_fast", "Too many frames at once.")
                return
            try:
                if self._joined is None:
                    raise Refused("bad_frame", "Wait for the gate before sending frames.")
                self._joined[1].take(frame, now)
            except Refused as refusal:
                self.refuse(refusal)
        if self._joined:
            self._joined[1].read(now)

    def show_gate(self, gate: sensor_wire.Gate) -> None:
        self.send(gate)

    def refuse(self, refusal: Refused) -> None:
        if self._refusals[refusal.code].take(self._theatre.clock.now()):
            self.send(wire.Error(refusal.code, str(refusal)))

    def _leave(self) -> None:
        super()._leave()
        if self._joined:
            (live, feed), self._joined = self._joined, None
            live.sensors.disconnect(feed)

    async def _greet(self, message: bytes) -> None:
        try:
            hello = _hello(message)
            seat, pairing = self._identify(hello)
            self.viewer, self.place = Viewer(seat), "paired" if pairing else "page"
            session, live = await self._load_room()
            self._admit(session, live, self.viewer)
            agreement = live.room.agreement(seat, hello.channel)
            if pairing and pairing.agreement != agreement:
                raise Refused("no_consent", "That pairing has ended. Pair again with a new code.")
            if self._open:
                self._join(live, live.sensors.connect(self, seat, hello.channel))
        except Refused as refusal:
            self.dismiss(refusal.code, str(refusal))
        except StoreError:
            self.dismiss("unavailable", NOT_SAVED)

    def _identify(self, hello: sensor_wire.Hello) -> tuple[int, Pairing | None]:
        if pairing := self._theatre.keys.pairing(hello.token):
            if (pairing.room, pairing.channel) != (self._room_id, hello.channel):
                raise Refused("unauthorised", "That ticket is for another room or channel.")
            return pairing.seat, pairing
        seat = self._theatre.admission.viewer(hello.token, self._room_id).seat
        if seat is None:
            raise Refused("unauthorised", "The audience has no sensors.")
        return seat, None

    def _join(self, live: LiveRoom, feed: Feed) -> None:
        self._joined = live, feed
        self._max_bytes += FLOOD * feed.max_bytes
        rate = FLOOD * feed.max_per_second
        self._frames = Bucket(rate, 1 + FLOOD_SECONDS * rate)


def _hello(message: bytes) -> sensor_wire.Hello:
    try:
        hello = _decode_hello(message)
    except UNREADABLE as error:
        raise Refused("malformed", f"That hello is not valid: {str(error)[:200]}") from None
    if hello.version != wire.VERSION:
        raise Refused("version", OTHER_VERSION)
    return hello
