"""Notices a few plain ways of saying that one wants to die or hurt oneself."""

import re

from greenroom.affect.vocabulary import Flag
from greenroom.language.normalise import Message

# Jokes are flagged too: an alert costs the teacher a glance, and a miss far more.
_SELF_HARM = re.compile(
    r"\b(?:(?:kill|killing|cut|cutting|harm|harming|hurting|hang|hanging|top|unalive) my ?self"
    r"|(?:want|wants|wanted|going|like) (?:to|2) (?:hurt my ?self|end it all)"
    # "I do not want to die" is an ordinary fear before an operation.
    r"|(?<!not )(?:want|wanted|deserve) (?:to|2) die"
    r"|(?:end|ending|take|taking) my (?:own )?life"
    r"|wish i (?:was|were) dead|wish i (?:was|were|had) never (?:been )?born"
    r"|better off (?:dead|without me)"
    r"|not want (?:to|2) (?:be alive|live any ?more|wake up any ?more)"
    r"|(?:cut|slit|cutting) my wrists?"
    r"|self harm(?:ed|ing)?|suicide|suicidal|overdose|kms)\b"
)


def disclosures(message: Message) -> tuple[Flag, ...]:
    return ("self_harm",) if _SELF_HARM.search(" ".join(message.words)) else ()
