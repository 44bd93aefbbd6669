"""A room with no server, on a simulated clock."""

from collections.abc import Collection, Iterable, Iterator
from math import inf

from greenroom.affect.acts import MAX_LINE_LENGTH
from greenroom.affect.records import Record
from greenroom.corpora.transcripts import Row
from greenroom.plugins.catalogue import SetupError
from greenroom.plugins.company import Company
from greenroom.plugins.dispatcher import InlineDispatcher
from greenroom.room import commands as do
from greenroom.room import events as ev
from greenroom.room.prompter import Pipeline
from greenroom.room.room import Checkpoint, Room
from greenroom.room.visibility import DIRECTOR, Viewer
from greenroom.scenarios.schema import Scenario

THINKING_SECONDS = 3.0
CHARACTERS_A_SECOND = 4.0
LAST_WORD_SECONDS = 20.0


class Rehearsal:
    """A running scene with no time limit, and a simulated pupil in each role but the AI's."""

    def __init__(
        self, scenario: Scenario, company: Company, ai_roles: Collection[str], seed: int = 0
    ) -> None:
        self.log: list[ev.Entry] = []
        self._now, self._wake_at = 0.0, inf
        pipeline = Pipeline(company, InlineDispatcher(), str(seed))
        self.room = Room(self, scenario, pipeline, Checkpoint())
        self.room.stage(scenario, ai_roles)
        for seat in range(1, len(scenario.roles) - len(ai_roles) + 1):
            self.room.seat(seat)
        self.direct(do.SetTimer(None))
        self.direct(do.Start())

    def direct(self, command: do.DirectorCommand) -> None:
        self.room.handle(DIRECTOR, command)

    def act(self, role: str, command: do.ActorCommand) -> None:
        self.room.handle(Viewer(self.room.state.parts[role].seat), command)

    def say(self, role: str, text: str) -> None:
        self.act(role, do.Say(text))

    def wait(self, seconds: float) -> None:
        until = self._now + seconds
        while self._wake_at <= until:
            self._now, self._wake_at = max(self._now, self._wake_at), inf
            self.room.wake()
        self._now = until

    @property
    def lines(self) -> list[ev.Line]:
        return [entry.event for entry in self.log if isinstance(entry.event, ev.Line)]

    def now(self) -> float:
        return self._now

    def record(self, entry: ev.Entry) -> None:
        self.log.append(entry)

    def wake_by(self, time: float) -> None:
        self._wake_at = min(self._wake_at, time)

    def show_typing(self, role: str) -> None:
        """Nobody is watching."""


class RehearsedLine(Record, frozen=True):
    """`held` lines were caught by the rule screen, so no agent saw them."""

    speaker: str
    text: str
    ai: bool
    at: float
    emotion: str | None
    addressees: tuple[str, ...]
    reason: str
    held: bool = False


def rehearse(
    rows: Iterable[Row], scenario: Scenario, company: Company, ai: Iterable[str], seed: int
) -> Iterator[RehearsedLine]:
    """Play a transcript into a room at typing pace. Yields its lines and the AI's, in order."""
    ai_roles = {_role_called(name, scenario) for name in ai}
    rehearsal, scene = None, None
    for row in rows:
        role = _role_called(row.speaker, scenario)
        if len(row.text) > MAX_LINE_LENGTH:
            raise SetupError(
                f"a line of {role} is longer than the limit of {MAX_LINE_LENGTH} characters: "
                f"{row.text[:40]}…"
            )
        if rehearsal is None or row.scene != scene:
            yield from _finish(rehearsal)
            rehearsal, scene = Rehearsal(scenario, company, ai_roles, seed), row.scene
        rehearsal.wait(THINKING_SECONDS + len(row.text) / CHARACTERS_A_SECOND)
        yield from _drain(rehearsal)
        if not row.text.strip():
            yield RehearsedLine(role, row.text, False, round(rehearsal.now(), 1), None, (), "")
        elif role in ai_roles:
            rehearsal.direct(do.SpeakAs(role, row.text))
        else:
            rehearsal.say(role, row.text)
        for number in list(rehearsal.room.state.held):
            rehearsal.direct(do.Review(number, release=False))
    yield from _finish(rehearsal)


def _role_called(name: str, scenario: Scenario) -> str:
    if role := scenario.role_called(name):
        return role
    roles = ", ".join(role.name for role in scenario.roles)
    raise SetupError(f"{name!r} is not a role in {scenario.name}; its roles are: {roles}")


def _finish(rehearsal: Rehearsal | None) -> Iterator[RehearsedLine]:
    if rehearsal:
        rehearsal.wait(LAST_WORD_SECONDS)
        yield from _drain(rehearsal)


def _drain(rehearsal: Rehearsal) -> Iterator[RehearsedLine]:
    entries, rehearsal.log = rehearsal.log, []
    readings = {e.event.line: e.event.reading for e in entries if isinstance(e.event, ev.Read)}
    for entry in entries:
        at = round(entry.at, 1)
        match entry.event:
            case ev.Line(line=line, role=role, text=text, ai=ai):
                read = readings[line]
                yield RehearsedLine(role, text, ai, at, read.emotion, read.addressees, read.reason)
            case ev.Held(role=role, text=text, flags=flags):
                yield RehearsedLine(role, text, False, at, None, (), ", ".join(flags), held=True)
            case ev.Alerted(kind="plugin", text=report):
                raise SetupError(report)
