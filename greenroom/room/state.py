"""A room's state: a fold of its log, and nothing else."""

from collections.abc import Iterable

from msgspec import Struct, field
from msgspec.structs import replace

from greenroom.affect.acts import Pose
from greenroom.affect.records import Reading, Turn
from greenroom.affect.signals import Glimpse
from greenroom.affect.vocabulary import Emotion, Flag
from greenroom.room import events as ev

WINDOW = 80
REMEMBERED_IDS = 64


class Spoken(Struct, omit_defaults=True):
    """A line with what agents are not told about it."""

    turn: Turn
    seat: int | None = None
    intent: Reading | None = None
    correction: Emotion | None = None
    cleared: tuple[Flag, ...] = ()
    glimpses: tuple[Glimpse, ...] = ()


class Seat(Struct):
    """`missed` counts other pupils' lines since this one spoke or was cast, at `quiet_since`."""

    muted: bool = False
    lines: int = 0
    quiet_since: float = 0.0
    missed: int = 0
    reported_silent: bool = False


class Lapse(Struct):
    """Pupils' lines that went unchecked for flags.

    `run` counts those since one was last checked. `lines` and `seats` cover those that the
    director has yet to acknowledge.
    """

    run: int = 0
    lines: int = 0
    seats: set[int] = set()


class SceneState(Struct):
    """What starts afresh with each scene. Times are in seconds of playing time."""

    number: int = 0
    first_seq: int = 0
    first_alert: int = 0
    title: str = ""
    scenario: str = ""
    # The time limit as it stood at the start, which a replay keeps.
    limit: float | None = None
    status: ev.Status = "waiting"
    played: float = 0.0
    resumed_at: float = 0.0
    ends_at: float | None = None
    lines: int = 0
    recent: list[Spoken] = []
    unread: list[Spoken] = []
    poses: dict[str, Pose] = {}
    # The impressions that have not ended, by role and channel.
    sensed: dict[str, dict[str, ev.Sensed]] = {}
    spoken_keys: frozenset[str] = frozenset()
    memories: dict[str, ev.Memory] = {}
    last_pupil_line_at: float = 0.0
    reported_stalled: bool = False
    reported_hot_through: int = 0
    # The latest flagged line, even if it has been hidden.
    flagged_line: int | None = None

    def playing_time(self, now: float) -> float:
        return self.played + (now - self.resumed_at if self.status == "running" else 0.0)

    def remaining(self, now: float) -> float | None:
        if self.ends_at is None:
            return None
        return round(max(0.0, self.ends_at - self.playing_time(now)), 1)

    def find(self, line: int) -> Spoken | None:
        return next((s for s in (*self.unread, *self.recent) if s.turn.line == line), None)


