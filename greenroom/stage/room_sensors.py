"""A live room's sensors: who may send, who is sending, and what the pages are told of it."""

from collections.abc import Callable, Container, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from greenroom.plugins.company import Shared
from greenroom.plugins.dispatcher import Dispatcher
from greenroom.plugins.streams import Batch
from greenroom.room.room import Room
from greenroom.room.rules import Refused
from greenroom.room.views import KindView, Offer, OwnSensor, Sensing
from greenroom.stage.clock import AwakeClock
from greenroom.stage.feed import Feed, Sender
from greenroom.stage.forms import SensorCount
from greenroom.stage.keys import Keys, Pairing
from greenroom.stage.sensor_wire import Gate

_NO_PAGE = "The participant's page, which shows that they are being sensed, is not connected."


@dataclass
class SensorDesk:
    """What all rooms' sensors share. Its `dispatcher` is not the one that reads lines."""

    streams: Mapping[str, Shared]
    max_streams: int
    dispatcher: Dispatcher
    keys: Keys
    clock: AwakeClock

    def __post_init__(self) -> None:
        self.connected: dict[Feed, RoomSensors] = {}
        self.counts = dict.fromkeys(self.streams, SensorCount())

    @cached_property
    def offers(self) -> dict[str, Offer]:
        return {
            name: Offer(
                name,
                tuple(
                    KindView(kind.name, kind.sensor, kind.max_bytes, kind.max_per_second)
                    for kind in channel.signals
                ),
            )
            for name, channel in self.streams.items()
        }

    def new_feed(self, room: Room, seat: int, channel: str) -> Feed:
        def count(batch: Batch) -> None:
            so_far = self.counts[channel]
            self.counts[channel] = SensorCount(
                so_far.frames + batch.decoded, so_far.readings + batch.impressions
            )

        return Feed(room, seat, self.streams[channel], self.dispatcher, self.clock, count)

    def tick(self) -> None:
        """Read the frames that have waited long enough, and notice who has gone quiet."""
        now = self.clock.now()
        for feed in self.connected:
            feed.tick(now)
        for sensors in set(self.connected.values()):
            sensors.check_liveness()


class RoomSensors:
    """`online` gives the seats whose page is connected. `changed` is told when a view may have."""

    def __init__(
        self,
        room_id: str,
        room: Room,
        desk: SensorDesk,
        online: Callable[[], Container[int | None]],
        changed: Callable[[], None],
    ) -> None:
        self._room_id, self._room, self._desk = room_id, room, desk
        self._online, self._changed = online, changed
        self._feeds: dict[tuple[int, str], Feed] = {}
        self._live: set[Feed] = set()

    @property
    def senders(self) -> list[Sender]:
        return [feed.sender for feed in self._feeds.values() if feed.sender]

    @property
    def busy(self) -> bool:
        return any(feed.busy for feed in self._feeds.values())

    def pairings(self) -> Iterator[Pairing]:
        """The agreements whose code is on a connected page."""
        online = self._online()
        return (pairing for pairing in self._agreements() if pairing.seat in online)

    def connect(self, sender: Sender, seat: int, channel: str) -> Feed:
        """Raises `Refused` unless the channel is enabled and the seat has agreed."""
        desk = self._desk
        self._room.agreement(seat, channel)
        if (seat, channel) not in self._feeds:
            self._feeds[seat, channel] = desk.new_feed(self._room, seat, channel)
        feed = self._feeds[seat, channel]
        if feed.sender:
            feed.sender.dismiss("replaced", "Another sensor is now sending for this participant.")
        if len(desk.connected) >= (most := desk.max_streams):
            raise Refused("too_many", f"This server reads at most {most} sensors at once.")
        feed.sender, desk.connected[feed] = sender, self
        self.enforce()
        self._changed()
        return feed

    def disconnect(self, feed: Feed) -> None:
        del self._desk.connected[feed]
        feed.sender = feed.gate = None
        self._forget(feed)
        self._changed()

    def enforce(self) -> None:
        """Open or shut each gate as the room now stands, and send away whoever has withdrawn."""
        for (seat, channel), feed in self._feeds.items():
            if not (sender := feed.sender):
                continue
            gate = self._gate(seat, channel)
            if gate.code == "no_consent":
                sender.dismiss(gate.code, gate.message or "")
            elif gate != feed.gate:
                feed.gate = gate
                self._forget(feed)
                sender.show_gate(gate)

    def check_liveness(self) -> None:
        live = {feed for feed in self._feeds.values() if feed.live}
        if live != self._live:
            self._live = live
            self._changed()

    def view(self) -> Sensing:
        seats: dict[int, dict[str, OwnSensor]] = {}
        for pairing in self._agreements():
            seat, channel = pairing.seat, pairing.channel
            gate, feed = self._gate(seat, channel), self._feeds.get((seat, channel))
            seats.setdefault(seat, {})[channel] = OwnSensor(
                channel,
                "paused" if not gate.open else "live" if feed and feed.live else "waiting",
                gate.message,
                feed.sender.place if feed and feed.sender else None,
                self._desk.keys.pairing_code(pairing),
                gate.kinds,
            )
        return Sensing(tuple(self._desk.offers.values()), seats)

    def _forget(self, feed: Feed) -> None:
        feed.forget()
        self._live.discard(feed)

    def _agreements(self) -> Iterator[Pairing]:
        for seat, channels in self._room.state.consents.items():
            for channel, agreement in channels.items():
                if channel in self._desk.offers:
                    yield Pairing(self._room_id, seat, channel, agreement)

    def _gate(self, seat: int, channel: str) -> Gate:
        kinds, role = self._desk.offers[channel].kinds, self._room.state.role_of(seat)
        try:
            self._room.may_sense(seat, channel)
            if seat not in self._online():
                raise Refused("no_page", _NO_PAGE)
        except Refused as refusal:
            return Gate(False, refusal.code, str(refusal), role, kinds)
        return Gate(True, None, None, role, kinds)
