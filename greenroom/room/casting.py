"""Who plays what. Each function returns a whole new cast."""

from collections.abc import Collection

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
    left_behind = Part() if displaced is None else Part("pupil", displaced)
    swapped = {name: left_behind if part.seat == seat else part for name, part in parts.items()}
    return {**swapped, role: Part("pupil", seat)}


def without(parts: Parts, seat: int) -> Parts:
    return {role: Part() if part.seat == seat else part for role, part in parts.items()}


def kept_for_ai(parts: Parts) -> list[str]:
    return [role for role, part in parts.items() if part.player == "ai" and part.seat is None]


def fresh(scenario: Scenario, state: RoomState, ai_roles: Collection[str]) -> Parts:
    """Cast the room's pupils in a scenario. Those who had the first roles get the first again."""
    seats = iter(_queue(state))
    return {
        role.name: Part("ai") if role.name in ai_roles else _played_by(next(seats, None))
        for role in scenario.roles
    }


def rotate(state: RoomState) -> Parts:
    """Move each pupil on by one role. Those without a role get their turn, longest wait first."""
    kept = kept_for_ai(state.parts)
    roles = [role for role in state.parts if role not in kept]
    ring = [state.parts[role].seat for role in roles] + state.waiting[:1]
    turned = ring[-1:] + ring[:-1]
    return {**state.parts, **dict(zip(roles, map(_played_by, turned), strict=False))}


def _played_by(seat: int | None) -> Part:
    return Part() if seat is None else Part("pupil", seat)


def _queue(state: RoomState) -> list[int]:
    return [part.seat for part in state.parts.values() if part.seat is not None] + state.waiting
