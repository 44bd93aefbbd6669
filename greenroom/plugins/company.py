"""The plugins that this process has chosen to run, shared by all its rooms."""

from functools import cached_property
from pathlib import Path
from typing import Any, Self

import msgspec

from greenroom.affect.records import Record
from greenroom.plugins.catalogue import Catalogue, Choice, SetupError
from greenroom.plugins.hooks import ChannelPlugin
from greenroom.scenarios.schema import Use


class Config(Record, frozen=True):
    """The content of `greenroom.toml`."""

    channels: tuple[str | Use, ...] = ("encoder",)
    fusion: str | Use = "weighted"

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

    def instance(self) -> Any:
        # No lock: it would stay held for ever by a `make` that hangs.
        if self._instance is None:
            try:
                self._instance = self.choice.plugin.make(self.choice.settings)
            finally:
                self.broken = self._instance is None
        return self._instance


class Company:
    def __init__(self, catalogue: Catalogue, config: Config | None = None) -> None:
        config = config or Config()
        self.catalogue = catalogue
        self.channels = [Shared(catalogue.choose("channel", use)) for use in config.channels]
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

    @cached_property
    def exporters(self) -> dict[str, Shared]:
        names = self.catalogue.plugins["exporter"]
        return {name: Shared(self.catalogue.choose("exporter", name)) for name in names}
