"""Describes a line, and each person it may be for, as small whole numbers.

Every number is a category below `WIDTH`. None depends on who the people are, so what is learnt
from one cast holds for any other.
"""

from bisect import bisect
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from greenroom.affect.records import Turn, Utterance
from greenroom.channels.chat.encoder.addressees.calls import Call
from greenroom.language.everyday import FUNCTION_WORDS
from greenroom.language.nicknames import Likeness, is_adult

WIDTH = 16
PERSON_SLOTS = 20
LINE_SLOTS = 9
MAX_PEOPLE = 10
MAX_WORDS = 40
MAX_TERMS = 24

_LOOK_BACK = 80
_LATEST = 4
_SMALL_CAST = 8
# A count of lines, on a scale that widens. Zero stands for never.
_SCALE = [bisect((1, 2, 3, 4, 5, 7, 10, 14, 20, 30, 50), n) for n in range(_LOOK_BACK + 1)]
_ODDS = (-4.0, -2.5, -1.5, -0.5, 0.5, 1.5, 2.5, 4.0)
_FEELINGS = (-0.5, 0.0, 0.65)
_LENGTHS = (8, 20, 45, 90)
_UNNAMED, _STRANGER, _SILENT = bytes(4), bytes(7), bytes(8)
_EVERYONE = bytes([WIDTH - 1] * PERSON_SLOTS)


class Question(NamedTuple):
    """Whom is this line for? `rows` holds the slots of everyone, then of each of `people`."""

    people: list[str]
    rows: bytes
    line: list[int]
    calls: dict[str, Call]


@dataclass(slots=True)
class _Dealings:
    """What has passed between the speaker and one other. Ages are in lines; zero is never."""

    called_me: int = 0
    answered_me: int = 0
    i_called: int = 0
    i_answered: int = 0
    to_me: int = 0
    from_me: int = 0


def describe(
    utterance: Utterance,
    words: tuple[str, ...],
    calls: Sequence[Call],
    vocabulary: Mapping[str, int],
) -> Question:
    """`vocabulary` numbers the words that the model knows."""
    me, cast = utterance.speaker, utterance.setting.cast
    turns = utterance.history[: -_LOOK_BACK - 1 : -1]
    ages, dealings = _look_back(turns, me)
    my_ages = ages.pop(me, [])
    my_age = my_ages[0] if my_ages else 0
    mine = turns[my_age - 1] if my_age else None
    named = _name_slots(utterance, words, calls, ages)

    members = {member.name: member for member in cast}
    speakers, partners = [*ages], [*dealings]
    present = members if len(members) <= _SMALL_CAST else ()
    wanted = dict.fromkeys([*named, *partners[:3], *speakers[:_LATEST], *present])
    people = [name for name in wanted if name != me and name in members][:MAX_PEOPLE]
    feelings = utterance.relationships
    stems = {w[:5] for w in words[:MAX_WORDS] if len(w) > 2 and w not in FUNCTION_WORDS}

    rows = bytearray(_EVERYONE)
    for name in people:
        feeling = 1 + bisect(_FEELINGS, feelings[name]) if name in feelings else 0
        rows += named[name][1] if name in named else _UNNAMED
        rows.append(feeling + 5 * is_adult(name))
        if past := dealings.get(name):
            rows.extend((
                min(partners.index(name), 3) + 1,
                _SCALE[past.called_me],
                _SCALE[past.answered_me],
                _SCALE[past.i_called],
                _SCALE[past.i_answered],
                min(past.to_me, 3) * 4 + min(past.from_me, 3),
                _aim(mine, name),
            ))  # fmt: skip
        else:
            rows += _STRANGER
        if theirs := ages.get(name):
            last = turns[theirs[0] - 1]
            text = last.text.lower()
            older = " ".join([turns[age - 1].text for age in theirs[1:4]]).lower()
            rows.extend((
                min(speakers.index(name), 7) + 1,
                _SCALE[theirs[0]],
                _SCALE[len(theirs)],
                min(bisect(theirs, my_age), 3) + 4 * (my_age - 1 in theirs) if my_age else 8,
                _aim(last, me),
                1 + ("?" in text) + 2 * bisect(_LENGTHS, len(text)),
                1 + min(sum(map(text.__contains__, stems)), 3),
                1 + min(sum(map(older.__contains__, stems)), 3),
            ))  # fmt: skip
        else:
            rows += _SILENT

    slots = (
        _SCALE[my_age],
        _SCALE[len(my_ages)],
        _SCALE[min(len(members), _LOOK_BACK)],
        _SCALE[min(len(words), _LOOK_BACK)],
        _aim(mine, me) + 6 * bool(mine and "?" in mine.text),
        _aim(turns[0], me) if turns else 0,
        sum([_is_prose(turn.text) for turn in turns[:4]]) + 5 * _is_prose(utterance.text),
        _rally(turns, me),
        is_adult(me) + 2 * bool(feelings),
    )
    line = [slot * WIDTH + value for slot, value in enumerate(slots)]
    line += [vocabulary[term] for term in terms(words) if term in vocabulary][-MAX_TERMS:]
    return Question(people, bytes(rows), line, {name: named[name][0] for name in named})


