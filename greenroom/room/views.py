"""A room's present state, as the pages are told it."""

from collections.abc import Container, Mapping
from typing import Literal

from greenroom.affect.acts import Pose
from greenroom.affect.records import Record
from greenroom.room.casting import may_choose
from greenroom.room.events import Alerted, Player, Status
from greenroom.room.state import RoomState
from greenroom.room.visibility import Viewer
from greenroom.scenarios.schema import Look, Scenario


class RoleView(Record, frozen=True):
    """`open` means that this viewer may take the role now."""

    name: str
    about: str
    look: Look
    ai: bool
    open: bool


class KindView(Record, frozen=True):
    """A kind of frame, the device that it comes from, and its limits."""

    name: str
    sensor: str
    max_bytes: int
    max_per_second: float


class Offer(Record, frozen=True):
    """A stream channel that the operator has enabled."""

    channel: str
    kinds: tuple[KindView, ...]


class SensorView(Record, frozen=True):
    """One seat's use of one stream channel. `why` explains `paused`."""

    channel: str
    state: Literal["off", "paused", "waiting", "live"] = "off"
    why: str | None = None
    sender: Literal["page", "paired"] | None = None


class OwnSensor(SensorView, frozen=True):
    """The same for the participant, who alone is told the pairing `code`."""

    code: str | None = None
    kinds: tuple[KindView, ...] = ()


class Sensing(Record, frozen=True):
    """What the server knows of a room's sensors. `seats` has only the channels agreed to."""

    offers: tuple[Offer, ...] = ()
    seats: Mapping[int, Mapping[str, OwnSensor]] = {}

    def for_participant(self, seat: int) -> tuple[OwnSensor, ...]:
        agreed = self.seats.get(seat, {})
        return tuple(
            agreed.get(offer.channel) or OwnSensor(offer.channel, kinds=offer.kinds)
            for offer in self.offers
        )

    def for_director(self, seat: int) -> tuple[SensorView, ...]:
        agreed = self.seats.get(seat, {}).values()
        return tuple(SensorView(own.channel, own.state, own.why, own.sender) for own in agreed)


NO_SENSING = Sensing()


class You(Record, frozen=True):
    """`playing` is false without a role, and while the AI has it."""

    seat: int
    role: str | None
    briefing: str | None
    playing: bool
    muted: bool
    sensors: tuple[OwnSensor, ...] = ()


class PartView(Record, frozen=True):
    role: str
    look: Look
    pose: Pose
    player: Player
    seat: int | None
    quiet: bool


class SeatView(Record, frozen=True):
    seat: int
    role: str | None
    muted: bool
    lines: int
    online: bool
    sensors: tuple[SensorView, ...] = ()


class Summary(Record, frozen=True):
    """The director's card for one room.

    `unread` counts lines that wait for their reading. `unchecked` counts pupils' lines since one
    was last checked for flags, so it is above zero while checking is down.
    """

    title: str
    status: Status
    remaining: float | None
    lines: int
    unread: int
    last_line: tuple[str, str] | None
    ai_marked: bool
    parts: tuple[PartView, ...]
    seats: tuple[SeatView, ...]
    alerts: tuple[Alerted, ...]
    unchecked: int = 0


class Desk(Record, frozen=True):
    """What only the director is told. `moves` lists what each role can be cued to do."""

    summary: Summary
    briefings: dict[str, str]
    moves: dict[str, tuple[str, ...]]
    sensors: tuple[Offer, ...] = ()


class Scene(Record, frozen=True, tag="scene"):
    """`remaining` is in seconds as of sending, and counts down only while `running`."""

    number: int
    title: str
    premise: str
    status: Status
    remaining: float | None
    roles: tuple[RoleView, ...]
    you: You | None
    desk: Desk | None


def scene_for(
    viewer: Viewer,
    state: RoomState,
    scenario: Scenario,
    now: float,
    online: Container[int | None],
    sensing: Sensing = NO_SENSING,
) -> Scene:
    choosing = viewer.seat is not None and may_choose(state, viewer.seat)
    roles = tuple(
        RoleView(
            name,
            scenario.role(name).about,
            part.look or scenario.look(name),
            ai=part.by_ai and (state.ai_marked or viewer.director),
            open=part.open and choosing,
        )
        for name, part in state.parts.items()
    )
    you = desk = None
    if viewer.seat in state.seats:
        role = state.role_of(viewer.seat)
        you = You(
            viewer.seat,
            role,
            briefing=scenario.role(role).briefing if role else None,
            playing=role is not None and state.parts[role].by_pupil,
            muted=state.seats[viewer.seat].muted,
            sensors=sensing.for_participant(viewer.seat),
        )
    if viewer.director:
        desk = Desk(
            summarise(state, scenario, now, online, sensing),
            briefings={role.name: role.briefing for role in scenario.roles},
            moves={name: tuple(scenario.lines.get(name, ())) for name in state.parts},
            sensors=sensing.offers,
        )
    scene = state.scene
    return Scene(
        scene.number,
        scene.title,
        scenario.premise,
        scene.status,
        scene.remaining(now),
        roles,
        you,
        desk,
    )


def summarise(
    state: RoomState,
    scenario: Scenario,
    now: float,
    online: Container[int | None],
    sensing: Sensing = NO_SENSING,
) -> Summary:
    scene = state.scene
    last = (scene.unread or scene.recent)[-1:]
    parts = tuple(
        PartView(
            role,
            part.look or scenario.look(role),
            scene.poses.get(role, Pose()),
            part.player,
            part.seat,
            part.quiet,
        )
        for role, part in state.parts.items()
    )
    seats = tuple(
        SeatView(
            number,
            state.role_of(number),
            seat.muted,
            seat.lines,
            number in online,
            sensing.for_director(number),
        )
        for number, seat in sorted(state.seats.items())
    )
    return Summary(
        title=scene.title,
        status=scene.status,
        remaining=scene.remaining(now),
        lines=scene.lines,
        unread=len(scene.unread) + len(state.leftovers),
        last_line=(last[0].turn.speaker, last[0].turn.text) if last else None,
        ai_marked=state.ai_marked,
        parts=parts,
        seats=seats,
        alerts=tuple(state.alerts.values()),
        unchecked=state.lapse.run,
    )
