"""Works out whom a line is for, by ranking the people present against "everyone"."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from greenroom.affect.records import Utterance
from greenroom.affect.vocabulary import Emotion
from greenroom.channels.chat.encoder.addressees.calls import Call, find_calls
from greenroom.channels.chat.encoder.addressees.features import (
    LINE_SLOTS,
    MAX_TERMS,
    PERSON_SLOTS,
    WIDTH,
    Question,
    describe,
)
from greenroom.channels.chat.encoder.addressees.tone import leanings
from greenroom.language.names import Roll
from greenroom.language.nicknames import Likeness
from greenroom.language.normalise import Message

WEIGHTS = Path(__file__).with_name("addressees.npz")
MAX_AUDIENCE = 4

# A close call goes to a person. On dev that cost classrooms little, and it suits scripts.
_RELUCTANCE = 0.4
# Context rightly beats a name now and then, but pupils notice when a call or a mention is misheard.
_CLEAR_CALL, _CLEAR_MENTION = 2.0, 1.0
_OFFSETS = np.arange(PERSON_SLOTS) * WIDTH
_SUM = np.ones(LINE_SLOTS + MAX_TERMS, np.float32)
_ZERO = np.zeros((), np.float32)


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

    def find(
        self,
        utterance: Utterance,
        message: Message,
        roll: Roll,
        tone: Mapping[Emotion, float] | None = None,
    ) -> Audience:
        """`utterance` has been through `with_cast`, `roll` is its cast's, and `tone` its scores."""
        question = self.ask(utterance, message, roll)
        return self.answer(question, leanings(utterance, tone, question.people) if tone else ())

    def ask(self, utterance: Utterance, message: Message, roll: Roll) -> Question:
        calls = find_calls(message.words, roll, self._clues, self._ordinary)
        return describe(utterance, message.words, calls, self._terms)

    def answer(self, question: Question, leaning: Iterable[float] = ()) -> Audience:
        scores = self._scores(question)
        for row, odds in enumerate(leaning):
            scores[row] += odds
        scores[0] -= _RELUCTANCE
        for row, name in enumerate(question.people, 1):
            if (call := question.calls.get(name)) and _is_sure(call):
                scores[row] += _CLEAR_CALL * (call.odds > 1) - _CLEAR_MENTION * (call.odds < -2)
        best = int(scores.argmax())
        if best == 0:
            return Audience((), False, "To everyone, as nobody is singled out")
        first = question.people[best - 1]
        call = question.calls.get(first)
        if not call or not _is_called(call):
            return Audience((first,), False, f"To {first}, going by the lines before")
        names = _called_with(call, question.calls.values())[:MAX_AUDIENCE]
        return Audience(names, True, f"To {' and '.join(names)}, called by name")

    def _scores(self, question: Question) -> NDArray[np.float32]:
        # The arrays are tiny, so the time goes on calls: each here is the cheapest of its kind.
        slots = np.frombuffer(question.rows, np.uint8).reshape(-1, PERSON_SLOTS)
        hidden = _SUM[:PERSON_SLOTS] @ self._person.take(_OFFSETS + slots, 0)
        hidden += _SUM[: len(question.line)].dot(self._line.take(question.line, 0))
        hidden = np.maximum(hidden, _ZERO)
        top = hidden.dot(self._own)
        top += np.maximum.reduce(hidden).dot(self._rivals) + self._bias
        scores: NDArray[np.float32] = np.maximum(top, _ZERO).dot(self._out)
        return scores


def _is_called(call: Call) -> bool:
    """Whether the chosen person's name is in the line as a call."""
    likeness = call.mention.likeness
    doubtful = call.ordinary and likeness not in (Likeness.EXACT, Likeness.PART, Likeness.TITLE)
    return likeness != Likeness.POSSESSIVE and call.odds > (2 if doubtful else 0)


def _is_sure(call: Call) -> bool:
    """Whether the word is the person's name, whatever the line does with it."""
    return call.mention.likeness <= (Likeness.PART if call.ordinary else Likeness.CLIPPED)


def _called_with(chosen: Call, calls: Iterable[Call]) -> tuple[str, ...]:
    """The chosen person, and any others so clearly called that the name alone is enough."""
    # One word that fits two people calls only the likelier.
    by_place = {chosen.mention.start: chosen}
    for call in calls:
        if _is_sure(call) and call.odds > 1:
            by_place.setdefault(call.mention.start, call)
    # Names in one list share their odds, and keep the order in which they were typed.
    ordered = sorted(by_place.values(), key=lambda c: (c.odds != chosen.odds, c.mention.start))
    return tuple(call.mention.name for call in ordered)


def _lines(packed: NDArray[np.uint8]) -> list[str]:
    return packed.tobytes().decode().split("\n")
