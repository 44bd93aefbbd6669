"""The hooks through which a package offers plugins, and how it declares each."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

import pluggy

from greenroom.affect.records import Record
from greenroom.affect.signals import SignalKind
from greenroom.plugins.interfaces import (
    Behaviour,
    Body,
    Channel,
    Exporter,
    Fusion,
    Mood,
    StreamChannel,
)

T_co = TypeVar("T_co", covariant=True)

hookspec = pluggy.HookspecMarker("greenroom")
hookimpl = pluggy.HookimplMarker("greenroom")


class Settings(Record, frozen=True):
    """The base of a plugin's settings. Unknown keys and wrong types are refused at start-up."""


@dataclass(frozen=True)
class Plugin(Generic[T_co]):
    """A named factory: `make(settings)`, or `make(settings, character)` for a role's plugins.

    `warm_up` bounds the seconds that `make` may take, and `deadline` those of any other call.
    """

    name: str
    make: Callable[..., T_co]
    settings: type[Any] = Settings
    version: str = "1"
    warm_up: float = 5.0
    deadline: float = 2.0


@dataclass(frozen=True, kw_only=True)
class ChannelPlugin(Plugin[Channel | StreamChannel]):
    """A channel must say whether it infers emotion from a face, a voice or a body.

    One that `raises_flags` checks every line for safeguarding, so the director is told of each
    line that it fails to read. One that takes `signals` makes a `StreamChannel`, and gets no lines.
    """

    biometric: bool
    raises_flags: bool = False
    signals: tuple[SignalKind, ...] = ()


@dataclass(frozen=True, kw_only=True)
class ExporterPlugin(Plugin[Exporter]):
    """An exporter names the kind of file that it writes."""

    suffix: str
    media_type: str


@hookspec
def greenroom_channels() -> Iterable[ChannelPlugin]:  # type: ignore[empty-body]
    """Offer channels, which read how lines or people come across."""


@hookspec
def greenroom_fusions() -> Iterable[Plugin[Fusion]]:  # type: ignore[empty-body]
    """Offer ways to join several channels' readings."""


@hookspec
def greenroom_moods() -> Iterable[Plugin[Mood]]:  # type: ignore[empty-body]
    """Offer moods for roles."""


@hookspec
def greenroom_behaviours() -> Iterable[Plugin[Behaviour]]:  # type: ignore[empty-body]
    """Offer behaviours for roles."""


@hookspec
def greenroom_bodies() -> Iterable[Plugin[Body]]:  # type: ignore[empty-body]
    """Offer bodies for roles."""


@hookspec
def greenroom_scenarios() -> Iterable[Path]:  # type: ignore[empty-body]
    """Offer scenario files or folders."""


@hookspec
def greenroom_exporters() -> Iterable[ExporterPlugin]:  # type: ignore[empty-body]
    """Offer file formats for a room's transcript."""
