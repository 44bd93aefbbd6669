"""A progress bar on standard error, shown only to a terminal and erased when it ends."""

import sys
import time
from typing import Self

from rich import progress
from rich.console import Console
from rich.table import Column

_REDRAW_SECONDS = 0.25


class Progress:
    """Drawn by its caller, since a drawing thread's CPU time would count in measurements."""

    def __init__(self, *, wanted: bool = True) -> None:
        self.shown = wanted and sys.stderr.isatty()
        self._bar = progress.Progress(
            progress.TextColumn(
                "{task.description}", markup=False, table_column=Column(no_wrap=True, max_width=40)
            ),
            progress.BarColumn(bar_width=24),
            progress.TaskProgressColumn(),
            progress.TimeRemainingColumn(),
            console=Console(stderr=True),
            auto_refresh=False,
            transient=True,
            redirect_stdout=False,
        )
        self._task = self._bar.add_task("Starting", total=None)
        self._drawn = 0.0

    def __enter__(self) -> Self:
        if self.shown:
            self._bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self.shown:
            self._bar.stop()
            self.shown = False

    def begin(self, title: str, total: int | None = None) -> None:
        if self.shown:
            self._bar.remove_task(self._task)
            self._task = self._bar.add_task(title, total=total)

    def reach(self, done: int) -> None:
        if self.shown and (now := time.monotonic()) - self._drawn >= _REDRAW_SECONDS:
            self._drawn = now
            self._bar.update(self._task, completed=done, refresh=True)
