"""A room's scenes as the class saw them, rebuilt from its log."""

from collections.abc import Sequence

from greenroom.affect.records import Reading, Transcript, Turn
from greenroom.affect.vocabulary import Emotion
from greenroom.plugins.company import Shared
from greenroom.plugins.dispatcher import Job
from greenroom.plugins.guard import Guard, Health
from greenroom.plugins.interfaces import Exporter
from greenroom.room import events as ev
from greenroom.room.state import RoomState
from greenroom.room.visibility import AUDIENCE, reveal


def transcripts(log: Sequence[ev.Entry]) -> list[Transcript]:
    """The scenes that have lines. Hidden and held lines, whispers and flags are not in them."""
    state = RoomState()
    playing_times = []
    for entry in log:
        state.apply(entry)
        playing_times.append(state.scene.playing_time(entry.at))
    scenes: list[tuple[str, list[Turn]]] = []
    readings: dict[int, Reading] = {}
    corrections: dict[int, Emotion] = {}
    for entry, at in zip(log, playing_times, strict=True):
        match reveal(entry.event, AUDIENCE, state):
            case ev.Staged(title=title):
                scenes.append((title, []))
            case ev.Line(line=line, role=role, text=text):
                scenes[-1][1].append(Turn(line, role, text, at))
            case ev.Read(line=line, reading=reading):
                readings[line] = reading
            case ev.Corrected(line=line, emotion=emotion):
                corrections[line] = emotion

    def read(turn: Turn) -> Turn:
        return turn.read_as(readings.get(turn.line, turn.reading), corrections.get(turn.line))

    return [Transcript(title, tuple(map(read, turns))) for title, turns in scenes if turns]


def export(log: Sequence[ev.Entry], exporter: Shared) -> Job[bytes]:
    """Raises `PluginFailed` if the exporter does."""
    guard: Guard[Exporter] = Guard(exporter.choice, exporter.instance, Health(strict=True))
    content: bytes = yield from guard.call(_export, log)
    return content


def _export(exporter: Exporter, log: Sequence[ev.Entry]) -> bytes:
    content = exporter.export(transcripts(log))
    if not isinstance(content, bytes):
        raise TypeError(f"it gave {type(content).__name__} instead of bytes")
    return content
