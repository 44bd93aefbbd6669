"""Keeps agents from playing along with a flagged line, whichever plugins they are made of."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from greenroom.affect.records import Turn
from greenroom.room.state import RoomState

ECHO_WORDS = 4
DELICATE_LINES = 24
_WORD = re.compile(r"\w+")
_NO_APOSTROPHES = str.maketrans("", "", "'’")


def veiled(turn: Turn) -> Turn:
    """The turn as behaviours get it. They cannot quote or take up what they were never told."""
    if not turn.reading.flags:
        return turn
    return replace(turn, text="", reading=replace(turn.reading, topics=(), reason=""))


def hushed(recent: Sequence[Turn]) -> bool:
    """Whatever the AI said now would look like its answer to a flagged line."""
    return bool(recent and recent[-1].reading.flags)


def delicate(state: RoomState) -> bool:
    """Hiding a flagged line makes the AI forget its words, but must not bring the taunts back."""
    flagged = state.scene.flagged_line
    return flagged is not None and state.last_line - flagged < DELICATE_LINES


def may_stir(turn: Turn, role: str) -> bool:
    """A bully's face must not light up at what may be a real disclosure."""
    return role == turn.speaker or not turn.reading.flags


def repeats(text: str, flagged: Sequence[Turn]) -> bool:
    """Whether a line has, by chance, a run of a flagged line's words, or all of a short one."""
    for turn in flagged:
        theirs, ours = _words(turn.text), f" {' '.join(_words(text))} "
        length = min(ECHO_WORDS, len(theirs))
        runs = (theirs[start : start + length] for start in range(len(theirs) - length + 1))
        if theirs and any(f" {' '.join(run)} " in ours for run in runs):
            return True
    return False


def _words(text: str) -> list[str]:
    return _WORD.findall(text.casefold().translate(_NO_APOSTROPHES))
