"""What actors and the director can ask of a room."""

from typing import Annotated

from msgspec import Meta

from greenroom.affect.acts import Text
from greenroom.affect.records import Name, Note, Record
from greenroom.affect.vocabulary import Emotion
from greenroom.scenarios.repertoire import Move
from greenroom.scenarios.schema import Look


class Say(Record, frozen=True, tag="say"):
    """A line that names its `role` and `scene` is refused if either has changed meanwhile."""

    text: Text
    emotion: Emotion | None = None
    role: Name | None = None
    scene: int | None = None


class Correct(Record, frozen=True, tag="correct"):
    """Name a line's emotion: an actor's own recent line, or any line for the director."""

    line: int
    emotion: Emotion


class Call(Record, frozen=True, tag="call"):
    """Ask privately for the director."""

    text: Note = ""


class TakeRole(Record, frozen=True, tag="take_role"):
    role: Name


class Dress(Record, frozen=True, tag="dress"):
    look: Look


class Consent(Record, frozen=True, tag="consent"):
    """Agree to be read by a stream channel, or withdraw."""

    channel: Name
    agreed: bool


class Start(Record, frozen=True, tag="start"):
    """Start or resume. After the end, play the scenario afresh."""


class Pause(Record, frozen=True, tag="pause"):
    pass


class End(Record, frozen=True, tag="end"):
    pass


class SetTimer(Record, frozen=True, tag="set_timer"):
    """End the scene after this much more playing time; None means no limit."""

    seconds: Annotated[float, Meta(ge=1, le=36_000)] | None


class Narrate(Record, frozen=True, tag="narrate"):
    text: Text


class Announce(Record, frozen=True, tag="announce"):
    text: Text


class Whisper(Record, frozen=True, tag="whisper"):
    seat: int
    text: Text


class Mute(Record, frozen=True, tag="mute"):
    seat: int
    muted: bool = True


class StopSensing(Record, frozen=True, tag="stop_sensing"):
    """Withdraw a seat's consent to a channel, or to all. Only the participant can give it."""

    seat: int
    channel: Name | None = None


class Hide(Record, frozen=True, tag="hide"):
    line: int


class Review(Record, frozen=True, tag="review"):
    """Release a held line to the room, or keep it back for good."""

    held: int
    release: bool


class Assign(Record, frozen=True, tag="assign"):
    """Give a role to a seat. Whoever had it takes that seat's old role."""

    role: Name
    seat: int


class Free(Record, frozen=True, tag="free"):
    """Open a role to any pupil. The AI stands in meanwhile."""

    role: Name


class GiveToAi(Record, frozen=True, tag="give_to_ai"):
    role: Name


class TakeBack(Record, frozen=True, tag="take_back"):
    """Return an AI role to its pupil, or leave it unplayed if it has none."""

    role: Name


class SpeakAs(Record, frozen=True, tag="speak_as"):
    """Speak as a role that no pupil is playing."""

    role: Name
    text: Text
    emotion: Emotion | None = None


class CueAi(Record, frozen=True, tag="cue"):
    role: Name
    move: Move | None = None


class Quiet(Record, frozen=True, tag="quiet"):
    role: Name
    quiet: bool = True


class MarkAi(Record, frozen=True, tag="mark_ai"):
    marked: bool


class Rotate(Record, frozen=True, tag="rotate"):
    """Move each pupil on to the next role."""


class Acknowledge(Record, frozen=True, tag="acknowledge"):
    alert: int


ActorCommand = Say | Correct | Call | TakeRole | Dress | Consent
RoleCommand = Assign | Free | GiveToAi | TakeBack | SpeakAs | CueAi | Quiet
DirectorCommand = (
    Start | Pause | End | SetTimer | Narrate | Announce | Whisper | Mute | Hide | Review | Correct
    | MarkAi | Rotate | Acknowledge | StopSensing | RoleCommand
)  # fmt: skip
Command = ActorCommand | DirectorCommand