def terms(words: tuple[str, ...]) -> list[str]:
    """A line's words, how it starts, and what follows "you" (as in "you lot")."""
    words = words[:MAX_WORDS]
    found = [*dict.fromkeys(words), f"^ {' '.join(words[:1])}", f"^ {' '.join(words[:2])}"]
    if "you" in words[:-1]:
        found.append(f"you {words[words.index('you') + 1]}")
    return found


def _look_back(turns: Sequence[Turn], me: str) -> tuple[dict[str, list[int]], dict[str, _Dealings]]:
    """The ages of each speaker's lines, and who has dealt with `me`. Both are latest first."""
    ages: dict[str, list[int]] = {}
    dealings: dict[str, _Dealings] = {}
    for age, turn in enumerate(turns, 1):
        speaker, reading = turn.speaker, turn.reading
        if speaker in ages:
            ages[speaker].append(age)
        else:
            ages[speaker] = [age]
        if speaker == me:
            for name in reading.addressees:
                past = dealings.get(name) or dealings.setdefault(name, _Dealings())
                past.from_me += 1
                if reading.named:
                    past.i_called = past.i_called or age
                else:
                    past.i_answered = past.i_answered or age
        elif me in reading.addressees:
            past = dealings.get(speaker) or dealings.setdefault(speaker, _Dealings())
            past.to_me += 1
            if reading.named:
                past.called_me = past.called_me or age
            else:
                past.answered_me = past.answered_me or age
    return ages, dealings


def _is_prose(text: str) -> bool:
    """Scripts are in sentences, and their speakers take turns more strictly than a chat's."""
    return text[:1].isupper() and text[-1] in ".?!-"


def _rally(turns: Sequence[Turn], me: str) -> int:
    """For how many lines the speaker and one other have had the floor, up to eight."""
    speakers = {me}
    for count, turn in enumerate(turns[:8]):
        speakers.add(turn.speaker)
        if len(speakers) > 2:
            return count
    return 8 if len(turns) >= 8 else 9


def _aim(turn: Turn | None, name: str) -> int:
    """Whether a turn was for everyone, this person or another, and whether it called them."""
    if turn is None:
        return 0
    reading = turn.reading
    if not reading.addressees:
        return 1
    return 2 + reading.named + 2 * (name in reading.addressees)


def _name_slots(
    utterance: Utterance,
    words: tuple[str, ...],
    calls: Sequence[Call],
    ages: Mapping[str, list[int]],
) -> dict[str, tuple[Call, bytes]]:
    """Each person's likeliest naming in the line, the likeliest person first."""
    if not calls:
        return {}

    def doubt(call: Call) -> tuple[bool, float]:
        return call.mention.likeness > Likeness.PART and call.ordinary, -call.odds

    def silence(name: str) -> int:
        return ages[name][0] if name in ages else _LOOK_BACK + 1

    text = utterance.text.casefold()
    typed = [call.mention for call in calls if _is_typed(call.mention.name, text)]
    named: dict[str, tuple[Call, bytes]] = {}
    for call in sorted(calls, key=doubt):
        name, start, end, likeness = call.mention
        if name in named or name == utterance.speaker:
            continue
        whole = call.mention in typed
        # "sam" can mean "sam_", who has come back under that name, unless sam is still here.
        rivals = [] if whole else [m.name for m in typed if m.start == start]
        if any(len(rival) > len(name) or silence(rival) < silence(name) for rival in rivals):
            continue
        set_off = words[end : end + 1] == (",",) or words[start - 1 : start] == (",",)
        slots = (
            likeness,
            1 + bisect(_ODDS, call.odds),
            1 + (0 if start == 0 else 1 if end == len(words) else 2) + 3 * set_off + 6 * whole,
            1 + call.ordinary + 2 * (likeness > Likeness.PART) + 4 * min(len(named), 2),
        )
        named[name] = call, bytes(slots)
    return named


def _is_typed(name: str, text: str) -> bool:
    """Normalising drops the marks that tell "sam_" from "sam", so this reads the text itself."""
    _, found, rest = text.partition(name.casefold())
    return bool(found) and not rest[:1].isalnum() and rest[:1] not in ("_", "`", "^", "|")
