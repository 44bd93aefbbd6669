import threading
from queue import SimpleQueue

import pytest

from greenroom.plugins.dispatcher import (
    MAX_STUCK_THREADS,
    Call,
    CallFailed,
    ThreadDispatcher,
)


class Bench:
    """A dispatcher on a clock that the test turns, with a gate at which calls can be held."""

    def __init__(self):
        self.results, self.entered = SimpleQueue(), SimpleQueue()
        self.gate = threading.Event()
        self.batches = []
        self.now = 0
        self.dispatcher = ThreadDispatcher(lambda function, value: function(value), self.now)

    def submit(self, *calls):
        def job():
            results = []
            for call in calls:
                try:
                    results.append((yield call))
                except CallFailed as failure:
                    results.append(type(failure).__name__)
            return results

        self.dispatcher.submit(job(), self.results.put, self.results.put)

    def hold(self, *_):
        self.entered.put(True)
        self.gate.wait()
        return "released"

    def double(self, _, numbers):
        self.batches.append(numbers)
        if "hang" in numbers:
            self.hold()
        return [number + number for number in numbers]

    def held_call(self):
        return Call("slow", 2, self.hold, None)

    def batch_call(self, number):
        return Call("doubler", 2, self.double, self, number, batched=True)

    def overrun(self):
        self.entered.get(timeout=10)
        for _ in range(3):
            self.now += 1
            self.dispatcher.check(self.now)

    def take(self, count):
        return [self.results.get(timeout=10) for _ in range(count)]


@pytest.fixture
def bench():
    bench = Bench()
    yield bench
    bench.gate.set()
    bench.dispatcher.close()


def queue_behind_a_held_call(bench, numbers):
    bench.submit(bench.held_call())
    for number in numbers:
        bench.submit(bench.batch_call(number))


def test_waiting_calls_share_a_batch_and_one_bad_input_fails_alone(bench):
    queue_behind_a_held_call(bench, [1, None, 3])
    bench.gate.set()
    assert bench.take(4) == [["released"], [2], ["CallFailed"], [6]]
    assert bench.batches[0] == [1, None, 3]


def test_a_slow_call_within_its_deadline_is_left_alone(bench):
    bench.submit(bench.held_call())
    bench.entered.get(timeout=10)
    bench.dispatcher.check(1.9)
    bench.dispatcher.check(2.1)
    bench.gate.set()
    assert bench.take(1) == [["released"]]


def test_a_job_carries_on_past_a_hung_call_whose_late_answer_is_dropped(bench):
    bench.submit(bench.held_call(), bench.batch_call(4))
    bench.overrun()
    assert bench.take(1) == [["CallHung", 8]]
    bench.gate.set()
    bench.submit(bench.batch_call(5))
    assert bench.take(1) == [[10]]


def test_a_hung_batch_costs_only_the_job_that_caused_it(bench):
    queue_behind_a_held_call(bench, [1, "hang", 3])
    for _ in range(3):
        bench.overrun()
    assert sorted(map(str, bench.take(4))) == ["['CallHung']", "['CallHung']", "[2]", "[6]"]


def test_a_plugin_that_always_hangs_takes_a_bounded_number_of_threads(bench):
    for _ in range(MAX_STUCK_THREADS + 20):
        bench.submit(bench.held_call())
    for _ in range(MAX_STUCK_THREADS):
        bench.overrun()
    assert bench.take(MAX_STUCK_THREADS + 20) == [["CallHung"]] * (MAX_STUCK_THREADS + 20)
    assert bench.entered.empty()