class RoomState(Struct):
    seq: int = 0
    at: float = 0.0
    scene: SceneState = field(default_factory=SceneState)
    parts: dict[str, ev.Part] = {}
    seats: dict[int, Seat] = {}
    # Seats without a role, longest wait first.
    waiting: list[int] = []
    ai_marked: bool = True
    last_line: int = 0
    last_alert: int = 0
    hidden: set[int] = set()
    held: dict[int, ev.Held] = {}
    alerts: dict[int, ev.Alerted] = {}
    # Pupils' lines that left the stage unread, and still have to be checked for flags.
    leftovers: list[Spoken] = []
    lapse: Lapse = field(default_factory=Lapse)
    message_ids: dict[str, list[str]] = {}
    # The sequence number of each standing agreement, by seat and channel.
    consents: dict[int, dict[str, int]] = {}

    def role_of(self, seat: int | None) -> str | None:
        if seat is None:
            return None
        return next((role for role, part in self.parts.items() if part.seat == seat), None)

    def agreement(self, seat: int, channel: str) -> int | None:
        return self.consents.get(seat, {}).get(channel)

    def has_handled(self, origin: tuple[str, str]) -> bool:
        sender, message_id = origin
        return message_id in self.message_ids.get(sender, ())

    def apply(self, entry: ev.Entry) -> None:
        self.seq, self.at = entry.seq, entry.at
        if entry.origin:
            sender, message_id = entry.origin
            ids = self.message_ids.setdefault(sender, [])
            ids.append(message_id)
            del ids[:-REMEMBERED_IDS]
        scene = self.scene
        playing_time = scene.playing_time(entry.at)
        match entry.event:
            case ev.Line() as line:
                self._add_line(line, playing_time)
            case ev.Read(reading=reading):
                spoken = scene.unread.pop(0)
                spoken.turn, spoken.intent = spoken.turn.read_as(reading, spoken.correction), None
                spoken.glimpses = ()
                self._remember(spoken)
                if reading.flags:
                    scene.flagged_line = spoken.turn.line
            case ev.Posed(poses=poses):
                scene.poses.update(poses)
            case ev.Corrected(line=number, emotion=emotion) if corrected := scene.find(number):
                corrected.correction = emotion
                corrected.turn = corrected.turn.read_as(corrected.turn.reading, emotion)
            case ev.Hidden(line=number):
                self.hidden.add(number)
                self._leave_over(s for s in scene.unread if s.turn.line == number)
                scene.recent = [s for s in scene.recent if s.turn.line != number]
                scene.unread = [s for s in scene.unread if s.turn.line != number]
            case ev.Staged(title=title, scenario=scenario, seconds=seconds):
                self._leave_over(scene.unread)
                self.scene = SceneState(
                    scene.number + 1,
                    entry.seq,
                    self.last_alert + 1,
                    title,
                    scenario,
                    limit=seconds,
                    ends_at=seconds,
                )
                self.seats = {number: Seat(seat.muted) for number, seat in self.seats.items()}
            case ev.StatusChanged(status=status):
                scene.played, scene.resumed_at, scene.status = playing_time, entry.at, status
            case ev.TimerSet(seconds=seconds):
                scene.ends_at = None if seconds is None else playing_time + seconds
                if scene.status == "waiting":
                    scene.limit = seconds
            case ev.Cast(parts=parts):
                self._recast(parts, playing_time)
            case ev.Seated(seat=seat):
                self.seats[seat] = Seat(quiet_since=playing_time)
                self.waiting.append(seat)
            case ev.Unseated(seat=seat):
                del self.seats[seat]
                self.waiting.remove(seat)
            case ev.Muted(seat=seat, muted=muted):
                self.seats[seat] = Seat(muted, self.seats[seat].lines, playing_time)
            case ev.AiMarked(marked=marked):
                self.ai_marked = marked
            case ev.Held() as held:
                self.held[held.held] = held
            case ev.Reviewed(held=number):
                del self.held[number]
                del self.alerts[number]
            case ev.Alerted() as alert:
                self._add_alert(alert)
            case ev.Acknowledged(alert=number):
                if self.alerts.pop(number).kind == "unchecked":
                    self.lapse = Lapse(self.lapse.run)
            case ev.CheckedLate(line=number, flags=flags):
                self.leftovers = [s for s in self.leftovers if s.turn.line != number]
                if flags and number > self.last_line - scene.lines:
                    scene.flagged_line = max(number, scene.flagged_line or 0)
            case ev.Unchecked(seat=seat):
                lapse = self.lapse
                self.lapse = Lapse(lapse.run + 1, lapse.lines + 1, lapse.seats | {seat})
            case ev.ChecksResumed():
                self.lapse.run = 0
            case ev.Remembered(slot=slot, memory=memory):
                scene.memories[slot] = memory
            case ev.Consented(seat=seat, channel=channel, agreed=True):
                self.consents.setdefault(seat, {})[channel] = entry.seq
            case ev.Consented(seat=seat, channel=channel):
                self._withdraw(seat, channel)
            case ev.Sensed(role=role, channel=channel, glimpse=None):
                del scene.sensed[role][channel]
            case ev.Sensed() as sensed:
                scene.sensed.setdefault(sensed.role, {})[sensed.channel] = sensed

    def _add_line(self, line: ev.Line, at: float) -> None:
        scene = self.scene
        self.last_line = line.line
        scene.lines += 1
        turn = Turn(line.line, line.role, line.text, at, ai=line.ai)
        spoken = Spoken(turn, line.seat, line.intent, cleared=line.cleared, glimpses=line.glimpses)
        if line.to_read:
            scene.unread.append(spoken)
        else:
            self._remember(spoken)
        if line.key:
            scene.spoken_keys |= {line.key}
        if line.seat in self.seats:
            scene.last_pupil_line_at, scene.reported_stalled = at, False
            for seat in self.seats.values():
                seat.missed += 1
            speaker = self.seats[line.seat]
            self.seats[line.seat] = Seat(speaker.muted, speaker.lines + 1, at)

    def _withdraw(self, seat: int, channel: str) -> None:
        def others(glimpses: tuple[Glimpse, ...]) -> tuple[Glimpse, ...]:
            return tuple(glimpse for glimpse in glimpses if glimpse.channel != channel)

        del self.consents[seat][channel]
        if not self.consents[seat]:
            del self.consents[seat]
        for spoken in self.scene.unread:
            if spoken.seat == seat:
                spoken.glimpses = others(spoken.glimpses)
        for number, held in self.held.items():
            if held.seat == seat:
                self.held[number] = replace(held, glimpses=others(held.glimpses))

    def _leave_over(self, unread: Iterable[Spoken]) -> None:
        self.leftovers += [spoken for spoken in unread if spoken.seat is not None]

    def _remember(self, spoken: Spoken) -> None:
        self.scene.recent.append(spoken)
        del self.scene.recent[:-WINDOW]

    def _recast(self, parts: dict[str, ev.Part], at: float) -> None:
        playing = {part.seat for part in self.parts.values() if part.by_pupil}
        for part in parts.values():
            if part.seat is not None and part.seat not in playing:
                self.seats[part.seat] = replace(self.seats[part.seat], quiet_since=at, missed=0)
        self.parts = parts
        in_turn = dict.fromkeys([*self.waiting, *sorted(self.seats)])
        self.waiting = [seat for seat in in_turn if self.role_of(seat) is None]

    def _add_alert(self, alert: ev.Alerted) -> None:
        self.last_alert = max(self.last_alert, alert.alert)
        self.alerts[alert.alert] = alert
        match alert.kind:
            case "stalled":
                self.scene.reported_stalled = True
            case "overheated":
                self.scene.reported_hot_through = self.scene.recent[-1].turn.line
            case "silent":
                self.seats[alert.seats[0]].reported_silent = True
