"""Works out whom a line is for, by ranking the people present against "everyone"."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from greenroom.affect.records import Utterance
from greenroom.channels.chat.encoder.addressees_calls import Call, find_calls
from greenroom.channels.chat.encoder.addressees_features import (
    LINE_SLOTS,
    PERSON_SLOTS,
    WIDTH,
    Question,
    describe,
)
from greenroom.language.names import Roll
from greenroom.language.nicknames import Likeness
from greenroom.language.normalise import Message

WEIGHTS = Path(__file__).with_name("addressees.npz")
MAX_AUDIENCE = 4

_OFFSETS = np.arange(PERSON_SLOTS) * WIDTH


@dataclass(frozen=True, slots=True)
class Audience:
    """`names` are best first, and none means everyone. `named` ones are called by name."""

    names: tuple[str, ...]
    named: bool
    reason: str


class AddresseeModel:
    """A small network that scores each candidate, seeing the line and the other candidates."""

    def __init__(self, weights: Path = WEIGHTS) -> None:
        with np.load(weights) as file:
            arrays = dict(file)
        self._clues = dict(zip(_lines(arrays["clues"]), arrays["odds"].tolist(), strict=True))
        self._terms = {t: n for n, t in enumerate(_lines(arrays["terms"]), LINE_SLOTS * WIDTH)}
        self._ordinary = frozenset(_lines(arrays["ordinary"]))
        self._person, self._line, self._own, self._rivals, self._bias, self._out = (
            arrays[name].astype(np.float32)
            for name in ("person", "line", "own", "rivals", "bias", "out")
        )

    def find(self, utterance: Utterance, message: Message, roll: Roll) -> Audience:
        """`utterance` has been through `with_cast`, and `roll` is its cast's."""
        return self.answer(self.ask(utterance, message, roll), message)

    def ask(self, utterance: Utterance, message: Message, roll: Roll) -> Question:
        calls = find_calls(message.words, roll, self._clues)
        return describe(utterance, message.words, calls, self._terms, self._ordinary)

    def answer(self, question: Question, message: Message) -> Audience:
        best = int(self._scores(question).argmax())
        if best == 0:
            return Audience((), False, "To everyone, as nobody is singled out")
        first = question.people[best - 1]
        call = question.calls.get(first)
        if not call or not self._is_called(call, message):
            return Audience((first,), False, f"To {first}, going by the lines before")
        # One word that fits two people calls only the likelier.
        called = {call.mention.start: first}
        for name, other in question.calls.items():
            if self._joins(other, message):
                called.setdefault(other.mention.start, name)
        names = tuple(called[start] for start in sorted(called))
        if names[0] != first and not self._listed(question.calls[names[0]], call):
            names = (first, *(name for name in names if name != first))
        names = names[:MAX_AUDIENCE]
        return Audience(names, True, f"To {' and '.join(names)}, called by name")

    def _scores(self, question: Question) -> NDArray[np.float32]:
        slots = np.frombuffer(question.rows, np.uint8).reshape(-1, PERSON_SLOTS) + _OFFSETS
        hidden = self._person.take(slots.T, axis=0).sum(axis=0)
        hidden += self._line.take(question.line, axis=0).sum(axis=0)
        np.maximum(hidden, 0, out=hidden)
        top = hidden @ self._own + (hidden.max(axis=0) @ self._rivals + self._bias)
        scores: NDArray[np.float32] = np.maximum(top, 0) @ self._out
        return scores

    def _is_called(self, call: Call, message: Message) -> bool:
        """Whether the chosen person's name is in the line as a call."""
        if call.mention.likeness <= Likeness.PART:
            return call.odds > -1
        if call.mention.likeness == Likeness.POSSESSIVE:
            return False
        ordinary = message.words[call.mention.end - 1] in self._ordinary
        return call.odds > (2 if ordinary and call.mention.likeness != Likeness.TITLE else 0)

    def _joins(self, call: Call, message: Message) -> bool:
        """Nothing but the name speaks for a second addressee, so it has to be a clear call."""
        ordinary = message.words[call.mention.end - 1] in self._ordinary
        return call.odds > 0.5 and call.mention.likeness <= (
            Likeness.PART if ordinary else Likeness.CLIPPED
        )

    @staticmethod
    def _listed(one: Call, other: Call) -> bool:
        return one.odds == other.odds


def _lines(packed: NDArray[np.uint8]) -> list[str]:
    return packed.tobytes().decode().split("\n")
