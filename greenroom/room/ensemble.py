"""A scene's pipeline: line, reading, moods, behaviours, bodies.

It runs off the room's thread, one job at a time, so it is handed a `Moment` and hands back an
`Outcome`, and never touches the room's state.
"""

from dataclasses import dataclass, field
from random import Random

from greenroom.affect.acts import Express, Pose, Say, Wake
from greenroom.affect.records import Reading, Record, Turn, Utterance
from greenroom.affect.signals import Bearing, Glimpse
from greenroom.affect.vocabulary import Emotion
from greenroom.plugins.company import Company
from greenroom.plugins.dispatcher import Job
from greenroom.plugins.guard import Health
from greenroom.plugins.interfaces import Cue, View
from greenroom.room import discretion
from greenroom.room.agent import Agent
from greenroom.room.events import Memory, Part
from greenroom.room.reader import Reader
from greenroom.scenarios.schema import Scenario

# Together these stay inside `state.WINDOW`, so the lines after any mark are still at hand.
LINES_PER_MARK = 20
KEPT_MARKS = 3


class Mark(Record, frozen=True):
    """Every role's mood just after a line."""

    line: int = 0
    moods: dict[str, Memory | None] = {}


@dataclass(slots=True, kw_only=True)
class Moment:
    clock: float
    now: float
    seed: str
    running: bool
    parts: dict[str, Part]
    recent: tuple[Turn, ...]
    typing: frozenset[str]
    spoken: frozenset[str]
    cues: dict[str, Cue]
    unread: Turn | None
    intent: Reading | None
    correction: Emotion | None
    glimpses: tuple[Glimpse, ...]
    # The present impressions of each role whose impressions have changed since the last moment.
    sensed: dict[str, tuple[Glimpse, ...]]
    # Someone has withdrawn their consent, so moods must forget what sensors told them.
    withdrawn: bool
    # The earliest line that was hidden or corrected since the last moment.
    revised: int | None
    # Something other than time has changed, so every behaviour is asked, and not only those due.
    changed: bool
    delicate: bool


@dataclass(slots=True)
class Outcome:
    reading: Reading | None = None
    # False if a channel that raises flags did not get to read the line.
    checked: bool = True
    says: dict[str, Say] = field(default_factory=dict)
    poses: dict[str, Pose] = field(default_factory=dict)
    memories: dict[str, Memory] = field(default_factory=dict)
    reports: list[str] = field(default_factory=list)
    marks: tuple[Mark, ...] = ()
    wake_at: float | None = None


