"""Who plays what. Each function returns a whole new cast."""

from collections.abc import Collection

from msgspec.structs import replace

from greenroom.room.events import Part
from greenroom.room.state import RoomState
from greenroom.scenarios.schema import Scenario

Parts = dict[str, Part]


def may_choose(state: RoomState, seat: int) -> bool:
    """Pupils swap roles before the scene, unless the choice would give unmarked AI roles away."""
    role = state.role_of(seat)
    if role is None:
        return True
    return state.scene.status == "waiting" and state.ai_marked and not state.parts[role].by_ai


def first_open(parts: Parts) -> str | None:
    return next((role for role, part in parts.items() if part.open), None)


def assign(parts: Parts, role: str, seat: int) -> Parts:
    """Give the role to the seat. Whoever had it takes the seat's old role."""
    displaced = parts[role].seat
    return {**hand_over(parts, seat, displaced), role: Part("pupil", seat)}


def hand_over(parts: Parts, seat: int, to: int | None = None) -> Parts:
    """Take the seat's role from it. A role that the director gave to the AI stays with the AI."""

    def handed(part: Part) -> Part:
        return Part("ai", to, quiet=part.quiet) if part.player == "ai" else _played_by(to)

    return {role: handed(part) if part.seat == seat else part for role, part in parts.items()}


def fresh(scenario: Scenario, state: RoomState, ai_roles: Collection[str]) -> Parts:
    """Cast the room's pupils in a scenario. Those who had the first roles get the first again."""
    seats = iter(_queue(state))
    return {
        role.name: Part("ai") if role.name in ai_roles else _played_by(next(seats, None))
        for role in scenario.roles
    }


def rotate(state: RoomState) -> Parts:
    """Move each pupil on by one role. Those without a role get their turn, longest wait first."""
    kept = {role: part for role, part in state.parts.items() if part.player == "ai"}
    roles = [role for role in state.parts if role not in kept]
    watching = state.waiting + [part.seat for part in kept.values() if part.seat is not None]
    ring = [state.parts[role].seat for role in roles] + watching[:1]
    turned = ring[-1:] + ring[:-1]
    return {
        **state.parts,
        **{role: replace(part, seat=None) for role, part in kept.items()},
        **dict(zip(roles, map(_played_by, turned), strict=False)),
    }


def _played_by(seat: int | None) -> Part:
    return Part() if seat is None else Part("pupil", seat)


def _queue(state: RoomState) -> list[int]:
    return [part.seat for part in state.parts.values() if part.seat is not None] + state.waiting
