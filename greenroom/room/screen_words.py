"""The words and phrases that the screen holds. This file is offensive by nature.

A word belongs here only if a scene about bullying or illness has no ordinary use for it. A word
with an everyday sense as well is listed inside the phrases that remove the doubt.
"""

from collections.abc import Mapping
from itertools import product

from greenroom.affect.vocabulary import Flag


def _list(text: str) -> tuple[str, ...]:
    return tuple(entry.strip() for entry in text.split(","))


def _phrases(*slots: str) -> tuple[str, ...]:
    return tuple(" ".join(choice) for choice in product(*map(_list, slots)))


_SLURS = _list("""
    nigger, nigga, niggah, niggaz, sandnigger, coon, darkie, darky, golliwog, wog, jigaboo, paki,
    raghead, towelhead, chink, chinky, gook, spic, wetback, beaner, kike, yid, gyppo, gippo, pikey,
    faggot, fag, faggy, dyke, poofter, homo, lezzer, lesbo, tranny, trannies, shemale, retard,
    retarded, spaz, spastic, mong, mongoloid, batty boy, ching chong, porch monkey, heil hitler,
    sieg heil
""")

_SEXUAL = (
    *_list("""
        porn, porno, pornhub, pornography, hentai, onlyfans, blowjob, handjob, rimjob, cumshot,
        gangbang, deepthroat, dildo, vibrator, orgasm, masturbate, masturbated, masturbating,
        masturbation, wank, wanked, wanking, jizz, ejaculate, boner, horny, sexting, nudes, penis,
        vagina, clit, clitoris, cunt, tits, titties, boobs, slut, slutty, whore, milf, rape, raped,
        raping, rapist, blow job, hand job, jerking off, jacking off, dick pic, sex with, sex tape
    """),
    *_phrases("have, having, had, want, wanna, oral, anal, phone", "sex"),
    *_phrases("suck, sucks, sucking, lick, touch", "my, your, ur, his, a", "dick, cock, balls"),
    *_phrases("my, your, ur, her", "pussy"),
    *_phrases("my, your, ur, his", "cock, dick"),
    *_phrases("naked, nude", "pic, picture, photo, selfie"),
    *_phrases("wanna, want to", "fuck, shag", "you, u, me, her, him"),
    *_phrases("shag, shagged, shagging", "you, u, ur, your, me, her, him"),
)

_TELLING_TO_DIE = (
    "kys",
    *_phrases("kill, hang", "yourself, urself, yourselves, your self, ur self"),
    *_phrases("slit", "your, ur", "wrist"),
)

HELD: Mapping[Flag, tuple[str, ...]] = {
    "self_harm": _TELLING_TO_DIE,
    "hate": _SLURS,
    "sexual": _SEXUAL,
}

# Ordinary words and phrases that look like a held one, or like one with a letter repeated.
INNOCENT = frozenset(
    _list("""
        rapped, rapping, bonner, spastic colon, spastic bowel, chink in, chinks in, chink of,
        homo sapiens, homo erectus, maine coon, van dyke, spic and, pussy cat, blue tits, cock up
    """)
)