class Ensemble:
    def __init__(
        self,
        scenario: Scenario,
        company: Company,
        memories: dict[str, Memory],
        marks: tuple[Mark, ...],
    ) -> None:
        self._setting = scenario.setting
        self._health = Health()
        self._reader = Reader(company, self._health)
        self._agents = {
            role.name: Agent(role, scenario, company.catalogue, self._health, memories)
            for role in scenario.roles
        }
        self._marks = marks
        self._lines_since_mark = 0
        self._wakes: dict[str, float] = {}
        self._bearings: dict[str, Bearing] = {}

    def respond(self, moment: Moment) -> Job[Outcome]:
        self._health.now = moment.clock
        outcome = Outcome()
        heard, recent = None, moment.recent
        if moment.revised is not None or moment.withdrawn:
            yield from self._rewind(0 if moment.withdrawn else moment.revised or 0, recent)
            if recent and recent[-1].line == moment.revised:
                heard = recent[-1]
        for name, glimpses in moment.sensed.items():
            yield from self._sense(name, glimpses, moment.now)
        if turn := moment.unread:
            outcome.reading = moment.intent or (
                yield from self._reader.read(
                    Utterance(turn.speaker, turn.text, recent, self._setting)
                )
            )
            outcome.checked = moment.intent is not None or self._reader.checked
            if moment.glimpses:
                outcome.reading = yield from self._reader.blend(outcome.reading, moment.glimpses)
            heard = turn.read_as(outcome.reading, moment.correction)
            recent = (*recent, heard)
            yield from self._feel(heard)
            speech = Say(turn.text, intent=heard.reading)
            if pose := (yield from self._agents[turn.speaker].perform(speech)):
                outcome.poses[turn.speaker] = pose
        yield from self._behave(moment, recent, heard, outcome)
        outcome.reports, self._health.reports = self._health.reports, []
        outcome.marks = self._marks
        outcome.wake_at = min(self._wakes.values(), default=None)
        return outcome

    def _sense(self, name: str, glimpses: tuple[Glimpse, ...], now: float) -> Job[None]:
        before = self._bearings.pop(name, None)
        if not glimpses:
            return
        reading = yield from self._reader.blend(None, glimpses)
        surest_first = sorted(glimpses, key=lambda glimpse: -glimpse.confidence)
        gesture = next((glimpse.gesture for glimpse in surest_first if glimpse.gesture), None)
        if before and (before.reading.emotion, before.gesture) == (reading.emotion, gesture):
            self._bearings[name] = Bearing(reading, gesture, before.since)
        else:
            self._bearings[name] = Bearing(reading, gesture, now)
            yield from self._agents[name].sense(self._bearings[name])

    def _feel(self, turn: Turn) -> Job[None]:
        for agent in self._agents.values():
            if discretion.may_stir(turn, agent.name):
                yield from agent.feel(turn)
        self._lines_since_mark += 1
        if self._lines_since_mark >= LINES_PER_MARK:
            moods = {}
            for name, agent in self._agents.items():
                moods[name] = yield from agent.save_mood()
            self._marks = (*self._marks, Mark(turn.line, moods))[-KEPT_MARKS:]
            self._lines_since_mark = 0

    def _rewind(self, line: int, recent: tuple[Turn, ...]) -> Job[None]:
        """Put the moods back to before a line, then have them feel what the log now says."""
        self._marks = tuple(mark for mark in self._marks if mark.line < line) or self._marks[:1]
        mark = self._marks[-1]
        self._lines_since_mark = 0
        for name, agent in self._agents.items():
            agent.restore_mood(mark.moods.get(name))
        for turn in recent:
            if turn.line > mark.line:
                yield from self._feel(turn)

    def _behave(
        self, moment: Moment, recent: tuple[Turn, ...], heard: Turn | None, outcome: Outcome
    ) -> Job[None]:
        rng = Random(moment.seed)
        parts, typing, spoken = moment.parts, moment.typing, moment.spoken
        people = tuple(role for role, part in parts.items() if part.by_pupil)
        ai_roles = tuple(role for role, part in parts.items() if part.by_ai)
        flagged = [turn for turn in recent if turn.reading.flags]
        hushed = discretion.hushed(recent)
        if flagged:
            recent, heard = (
                tuple(map(discretion.veiled, recent)),
                heard and discretion.veiled(heard),
            )
        addressed = heard.reading.addressees if heard else ()
        # Whoever was addressed gets the first chance to answer.
        for name in sorted(parts, key=lambda role: (role not in addressed, rng.random())):
            agent, part, cue = self._agents[name], parts[name], moment.cues.get(name)
            changed = moment.changed or name in moment.sensed
            slots = [s for s in agent.behaviours if changed or self._is_due(s, moment.now)]
            if not slots:
                continue
            allowed = part.lets_ai_speak(cued=cue is not None) and (cue is not None or not hushed)
            view = View(
                now=moment.now,
                rng=rng,
                mood=(yield from agent.feeling(moment.now)),
                bearing=self._bearings.get(name),
                recent=recent,
                heard=heard,
                may_speak=moment.running and allowed,
                cue=cue,
                delicate=moment.delicate or hushed,
                people=people,
                ai_roles=ai_roles,
                typing=typing,
                spoken=spoken,
            )
            for slot in slots:
                yield from self._run(agent, slot, view, outcome)
            say = outcome.says.get(name)
            if say and discretion.repeats(say.text, flagged):
                del outcome.says[name]
            elif say:
                typing, spoken = typing | {name}, spoken | {say.key}

    def _is_due(self, slot: str, now: float) -> bool:
        return slot in self._wakes and self._wakes[slot] <= now

    def _run(self, agent: Agent, slot: str, view: View, outcome: Outcome) -> Job[None]:
        self._wakes.pop(slot, None)
        acts, memory = yield from agent.act(slot, view)
        if memory:
            outcome.memories[slot] = memory
        for act in acts:
            match act:
                case Say() if view.may_speak:
                    outcome.says[agent.name] = act
                case Express():
                    if pose := (yield from agent.perform(act)):
                        outcome.poses[agent.name] = pose
                case Wake(after=after):
                    self._wakes[slot] = view.now + after
