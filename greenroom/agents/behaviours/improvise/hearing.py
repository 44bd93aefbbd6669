"""Works out whom a line was meant for, from one character's place in the scene."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from greenroom.affect.records import Member
from greenroom.affect.vocabulary import HOSTILE
from greenroom.agents.behaviours.improvise.language import QUESTIONS, kinds_of, plain, words_of
from greenroom.language import vocatives
from greenroom.language.names import roll_of
from greenroom.language.nicknames import Likeness
from greenroom.plugins import Character, Turn
from greenroom.scenarios.repertoire import Kind

Aim = Literal["to_me", "about_me", "to_all", "elsewhere"]

_SURE = (Likeness.EXACT, Likeness.PART, Likeness.MISSPELT, Likeness.POSSESSIVE)
_SECOND_PERSON = re.compile(r" (?:you|your|yours|yourself) ")
_EVERYONE = re.compile(r" (?:everyone|anyone|guys|you (?:all|lot)|all of you) ")
_NEGATION = re.compile(r" (?:never|not|nobody) ")
_REPLIES: frozenset[Kind] = frozenset(
    {"agreement", "refusal", "unsure", "thanks", "apology", "order", "question", "insult"}
)
_KINDNESS: frozenset[Kind] = frozenset({"support", "praise", "how_are_you", "offer"})
# Seconds after which a line no longer counts as a reply to the one before it.
_REPLY_WITHIN = 60.0


@dataclass(frozen=True, slots=True)
class Heard:
    """A line as one character takes it."""

    turn: Turn
    words: str
    kinds: frozenset[Kind]
    aim: Aim
    others: tuple[str, ...]
    """The other roles that it names or is said to."""

    @property
    def hostile(self) -> bool:
        if "insult" in self.kinds:
            return True
        return self.turn.reading.emotion in HOSTILE and not self.kinds & _KINDNESS

    @property
    def upset(self) -> bool:
        # AI roles are often mildly worried or shy, and should not keep comforting each other.
        upsetting = ("sad",) if self.turn.ai else ("sad", "worried", "shy")
        return self.turn.reading.emotion in upsetting and not self.kind

    @property
    def kind(self) -> bool:
        caring = self.turn.reading.emotion == "caring" and not _NEGATION.search(self.words)
        return (caring or bool(self.kinds & _KINDNESS)) and "insult" not in self.kinds


class Ear:
    """Hears lines for one role."""

    def __init__(self, character: Character) -> None:
        self._name = character.role.name
        self._roll = roll_of([Member(name, aliases) for name, aliases in character.cast.items()])
        self._names = roll_of([Member(name) for name in character.cast])

    def hear(self, recent: Sequence[Turn], index: int) -> Heard:
        """Take in `recent[index]`, knowing the lines before it."""
        turn = recent[index]
        words = plain(turn.text)
        others = dict.fromkeys([*self._mentioned(turn), *turn.reading.addressees])
        kinds = kinds_of(turn.text, self._roll)
        if turn.ai and (turn.reading.emotion in HOSTILE or not turn.text.endswith("?")):
            # In an authored line, a question is rhetorical if it taunts or is talked past.
            kinds = kinds - QUESTIONS | {"statement"}
        return Heard(
            turn,
            words,
            kinds,
            self.aim(recent, index),
            tuple(name for name in others if name not in (self._name, turn.speaker)),
        )

    def aim(self, recent: Sequence[Turn], index: int) -> Aim:
        """A typed name outranks the reading, whose addressees may be a guess from the topic."""
        turn = recent[index]
        addressees = turn.reading.addressees
        if turn.ai and addressees:
            return "to_me" if self._name in addressees else "elsewhere"
        called = self._called(turn)
        if self._name in called:
            return "to_me"
        if self._name in self._mentioned(turn):
            return "about_me"
        if called:
            return "elsewhere"
        words = plain(turn.text)
        if turn.ai or _EVERYONE.search(words):
            return "to_all"
        if self._replies_to_me(recent, index, words):
            return "to_me"
        return "elsewhere" if addressees and _SECOND_PERSON.search(words) else "to_all"

    def _called(self, turn: Turn) -> tuple[str, ...]:
        """The channel knows best, but not every channel says whether a name was called."""
        if turn.reading.named:
            return turn.reading.addressees
        words = words_of(turn.text)
        return tuple(vocatives.called(words, self._roll.find(words)))

    def _mentioned(self, turn: Turn) -> list[str]:
        """Aliases are left out, as "my mum" and "i miss it" may be about nobody here."""
        guesses = self._names.guess(words_of(turn.text))
        return [guess.name for guess in guesses if guess.likeness in _SURE]

    def _replies_to_me(self, recent: Sequence[Turn], index: int, words: str) -> bool:
        turn = recent[index]
        earlier = [
            other
            for other in reversed(recent[max(0, index - 4) : index])
            if other.speaker != turn.speaker and turn.at - other.at < _REPLY_WITHIN
        ]
        prompt = next((t for t in earlier if turn.speaker in t.reading.addressees), None)
        if not earlier or (prompt or earlier[0]).speaker != self._name:
            return False
        just_asked = prompt is recent[index - 1] and "?" in recent[index - 1].text
        guessed = turn.reading.addressees
        if guessed and self._name not in guessed and not just_asked:
            return False
        if prompt is None:
            # This role spoke last, but perhaps to someone else.
            to_room = not earlier[0].reading.addressees
            return bool(to_room and guessed and _SECOND_PERSON.search(words))
        replies = _REPLIES & kinds_of(turn.text, self._roll)
        return bool(just_asked or replies or _SECOND_PERSON.search(words))
