"""Works out whom a line is for: by names first, then by backtracking through the scene."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from greenroom.affect.records import Turn, Utterance
from greenroom.channels.chat.rules.topics import Themes
from greenroom.language.names import Roll
from greenroom.language.normalise import Message
from greenroom.language.vocatives import called

MAX_AUDIENCE = 4
LOOK_BACK = 8
# Replies cross in a chat, but seldom by more lines than this.
_REPLY_REACH = 3

_THE_ROOM = (
    "guys", "folks", "lads", "you all", "you lot", "all of you", "any of you", "does anyone",
    "has anyone", "can anyone", "anyone got", "anyone know", "anyone want", "hello everyone",
    "hey everyone", "okay everyone", "right everyone", "morning everyone", "listen everyone",
    "thanks everyone", "sorry everyone", "everyone ,", "right class", "okay class", "morning class",
)  # fmt: skip
_WORD = re.compile(r"\w+")


@dataclass(frozen=True, slots=True)
class Audience:
    """No `names` means everyone. `answers` is true if one of them spoke to or of the speaker."""

    names: tuple[str, ...]
    reason: str
    answers: bool = False
    named: bool = False


def find_audience(utterance: Utterance, message: Message, themes: Themes, roll: Roll) -> Audience:
    """Choose the addressees, best first. Someone who is only talked about is never one."""
    speaker, words = utterance.speaker, message.words
    mentions = list(roll.find(words))
    recent = utterance.history[-LOOK_BACK:]
    turns = _since_last_spoke(recent, speaker)[: 1 if themes.small_talk else _REPLY_REACH]
    own_words = roll.words_for(speaker)
    prompts = [turn for turn in turns if _concerns(turn, speaker, own_words)]

    def choose(candidates: Iterable[str], reason: str, barred: set[str]) -> Audience | None:
        names = tuple(dict.fromkeys(n for n in candidates if n not in barred))[:MAX_AUDIENCE]
        answers = any(turn.speaker in names for turn in prompts)
        return Audience(names, f"To {' and '.join(names)}, {reason}", answers) if names else None

    if by_name := choose(called(words, mentions), "called by name", {speaker}):
        return replace(by_name, named=True)
    if _speaks_to_the_room(words):
        return Audience((), "To everyone, as it speaks to the group")

    barred = {speaker, *(mention.name for mention in mentions)}
    continued = recent[-1].reading.addressees if recent and recent[-1].speaker == speaker else ()
    on_topic = [turn for turn in turns if set(themes.topics) & set(turn.reading.topics)]
    replied_to = [t for t in turns if t in prompts or (t in on_topic and not t.reading.addressees)]
    why = "who spoke to or about the speaker" if prompts else "who spoke on the same topic"
    last = turns[:1] if "you" in words or "your" in words else []
    return (
        choose(continued, "as was the speaker's last line", barred)
        or choose((turn.speaker for turn in replied_to), why, barred)
        or choose((turn.speaker for turn in on_topic[:1]), "who spoke on the same topic", barred)
        or choose((turn.speaker for turn in last), "who spoke last, as it says “you”", barred)
        or Audience((), "To everyone, as nobody is singled out")
    )


def _speaks_to_the_room(words: Sequence[str]) -> bool:
    text = f" {' '.join(words)} , "
    return any(f" {phrase} " in text for phrase in _THE_ROOM)


def _since_last_spoke(recent: Sequence[Turn], speaker: str) -> list[Turn]:
    """Others' turns, newest first, back to the speaker's previous round of lines."""
    turns = list(recent)
    while turns and turns[-1].speaker == speaker:
        turns.pop()
    return list(takewhile(lambda turn: turn.speaker != speaker, reversed(turns)))


def _concerns(turn: Turn, speaker: str, own_words: set[str]) -> bool:
    if turn.reading.addressees:
        return speaker in turn.reading.addressees
    return not own_words.isdisjoint(_WORD.findall(turn.text.casefold()))
