"""Finds what would let a stranger reach a pupil: numbers, addresses, handles and links.

Every repeat in these patterns is bounded, so the time taken is linear in the line's length.
"""

import re

_DIGIT = re.compile(r"[0-9]")
_NUMBER = re.compile(r"\+?[0-9](?:[ ().-]{0,3}[0-9]){6,20}")
_GROUPED_AS_PHONE = re.compile(r"(?:1\W)?\d{3}\W{1,2}\d{3}\W\d{4}")
_DATES_OR_TIMES = re.compile(
    r"(?:(?:\d\d?[.-]\d\d?[.-]\d{2,4}|\d{4}-\d\d-\d\d|\d\d?\.\d\d)[ -]{0,3})+"
)
_CALL_WORDS = frozenset(("call", "ring", "text", "txt", "phone", "mobile", "number", "whatsapp"))
_SPELT_NUMBER = re.compile(
    r"\b(?:oh|zero)(?:[ ,-]{1,2}(?:oh|zero|one|two|three|four|five|six|seven|eight|nine|double)){9}"
)
_COUNTING = "zero one two three"

_STREET_WORD = (
    r"(?!(?:the|a|an|this|that|my|your|ur|our|to|on|in|of|down|up|across|and|is|way|more"
    r"|mins?|minutes?|hours?|miles?|years?|times?)\b)[a-z']{2,20} "
)
_HOUSE = rf"\b\d{{1,4}}[a-z]?,? (?:{_STREET_WORD}){{1,3}}"
_PLACE = re.compile(
    rf"{_HOUSE}(?:street|st|road|rd|avenue|ave|lane|crescent|terrace|boulevard|blvd|grove)\b"
    rf"|\b(?:at|on|is|to) {_HOUSE}(?:close|drive|court|gardens|square)\b"
    r"|\b(?:live at|address is) (?:number |flat )?\d"
    # A UK postcode, but not chat-speak before an ordinal, as in "b4 2nd".
    r"|\b[a-z]{1,2}\d[a-z\d]? ?(?!1st|2nd|3rd|\dth|\dhr)\d[abd-hjlnp-uw-z]{2}\b"
    r"|\b(?:zip|zip ?code|post ?code)(?: is|:)? [a-z]{0,2}\d"
)

_LINK = re.compile(
    r"https?://|\bwww\.|[a-z0-9]\.(?:com|org|co\.uk|ac\.uk|sch\.uk|edu|net|io)\b"
    r"|[a-z0-9]\.[a-z]{2,6}/[a-z0-9@]|[a-z0-9]@[a-z0-9-]{1,63}\.[a-z]{2}"
)
_SPELT_LINK = re.compile(
    r"[a-z0-9] ?[ (\[]dot[ )\]] ?(?:com|org|net|co|uk)\b"
    r"|[a-z0-9] ?(?:@|[ (\[]at[ )\]]) ?(?:gmail|hotmail|outlook|yahoo|icloud)\b"
)
_MAIL_WORDS = frozenset(("dot", "gmail", "hotmail", "outlook", "yahoo", "icloud"))

_APPS = frozenset((
    "snap", "snapchat", "sc", "insta", "instagram", "ig", "tiktok", "discord", "telegram", "kik",
    "whatsapp", "twitter", "facebook", "fb", "roblox", "xbox", "psn", "gamertag", "username",
))  # fmt: skip
_APP = f"(?:{'|'.join(sorted(_APPS))})"
# A plain "@dave" is how pupils address a character; a handle has a digit, a dot or an underscore.
_HANDLE = r"[a-z_][a-z]{0,30}(?:[0-9_]|\.[a-z0-9]|#[0-9])"
_AT_HANDLE = re.compile(rf"(?<![a-z0-9])@{_HANDLE}")
_APP_HANDLE = re.compile(
    rf"\b(?:add|follow|dm|message|msg|find) me on {_APP}\b"
    rf"|\b{_APP}(?: name| handle)?(?:'s| is| ?[:=-])? ?"
    rf"(?:@[a-z]|(?<![a-z])(?!b4|m8|gr8|l8){_HANDLE})"
    rf"|(?:\bmy {_APP}(?: name| handle)?(?:'s| is)|\b{_APP} ?[:=]) "
    r"(?!private|public|broken|down|gone|dead|empty|hacked|deleted|blocked|fine)[a-z]{4,30}\W{0,3}$"
)
_WORD = re.compile(r"[a-z]+")


def has_personal_details(text: str) -> bool:
    """Search lower-case text with single spaces. Cheap checks keep most patterns from running."""
    words = set(_WORD.findall(text))
    return bool(
        (_DIGIT.search(text) and (_has_phone(text, words) or _PLACE.search(text)))
        or (("." in text or "/" in text) and _LINK.search(text))
        or ("@" in text and _AT_HANDLE.search(text))
        or (words & _MAIL_WORDS and _SPELT_LINK.search(text))
        or (words & _APPS and _APP_HANDLE.search(text))
        or (words & {"oh", "zero"} and _COUNTING not in text and _has_spelt_phone(text))
    )


def _has_spelt_phone(text: str) -> bool:
    return any(len(set(_WORD.findall(run))) > 2 for run in _SPELT_NUMBER.findall(text))


def _has_phone(text: str, words: set[str]) -> bool:
    for number in _NUMBER.findall(text):
        digits = "".join(_DIGIT.findall(number))
        exaggeration = len(set(digits)) < 3
        if exaggeration or _DATES_OR_TIMES.fullmatch(number):
            continue
        dialled = number[0] in "+0" or number.isdigit() or _GROUPED_AS_PHONE.fullmatch(number)
        if words & _CALL_WORDS or (dialled and len(digits) >= 10):
            return True
    return False
