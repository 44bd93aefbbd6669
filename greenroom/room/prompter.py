"""Keeps a scene's ensemble in step with the log, and times the lines that the AI is typing."""

import logging
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from greenroom.affect.acts import Pose, Say
from greenroom.affect.records import Reading
from greenroom.affect.signals import Glimpse
from greenroom.plugins.company import Company
from greenroom.plugins.dispatcher import Dispatcher
from greenroom.plugins.interfaces import Cue
from greenroom.room import alerts, discretion
from greenroom.room import events as ev
from greenroom.room.ensemble import Ensemble, Mark, Moment, Outcome
from greenroom.room.state import RoomState
from greenroom.scenarios.schema import Scenario

TYPING_SHOWN = 4.5
# However eager a behaviour is, its role cannot flood the room.
SHORTEST_TYPING = 0.5

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Pipeline:
    """What a room needs in order to read lines and run agents."""

    company: Company
    dispatcher: Dispatcher
    seed: str = ""


@dataclass
class _Typing:
    say: Say
    due: float
    shown: bool = False


class Prompter:
    def __init__(
        self,
        state: RoomState,
        scenario: Scenario,
        pipeline: Pipeline,
        marks: tuple[Mark, ...],
        clock: Callable[[], float],
        commit: Callable[[Iterable[ev.Event]], None],
    ) -> None:
        self.marks = marks or (Mark(),)
        self.busy = False
        self._state, self._scene, self._pipeline = state, state.scene, pipeline
        self._clock, self._commit = clock, commit
        self._ensemble = Ensemble(
            scenario, pipeline.company, dict(state.scene.memories), self.marks
        )
        self._typing: dict[str, _Typing] = {}
        self._cues: dict[str, Cue] = {}
        self._wake_at: float | None = None
        self._reading: int | None = None
        # Lines may have been hidden since the marks were saved, so begin from the oldest.
        self._revised: int | None = 0
        self._changed = True
        self._sensed: set[str] = set()
        self._withdrawn = False

    def notice(self, event: ev.Event) -> None:
        """Take note of an event that has just been applied."""
        match event:
            case ev.Hidden(line=line):
                self._typing.clear()
                self._revise(line)
            case ev.Corrected(line=line) if not self._is_waiting(line):
                if line == self._state.last_line:
                    self._typing.clear()
                self._revise(line)
            case ev.Read(reading=reading) if reading.flags:
                # A line already on its way would look like an answer to this one.
                self._typing.clear()
            case ev.Cued(role=role, move=move):
                self._cues[role] = Cue(move)
                self._changed = True
            case ev.Sensed(role=role):
                self._sensed.add(role)
            case ev.Consented(agreed=False):
                self._withdrawn = self._changed = True
            case ev.Cast() | ev.StatusChanged():
                self._typing = {r: t for r, t in self._typing.items() if self._may_speak(r)}
                self._changed = True

    def prompt(self) -> None:
        """Hand the ensemble its next job, if it is free and there is one."""
        scene = self._scene
        if self.busy:
            return
        clock = self._clock()
        now = scene.playing_time(clock)
        changed = self._changed or bool(scene.unread)
        if not changed and not self._sensed and (self._wake_at is None or self._wake_at > now):
            return
        unread = scene.unread[0] if scene.unread else None
        moment = Moment(
            clock=clock,
            now=now,
            seed=f"{self._pipeline.seed}/{self._state.seq}/{now}",
            running=scene.status == "running",
            parts=self._state.parts,
            recent=tuple([spoken.turn for spoken in scene.recent]),
            typing=frozenset(self._typing).union(
                s.turn.speaker for s in scene.unread[1:] if s.turn.ai
            ),
            spoken=scene.spoken_keys.union(typing.say.key for typing in self._typing.values()),
            cues=self._cues,
            unread=unread.turn if unread else None,
            intent=unread.intent if unread else None,
            correction=unread.correction if unread else None,
            glimpses=unread.glimpses if unread else (),
            sensed={role: self._glimpses_of(role) for role in sorted(self._sensed)},
            withdrawn=self._withdrawn,
            revised=self._revised,
            changed=changed,
            delicate=discretion.delicate(self._state),
        )
        self._cues, self._revised, self._changed = {}, None, False
        self._sensed, self._withdrawn = set(), False
        self._reading = unread.turn.line if unread else None
        self.busy = True
        self._pipeline.dispatcher.submit(
            self._ensemble.respond(moment),
            partial(self._done, moment),
            partial(self._crashed, moment),
        )

    def deadlines(self) -> Iterator[float]:
        """The playing times at which something is due."""
        if self._wake_at is not None and not self.busy:
            yield self._wake_at
        for typing in self._typing.values():
            if not typing.shown:
                yield typing.due - TYPING_SHOWN
            elif not self._awaits_flags():
                yield typing.due

    def start_typing(self, now: float) -> Iterator[str]:
        """The roles that should now be seen to type."""
        for role, typing in self._typing.items():
            if not typing.shown and typing.due - TYPING_SHOWN <= now:
                typing.shown = True
                yield role

    def finished_lines(self, now: float) -> Iterator[ev.Line]:
        for role, typing in list(self._typing.items()):
            if typing.due <= now and not self._awaits_flags():
                del self._typing[role]
                say = typing.say
                intent = say.intent and replace(say.intent, channel="ai")
                text = " ".join(say.text.splitlines())
                yield ev.Line(self._state.last_line + 1, role, text, None, True, say.key, intent)

    def _glimpses_of(self, role: str) -> tuple[Glimpse, ...]:
        return tuple(each.glimpse for each in self._scene.sensed[role].values() if each.glimpse)

    def _awaits_flags(self) -> bool:
        """A person's unread line may turn out to be flagged, so the AI must not follow it yet."""
        return any(not spoken.turn.ai for spoken in self._scene.unread)

    def _is_waiting(self, line: int) -> bool:
        return line != self._reading and any(s.turn.line == line for s in self._scene.unread)

    def _revise(self, line: int) -> None:
        self._revised = line if self._revised is None else min(line, self._revised)
        self._changed = True

    def _may_speak(self, role: str, cued: bool = False) -> bool:
        return self._scene.status == "running" and self._state.parts[role].lets_ai_speak(cued)

    def _done(self, moment: Moment, outcome: Outcome) -> None:
        if self._state.scene is not self._scene:
            return
        self.busy, self._reading = False, None
        self.marks, self._wake_at = outcome.marks, outcome.wake_at
        self._commit(self._events(moment, outcome))

    def _crashed(self, moment: Moment, error: Exception) -> None:
        log.error("The pipeline failed", exc_info=error)
        report = f"A line could not be read ({type(error).__name__}). The scene goes on."
        checked = not self._pipeline.company.flagging
        self._done(moment, Outcome(Reading(), checked, reports=[report], marks=self.marks))

    def _events(self, moment: Moment, outcome: Outcome) -> Iterator[ev.Event]:
        scene, state = self._scene, self._state
        line = moment.unread.line if moment.unread else None
        # If its writer withdrew meanwhile, the line is read again without those glimpses.
        spoken = scene.find(line) if line else None
        stale = spoken is not None and spoken.glimpses != moment.glimpses
        if line and outcome.reading and line not in state.hidden and not stale:
            yield ev.Read(line, outcome.reading)
            yield from alerts.after_reading(state, outcome.checked)
        for slot, memory in outcome.memories.items():
            yield ev.Remembered(slot, memory)
        for report in outcome.reports:
            yield from alerts.plugin(state, report)
        if self._revised is not None or stale:
            # These acts may answer a line that was hidden or corrected meanwhile.
            self._cues = moment.cues | self._cues
            return
        poses = {r: pose for r, pose in outcome.poses.items() if pose != scene.poses.get(r, Pose())}
        if self._withdrawn:
            # They may show what has just been withdrawn, and are about to be worked out again.
            poses = {}
        if moment.revised:
            # Whoever joins later never sees a hidden line's poses, so give them all again.
            yield ev.Posed(scene.poses | poses)
        elif poses:
            yield ev.Posed(poses, line)
        now = scene.playing_time(self._clock())
        for role, say in outcome.says.items():
            if self._may_speak(role, cued=role in moment.cues):
                self._typing[role] = _Typing(say, now + max(say.after, SHORTEST_TYPING))
