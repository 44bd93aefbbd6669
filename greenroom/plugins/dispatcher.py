"""Calls plugins: inline when offline, on a worker thread when live.

A job is a generator that yields each plugin call and is sent its result. So a whole chain of calls
costs one hop to the worker and one back, and a job whose call hangs can carry on elsewhere.
"""

import threading
from collections import Counter, deque
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, Protocol, TypeVar

T = TypeVar("T")

MAX_BATCH = 32
MAX_STUCK_THREADS = 6


@dataclass(slots=True)
class Call:
    """`function(target, argument)`.

    If `batched`, the function takes a list of arguments and returns a list of results, and
    waiting calls to the same target are made together.
    """

    label: str
    deadline: float
    function: Callable[[Any, Any], Any]
    target: Any
    argument: Any = None
    batched: bool = False


class CallFailed(Exception):
    """Thrown into a job when its call raised. The plugin's exception is the cause."""


class CallHung(CallFailed):
    """Thrown into a job when its call was abandoned."""


Job = Generator[Call, Any, T]


class Dispatcher(Protocol):
    def submit(
        self, job: Job[T], done: Callable[[T], object], crashed: Callable[[Exception], object]
    ) -> None:
        """Run the job, then call `done` or `crashed` on the submitting thread."""


def run_inline(job: Job[T]) -> T:
    """Run a job here and now, with no deadlines."""
    try:
        call = next(job)
        while True:
            call = _answer(job, _attempt([call])[0])
    except StopIteration as stop:
        result: T = stop.value
        return result


class InlineDispatcher:
    def submit(
        self, job: Job[T], done: Callable[[T], object], crashed: Callable[[Exception], object]
    ) -> None:
        done(run_inline(job))


@dataclass(slots=True, eq=False)
class _Task:
    job: Job[Any]
    done: Callable[[Any], object]
    crashed: Callable[[Exception], object]
    call: Call


class ThreadDispatcher:
    """One worker, so plugins need no locks. A stuck worker is abandoned and replaced.

    `deliver(function, value)` must run `function(value)` on the submitting thread, which must
    also call `check` a few times a second.
    """

    def __init__(self, deliver: Callable[..., object], now: float) -> None:
        self._deliver = deliver
        self._changed = threading.Condition(threading.Lock())
        self._queue: deque[_Task] = deque()
        self._running: list[_Task] = []
        self._stuck: Counter[str] = Counter()
        self._now = self._started = now
        self._worker: threading.Thread | None = None
        with self._changed:
            self._hire()

    def submit(
        self, job: Job[T], done: Callable[[T], object], crashed: Callable[[Exception], object]
    ) -> None:
        if call := self._step(lambda: next(job), done, crashed):
            with self._changed:
                self._queue.append(_Task(job, done, crashed, call))
                self._changed.notify()

    def check(self, now: float) -> None:
        """Abandon the worker if its call is past the deadline."""
        with self._changed:
            tasks, previous, self._now = self._running, self._now, now
            # The start is known only to the nearest check, so judge as of the one before.
            if not tasks or previous - self._started < tasks[0].call.deadline:
                return
            self._running = []
            self._stuck[tasks[0].call.label] += 1
            self._hire()
            if len(tasks) > 1:
                # Try each alone, so that only the room whose line caused it is affected.
                for task in tasks:
                    task.call = _alone(task.call)
                self._queue.extendleft(tasks)
                return
        self._resume(tasks[0], CallHung(f"gave no answer in {tasks[0].call.deadline:g} s"))

    def close(self) -> None:
        with self._changed:
            self._worker = None
            self._running = []
            self._changed.notify_all()

    def _hire(self) -> None:
        self._worker = threading.Thread(target=self._work, name="plugins", daemon=True)
        self._worker.start()

    def _work(self) -> None:
        me = threading.current_thread()
        while True:
            with self._changed:
                while self._worker is me and not self._queue:
                    self._changed.wait()
                if self._worker is not me:
                    return
                tasks = self._running = self._take()
                self._started = self._now
                calls = [task.call for task in tasks]
            if self._stuck[calls[0].label] >= MAX_STUCK_THREADS:
                results: list[Any] = [CallHung("is still stuck on earlier calls") for _ in calls]
            else:
                results = _attempt(calls)
            with self._changed:
                if self._worker is not me:
                    self._stuck[calls[0].label] -= 1
                    return
                self._running = []
            for task, result in zip(tasks, results, strict=True):
                self._resume(task, result)
            # An idle worker must not keep a person's last frames, or their stream, alive.
            del tasks, calls, results, task, result

    def _take(self) -> list[_Task]:
        first = self._queue.popleft()
        if not first.call.batched:
            return [first]
        alike = [
            task
            for task in islice(self._queue, MAX_BATCH - 1)
            if task.call.batched and task.call.target is first.call.target
        ]
        for task in alike:
            self._queue.remove(task)
        return [first, *alike]

    def _resume(self, task: _Task, result: Any) -> None:
        if call := self._step(lambda: _answer(task.job, result), task.done, task.crashed):
            task.call = call
            with self._changed:
                # A begun job goes first, unless it can now join others in a batch.
                (self._queue.append if call.batched else self._queue.appendleft)(task)
                self._changed.notify()

    def _step(
        self,
        advance: Callable[[], Call],
        done: Callable[[Any], object],
        crashed: Callable[[Exception], object],
    ) -> Call | None:
        try:
            return advance()
        except StopIteration as stop:
            self._deliver(done, stop.value)
        except Exception as error:
            self._deliver(crashed, error)
        return None


def _answer(job: Job[Any], result: Any) -> Call:
    return job.throw(result) if isinstance(result, CallFailed) else job.send(result)


def _alone(call: Call) -> Call:
    def batch_of_one(target: Any, argument: Any) -> Any:
        return call.function(target, [argument])[0]

    return Call(call.label, call.deadline, batch_of_one, call.target, call.argument)


def _attempt(calls: Sequence[Call]) -> list[Any]:
    """Each call's result or failure. A failed batch is tried again one by one."""
    first = calls[0]
    try:
        if first.batched:
            return list(first.function(first.target, [call.argument for call in calls]))
        return [first.function(first.target, first.argument)]
    except (Exception, SystemExit) as error:
        if len(calls) > 1:
            return [_attempt([call])[0] for call in calls]
        failure = CallFailed(f"{type(error).__name__}: {error}")
        failure.__cause__ = error
        return [failure]
