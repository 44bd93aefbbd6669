"""SQLite off the reactor, with group commits."""

import logging
import sqlite3
import threading
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from queue import SimpleQueue
from typing import Any, TypeVar

from filelock import FileLock, Timeout
from twisted.internet.defer import Deferred

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

FILE_NAME = "greenroom.sqlite"
FORMAT_VERSION = 1

log = logging.getLogger(__name__)


class StoreError(Exception):
    """The store could not be opened, read or written. Nothing was changed."""


@dataclass(slots=True)
class _Request:
    prepare: Callable[[], Work[Any]]
    result: Deferred[Any]
    scrub: bool


class Database:
    """All work asked for in one turn of the reactor shares one transaction, and so one fate."""

    def __init__(self, folder: Path, schema: str, reactor: Any) -> None:
        self._reactor = reactor
        self._waiting: list[_Request] = []
        self._busy = False
        self._batches: SimpleQueue[tuple[list[Work[Any]], list[_Request]] | None] = SimpleQueue()
        self._lock = FileLock(folder / "greenroom.lock", blocking=False, thread_local=False)
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock.acquire()
            self.connection = _open(folder / FILE_NAME, schema)
        except Timeout:
            raise StoreError(f"another Greenroom server is already using {folder}") from None
        except (OSError, sqlite3.Error) as error:
            self._lock.release()
            raise StoreError(f"{folder / FILE_NAME} cannot be opened: {error}") from None
        self._thread = threading.Thread(target=self._serve, name="store", daemon=True)
        self._thread.start()

    def run(self, work: Work[T], *, scrub: bool = False) -> Deferred[T]:
        """Fires once `work` is on disk. `scrub` then clears deleted text from the files."""
        return self.run_prepared(lambda: work, scrub=scrub)

    def run_prepared(self, prepare: Callable[[], Work[T]], *, scrub: bool = False) -> Deferred[T]:
        """Like `run`, with the work made at the last moment before its transaction begins."""
        request = _Request(prepare, Deferred(), scrub)
        self._waiting.append(request)
        if not self._busy:
            self._busy = True
            self._reactor.callLater(0, self._flush)
        return request.result

    def close(self) -> None:
        self._batches.put(None)
        self._thread.join()
        self.connection.close()
        self._lock.release()

    def _flush(self) -> None:
        requests, self._waiting = self._waiting, []
        self._busy = bool(requests)
        if requests:
            self._batches.put(([request.prepare() for request in requests], requests))

    def _serve(self) -> None:
        while batch := self._batches.get():
            works, requests = batch
            try:
                with self.connection as connection:
                    connection.execute("BEGIN")
                    results = [work(connection) for work in works]
            except Exception as error:
                log.error("The store failed: %s", error)
                self._reactor.callFromThread(self._fail, requests, str(error))
                continue
            for index, request in enumerate(requests):
                if request.scrub:
                    results[index] = self._scrub()
            self._reactor.callFromThread(self._deliver, requests, results)

    def _scrub(self) -> StoreError | None:
        # Moving rows between pages can leave copies that secure_delete does not reach.
        try:
            self.connection.execute("VACUUM")
            busy, _, _ = self.connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        except sqlite3.Error as error:
            return StoreError(f"deleted, but traces may remain in the file: {error}")
        return StoreError("deleted, but another program holds the file open") if busy else None

    def _fail(self, requests: list[_Request], cause: str) -> None:
        # Work asked for since then may rest on the work that failed.
        requests, self._waiting = [*requests, *self._waiting], []
        self._deliver(requests, [StoreError(cause) for _ in requests])

    def _deliver(self, requests: list[_Request], results: list[Any]) -> None:
        for request, result in zip(requests, results, strict=True):
            if isinstance(result, Exception):
                request.result.errback(result)
            else:
                request.result.callback(result)
        self._flush()


def _open(path: Path, schema: str) -> sqlite3.Connection:
    path.touch(mode=0o600)
    connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    try:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > FORMAT_VERSION:
            raise sqlite3.DatabaseError("a newer Greenroom wrote it")
        connection.executescript(
            """
            PRAGMA journal_mode = WAL;
            PRAGMA synchronous = FULL;
            PRAGMA fullfsync = ON;
            PRAGMA secure_delete = ON;
            PRAGMA foreign_keys = ON;
            """
        )
        if version == 0:
            connection.executescript(
                f"BEGIN; {schema} PRAGMA user_version = {FORMAT_VERSION}; COMMIT;"
            )
    except sqlite3.Error:
        connection.close()
        raise
    return connection
