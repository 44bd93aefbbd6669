"""Tells a name that is called from one that is talked about, by the words around it."""

from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from greenroom.language.names import Mention, Roll
from greenroom.language.nicknames import Likeness
from greenroom.language.normalise import is_break
from greenroom.language.vocatives import is_call, is_object, is_subject, lists

# More names than this in one line are a paste, not an address.
_MAX_MENTIONS = 12


class Call(NamedTuple):
    """A possible name, and the log odds that a name in its place is being called."""

    mention: Mention
    odds: float
    ordinary: bool
    """It is also an everyday word, as "mat" and "may" are."""


def clues(before: Sequence[str], after: Sequence[str]) -> list[str]:
    """What the words on either side of a name offer to a linear model."""
    b3, b2, b1 = ("^", "^", "^", *before[-3:])[-3:]
    a1, a2, a3 = (*after[:3], "$", "$", "$")[:3]
    left = "|" if is_break(b1) else "w"
    right = "|" if is_break(a1) else "w"
    shape = left + right
    return [
        f"rule {shape} {is_call(before, after)}",
        f"grammar {shape} {left == 'w' and is_object(before)} {right == 'w' and is_subject(after)}",
        f"you {shape} {'you' in before or 'your' in before} {'you' in after or 'your' in after}",
        f"acted {before.count('*') % 2}",
        f"b {b1}",
        f"b{right} {b1}",
        f"bb {b2} {b1}",
        f"bbb {b3} {b2} {b1}",
        f"b2{shape} {b2}",
        f"b-{right} {b1[-3:]}",
        f"a {a1}",
        f"a{left} {a1}",
        f"aa {a1} {a2}",
        f"aaa {a1} {a2} {a3}",
        f"a2{shape} {a2}",
        f"a-{left} {a1[-1:]}",
        f"a--{left} {a1[-2:]}",
        f"ba {b1} {a1}",
        f"first{shape} {before[0] if before else '^'}",
    ]


def find_calls(
    words: tuple[str, ...], roll: Roll, weights: Mapping[str, float], ordinary: Container[str]
) -> list[Call]:
    """Weigh every possible name. Names in a list are called together or not at all."""
    calls: list[Call] = []
    likely = [
        mention
        for mention in roll.guess(words)
        if mention.likeness < Likeness.NEAR or words[mention.end - 1] not in ordinary
    ]
    for group in lists(words, likely[:_MAX_MENTIONS]):
        around = clues(words[: group[0].start], words[group[-1].end :])
        odds = sum([weights.get(clue, 0.0) for clue in around])
        calls += [Call(m, odds, words[m.end - 1] in ordinary) for m in group]
    return calls
