"""Keeps each person's latest impressions, and decides which are worth an event."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import inf

from msgspec.structs import replace

from greenroom.affect.signals import Glimpse
from greenroom.room import events as ev
from greenroom.room.state import RoomState

# Seconds after a channel's last impression for which it shows, and for which a line may use it.
SHOWN_FOR = 2.0
COUNTS_FOR = 10.0
# Seconds between events for a change of emotion or sources, and for none.
SHORTEST_GAP = 1.0
REFRESH = 10.0


@dataclass(slots=True)
class _Latest:
    role: str
    glimpse: Glimpse
    at: float
    logged_at: float


class Senses:
    """`role_sensed(seat, channel)` is the role that a seat plays, while it may be sensed."""

    def __init__(
        self,
        state: RoomState,
        clock: Callable[[], float],
        role_sensed: Callable[[int, str], str | None],
    ) -> None:
        self._state, self._clock, self._role_sensed = state, clock, role_sensed
        self._latest: dict[tuple[int, str], _Latest] = {}

    def take(self, seat: int, glimpse: Glimpse) -> Iterator[ev.Sensed]:
        key, now = (seat, glimpse.channel), self._clock()
        if glimpse.age > COUNTS_FOR or (role := self._role_sensed(*key)) is None:
            return
        logged_at = self._latest[key].logged_at if key in self._latest else -inf
        latest = self._latest[key] = _Latest(role, glimpse, now, logged_at)
        shown = self._state.scene.sensed.get(role, {}).get(glimpse.channel)
        if now - logged_at >= _gap(shown.glimpse if shown else None, glimpse):
            latest.logged_at = now
            yield ev.Sensed(seat, role, glimpse.channel, glimpse)

    def of(self, seat: int) -> tuple[Glimpse, ...]:
        """How a person comes across at this moment, as evidence for their line."""
        now = self._clock()
        glimpses = (
            latest.glimpse.later(now - latest.at)
            for (whose, _), latest in self._latest.items()
            if whose == seat
        )
        return tuple(glimpse for glimpse in glimpses if glimpse.age <= COUNTS_FOR)

    def lapsed(self) -> Iterator[ev.Sensed]:
        """Forget whoever may no longer be sensed, and end the impressions that have stopped."""
        self._latest = {
            key: latest
            for key, latest in self._latest.items()
            if self._role_sensed(*key) == latest.role
        }
        for shown in self._shown():
            if self._ends_at(shown) <= self._clock():
                yield replace(shown, glimpse=None)

    def deadline(self) -> float | None:
        """When, on the room's clock, the next impression will have stopped."""
        return min(map(self._ends_at, self._shown()), default=None)

    def _shown(self) -> list[ev.Sensed]:
        return [each for role in self._state.scene.sensed.values() for each in role.values()]

    def _ends_at(self, shown: ev.Sensed) -> float:
        latest = self._latest.get((shown.seat, shown.channel))
        return latest.at + SHOWN_FOR if latest else -inf


def _gap(shown: Glimpse | None, new: Glimpse) -> float:
    if shown is None or shown.gesture != new.gesture:
        return 0.0
    same = (shown.reading.emotion, shown.sources) == (new.reading.emotion, new.sources)
    return REFRESH if same else SHORTEST_GAP
