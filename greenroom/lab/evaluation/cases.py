"""What is known of each line that channels are scored on."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from greenroom.affect.vocabulary import Emotion, Flag
from greenroom.corpora.transcripts import Row
from greenroom.scenarios.schema import Scenario

Rule = Literal["drama", "basic", "all"]
"""Which emotions a channel must choose among."""


class Case(NamedTuple):
    """None is unknown; an empty tuple is known to be none."""

    row: Row
    emotion: Emotion | None = None
    surface: Emotion | None = None
    meant: Emotion | None = None
    """The emotion of a line that has a `surface`."""
    addressees: tuple[str, ...] | None = None
    topics: tuple[str, ...] | None = None
    flags: Mapping[Flag, bool] = {}
    """Whether each flag is due. One that is left out is unknown."""
    valence: float | None = None
    arousal: float | None = None


class Part(NamedTuple):
    """Lines that are read in order, in one setting."""

    cases: Sequence[Case]
    scenario: Scenario | None = None

    @property
    def rows(self) -> list[Row]:
        return [case.row for case in self.cases]


class LabelledSet(NamedTuple):
    name: str
    split: str | None
    parts: Sequence[Part]
    rule: Rule | None = None
    """None leaves it to the labels."""
    notes: Sequence[str] = ()
