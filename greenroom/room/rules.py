"""Turns commands into events, or refuses them.

Each rule is a generator whose events are applied as it yields them, so it refuses before its first.
"""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from greenroom.affect.signals import Glimpse
from greenroom.affect.vocabulary import Emotion, Flag
from greenroom.room import alerts, casting
from greenroom.room import commands as do
from greenroom.room import events as ev
from greenroom.room.screen import screen
from greenroom.room.state import RoomState
from greenroom.room.visibility import Viewer
from greenroom.scenarios.schema import Scenario

MAX_WAITING_ALERTS = 10
Events = Iterator[ev.Event]

_NOT_RUNNING = {
    "waiting": "The scene has not started yet.",
    "paused": "The scene is paused.",
    "ended": "The scene has ended.",
}


class Refused(Exception):
    """A request that is not carried out. The message is fit to show to whoever made it."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


@dataclass
class Rules:
    """`streams` names the enabled stream channels. `glimpses` says how a seat comes across now."""

    state: RoomState
    scenario: Scenario
    affect: bool
    streams: Collection[str]
    glimpses: Callable[[int], tuple[Glimpse, ...]]

    def decide(self, who: Viewer, command: do.Command) -> Events:
        if who.director and isinstance(command, do.DirectorCommand):
            return self._direct(command)
        if who.seat in self.state.seats and isinstance(command, do.ActorCommand):
            return self._act(who.seat, command)
        raise Refused("forbidden", "You are not allowed to do that.")

    def stage(self, scenario: Scenario, ai_roles: Collection[str]) -> Events:
        self.scenario = scenario
        yield ev.Staged(scenario.title, scenario.digest, scenario.minutes and 60 * scenario.minutes)
        yield ev.Cast(casting.fresh(scenario, self.state, ai_roles))

    def seat(self, seat: int, muted: bool = False) -> Events:
        yield ev.Seated(seat)
        if role := casting.first_open(self.state.parts):
            yield ev.Cast(casting.assign(self.state.parts, role, seat))
        if muted:
            yield ev.Muted(seat, True)

    def unseat(self, seat: int) -> Events:
        yield from self._withdraw(seat, None, "server")
        yield ev.Cast(casting.hand_over(self.state.parts, seat))
        yield ev.Unseated(seat)

    def void_consents(self) -> Events:
        """If the operator enables a channel again, people must be asked again."""
        for seat, channels in list(self.state.consents.items()):
            for channel in [name for name in channels if name not in self.streams]:
                yield from self._withdraw(seat, channel, "server")

    def _act(self, seat: int, command: do.ActorCommand) -> Events:
        state = self.state
        match command:
            case do.Say(text=text, emotion=emotion):
                role, text = self.speaking_role(seat), _spoken(text)
                if command.role not in (None, role):
                    raise Refused("no_role", f"You are playing {role} now.")
                if command.scene not in (None, state.scene.number):
                    raise Refused("ended", "A new scene has begun.")
                if flags := screen(text):
                    yield from self._hold(seat, role, text, emotion, flags)
                else:
                    yield from self._line(role, text, emotion, seat, glimpses=self.glimpses(seat))
            case do.Correct(line=line, emotion=emotion):
                spoken = state.scene.find(line)
                if spoken is None or spoken.seat != seat:
                    raise Refused("forbidden", "You can correct only your own recent lines.")
                yield ev.Corrected(line, emotion, seat)
            case do.Call(text=text):
                self._limit_alerts(seat, "call", "Your calls have reached the director.")
                yield ev.Called(seat, text)
                yield alerts.call(state, seat, text)
            case do.TakeRole(role=role):
                if not casting.may_choose(state, seat):
                    raise Refused("forbidden", "Only the director can change your role now.")
                if not self._part(role).open:
                    raise Refused("taken", f"{role} is already taken.")
                yield ev.Cast(casting.assign(state.parts, role, seat))
            case do.Dress(look=look):
                yield self._change(self._own_role(seat), look=look)
            case do.Consent(channel=channel, agreed=True):
                self._expect_enabled(channel)
                if not state.agreement(seat, channel):
                    yield ev.Consented(seat, channel, True)
            case do.Consent(channel=channel):
                yield from self._withdraw(seat, channel, "participant")

    def _direct(self, command: do.DirectorCommand) -> Events:
        state = self.state
        match command:
            case do.Start():
                self._expect_status("waiting", "paused", "ended")
                if state.scene.status == "ended":
                    yield self._replay()
                yield ev.StatusChanged("running")
            case do.Pause():
                self._expect_status("running")
                yield ev.StatusChanged("paused")
            case do.End():
                self._expect_status("running", "paused")
                yield ev.StatusChanged("ended")
            case do.SetTimer(seconds=seconds):
                self._expect_status("waiting", "running", "paused")
                yield ev.TimerSet(seconds)
            case do.Narrate(text=text):
                yield ev.Narrated(_spoken(text))
            case do.Announce(text=text):
                yield ev.Announced(_spoken(text))
            case do.Whisper(seat=seat, text=text):
                yield ev.Whispered(self._seated(seat), _spoken(text))
            case do.Mute(seat=seat, muted=muted):
                yield ev.Muted(self._seated(seat), muted)
            case do.StopSensing(seat=seat, channel=channel):
                yield from self._withdraw(self._seated(seat), channel, "director")
            case do.Hide(line=line):
                yield ev.Hidden(self._existing(line))
            case do.Correct(line=line, emotion=emotion):
                yield ev.Corrected(self._existing(line), emotion)
            case do.Review(held=number, release=release):
                yield from self._review(number, release)
            case do.Acknowledge(alert=number) if number in state.held:
                raise Refused("conflict", "Release this line or keep it back.")
            case do.Acknowledge(alert=number):
                if number in state.alerts:
                    yield ev.Acknowledged(number)
            case do.MarkAi(marked=marked):
                yield ev.AiMarked(marked)
            case do.Rotate():
                if state.scene.status == "ended":
                    yield self._replay()
                yield ev.Cast(casting.rotate(state))
            case _:
                yield from self._direct_role(command, self._part(command.role))

    def _direct_role(self, command: do.RoleCommand, part: ev.Part) -> Events:
        parts, role = self.state.parts, command.role
        match command:
            case do.Assign(seat=seat):
                yield ev.Cast(casting.assign(parts, role, self._seated(seat)))
            case do.Free():
                yield ev.Cast({**parts, role: ev.Part()})
            case do.GiveToAi():
                yield self._change(role, player="ai")
            case do.TakeBack():
                yield self._change(role, player="nobody" if part.seat is None else "pupil")
            case do.Quiet(quiet=quiet):
                yield self._change(role, quiet=quiet)
            case do.SpeakAs(text=text, emotion=emotion):
                if part.by_pupil:
                    raise Refused("conflict", f"A pupil is playing {role}.")
                yield from self._line(role, _spoken(text), emotion, None)
            case do.CueAi(move=move):
                self._expect_status("running")
                if not part.by_ai:
                    raise Refused("conflict", f"The AI is not playing {role}.")
                yield ev.Cued(role, move)

    def _line(
        self,
        role: str,
        text: str,
        emotion: Emotion | None,
        seat: int | None,
        cleared: tuple[Flag, ...] = (),
        glimpses: tuple[Glimpse, ...] = (),
    ) -> Events:
        number = self.state.last_line + 1
        yield ev.Line(
            number, role, text, seat, to_read=self.affect, cleared=cleared, glimpses=glimpses
        )
        if emotion:
            yield ev.Corrected(number, emotion, seat)
        yield from alerts.silent_pupils(self.state)

    def _hold(
        self, seat: int, role: str, text: str, emotion: Emotion | None, flags: tuple[Flag, ...]
    ) -> Events:
        self._limit_alerts(seat, "held", "Your earlier lines are still waiting for the director.")
        # A held line goes by the number of its alert.
        held = ev.Held(
            seat, self.state.last_alert + 1, role, text, flags, emotion, self.glimpses(seat)
        )
        yield held
        yield alerts.held(held)

    def _review(self, number: int, release: bool) -> Events:
        held = self.state.held.get(number)
        if held is None:
            raise Refused("not_found", "That line is no longer held.")
        if release and number < self.state.scene.first_alert:
            raise Refused("conflict", "That line is from an earlier scene. Keep it back.")
        yield ev.Reviewed(held.seat, number, release)
        if release:
            yield from self._line(
                held.role, held.text, held.emotion, held.seat, held.flags, held.glimpses
            )

    def _withdraw(
        self, seat: int, channel: str | None, by: Literal["participant", "director", "server"]
    ) -> Events:
        for agreed in list(self.state.consents.get(seat, ())):
            if channel in (None, agreed):
                yield ev.Consented(seat, agreed, False, by)

    def _replay(self) -> ev.Staged:
        scene = self.state.scene
        return ev.Staged(scene.title, scene.scenario, scene.limit)

    def _change(self, role: str, **changes: object) -> ev.Cast:
        return ev.Cast({**self.state.parts, role: replace(self.state.parts[role], **changes)})

    def speaking_role(self, seat: int) -> str:
        role = self._own_role(seat)
        if self.state.seats[seat].muted:
            raise Refused("muted", "The director has muted you for now.")
        self._expect_status("running")
        return role

    def agreement(self, seat: int, channel: str) -> int:
        """The number of a seat's standing consent to an enabled channel."""
        self._expect_enabled(channel)
        if number := self.state.agreement(seat, channel):
            return number
        raise Refused("no_consent", f"The participant has not agreed to {channel}, or has stopped.")

    def _expect_enabled(self, channel: str) -> None:
        if channel not in self.streams:
            raise Refused("not_enabled", f"The channel {channel} is not enabled on this server.")

    def _own_role(self, seat: int) -> str:
        role = self.state.role_of(seat)
        if role is None or not self.state.parts[role].by_pupil:
            raise Refused("no_role", "You are not playing a role at the moment.")
        return role

    def _expect_status(self, *allowed: ev.Status) -> None:
        if (status := self.state.scene.status) not in allowed:
            raise Refused(status, _NOT_RUNNING.get(status, "The scene is already running."))

    def _limit_alerts(self, seat: int, kind: ev.AlertKind, message: str) -> None:
        waiting = [a for a in self.state.alerts.values() if a.kind == kind and seat in a.seats]
        if len(waiting) >= MAX_WAITING_ALERTS:
            raise Refused("too_many", message)

    def _part(self, role: str) -> ev.Part:
        if role not in self.state.parts:
            raise Refused("not_found", f"There is no role called {role} in this scene.")
        return self.state.parts[role]

    def _seated(self, seat: int) -> int:
        if seat not in self.state.seats:
            raise Refused("not_found", f"Seat {seat} is not in this room.")
        return seat

    def _existing(self, line: int) -> int:
        if not 1 <= line <= self.state.last_line:
            raise Refused("not_found", f"There is no line {line} in this room.")
        return line


def _spoken(text: str) -> str:
    """One line: a line break would let a pupil fake another's row in a transcript."""
    if all(char.isspace() or not char.isprintable() for char in text):
        raise Refused("malformed", "There is nothing to send.")
    return " ".join(text.splitlines())
