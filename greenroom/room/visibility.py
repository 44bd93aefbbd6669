"""The one filter between a room's log and whoever reads it."""

from msgspec.structs import replace

from greenroom.affect.records import Reading, Record
from greenroom.affect.signals import Glimpse
from greenroom.room import events as ev
from greenroom.room.state import RoomState


class Viewer(Record, frozen=True):
    """The director, a pupil's seat, or with neither, the audience."""

    seat: int | None = None
    director: bool = False

    @property
    def name(self) -> str:
        return "director" if self.director else f"seat {self.seat}"


DIRECTOR = Viewer(director=True)
AUDIENCE = Viewer()


def reveal(event: ev.Event, viewer: Viewer, state: RoomState) -> ev.Event | None:
    """As much of the event as the viewer may see, given what has been hidden since."""
    if viewer.director:
        return event
    if isinstance(event, ev.Personal):
        return _own(event) if event.seat == viewer.seat else None
    if not isinstance(event, ev.Public):
        return None
    match event:
        case ev.Line() | ev.Read() | ev.Corrected() | ev.Posed() if event.line in state.hidden:
            return None
        case ev.Line(line=line, role=role, text=text, seat=seat):
            return ev.Line(line, role, text, seat if seat == viewer.seat else None)
        case ev.Read(line=line, reading=full):
            return ev.Read(line, Reading(full.emotion, full.intensity, addressees=full.addressees))
        case ev.Corrected():
            return replace(event, seat=None)
    return event


def _own(event: ev.Event) -> ev.Event:
    match event:
        case ev.Held():
            return replace(event, flags=(), glimpses=())
        case ev.Sensed(glimpse=Glimpse(reading=full) as glimpse):
            plain = Reading(full.emotion, full.intensity)
            return replace(event, glimpse=replace(glimpse, reading=plain))
    return event


def first_visible_seq(viewer: Viewer, state: RoomState) -> int:
    """Where a newcomer starts reading: earlier scenes are for the director alone."""
    return 1 if viewer.director else state.scene.first_seq
