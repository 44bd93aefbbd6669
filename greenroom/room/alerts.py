"""When a room needs its director's attention, and how that is put."""

from collections.abc import Iterable, Iterator

from greenroom.affect.vocabulary import HOSTILE, Flag
from greenroom.room.events import Alerted, AlertKind, Held
from greenroom.room.state import RoomState

STALLED_AFTER = 90.0
SILENT_AFTER = 120.0
SILENT_THROUGH_LINES = 8
HOT_LINES, HOT_WINDOW = 6, 8
# The scenes are about conflict, so mere disapproval is not heat.
_HEATED = HOSTILE - {"disapproval"}


def _alert(state: RoomState, kind: AlertKind, text: str, seats: Iterable[int] = ()) -> Alerted:
    return Alerted(state.last_alert + 1, kind, text, tuple(seats))


def _is_open(state: RoomState, kind: AlertKind) -> bool:
    return any(alert.kind == kind for alert in state.alerts.values())


def _in_words(flags: Iterable[Flag]) -> str:
    return ", ".join(flag.replace("_", " ") for flag in flags)


def call(state: RoomState, seat: int, text: str) -> Alerted:
    return _alert(state, "call", text.strip() or "Please come over.", [seat])


def held(line: Held) -> Alerted:
    text = f"{line.role}: “{line.text}” ({_in_words(line.flags)})"
    return Alerted(line.held, "held", text, (line.seat,), line.held)


def plugin(state: RoomState, report: str) -> Iterator[Alerted]:
    if not any(alert.text == report for alert in state.alerts.values()):
        yield _alert(state, "plugin", report)


def after_reading(state: RoomState) -> Iterator[Alerted]:
    """Alerts for the line that has just been read."""
    last = state.scene.recent[-1]
    if flags := last.turn.reading.flags:
        text = f"{last.turn.speaker}: “{last.turn.text}” ({_in_words(flags)})"
        yield _alert(state, "flagged", text, [] if last.seat is None else [last.seat])
    if last.turn.reading.emotion in _HEATED and not _is_open(state, "overheated"):
        yield from _overheated(state)


def _overheated(state: RoomState) -> Iterator[Alerted]:
    scene = state.scene
    window = [spoken for spoken in scene.recent if spoken.seat is not None][-HOT_WINDOW:]
    seats = [
        spoken.seat
        for spoken in window
        if spoken.seat is not None
        and spoken.turn.line > scene.reported_hot_through
        and spoken.turn.reading.emotion in _HEATED
    ]
    if len(seats) >= HOT_LINES:
        text = f"{len(seats)} of the pupils' last {len(window)} lines came across as hostile."
        yield _alert(state, "overheated", text, sorted(set(seats)))


def silent_pupils(state: RoomState) -> Iterator[Alerted]:
    """Pupils who say nothing while the others play on."""
    for number, seat in state.seats.items():
        if seat.missed < SILENT_THROUGH_LINES or seat.reported_silent or seat.muted:
            continue
        silence = state.scene.last_pupil_line_at - seat.quiet_since
        role = state.role_of(number)
        if silence >= SILENT_AFTER and role and state.parts[role].by_pupil:
            text = f"{role} has said nothing for {silence // 60:.0f} minutes."
            yield _alert(state, "silent", text, [number])


def _able_to_speak(state: RoomState) -> list[int]:
    seats = [part.seat for part in state.parts.values() if part.by_pupil]
    return [seat for seat in seats if seat is not None and not state.seats[seat].muted]


def stalls_at(state: RoomState) -> float | None:
    """The playing time at which the scene will count as stalled, if nobody speaks."""
    playing = [state.seats[seat] for seat in _able_to_speak(state)]
    if state.scene.reported_stalled or not playing or _is_open(state, "stalled"):
        return None
    return max(seat.quiet_since for seat in playing) + STALLED_AFTER


def stalled(state: RoomState) -> Alerted:
    seats = sorted(_able_to_speak(state))
    return _alert(state, "stalled", f"No pupil has spoken for {STALLED_AFTER:.0f} seconds.", seats)
