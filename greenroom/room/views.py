"""A room's present state, as the pages are told it."""

from collections.abc import Container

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


class You(Record, frozen=True):
    """`playing` is false without a role, and while the AI has it."""

    seat: int
    role: str | None
    briefing: str | None
    playing: bool
    muted: bool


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
    viewer: Viewer, state: RoomState, scenario: Scenario, now: float, online: Container[int | None]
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
        )
    if viewer.director:
        desk = Desk(
            summarise(state, scenario, now, online),
            briefings={role.name: role.briefing for role in scenario.roles},
            moves={name: tuple(scenario.lines.get(name, ())) for name in state.parts},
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
    state: RoomState, scenario: Scenario, now: float, online: Container[int | None]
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
        SeatView(number, state.role_of(number), seat.muted, seat.lines, number in online)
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
