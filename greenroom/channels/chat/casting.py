"""Gives every line a cast, spelt one way."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import compress

from msgspec.structs import replace

from greenroom.affect.records import Member, Utterance
from greenroom.language.everyday import FUNCTION_WORDS
from greenroom.language.nicknames import TITLES

# This many of the latest speakers stay in the cast however long they are silent.
_REGULARS = 12
_LETTERS = re.compile(r"[^\W\d_]+")


def with_cast(utterance: Utterance) -> Utterance:
    """Spell speakers as the cast does. Without a cast, the speakers so far stand in for one."""
    setting, history = utterance.setting, utterance.history
    speakers = dict.fromkeys([*[turn.speaker for turn in history], utterance.speaker])
    names = [member.name for member in setting.cast] or [*speakers, *_remembered(utterance)]
    spellings = {name.casefold(): name for name in reversed(names)}
    if not setting.cast:
        setting = replace(setting, cast=tuple(map(Member, sorted(spellings.values()))))
    respelt = {name: spellings.get(name.casefold(), name) for name in speakers}
    if list(respelt) != list(respelt.values()):
        history = tuple(replace(turn, speaker=respelt[turn.speaker]) for turn in history)
    return replace(utterance, speaker=respelt[utterance.speaker], history=history, setting=setting)


def _remembered(utterance: Utterance) -> Iterable[str]:
    """The regulars, and anyone earlier whom the line may name, so a crowd makes no large cast."""
    earlier, regulars = utterance.speakers[:-_REGULARS], utterance.speakers[-_REGULARS:]
    if not earlier:
        return regulars
    words = set(_LETTERS.findall(utterance.text.casefold())) - FUNCTION_WORDS
    named = list(compress(earlier, map(words.__contains__, map(_handle, earlier))))
    return *regulars, *named[-_REGULARS:]


@lru_cache(4096)
def _handle(name: str) -> str:
    """The word that a line naming this speaker most likely holds."""
    words = [word for word in _LETTERS.findall(name.casefold()) if word not in TITLES]
    telling = (word for word in words if len(word) > 2 and word not in FUNCTION_WORDS)
    return next(telling, words[0] if words else "")
