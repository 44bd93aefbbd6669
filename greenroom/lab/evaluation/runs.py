"""Reads lines through `annotate` and times it."""

import time
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from greenroom.corpora.transcripts import Row
from greenroom.lab.annotation import Annotation, annotate
from greenroom.plugins.company import Company
from greenroom.scenarios.schema import Scenario

_WARM_UP = (Row("A", "Is this seat free?"), Row("B", "yes, sit down and have some lunch"))


class Run(NamedTuple):
    lines: list[Annotation]
    cpu_ms_per_line: float
    start_up_cpu_s: float
    """Loading the channels, and building each scenario's topics."""


def timed_run(
    parts: Sequence[tuple[Iterable[Row], Scenario | None]],
    company: Company,
    reached: Callable[[int], None] = lambda _: None,
    *,
    preview: bool = True,
) -> Run:
    """The times are the whole process's CPU, so a channel's threads count."""
    lines: list[Annotation] = []
    start_up = reading = 0.0
    for rows, scenario in parts:
        began = time.process_time()
        list(annotate(_WARM_UP, company, scenario, preview=preview))
        ready = time.process_time()
        for line in annotate(rows, company, scenario, preview=preview):
            lines.append(line)
            reached(len(lines))
        reading += time.process_time() - ready
        start_up += ready - began
    return Run(lines, 1000 * reading / max(1, len(lines)), start_up)
