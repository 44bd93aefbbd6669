"""From a code to a seat or a sensor's ticket, and from a token to a place in a room."""

from greenroom.room import casting
from greenroom.room import commands as do
from greenroom.room.rules import Refused
from greenroom.room.visibility import AUDIENCE, DIRECTOR, Viewer
from greenroom.stage.clock import AwakeClock
from greenroom.stage.forms import Join, Pair, SensorTicket, Ticket
from greenroom.stage.keys import Holder, Keys, Pairing
from greenroom.stage.live_room import LiveRoom
from greenroom.stage.rooms import Rooms
from greenroom.stage.session import Session, plain_code, session_of
from greenroom.stage.sessions import Change, Sessions
from greenroom.stage.throttle import GuessThrottle

_UNGUESSABLE_LENGTH = 20
_CLOSED = "This session is closed."
_REMOVED = "The director has removed you from this session."
_NO_PAIRING = (
    "That pairing code is not right, or is out of date. Use the one that the participant's page "
    "shows after they agree, and keep that page open."
)


def why_not_here(
    sessions: Sessions, session: Session, room_id: str, viewer: Viewer
) -> Refused | None:
    if viewer.director:
        return None
    if not sessions.is_open(session):
        return Refused("closed", _CLOSED)
    if viewer.seat is None or session.seats.get(viewer.seat) == room_id:
        return None
    if viewer.seat in session.seats:
        return Refused("moved", "You belong in another room.")
    return Refused("removed", _REMOVED)


class Admission:
    def __init__(self, sessions: Sessions, rooms: Rooms, keys: Keys, clock: AwakeClock) -> None:
        self._sessions, self._rooms, self._keys = sessions, rooms, keys
        self.throttle = GuessThrottle(clock, lambda code: bool(sessions.with_code(code)))
        # Apart from the other, so that a mistyped pairing code holds up no class.
        self.pairing_throttle = GuessThrottle(clock, lambda code: bool(self._pairing(code)))

    async def join(self, form: Join, address: str) -> Ticket:
        code = plain_code(form.code)
        # The link's pass cannot be guessed, so it always skips the queue.
        if len(code) < _UNGUESSABLE_LENGTH:
            await self.throttle.check(address, code)
        if not (session_id := self._sessions.with_code(code)):
            raise Refused("wrong_code", "That code is not right. Check it and try again.")
        session = await self._sessions.get(session_id)
        if not self._sessions.is_open(session):
            raise Refused("closed", _CLOSED)
        for room in session.rooms:
            if code == room.watch_code:
                return self._ticket(session, Holder(session.id, room=room.id))
        holder = self._keys.holder(form.token or "")
        if holder is None or holder.session != session.id or holder.seat is None:
            async with self._sessions.change(session.id) as change:
                holder = Holder(session.id, _seat_newcomer(change))
            session = change.session
        return self._ticket(session, holder)

    async def pair(self, form: Pair, address: str) -> SensorTicket:
        code = plain_code(form.code)
        await self.pairing_throttle.check(address, code)
        if not (pairing := self._pairing(code)):
            raise Refused("wrong_code", _NO_PAIRING)
        return SensorTicket(self._keys.sensor_token(pairing), pairing.room, pairing.channel)

    async def claim(self, token: str) -> Ticket:
        holder = self._holder(token)
        return self._ticket(await self._sessions.get(holder.session), holder)

    def viewer(self, token: str, room_id: str) -> Viewer:
        """Who a token makes its bearer. `why_not_here` then says whether they may stay."""
        holder = self._holder(token)
        if holder.session != session_of(room_id) or holder.room not in (None, room_id):
            raise Refused("unauthorised", "That ticket is for another room.")
        return AUDIENCE if holder.seat is None else Viewer(holder.seat)

    def _pairing(self, code: str) -> Pairing | None:
        standing = (pairing for live in self._rooms for pairing in live.sensors.pairings())
        return next((each for each in standing if self._keys.pairing_code(each) == code), None)

    def _holder(self, token: str) -> Holder:
        if holder := self._keys.holder(token):
            return holder
        raise Refused("unauthorised", "Join with your class's code first.")

    def _ticket(self, session: Session, holder: Holder) -> Ticket:
        if not self._sessions.is_open(session):
            raise Refused("closed", _CLOSED)
        room = session.room(holder.room if holder.seat is None else session.seats.get(holder.seat))
        if room is None:
            raise Refused("removed", _REMOVED)
        return Ticket(self._keys.token(holder), room.id, room.number, holder.seat)


def _seat_newcomer(change: Change) -> int:
    session = change.session
    if session.locked or session.full:
        raise Refused("locked", "This class is not taking anyone new. Ask your teacher.")
    live = min(change.rooms.values(), key=_need_of_pupils)
    seat = session.last_seat = session.last_seat + 1
    session.seats[seat] = live.id
    live.room.seat(seat)
    if session.practice and live.room.state.scene.status == "waiting":
        live.room.handle(DIRECTOR, do.Start())
    return seat


def _need_of_pupils(live: LiveRoom) -> tuple[bool, int]:
    """Rooms fill evenly, so that absences leave no pupil alone with the AI."""
    state = live.room.state
    return casting.first_open(state.parts) is None, len(state.seats)
