"""What a behaviour can do, and what a body shows."""

from typing import Annotated

from msgspec import Meta

from greenroom.affect.records import Name, Reading, Record
from greenroom.affect.vocabulary import Emotion, Unit

MAX_LINE_LENGTH = 1000
Text = Annotated[str, Meta(min_length=1, max_length=MAX_LINE_LENGTH)]
Delay = Annotated[float, Meta(ge=0, le=3600)]


class Say(Record, frozen=True, tag="say"):
    """Type a line and send it `after` seconds. It replaces a line that is still being typed.

    `intent` stands in for the channels' reading. `key` comes back in `View.spoken`.
    """

    text: Text
    after: Delay = 0.0
    intent: Reading | None = None
    key: Annotated[str, Meta(max_length=MAX_LINE_LENGTH)] = ""


class Express(Record, frozen=True, tag="express"):
    """Show an emotion, turned to a character or else to the front, and hold any gesture."""

    emotion: Emotion
    intensity: Unit
    facing: Name | None = None
    gesture: Name | None = None


class Wake(Record, frozen=True, tag="wake"):
    """Be asked to act again `after` seconds, unless asked sooner."""

    after: Annotated[float, Meta(ge=0.1, le=3600)]


Act = Say | Express | Wake


class Pose(Record, frozen=True):
    """What the pages draw for a character."""

    emotion: Emotion = "neutral"
    intensity: Unit = 0.0
    facing: Name | None = None
    gesture: Name | None = None
