"""What a scenario holds."""

import hashlib
from functools import cached_property
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from greenroom.affect.records import Member, Name, Record, Setting
from greenroom.affect.vocabulary import Signed
from greenroom.scenarios.repertoire import Move, Repertoire

MAX_ROLES = 12
Prose = Annotated[str, Meta(min_length=1, max_length=4000)]


class Look(Record, frozen=True):
    """How a character is drawn."""

    skin: Literal[1, 2, 3, 4, 5, 6] = 3
    hair: Literal["short", "long", "curly", "bun", "braids", "spiky", "hijab", "bald"] = "short"
    hair_colour: Literal["black", "brown", "blonde", "red", "grey", "blue"] = "brown"
    top: Literal["red", "orange", "yellow", "green", "teal", "blue", "purple", "grey"] = "blue"
    extra: Literal["none", "glasses", "cap", "headphones", "beard", "tie"] = "none"


class Temperament(Record, frozen=True):
    """Where a mood rests, how hard lines push it, and its half-life in seconds."""

    valence: Signed = 0.0
    arousal: Signed = 0.0
    sensitivity: Annotated[float, Meta(ge=0, le=2)] = 1.0
    recovery: Annotated[float, Meta(ge=1, le=3600)] = 45.0


class Use(Record, frozen=True):
    """A plugin by name, with its settings."""

    use: Name
    settings: dict[str, Any] = {}


class Role(Record, frozen=True):
    """One character. Everyone reads `about`; only its player reads `briefing`."""

    name: Name
    about: Prose
    briefing: Prose
    aliases: tuple[Name, ...] = ()
    look: Look | None = None
    temperament: Temperament = Temperament()
    relationships: dict[str, Signed] = {}
    goal: dict[Move, Annotated[float, Meta(ge=0, le=10)]] = {}
    mood: Name | Use = "drift"
    behaviours: tuple[Name | Use, ...] = ("express", "improvise")
    body: Name | Use = "avatar"


class Scenario(Record, frozen=True, dict=True, weakref=True):
    """A scene to improvise. Pupils are cast in the order of `roles`."""

    name: Annotated[str, Meta(pattern=r"\A[a-z0-9][a-z0-9_-]{0,39}\Z")]
    title: Annotated[str, Meta(min_length=1, max_length=100)]
    premise: Prose
    roles: Annotated[tuple[Role, ...], Meta(min_length=2, max_length=MAX_ROLES)]
    minutes: Annotated[float, Meta(gt=0, le=600)] | None = None
    topics: dict[Name, Annotated[tuple[Prose, ...], Meta(min_length=1)]] = {}
    lines: dict[str, Repertoire] = {}

    @cached_property
    def digest(self) -> str:
        """Names this exact text, so a log outlives later edits to the file."""
        return hashlib.sha256(msgspec.json.encode(self)).hexdigest()[:24]

    @cached_property
    def setting(self) -> Setting:
        cast = tuple(Member(role.name, role.aliases, role.relationships) for role in self.roles)
        return Setting(cast, self.topics, self.digest)

    def role(self, name: str) -> Role:
        return next(role for role in self.roles if role.name == name)

    def role_called(self, name: str) -> str | None:
        """The role that a transcript means by `name`, whatever its case, or by an alias."""
        return self._spellings.get(_plain(name))

    @cached_property
    def _spellings(self) -> dict[str, str]:
        aliases = {_plain(alias): role.name for role in self.roles for alias in role.aliases}
        return aliases | {_plain(role.name): role.name for role in self.roles}

    def look(self, name: str) -> Look:
        """The role's own look, or one that differs from its neighbours'."""
        role = self.role(name)
        if role.look:
            return role.look
        place = self.roles.index(role)
        fields = msgspec.structs.fields(Look)
        choices = {field.name: field.type.__args__ for field in fields if field.name != "extra"}
        return Look(**{key: values[place % len(values)] for key, values in choices.items()})


def _plain(name: str) -> str:
    return " ".join(name.replace(".", " ").casefold().split())
