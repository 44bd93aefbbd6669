"""Opens, changes and erases sessions, each change in one transaction with its rooms' events."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from math import ceil
from weakref import WeakValueDictionary

from twisted.internet.defer import Deferred, DeferredLock, FirstError, gatherResults

from greenroom.plugins.catalogue import Catalogue
from greenroom.room.rules import Refused
from greenroom.scenarios.schema import Scenario
from greenroom.stage.database import StoreError
from greenroom.stage.forms import NewSession, Overview, RoomCard, SessionRow
from greenroom.stage.live_room import LiveRoom
from greenroom.stage.rooms import GONE, Rooms
from greenroom.stage.session import OPEN_SECONDS, Session, new_code
from greenroom.stage.store import Store


class Change:
    """A session with all its rooms in memory, while they are being changed."""

    def __init__(self, session: Session, rooms: list[LiveRoom]) -> None:
        self.session = session
        self.rooms = {live.id: live for live in rooms}
        self.writes: list[Deferred[None]] = []

    def room(self, room_id: str) -> LiveRoom:
        if room_id not in self.rooms:
            raise Refused("not_found", "There is no such room in this session.")
        return self.rooms[room_id]


class Sessions:
    def __init__(
        self,
        store: Store,
        rooms: Rooms,
        catalogue: Catalogue,
        wall_clock: Callable[[], float],
        open_sessions: list[Session],
    ) -> None:
        self.wall_clock = wall_clock
        self._store, self._rooms, self._catalogue = store, rooms, catalogue
        self._cache = {session.id: session for session in open_sessions}
        self._codes = {code: s.id for s in open_sessions for code in s.codes()}
        self._locks: WeakValueDictionary[str, DeferredLock] = WeakValueDictionary()

    def is_open(self, session: Session) -> bool:
        return self.wall_clock() < session.open_until

    def expired(self) -> list[str]:
        """The sessions in memory whose time has run out without their being closed."""
        return [s.id for s in self._cache.values() if s.open_until and not self.is_open(s)]

    def with_code(self, code: str) -> str | None:
        """The id of the session that a code belongs to."""
        return self._codes.get(code)

    async def get(self, session_id: str) -> Session:
        if session_id not in self._cache:
            session = await self._store.session(session_id)
            if session is None:
                raise Refused("closed", GONE)
            self._cache.setdefault(session_id, session)
        return self._cache[session_id]

    @asynccontextmanager
    async def change(self, session_id: str) -> AsyncIterator[Change]:
        """The body must not wait, and must refuse before it changes anything."""
        async with self._lock(session_id):
            session = await self.get(session_id)
            change = Change(session, [await self._rooms.get(room.id) for room in session.rooms])
            if any(live.closed for live in change.rooms.values()):
                raise StoreError("a room could not be saved")
            yield change
            await self._save(change)

    async def create(self, form: NewSession) -> Session:
        scenario = self.scenario(form.scenario, form.ai_roles)
        for_pupils = len(scenario.roles) - len(set(form.ai_roles))
        now = self.wall_clock()
        session = Session(
            code=self._free_code(),
            name=form.name,
            created=now,
            open_until=now + OPEN_SECONDS,
            scenario=scenario.name,
            title=scenario.title,
            head_count=form.head_count,
            ai_roles=form.ai_roles,
            practice=form.practice,
        )
        change = Change(session, [])
        self.keep_scenario(change, scenario)
        for _ in range(ceil(form.head_count / for_pupils)):
            self.add_room(change, scenario)
        await self._save(change)
        return session

    def scenario(self, name: str, ai_roles: tuple[str, ...]) -> Scenario:
        """The scenario, if it can be played with those roles kept for the AI."""
        if name not in self._catalogue.scenarios:
            raise Refused("not_found", f"There is no scenario called {name}.")
        scenario = self._catalogue.scenarios[name]
        roles = {role.name for role in scenario.roles}
        if unknown := set(ai_roles) - roles:
            raise Refused("not_found", f"{scenario.title} has no role called {min(unknown)}.")
        if roles == set(ai_roles):
            raise Refused("conflict", "Leave at least one role for a pupil.")
        return scenario

    def keep_scenario(self, change: Change, scenario: Scenario) -> None:
        change.writes.append(self._store.save_scenario(scenario))

    def add_room(self, change: Change, scenario: Scenario) -> LiveRoom:
        session = change.session
        room_id = session.add_room(self._free_code()).id
        # The room's row must precede its first events.
        change.writes.append(self._store.save_session(session))
        live = change.rooms[room_id] = self._rooms.create(room_id, scenario, session.ai_roles)
        return live

    def reopen(self, session: Session) -> None:
        """Codes that another session has taken meanwhile are replaced."""
        session.open_until = self.wall_clock() + OPEN_SECONDS
        if self._codes.get(session.code, session.id) != session.id:
            session.code = self._free_code()
        for room in session.rooms:
            if self._codes.get(room.watch_code, session.id) != session.id:
                room.watch_code = self._free_code()

    async def erase(self, session_id: str) -> None:
        async with self._lock(session_id):
            session = await self.get(session_id)
            try:
                await self._store.erase_session(session_id)
            finally:
                self._cache.pop(session_id, None)
                for room in session.rooms:
                    if live := self._rooms.loaded(room.id):
                        live.close(GONE)
            self._codes = {code: s for code, s in self._codes.items() if s != session_id}

    async def overview(self, session_id: str) -> Overview:
        async with self._lock(session_id):
            session = await self.get(session_id)
            cards = [
                RoomCard(room.id, room.number, room.watch_code, await self._rooms.summary(room.id))
                for room in session.rooms
            ]
        return Overview(
            id=session.id,
            name=session.name,
            scenario=session.scenario,
            code=session.code,
            join_pass=session.join_pass,
            head_count=session.head_count,
            ai_roles=session.ai_roles,
            practice=session.practice,
            open=self.is_open(session),
            locked=session.locked,
            rooms=tuple(cards),
        )

    async def rows(self, before: float) -> list[SessionRow]:
        return [
            SessionRow(
                s.id, s.name, s.title, s.created, self.is_open(s), len(s.rooms), len(s.seats)
            )
            for s in await self._store.sessions(before)
        ]

    def _lock(self, session_id: str) -> DeferredLock:
        return self._locks.setdefault(session_id, DeferredLock())

    def _free_code(self) -> str:
        while (code := new_code()) in self._codes:
            pass
        self._codes[code] = ""
        return code

    async def _save(self, change: Change) -> None:
        session = change.session
        writes = [*change.writes, self._store.save_session(session)]
        writes += [live.saved() for live in change.rooms.values()]
        try:
            await gatherResults(writes, consumeErrors=True)
        except FirstError as error:
            self._cache.pop(session.id, None)
            error.subFailure.raiseException()
        self._cache[session.id] = session
        if self.is_open(session):
            self._codes |= dict.fromkeys(session.codes(), session.id)
