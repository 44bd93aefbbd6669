"""Turns a line as typed into plain lower-case words, and notes how loudly it was typed."""

import re
import unicodedata
from collections.abc import Container
from dataclasses import dataclass

from greenroom.language.chat_speak import AFTER_I_WILL, AFTER_YOU_ARE, EMOTICONS, SPELLINGS

_FACES = "|".join(map(re.escape, sorted(EMOTICONS, key=len, reverse=True)))
EMOTICON = rf"(?:(?<!\w)|(?=:[()'-]))(?:{_FACES})"
_TOKEN = re.compile(
    rf"(?P<emoticon>{EMOTICON})[()D]*(?![\w/])"
    r"|(?P<word>[^\W_]+(?:'[^\W_]+)?)"
    r"|(?P<mark>[,.!?*@&;:()\[\]—…☀-➿\U0001f300-\U0001faff]|(?<= )-(?= ))"
)
_MARKS = {"&": "and", ";": ".", "…": ".", "[": "*", "]": "*"} | dict.fromkeys(":()—-", ",")
_LAUGHTER = re.compile(r"[ab]?(?:h+[ae]+){2,}+h*|l+(?:o+l+)++z?|lmf?ao+|rofl")
STRETCH = re.compile(r"([a-z])\1{2,}")
_DOUBLED_END = re.compile(r"([a-z])\1$")
_APOSTROPHES = str.maketrans("’‘`´", "''''")
_INVISIBLE = frozenset(("Mn", "Me", "Cf"))
_CYRILLIC_AND_GREEK, _LATIN = "аеорсухіѕкптαεικνορτυı", "aeopcyxiskntaeikvoptui"
_OLD_CYRILLIC, _OLD_AS_LATIN = "\u1c82\u1c83\u1c84\u1c85", "octt"
_LOOKALIKES = str.maketrans(
    _CYRILLIC_AND_GREEK + _CYRILLIC_AND_GREEK[:-1].upper() + _OLD_CYRILLIC,
    _LATIN + _LATIN[:-1].upper() + _OLD_AS_LATIN,
)


@dataclass(frozen=True, slots=True)
class Message:
    """Words, emoji and the marks `, . ! ? * @`, in order. `'s` is a word of its own."""

    words: tuple[str, ...]
    shouted: bool = False
    stretched: bool = False

    @property
    def asks(self) -> bool:
        return "?" in self.words


def is_break(word: str) -> bool:
    """Marks and emoji end a clause."""
    return not word[-1].isalnum()


def normalise(text: str, known: Container[str] = ()) -> Message:
    """`known` words settle how far a stretch shrinks: "sooo goood" is "so good"."""
    text = fold(text)
    words: list[str] = []
    capitals = typed = 0
    for emoticon, word, mark in _TOKEN.findall(text):
        if word:
            lower = word.casefold()
            words += respell(lower, known)
            typed += len(word)
            capitals += len(word) * (len(word) > 1 and word.isupper() and lower not in SPELLINGS)
        else:
            words.append(EMOTICONS[emoticon] if emoticon else _MARKS.get(mark, mark))
    return Message(
        _resolve_your(_resolve_ill(words)),
        shouted=capitals >= max(4, typed / 3),
        stretched=bool(STRETCH.search(text.lower())),
    )


def fold(text: str) -> str:
    """Drop accents and invisible characters, and turn letters that look Latin into Latin ones."""
    if text.isascii():
        return text
    parts = unicodedata.normalize("NFKD", text.translate(_APOSTROPHES))
    seen = "".join(part for part in parts if unicodedata.category(part) not in _INVISIBLE)
    return seen.translate(_LOOKALIKES)


def respell(word: str, known: Container[str]) -> tuple[str, ...]:
    """The plain words that a lower-case word stands for."""
    if word in SPELLINGS:
        return SPELLINGS[word]
    if word in known:
        return (word,)
    if word.endswith("'s"):
        return word[:-2], "'s"
    if _LAUGHTER.fullmatch(word):
        return ("haha",)
    if STRETCH.search(word):
        double, single = STRETCH.sub(r"\1\1", word), STRETCH.sub(r"\1", word)
        for form in (double, _DOUBLED_END.sub(r"\1", double), single):
            if form in SPELLINGS or form in known:
                return SPELLINGS.get(form, (form,))
        return (single,)
    if word.endswith("in") and f"{word}g" in known:
        return (f"{word}g",)
    return (word,)


def _resolve_ill(words: list[str]) -> list[str]:
    if "ill" not in words:
        return words
    resolved: list[str] = []
    for word, following in zip(words, [*words[1:], ""], strict=True):
        resolved += ("i", "will") if word == "ill" and following in AFTER_I_WILL else (word,)
    return resolved


def _resolve_your(words: list[str]) -> tuple[str, ...]:
    if "ur" not in words and "your" not in words:
        return tuple(words)
    resolved: list[str] = []
    for word, following in zip(words, [*words[1:], ""], strict=True):
        if word not in ("ur", "your"):
            resolved.append(word)
        elif following in AFTER_YOU_ARE or (word == "ur" and following.endswith("ing")):
            resolved += "you", "are"
        else:
            resolved.append("your")
    return tuple(resolved)
