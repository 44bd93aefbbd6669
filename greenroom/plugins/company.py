"""The plugins that this process has chosen to run, shared by all its rooms."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Self

import msgspec

from greenroom.affect.records import Record
from greenroom.affect.signals import SignalKind
from greenroom.plugins.catalogue import Catalogue, Choice, SetupError
from greenroom.plugins.hooks import ChannelPlugin
from greenroom.plugins.interfaces import StreamChannel
from greenroom.scenarios.schema import Use

DEFAULT_CHANNEL = "encoder"


class Config(Record, frozen=True):
    """The content of `greenroom.toml`."""

    channels: tuple[str | Use, ...] = (DEFAULT_CHANNEL,)
    fusion: str | Use = "weighted"
    max_streams: Annotated[int, msgspec.Meta(ge=1)] = 16

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            return msgspec.toml.decode(path.read_text(encoding="utf-8-sig"), type=cls)
        except (OSError, ValueError, msgspec.DecodeError) as error:
            raise SetupError(f"{path}: {error}") from None


class Shared:
    """A plugin that is made once, on first use. It is `broken` while making it fails."""

    def __init__(self, choice: Choice) -> None:
        self.choice = choice
        self.broken = False
        self._instance: Any = None

    @property
    def signals(self) -> tuple[SignalKind, ...]:
        """The kinds of frame that it reads, if it is a stream channel."""
        plugin = self.choice.plugin
        return plugin.signals if isinstance(plugin, ChannelPlugin) else ()

    def instance(self) -> Any:
        # No lock: it would stay held for ever by a `make` that hangs.
        if self._instance is None:
            try:
                self._instance = self.choice.plugin.make(self.choice.settings)
            finally:
                self.broken = self._instance is None
        return self._instance


def stream_of(catalogue: Catalogue, use: str | Use) -> Shared:
    channel = Shared(catalogue.choose("channel", use))
    if not channel.signals:
        raise SetupError(f"the {channel.choice.label} reads lines, and not a sensor")
    return channel


def start_stream(channel: Shared) -> StreamChannel:
    """Make a stream channel and try it, so that one that cannot work says so at once."""
    try:
        reader: StreamChannel = channel.instance()
        reader.open()
    except Exception as error:
        raise SetupError(f"the {channel.choice.label} cannot start: {error}") from None
    return reader


class Company:
    """`channels` read lines. `streams`, by name, read the sensors of those who agree."""

    def __init__(
        self, catalogue: Catalogue, config: Config | None = None, *, sensors: bool = True
    ) -> None:
        """Without `sensors`, the configured stream channels are passed over."""
        config = config or Config()
        self.catalogue, self.max_streams = catalogue, config.max_streams
        sensing = [use for use in config.channels if catalogue.reads_sensor(use)]
        reading = [use for use in config.channels if use not in sensing]
        if sensing and not reading:
            # Whoever lists only a sensor does not mean to give up reading and checking lines.
            reading = [DEFAULT_CHANNEL]
        self.channels = [Shared(catalogue.choose("channel", use)) for use in reading]
        streams = [stream_of(catalogue, use) for use in sensing] if sensors else []
        self.streams = {each.choice.plugin.name: each for each in streams}
        self.fusion = Shared(catalogue.choose("fusion", config.fusion))
        self.flagging: list[Shared] = []
        for channel in self.channels:
            plugin = channel.choice.plugin
            if isinstance(plugin, ChannelPlugin) and plugin.raises_flags:
                self.flagging.append(channel)
            if isinstance(plugin, ChannelPlugin) and plugin.biometric:
                raise SetupError(
                    f"the {channel.choice.label} is biometric, so it may not read every line"
                )

    def enable(self, streams: Iterable[Use]) -> None:
        """Add stream channels. One that is configured already is replaced only by new settings."""
        for use in streams:
            if use.settings or use.use not in self.streams:
                self.streams[use.use] = stream_of(self.catalogue, use)

    def load_streams(self) -> None:
        """Make the stream channels now, so that one that cannot work stops the start-up."""
        for channel in self.streams.values():
            start_stream(channel)

    @cached_property
    def exporters(self) -> dict[str, Shared]:
        names = self.catalogue.plugins["exporter"]
        return {name: Shared(self.catalogue.choose("exporter", name)) for name in names}
