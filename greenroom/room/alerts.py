"""When a room needs its director's attention, and how that is put."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from greenroom.affect.vocabulary import HOSTILE, Flag
from greenroom.room.events import Alerted, AlertKind, ChecksResumed, Event, Held, Unchecked
from greenroom.room.state import RoomState, Spoken

STALLED_AFTER = 90.0
SILENT_AFTER = 120.0
SILENT_THROUGH_LINES = 8
HOT_LINES, HOT_WINDOW = 6, 8
# The scenes are about conflict, so mere disapproval is not heat.
_HEATED = HOSTILE - {"disapproval"}


def _alert(state: RoomState, kind: AlertKind, text: str, seats: Iterable[int] = ()) -> Alerted:
    return Alerted(state.last_alert + 1, kind, text, tuple(seats))


def _open(state: RoomState, kind: AlertKind) -> Alerted | None:
    return next((alert for alert in state.alerts.values() if alert.kind == kind), None)


def call(state: RoomState, seat: int, text: str) -> Alerted:
    return _alert(state, "call", text.strip() or "Please come over.", [seat])


def held(line: Held) -> Alerted:
    text = f"{line.role}: “{line.text}”"
    return Alerted(line.held, "held", text, (line.seat,), line.held, line.flags)


def plugin(state: RoomState, report: str) -> Iterator[Alerted]:
    if not any(alert.text == report for alert in state.alerts.values()):
        yield _alert(state, "plugin", report)


def after_reading(state: RoomState, checked: bool) -> Iterator[Event]:
    """Alerts for the line that has just been read."""
    last = state.scene.recent[-1]
    yield from after_check(state, last, last.turn.reading.flags, checked)
    if last.turn.reading.emotion in _HEATED and not _open(state, "overheated"):
        yield from _overheated(state)


def after_check(
    state: RoomState, spoken: Spoken, flags: tuple[Flag, ...], checked: bool
) -> Iterator[Event]:
    """Tell the director of a line's flags, and of any lapse in looking for them."""
    turn, seat = spoken.turn, spoken.seat
    if not set(flags) <= set(spoken.cleared):
        text, seats = f"{turn.speaker}: “{turn.text}”", [] if seat is None else [seat]
        yield replace(_alert(state, "flagged", text, seats), flags=flags)
    if seat is None:
        return
    if not checked:
        yield Unchecked(turn.line, seat)
        # Once acknowledged, a lapse is not raised again until it ends: the summary shows it.
        if state.lapse.run == 1 or _open(state, "unchecked"):
            yield _unchecked(state)
    elif state.lapse.run:
        yield ChecksResumed()
        if state.lapse.lines:
            yield _unchecked(state)


def _unchecked(state: RoomState) -> Alerted:
    """A room has one such alert at most, which keeps count."""
    lapse = state.lapse
    count = "1 line was" if lapse.lines == 1 else f"{lapse.lines} lines were"
    text = f"{count} not checked for safeguarding. Read what is marked “Not checked” in the room."
    if not lapse.run:
        text += " Checking works again."
    alert, earlier = (
        _alert(state, "unchecked", text, sorted(lapse.seats)),
        _open(state, "unchecked"),
    )
    return replace(alert, alert=earlier.alert) if earlier else alert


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
    if state.scene.reported_stalled or not playing or _open(state, "stalled"):
        return None
    return max(seat.quiet_since for seat in playing) + STALLED_AFTER


def stalled(state: RoomState) -> Alerted:
    seats = sorted(_able_to_speak(state))
    return _alert(state, "stalled", f"No pupil has spoken for {STALLED_AFTER:.0f} seconds.", seats)
