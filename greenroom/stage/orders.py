"""The director's orders to a whole class."""

from greenroom.room import commands as do
from greenroom.room.rules import Refused
from greenroom.room.state import REMEMBERED_IDS
from greenroom.room.visibility import DIRECTOR
from greenroom.stage import forms
from greenroom.stage.admission import why_not_here
from greenroom.stage.live_room import LiveRoom
from greenroom.stage.sessions import Change, Sessions

MAX_ROOMS = forms.MAX_HEAD_COUNT

# The same line or alert number means something else in each room.
_ONE_ROOM_ONLY = (do.Hide, do.Correct, do.Review, do.Acknowledge)


async def carry_out(sessions: Sessions, session_id: str, form: forms.Order) -> None:
    async with sessions.change(session_id) as change:
        session = change.session
        if form.id in session.order_ids:
            return
        match form.order:
            case forms.Direct(command=command, room=str(room)):
                change.room(room).room.handle(DIRECTOR, command)
            case forms.Direct(command=command):
                _direct_everywhere(change, command)
            case forms.MoveSeat(seat=seat, room=room):
                _move(change, seat, change.room(room))
            case forms.RemoveSeat(seat=seat):
                _room_of(change, seat).room.unseat(seat)
                del session.seats[seat]
            case forms.ChangeScenario(scenario=name, ai_roles=ai_roles):
                scenario = sessions.scenario(name, ai_roles)
                sessions.keep_scenario(change, scenario)
                session.scenario, session.title = scenario.name, scenario.title
                session.ai_roles = ai_roles
                for live in change.rooms.values():
                    live.room.stage(scenario, ai_roles)
            case forms.AddRoom():
                _add_room(sessions, change)
            case forms.Lock(locked=locked):
                session.locked = locked
            case forms.SetDoors(state="open"):
                sessions.reopen(session)
            case forms.SetDoors():
                session.open_until = 0.0
                for live in change.rooms.values():
                    if live.room.state.scene.status == "running":
                        live.room.handle(DIRECTOR, do.Pause())
        session.order_ids = [*session.order_ids, form.id][-REMEMBERED_IDS:]
    for live in change.rooms.values():
        for listener in live.sockets:
            if refusal := why_not_here(sessions, session, live.id, listener.viewer):
                listener.dismiss(refusal.code, str(refusal))


def _direct_everywhere(change: Change, command: do.DirectorCommand) -> None:
    if isinstance(command, _ONE_ROOM_ONLY):
        raise Refused("malformed", "Name the room that this is for.")
    rooms = [live.room for live in change.rooms.values()]
    if isinstance(command, do.Start):
        # Resuming the class must not wipe a scene that one room has already finished.
        paused = any(room.state.scene.status == "paused" for room in rooms)
        rooms = [room for room in rooms if not (paused and room.state.scene.status == "ended")]
    refusals = []
    for room in rooms:
        try:
            room.handle(DIRECTOR, command)
        except Refused as refusal:
            refusals.append(refusal)
    if len(refusals) == len(rooms):
        raise refusals[0]


def _room_of(change: Change, seat: int) -> LiveRoom:
    if seat not in change.session.seats:
        raise Refused("not_found", f"There is no seat {seat} in this session.")
    return change.room(change.session.seats[seat])


def _move(change: Change, seat: int, to: LiveRoom) -> None:
    old = _room_of(change, seat)
    if old is not to:
        muted = old.room.state.seats[seat].muted
        old.room.unseat(seat)
        to.room.seat(seat, muted)
        change.session.seats[seat] = to.id


def _add_room(sessions: Sessions, change: Change) -> None:
    if len(change.rooms) >= MAX_ROOMS:
        raise Refused("too_many", f"A session has at most {MAX_ROOMS} rooms.")
    old_rooms = list(change.rooms.values())
    new = sessions.add_room(change, old_rooms[0].room.scenario)
    if not all(live.room.state.ai_marked for live in old_rooms):
        new.room.handle(DIRECTOR, do.MarkAi(False))
    waiting = [seat for live in old_rooms for seat in live.room.state.waiting]
    vacancies = sum(part.open for part in new.room.state.parts.values())
    for seat in waiting[:vacancies]:
        _move(change, seat, new)
