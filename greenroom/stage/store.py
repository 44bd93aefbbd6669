"""What is kept on disk: sessions, and their rooms' logs, checkpoints and summaries."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from sqlite3 import Connection
from typing import Any

import msgspec
from twisted.internet.defer import Deferred

from greenroom.room.events import Entry
from greenroom.room.room import Checkpoint
from greenroom.room.views import Summary
from greenroom.scenarios.schema import Scenario
from greenroom.stage.database import Database, StoreError, Work
from greenroom.stage.session import Session

SESSIONS_A_PAGE = 50

_SCHEMA = """
CREATE TABLE secrets (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE scenarios (digest TEXT PRIMARY KEY, body BLOB NOT NULL);
CREATE TABLE sessions (
    id TEXT PRIMARY KEY, created REAL NOT NULL, open_until REAL NOT NULL, body BLOB NOT NULL
);
CREATE INDEX sessions_by_age ON sessions (created);
CREATE TABLE rooms (
    id TEXT PRIMARY KEY,
    session TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    epoch INTEGER NOT NULL DEFAULT 0,
    head INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX rooms_by_session ON rooms (session);
CREATE TABLE events (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    body BLOB NOT NULL,
    PRIMARY KEY (room, seq)
);
CREATE TABLE checkpoints (room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE, body BLOB);
CREATE TABLE summaries (room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE, body BLOB);
"""

_encode = msgspec.json.encode
_decode_entry = msgspec.json.Decoder(Entry).decode


@dataclass(slots=True)
class Append:
    """Entries that follow `head`, from the writer that holds `epoch`."""

    room: str
    epoch: int
    head: int
    entries: list[Entry]
    checkpoint: Checkpoint | None = None
    summary: Summary | None = None


class Store:
    def __init__(self, folder: Path, reactor: Any) -> None:
        self._database = Database(folder, _SCHEMA, reactor)
        self.close = self._database.close

    def start_up(self, now: float) -> tuple[dict[str, str], list[Session]]:
        """The secrets and the open sessions. Blocks, so call it before serving."""
        db = self._database.connection
        try:
            fresh = [(name, secrets.token_urlsafe(24)) for name in ("signing", "director")]
            db.executemany("INSERT OR IGNORE INTO secrets VALUES (?, ?)", fresh)
            rows = db.execute("SELECT body FROM sessions WHERE open_until > ?", (now,))
            sessions = [msgspec.json.decode(body, type=Session) for (body,) in rows]
            return dict(db.execute("SELECT name, value FROM secrets")), sessions
        except (db.Error, msgspec.DecodeError) as error:
            raise StoreError(f"the stored sessions cannot be read: {error}") from None

    def save_secret(self, name: str, value: str) -> Deferred[None]:
        return self._write("REPLACE INTO secrets VALUES (?, ?)", name, value)

    def save_scenario(self, scenario: Scenario) -> Deferred[None]:
        sql = "INSERT OR IGNORE INTO scenarios VALUES (?, ?)"
        return self._write(sql, scenario.digest, _encode(scenario))

    async def scenario(self, digest: str) -> Scenario:
        sql = "SELECT body FROM scenarios WHERE digest = ?"
        found: list[Scenario] = await self._read(Scenario, sql, digest)
        return found[0]

    def save_session(self, session: Session) -> Deferred[None]:
        row = (session.id, session.created, session.open_until, _encode(session))
        rooms = [(room.id, session.id) for room in session.rooms]

        def work(db: Connection) -> None:
            db.execute(
                "INSERT INTO sessions VALUES (?, ?, ?, ?) ON CONFLICT (id) "
                "DO UPDATE SET open_until = excluded.open_until, body = excluded.body",
                row,
            )
            db.executemany("INSERT OR IGNORE INTO rooms (id, session) VALUES (?, ?)", rooms)

        return self._database.run(work)

    async def session(self, session_id: str) -> Session | None:
        found = await self._read(Session, "SELECT body FROM sessions WHERE id = ?", session_id)
        return found[0] if found else None

    def sessions(self, before: float) -> Deferred[list[Session]]:
        sql = "SELECT body FROM sessions WHERE created < ? ORDER BY created DESC LIMIT ?"
        return self._read(Session, sql, before, SESSIONS_A_PAGE)

    def erase_session(self, session_id: str) -> Deferred[None]:
        return self._write("DELETE FROM sessions WHERE id = ?", session_id, scrub=True)

    async def summary(self, room: str) -> Summary:
        sql = "SELECT body FROM summaries WHERE room = ?"
        found: list[Summary] = await self._read(Summary, sql, room)
        return found[0]

    def take_room(self, room: str) -> Deferred[tuple[int, Checkpoint] | None]:
        """Become the room's only writer, and get the epoch that proves it and the room's state."""

        def work(db: Connection) -> tuple[int, Checkpoint] | None:
            db.execute("UPDATE rooms SET epoch = epoch + 1 WHERE id = ?", (room,))
            epoch = db.execute("SELECT epoch FROM rooms WHERE id = ?", (room,)).fetchone()
            if epoch is None:
                return None
            saved = db.execute("SELECT body FROM checkpoints WHERE room = ?", (room,)).fetchone()
            checkpoint = msgspec.json.decode(saved[0], type=Checkpoint) if saved else Checkpoint()
            checkpoint.catch_up(_entries(db, room, checkpoint.state.seq, 2**62))
            return epoch[0], checkpoint

        return self._database.run(work)

    def entries(self, room: str, after: int, through: int = 2**62) -> Deferred[list[Entry]]:
        return self._database.run(lambda db: _entries(db, room, after, through))

    def append(self, prepare: Callable[[], Append]) -> Deferred[bool]:
        """False, with nothing written, if another writer has taken the room or it is erased."""
        return self._database.run_prepared(lambda: _appending(prepare()))

    def _write(self, sql: str, *values: object, scrub: bool = False) -> Deferred[None]:
        def work(db: Connection) -> None:
            db.execute(sql, values)

        return self._database.run(work, scrub=scrub)

    def _read(self, kind: type[Any], sql: str, *values: object) -> Deferred[list[Any]]:
        return self._database.run(
            lambda db: [msgspec.json.decode(body, type=kind) for (body,) in db.execute(sql, values)]
        )


def _entries(db: Connection, room: str, after: int, through: int) -> list[Entry]:
    sql = "SELECT body FROM events WHERE room = ? AND seq > ? AND seq <= ? ORDER BY seq"
    return [_decode_entry(body) for (body,) in db.execute(sql, (room, after, through))]


def _appending(append: Append) -> Work[bool]:
    # Encoded here, on the room's thread, because the checkpoint is the live state.
    room, head = append.room, append.head + len(append.entries)
    rows = [(room, entry.seq, _encode(entry)) for entry in append.entries]
    checkpoint = append.checkpoint and _encode(append.checkpoint)
    summary = append.summary and _encode(append.summary)

    def work(db: Connection) -> bool:
        sql = "UPDATE rooms SET head = ? WHERE id = ? AND epoch = ? AND head = ?"
        if not db.execute(sql, (head, room, append.epoch, append.head)).rowcount:
            return False
        db.executemany("INSERT INTO events VALUES (?, ?, ?)", rows)
        if checkpoint:
            db.execute("REPLACE INTO checkpoints VALUES (?, ?)", (room, checkpoint))
        if summary:
            db.execute("REPLACE INTO summaries VALUES (?, ?)", (room, summary))
        return True

    return work
