"""A live room: the single writer of its log."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from itertools import chain
from typing import Protocol

from msgspec import Struct, field

from greenroom.affect.signals import Glimpse
from greenroom.room import alerts
from greenroom.room import events as ev
from greenroom.room.commands import Command
from greenroom.room.ensemble import Mark
from greenroom.room.late_checks import LateChecks
from greenroom.room.prompter import Pipeline, Prompter
from greenroom.room.rules import Refused, Rules
from greenroom.room.senses import Senses
from greenroom.room.state import RoomState
from greenroom.room.visibility import Viewer
from greenroom.scenarios.schema import Scenario

# Converting between the room's clock and playing time rounds, so wake a little late.
_WAKE_MARGIN = 1e-6


class Checkpoint(Struct):
    """Saves reading the log from its start. The marks belong to the state's scene."""

    state: RoomState = field(default_factory=RoomState)
    marks: tuple[Mark, ...] = ()

    def catch_up(self, entries: Iterable[ev.Entry]) -> None:
        for entry in entries:
            self.state.apply(entry)
            if isinstance(entry.event, ev.Staged):
                self.marks = ()


class Host(Protocol):
    """The world outside a room: the server, or a simulation."""

    def now(self) -> float:
        """The room's clock, which never runs backwards."""

    def record(self, entry: ev.Entry) -> None:
        """Store and share the next entry of the log."""

    def wake_by(self, time: float) -> None:
        """Call `Room.wake` at this time. Calling it sooner instead does no harm."""

    def show_typing(self, role: str) -> None:
        """Tell whoever is watching that a role is typing."""


class Room:
    """With no `pipeline`, lines are relayed but nothing is read and no agent runs."""

    def __init__(
        self, host: Host, scenario: Scenario, pipeline: Pipeline | None, checkpoint: Checkpoint
    ) -> None:
        self.state = checkpoint.state
        self._host, self._pipeline = host, pipeline
        self._senses = Senses(self.state, host.now, self._role_sensed)
        streams = pipeline.company.streams if pipeline else ()
        self._rules = Rules(self.state, scenario, pipeline is not None, streams, self._senses.of)
        self._prompter = self._new_prompter(checkpoint.marks)
        self._late = pipeline and LateChecks(self.state, pipeline, host.now, self._commit)
        self._settling = self._unsettled = False

    @property
    def scenario(self) -> Scenario:
        return self._rules.scenario

    @property
    def busy(self) -> bool:
        return any(worker.busy for worker in (self._prompter, self._late) if worker)

    def checkpoint(self) -> Checkpoint:
        """The live state, not a copy: encode it before the room moves on."""
        return Checkpoint(self.state, self._prompter.marks if self._prompter else ())

    def handle(self, who: Viewer, command: Command, message_id: str | None = None) -> None:
        """Carry out a command, unless its id shows that it was. Raises `Refused`."""
        origin = (who.name, message_id) if message_id else None
        if origin is None or not self.state.has_handled(origin):
            self._commit(self._rules.decide(who, command), origin)

    def typing(self, who: Viewer) -> None:
        """Show that a pupil is typing, if their line would be heard."""
        with suppress(Refused):
            if who.seat is not None:
                self._host.show_typing(self._rules.speaking_role(who.seat))

    def agreement(self, seat: int, channel: str) -> int:
        """The number of a seat's standing consent to an enabled channel. Raises `Refused`."""
        return self._rules.agreement(seat, channel)

    def may_sense(self, seat: int, channel: str) -> str:
        """The role of a seat that has agreed, and whose line would be heard. Raises `Refused`."""
        self.agreement(seat, channel)
        return self._rules.speaking_role(seat)

    def sense(self, seat: int, glimpse: Glimpse) -> None:
        """Take a channel's latest impression of a person, unless they may not be sensed."""
        if events := list(self._senses.take(seat, glimpse)):
            self._commit(events)

    def report(self, failure: str) -> None:
        """Tell the director that a stream channel has been switched off."""
        self._commit(alerts.plugin(self.state, failure))

    def stage(self, scenario: Scenario, ai_roles: Collection[str] = ()) -> None:
        self._commit(self._rules.stage(scenario, ai_roles))

    def seat(self, seat: int, muted: bool = False) -> None:
        if seat not in self.state.seats:
            self._commit(self._rules.seat(seat, muted))

    def unseat(self, seat: int) -> None:
        if seat in self.state.seats:
            self._commit(self._rules.unseat(seat))

    def wake(self) -> None:
        """Do what is due, and take up any lines that are still unread."""
        self._commit(chain(self._rules.void_consents(), self._due()))

    def _role_sensed(self, seat: int, channel: str) -> str | None:
        with suppress(Refused):
            return self.may_sense(seat, channel)
        return None

    def _new_prompter(self, marks: tuple[Mark, ...]) -> Prompter | None:
        if self._pipeline is None:
            return None
        return Prompter(
            self.state, self.scenario, self._pipeline, marks, self._host.now, self._commit
        )

    def _due(self) -> Iterator[ev.Event]:
        scene = self.state.scene
        if scene.status != "running":
            return
        now = scene.playing_time(self._host.now())
        if scene.ends_at is not None and scene.ends_at <= now:
            yield ev.StatusChanged("ended")
            return
        if self._prompter:
            yield from self._prompter.finished_lines(now)
            for role in self._prompter.start_typing(now):
                self._host.show_typing(role)
        if (stalls_at := alerts.stalls_at(self.state)) is not None and stalls_at <= now:
            yield alerts.stalled(self.state)

    def _commit(self, events: Iterable[ev.Event], origin: tuple[str, str] | None = None) -> None:
        for event in chain(events, self._senses.lapsed()):
            entry = ev.Entry(self.state.seq + 1, self._host.now(), event, origin)
            origin = None
            self.state.apply(entry)
            self._host.record(entry)
            if isinstance(event, ev.Staged):
                self._prompter = self._new_prompter(())
            elif self._prompter:
                self._prompter.notice(event)
        self._settle()

    def _settle(self) -> None:
        # An inline dispatcher commits from within `prompt`; loop here instead of recursing.
        self._unsettled = True
        if self._settling:
            return
        self._settling = True
        try:
            while self._unsettled and self._prompter and self._late:
                self._unsettled = False
                self._late.prompt()
                self._prompter.prompt()
        finally:
            self._settling = False
        self._ask_to_wake()

    def _ask_to_wake(self) -> None:
        scene = self.state.scene
        if scene.status != "running":
            return
        if (lapses_at := self._senses.deadline()) is not None:
            self._host.wake_by(lapses_at + _WAKE_MARGIN)
        times = [scene.ends_at, alerts.stalls_at(self.state)]
        if self._prompter:
            times += self._prompter.deadlines()
        if due := [time for time in times if time is not None]:
            self._host.wake_by(scene.resumed_at + min(due) - scene.played + _WAKE_MARGIN)
