"""The authored lines from which an AI actor speaks."""

from typing import Literal

from greenroom.affect.acts import Text
from greenroom.affect.records import Record
from greenroom.affect.vocabulary import Emotion

Move = Literal[
    "comfort", "challenge", "side_with", "ask", "draw_in", "de_escalate", "return_to_topic",
    "open", "answer",
]  # fmt: skip


class AuthoredLine(Record, frozen=True):
    say: Text
    feel: Emotion = "neutral"
    to: tuple[str, ...] = ()
    topics: tuple[str, ...] = ()


Repertoire = dict[Move, tuple[AuthoredLine, ...]]
