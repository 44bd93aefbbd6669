"""Keeps one socket up to date with a room's log.

A follower that is behind, because it has just come or reads slowly, is fed from the store page by
page. So nothing piles up in memory for it, and it misses nothing.
"""

from collections import deque
from typing import Protocol

from greenroom.room.events import Entry, Event, Posed, Sensed
from greenroom.room.visibility import Viewer, reveal
from greenroom.stage import wire
from greenroom.stage.live_room import NOT_SAVED, LiveRoom

PAGE = 300


class Link(Protocol):
    def send(self, message: wire.ServerMessage) -> None: ...
    def dismiss(self, code: str, message: str) -> None: ...


class Follower:
    def __init__(self, link: Link, live: LiveRoom, viewer: Viewer, position: int) -> None:
        self.live, self.viewer = live, viewer
        self._link, self._position = link, position
        self._acks: deque[tuple[int, str]] = deque()
        self._in_step = self._paused = self._reading = False
        self._scene_owed = True

    def dismiss(self, code: str, message: str) -> None:
        self._link.dismiss(code, message)

    def pause(self) -> None:
        self._paused = True

    def resume(self) -> None:
        self._paused = False
        if self._scene_owed:
            self.send_scene()
        if not self._in_step and not self._reading:
            self._read_page()

    def acknowledge(self, message_id: str) -> None:
        """Send an ack once this follower has been sent all that the room has recorded."""
        self._acks.append((self.live.room.state.seq, message_id))
        self._send_acks()

    def send_scene(self) -> None:
        self._scene_owed = self._paused
        # A seat that has left the room is about to be told so instead.
        here = self.viewer.seat is None or self.viewer.seat in self.live.room.state.seats
        if here and not self._paused:
            self._link.send(self.live.scene_for(self.viewer))

    def send_passing(self, message: wire.Typing) -> None:
        if not self._paused:
            self._link.send(message)

    def saved(self, entries: list[Entry], cursor: str, scene_changed: bool) -> None:
        if scene_changed:
            self.send_scene()
        self._in_step = self._in_step and not self._paused
        if self._in_step:
            self._position = entries[-1].seq
            if events := self._visible(entries):
                self._link.send(wire.Events(events, cursor))
            self._send_acks()

    def _visible(self, entries: list[Entry]) -> list[Event]:
        state, viewer = self.live.room.state, self.viewer
        return [event for entry in entries if (event := reveal(entry.event, viewer, state))]

    def _send_acks(self) -> None:
        while self._acks and self._acks[0][0] <= self._position:
            self._link.send(wire.Ack(self._acks.popleft()[1]))

    def _read_page(self) -> None:
        through = min(self.live.head, self._position + PAGE)
        self._reading = True
        self.live.store.entries(self.live.id, self._position, through).addCallbacks(
            lambda entries: self._send_page(entries, through),
            lambda _: self.dismiss("unavailable", NOT_SAVED),
        )

    def _send_page(self, entries: list[Entry], through: int) -> None:
        self._reading, self._position = False, through
        self._in_step = through == self.live.head
        cursor = self.live.cursors.make(through)
        self._link.send(wire.Events(self._visible(_thinned(entries)), cursor, False, self._in_step))
        self._send_acks()
        if not self._paused:
            self.resume()


def _thinned(entries: list[Entry]) -> list[Entry]:
    """Leave out the impressions, and the poses between lines, that later ones replace."""
    if not any(isinstance(entry.event, Sensed) for entry in entries):
        return entries
    kept: list[Entry] = []
    posed: set[str] = set()
    sensed: set[tuple[int, str, str]] = set()
    for entry in reversed(entries):
        match entry.event:
            case Posed(poses=poses, line=None):
                if posed.issuperset(poses):
                    continue
                posed.update(poses)
            case Sensed(seat=seat, role=role, channel=channel):
                if (seat, role, channel) in sensed:
                    continue
                sensed.add((seat, role, channel))
        kept.append(entry)
    return kept[::-1]
