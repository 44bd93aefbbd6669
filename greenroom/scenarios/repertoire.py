"""The authored lines from which an AI actor speaks."""

import re
from typing import Annotated, Literal, TypeVar

from msgspec import Meta

from greenroom.affect.records import Name, Record
from greenroom.affect.vocabulary import Emotion

T = TypeVar("T", bound=str)

Move = Literal[
    "comfort", "challenge", "side_with", "ask", "draw_in", "de_escalate", "return_to_topic",
    "open", "answer", "provoke", "defend", "confide", "suggest", "thank", "apologise",
]  # fmt: skip

# What a line does, whatever its emotion. One line can be of several kinds.
Kind = Literal[
    "greeting", "farewell", "thanks", "apology", "insult", "praise", "support", "offer", "order",
    "laughter", "agreement", "refusal", "unsure", "out_of_scene",
    "how_are_you", "what_happened", "opinion", "why", "yes_no", "question", "statement",
]  # fmt: skip

SLOT = re.compile(r"\{([^{}]*)\}")
SLOT_NAMES = ("to", "about")

# Short enough that a line full of the longest names still fits in a `Say`.
MAX_WORDING_LENGTH = 300
MAX_SLOTS = 10
Wording = Annotated[str, Meta(min_length=1, max_length=MAX_WORDING_LENGTH)]


class AuthoredLine(Record, frozen=True, omit_defaults=True):
    """One or more wordings, and when they fit. Every condition given must hold.

    Most conditions take one value or a list, of which any will do.
    """

    say: Wording | Annotated[tuple[Wording, ...], Meta(min_length=1)]
    feel: Emotion | None = None
    # Who it can and cannot be said to, and whom it defends or concerns.
    to: Name | tuple[Name, ...] = ()
    not_to: Name | tuple[Name, ...] = ()
    about: Name | tuple[Name, ...] = ()
    # The line that it follows.
    hears: Emotion | tuple[Emotion, ...] = ()
    kind: Kind | tuple[Kind, ...] = ()
    topics: Name | tuple[Name, ...] = ()
    words: Name | tuple[Name, ...] = ()
    # A move that this role has not yet made in the scene, or has.
    before: Move | None = None
    after: Move | None = None


Repertoire = dict[Move, tuple[Wording | AuthoredLine, ...]]


def listed(values: T | tuple[T, ...]) -> tuple[T, ...]:
    """A condition's values, whether the author wrote one or a list."""
    return values if isinstance(values, tuple) else (values,)


def authored(entry: str | AuthoredLine) -> AuthoredLine:
    """Bare text is a line without conditions."""
    return AuthoredLine(entry) if isinstance(entry, str) else entry
