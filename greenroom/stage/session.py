"""A session: one class's code, rooms and seating. It is a document, and outlives any scene."""

import secrets

from msgspec import Struct, field

OPEN_SECONDS = 12 * 3600.0
# No vowels, so that no code is a word, and nothing that looks like something else.
CODE_LETTERS = "BCDFGHJKMNPQRTVWXY346789"
_CODE_LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(_CODE_LENGTH))


def plain_code(typed: str) -> str:
    return "".join(filter(str.isalnum, typed)).upper()


def session_of(room_id: str) -> str:
    return room_id.partition("-")[0]


class RoomRef(Struct):
    id: str
    number: int
    watch_code: str


class Session(Struct, kw_only=True):
    """Times are in seconds since the Unix epoch. `seats` maps each seat to its room's id."""

    id: str = field(default_factory=lambda: secrets.token_hex(8))
    join_pass: str = field(default_factory=lambda: secrets.token_hex(12).upper())
    code: str
    name: str
    created: float
    open_until: float
    scenario: str
    title: str
    head_count: int
    ai_roles: tuple[str, ...]
    practice: bool
    locked: bool = False
    rooms: list[RoomRef] = []
    seats: dict[int, str] = {}
    last_seat: int = 0
    order_ids: list[str] = []

    @property
    def full(self) -> bool:
        """Leaves room for latecomers and changed devices, but not for a script."""
        return len(self.seats) >= 2 * self.head_count + 10

    def codes(self) -> list[str]:
        return [self.code, self.join_pass, *(room.watch_code for room in self.rooms)]

    def room(self, room_id: str | None) -> RoomRef | None:
        return next((room for room in self.rooms if room.id == room_id), None)

    def add_room(self, watch_code: str) -> RoomRef:
        number = len(self.rooms) + 1
        self.rooms.append(RoomRef(f"{self.id}-{number}", number, watch_code))
        return self.rooms[-1]
