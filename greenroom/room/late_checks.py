"""Checks for flags the pupils' lines that left the stage unread.

Hiding a line or staging a new scene ends its part in the play, but not the director's need to know.
"""

import logging
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from greenroom.affect.records import Reading, Utterance
from greenroom.affect.vocabulary import Flag
from greenroom.plugins.guard import Health
from greenroom.room import alerts
from greenroom.room import events as ev
from greenroom.room.prompter import Pipeline
from greenroom.room.reader import Reader
from greenroom.room.state import RoomState, Spoken

log = logging.getLogger(__name__)


class LateChecks:
    def __init__(
        self,
        state: RoomState,
        pipeline: Pipeline,
        clock: Callable[[], float],
        commit: Callable[[Iterable[ev.Event]], None],
    ) -> None:
        self.busy = False
        self._state, self._pipeline, self._clock, self._commit = state, pipeline, clock, commit
        self._health = Health()
        self._reader = Reader(pipeline.company, self._health)

    def prompt(self) -> None:
        """Have the oldest such line read, on its own, unless one is being read."""
        if self.busy or not self._state.leftovers:
            return
        spoken = self._state.leftovers[0]
        self.busy, self._health.now = True, self._clock()
        self._pipeline.dispatcher.submit(
            self._reader.read(Utterance(spoken.turn.speaker, spoken.turn.text)),
            partial(self._done, spoken),
            partial(self._crashed, spoken),
        )

    def _done(self, spoken: Spoken, reading: Reading) -> None:
        self.busy = False
        self._commit(self._events(spoken, reading.flags, self._reader.checked))

    def _crashed(self, spoken: Spoken, error: Exception) -> None:
        log.error("A late check failed", exc_info=error)
        self.busy = False
        self._commit(self._events(spoken, (), not self._pipeline.company.flagging))

    def _events(self, spoken: Spoken, flags: tuple[Flag, ...], checked: bool) -> Iterator[ev.Event]:
        yield ev.CheckedLate(spoken.turn.line, flags)
        yield from alerts.after_check(self._state, spoken, flags, checked)
        reports, self._health.reports = self._health.reports, []
        for report in reports:
            yield from alerts.plugin(self._state, report)
