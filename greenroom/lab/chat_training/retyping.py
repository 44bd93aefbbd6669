"""Types a training line again as someone else might, with its meaning unchanged."""

import re
from collections.abc import Sequence
from random import Random

from greenroom.language.chat_speak import SPELLINGS
from greenroom.language.everyday import word_set

_NAMES = sorted(
    word_set("""
        Aisha Amir Anna Ben Callum Carlos Chloe Dan Dave Elise Ella Emily Ethan Fatima Finn Freya
        George Hannah Harry Imran Isla Jack Jade James Janet Jordan Josh Kai Katie Kwame Leah Leo
        Liam Lisa Lucy Matthew Maya Mayid Mei Mia Nadia Noah Olivia Omar Peter Priya Ravi Ruby Ryan
        Sam Sarah Sophie Tariq Tom Tyler Yusuf Zara Zoe
    """)
)
# Left in place, these would teach that a line about Lisa is kind and one about Mayid cross.
_CAST = re.compile(r"\b(?:lisa|mayid|elise|dave|peter|pete|janet|arnold|matthew|matt)\b", re.I)
_FILLERS = ("tbh", "ngl", "bro", "bruv", "mate", "man", "fr", "tho", "btw", "innit", "guys", "rn")
_OPENERS = ("ngl", "tbh", "bro", "like", "honestly", "ok", "so", "look", "mate", "guys", "well")
_SHORT_FORMS = {
    meant[0]: typed
    for typed, meant in reversed(SPELLINGS.items())
    if len(meant) == 1 and len(typed) < len(meant[0])
}
_STOPS = re.compile(r"[,']|(?<!\.)\.(?!\.)")


def fill_names(text: str, rng: Random) -> str:
    """GoEmotions masks names, and no pupil types a mask."""
    return re.sub(r"\[NAME\]", lambda _: rng.choice(_NAMES), text)


def retype(text: str, rng: Random) -> str:
    if rng.random() < 0.7:
        text = _CAST.sub(lambda name: _cased_like(name[0], rng.choice(_NAMES)), text)
    luck = rng.random()
    if luck < 0.2:
        text = _hurried(text, rng)
    elif luck < 0.35 and text[:1].islower():
        text = _tidy(text)
    luck = rng.random()
    if luck < 0.05 and text[-1:].isalpha():
        text = f"{text} {rng.choice((*_FILLERS, *_NAMES[::5])).lower()}"
    elif luck < 0.1 and text[:1].islower():
        text = f"{rng.choice((*_OPENERS, *_NAMES[::5])).lower()} {text}"
    return _slip(text, rng) if rng.random() < 0.12 else text


def bury(text: str, chatter: Sequence[str], rng: Random) -> str:
    """Put a line among idle ones, as people do with what is hard to say."""
    parts = rng.sample(chatter, min(len(chatter), rng.randint(1, 3)))
    parts.insert(rng.randint(0, len(parts)), text)
    return rng.choice((" ", ". ")).join(parts)


def _cased_like(model: str, name: str) -> str:
    return name.upper() if model.isupper() else name.lower() if model.islower() else name


def _hurried(text: str, rng: Random) -> str:
    words = [w if len(w) > 1 and w.isupper() else w.lower() for w in _STOPS.sub("", text).split()]
    return " ".join(_SHORT_FORMS.get(w, w) if rng.random() < 0.4 else w for w in words)


def _tidy(text: str) -> str:
    text = " ".join(" ".join(SPELLINGS.get(word, (word,))) for word in text.split())
    text = re.sub(r"\bi\b", "I", text)
    return text[0].upper() + text[1:] + ("." if text[-1].isalpha() else "")


def _slip(text: str, rng: Random) -> str:
    """Drop, double or swap a letter inside one longer word."""
    words = list(re.finditer("[a-z]{5,}", text))
    if not words:
        return text
    word = rng.choice(words)
    at = rng.randrange(word.start() + 1, word.end() - 1)
    first, second = text[at], text[at + 1]
    return text[:at] + rng.choice((second, first * 2 + second, second + first)) + text[at + 2 :]
