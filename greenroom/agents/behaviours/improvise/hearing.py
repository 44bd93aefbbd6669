"""Works out whom a line was meant for, from one character's place in the scene."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from greenroom.affect.vocabulary import HOSTILE
from greenroom.agents.behaviours.improvise.language import QUESTIONS, kinds_of, plain
from greenroom.plugins import Character, Turn
from greenroom.scenarios.repertoire import Kind

Aim = Literal["to_me", "about_me", "to_all", "elsewhere"]

# A word on either side of a name that makes the name part of the sentence.
_OWNS_OR_GOVERNS = re.compile(
    r" (?:my|your|his|her|their|our|an?|the|i|ill|we|will|to|with|about|at|on|for|from|of|like|than"
    r"|tell|told|ask|asked|leave|saw|seen|hate|think|is|was|does|did|has|wheres|whos|if|when"
    r"|because|that|poor|and|says?|said) $"
)
_THIRD_PERSON = re.compile(
    r"(?:(?:is|was|has|does|did|will|can|would|should|isnt|wasnt|doesnt|didnt|wont|cant)"
    r"(?! (?:you|i|we|it|that|this|there|he|she|they|your|my|people|(?:every|some|any)\w+) )"
    r"|(?:just |always |never |really )?(?:said|says|told|thinks|thought|wants|knows|likes|took"
    r"|keeps|needs|looks|started|called|went|got|had|saw|gave|lent|came|made|helped|hates)"
    r"|and (?:i|me)|alone) "
)
_SECOND_PERSON = re.compile(r" (?:you|your|yours|yourself|youve|youll) ")
_EVERYONE = re.compile(r" (?:everyone|everybody|anyone|anybody|guys|you (?:all|lot)|all of you) ")
_NEGATION = re.compile(r" (?:dont|doesnt|never|not|nobody) ")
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
        role = character.role
        self._name = role.name
        self._own = tuple(plain(name) for name in (role.name, *role.aliases))
        self._others = {name: plain(name) for name in character.cast if name != role.name}
        aliases = (plain(alias) for name in self._others for alias in character.cast[name])
        self._not_own = (*self._others.values(), *aliases)
        self._all = (*self._own, *self._not_own)

    def hear(self, recent: Sequence[Turn], index: int) -> Heard:
        """Take in `recent[index]`, knowing the lines before it."""
        turn = recent[index]
        words = plain(turn.text)
        named = [name for name, form in self._others.items() if form in words]
        others = dict.fromkeys([*named, *turn.reading.addressees])
        kinds = kinds_of(turn.text, self._all)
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
        words = plain(turn.text)
        # Only the longest name used counts: "ask Mrs Parton" does not call "Parton".
        used = max((name for name in self._own if name in words), key=len, default=None)
        if used and _calls(used, words, turn.text):
            return "to_me"
        if self._own[0] in words or f"{self._own[0][:-1]}s " in words:
            return "about_me"
        if any(_calls(name, words, turn.text) for name in self._not_own):
            return "elsewhere"
        if turn.ai or _EVERYONE.search(words):
            return "to_all"
        if self._replies_to_me(recent, index, words):
            return "to_me"
        return "elsewhere" if addressees and _SECOND_PERSON.search(words) else "to_all"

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
        replies = _REPLIES & kinds_of(turn.text, self._all)
        return bool(just_asked or replies or _SECOND_PERSON.search(words))


def _calls(name: str, words: str, typed: str) -> bool:
    """Whether the name calls its owner ("Dave, look") and is not just used ("ask Dave")."""
    before, found, after = words.partition(name)
    if not found:
        return False
    lowered, bare = typed.casefold().rstrip("?!. "), name.strip()
    if lowered.endswith(f", {bare}") or lowered.startswith((f"{bare},", f"{bare}:", f"{bare}!")):
        return True
    if before.endswith((" that", " on", " about", " for", " to", " with")) and not after:
        # "why did you say that dave" and "come on dave", but not "sit with dave".
        return before.endswith((" that", " come on", " go on")) or (
            before.endswith((" about", " for", " on")) and words.startswith((" what", " whats"))
        )
    if not before and typed.rstrip().endswith("?") and not after.startswith(("said ", "and ")):
        return True
    if _OWNS_OR_GOVERNS.search(f"{before} ") or _THIRD_PERSON.match(after):
        return False
    # In mid-sentence, a name calls only when the sentence goes on to its owner or starts afresh.
    return not after or before.count(" ") <= 2 or bool(_SECOND_PERSON.search(words))
