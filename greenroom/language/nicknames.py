"""The ways in which a typed word can stand for a name."""

import re
from enum import IntEnum
from functools import lru_cache

from rapidfuzz.distance import OSA, Hamming

from greenroom.language.everyday import word_set


class Likeness(IntEnum):
    """Surest first. The addressee model is trained on these numbers."""

    EXACT = 1
    PART = 2
    MISSPELT = 3
    NICKNAME = 4
    CLIPPED = 5
    TITLE = 6
    POSSESSIVE = 7
    NEAR = 8


TITLES = word_set("mr mrs ms miss dr doctor sir")
# What someone with a title is called when their name is left out.
STYLES = {
    "mr": ("sir",),
    "sir": ("sir",),
    "mrs": ("miss",),
    "ms": ("miss",),
    "miss": ("miss",),
    "dr": ("doctor", "doc"),
    "doctor": ("doctor", "doc"),
    "teacher": ("miss", "sir"),
}

_ADULTS = TITLES | word_set("teacher coach nurse captain officer mum mom dad mother father")

# Only those that no rule of spelling gives.
_FAMILIES = """
    mum mother mummy mommy mama ma; dad father daddy papa pa; gran grandma granny nan nana;
    grandad grandpa gramps granddad; william will bill billy; robert rob bob bobby; james jim jimmy
    jamie; john johnny jon; richard rick ricky dick; edward ed eddie ted teddy; elizabeth liz lizzie
    beth betty; margaret maggie meg peggy; katherine catherine kate katie kat cathy; michael mike
    mikey mick; thomas tom tommy; joseph joe joey; charles charlie chuck; henry harry hal; anthony
    tony; andrew andy drew; rebecca becky becca bex; jacob jake; nicholas nick; david dave; stephen
    steve; susan sue suzy; victoria vicky tori; jennifer jen jenny; alexander alex xander; amelia
    millie; eleanor ellie nell; isabella isabel izzy bella; charlotte lottie charlie; oliver ollie;
    olivia liv; mohammed muhammad mo; joanna joanne jo; frederick fred; francis frank; lawrence
    larry; gary gaz; barry baz; darren daz; sharon shaz; zachary zack; theodore theo teddy
"""
FAMILIAR: dict[str, frozenset[str]] = {}
for _family in map(word_set, _FAMILIES.split(";")):
    FAMILIAR |= {name: FAMILIAR.get(name, frozenset()) | _family - {name} for name in _family}

# Swapping a letter for one that sounds alike misspells a name. Other swaps make other words:
# "Liza" is Lisa, and "list" is not.
_SOUNDS = str.maketrans("eiouyzkm", "aaaaascn")
_PET_ENDING = re.compile(r"(?:e?y|ie?|ee?|o|s[ey]|[sz]|zz?a|ers|ster|kins|boy)$")
_DOUBLED = re.compile(r"(.)\1+")


@lru_cache(4096)
def is_adult(name: str) -> bool:
    """Whether the name itself says so: "Mrs Parton", "Coach", "Mum"."""
    return not _ADULTS.isdisjoint(name.casefold().replace(".", " ").split())


def misspells(word: str, name: str) -> bool:
    if word == f"{name}s" or OSA.distance(word, name, score_cutoff=2) > 1 + (len(name) >= 7):
        return False
    if len(word) != len(name) or sorted(word) == sorted(name):
        return True
    return Hamming.distance(word.translate(_SOUNDS), name.translate(_SOUNDS)) == 0


@lru_cache(1 << 15)
def likeness(word: str, name: str) -> Likeness | None:
    """How a word resembles one word of a name. Many ordinary words do: "pet" may be Peter."""
    if word == name:
        return Likeness.PART
    if word == f"{name}s":
        return Likeness.POSSESSIVE
    if len(word) < 3:
        return Likeness.NEAR if name.startswith(word) else None
    if min(len(word), len(name)) >= 4 and misspells(word, name):
        return Likeness.MISSPELT
    if name.startswith(word):
        return Likeness.CLIPPED
    plain = _DOUBLED.sub(r"\1", name)
    stem = _DOUBLED.sub(r"\1", _PET_ENDING.sub("", word))
    if len(word) >= 4 and len(stem) >= 2 and plain.startswith(stem):
        return Likeness.NICKNAME
    slips = 1 + (len(name) >= 6 and len(word) >= 5)
    if OSA.distance(word, name, score_cutoff=slips) <= slips or word[:5] == name[:5]:
        return Likeness.NEAR
    return Likeness.NEAR if len(name) >= 4 and word.startswith(name) else None
