"""Restarts a rehearsal's room, and makes its readings lag."""

from collections import deque

import msgspec

from greenroom.plugins.dispatcher import InlineDispatcher, run_inline
from greenroom.room.prompter import Pipeline
from greenroom.room.room import Checkpoint, Room


class Lagging:
    """A dispatcher that works only when told to."""

    def __init__(self):
        self.jobs = deque()

    def submit(self, job, done, crashed):
        self.jobs.append((job, done, crashed))

    def finish(self):
        while self.jobs:
            job, done, _ = self.jobs.popleft()
            done(run_inline(job))

    def crash(self):
        _, _, crashed = self.jobs.popleft()
        crashed(RuntimeError())


def saved(play):
    return msgspec.json.encode(play.room.checkpoint())


def restart(play, company, stored, dispatcher=None):
    checkpoint = msgspec.json.decode(stored, type=Checkpoint)
    checkpoint.catch_up(play.log[checkpoint.state.seq :])
    pipeline = Pipeline(company, dispatcher or InlineDispatcher())
    play.room = Room(play, play.room.scenario, pipeline, checkpoint)
    play.room.wake()


def lagging(play, company):
    dispatcher = Lagging()
    restart(play, company, saved(play), dispatcher)
    dispatcher.finish()
    return dispatcher
