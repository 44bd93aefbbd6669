"""Finds the installed plugins and scenarios, and checks every setting before a scene needs it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any, Literal, get_args

import msgspec
import pluggy

from greenroom.plugins import hooks
from greenroom.plugins.hooks import ChannelPlugin, ExporterPlugin, Plugin
from greenroom.scenarios.loader import ScenarioError, load_scenario
from greenroom.scenarios.references import Mistake, Place
from greenroom.scenarios.schema import Scenario, Use

Kind = Literal["channel", "fusion", "mood", "behaviour", "body", "exporter"]

_HOOKS: Mapping[Kind, tuple[str, type[Plugin[Any]]]] = {
    "channel": ("greenroom_channels", ChannelPlugin),
    "fusion": ("greenroom_fusions", Plugin),
    "mood": ("greenroom_moods", Plugin),
    "behaviour": ("greenroom_behaviours", Plugin),
    "body": ("greenroom_bodies", Plugin),
    "exporter": ("greenroom_exporters", ExporterPlugin),
}


class SetupError(Exception):
    """A plugin, setting or scenario that was asked for cannot be used."""


@dataclass(frozen=True)
class Choice:
    """A plugin with its validated settings."""

    kind: Kind
    plugin: Plugin[Any]
    settings: Any

    @property
    def label(self) -> str:
        return f"{self.kind} {self.plugin.name!r}"


class Catalogue:
    """Everything on offer. What cannot be loaded is left out and listed in `problems`."""

    def __init__(
        self,
        modules: Iterable[object] = (),
        scenarios: Iterable[Path] = (),
        data: Path | None = None,
    ) -> None:
        """Collect from the `greenroom` entry points, and also from `modules` and `scenarios`.

        A plugin with a setting called `data` is given that folder there, unless it is set.
        """
        self._data = data
        self.problems: list[str] = []
        self.plugins: dict[Kind, dict[str, Plugin[Any]]] = {kind: {} for kind in get_args(Kind)}
        self.scenarios: dict[str, Scenario] = {}
        self._manager = pluggy.PluginManager("greenroom")
        self._manager.add_hookspecs(hooks)
        self._register(modules)
        for kind, (hook, expected) in _HOOKS.items():
            for source, plugin in self._collect(hook, expected):
                if self.plugins[kind].setdefault(plugin.name, plugin) is not plugin:
                    self.problems.append(f"{source}: the {kind} name {plugin.name!r} is taken")
        offered = [path for _, path in self._collect("greenroom_scenarios", Path)]
        for path in (*offered, *scenarios):
            self._add_scenario(path)

    def reads_sensor(self, use: str | Use) -> bool:
        """Whether it names a stream channel. Checking its settings could need an extra."""
        plugin = self.plugins["channel"].get(use if isinstance(use, str) else use.use)
        return isinstance(plugin, hooks.ChannelPlugin) and bool(plugin.signals)

    def choose(self, kind: Kind, use: str | Use) -> Choice:
        use = Use(use) if isinstance(use, str) else use
        plugin = self.plugins[kind].get(use.use)
        if plugin is None:
            raise SetupError(self._missing(kind, use.use, self.plugins[kind]))
        settings = use.settings
        if self._data and "data" in getattr(plugin.settings, "__struct_fields__", ()):
            settings = {"data": str(self._data), **settings}
        try:
            return Choice(kind, plugin, msgspec.convert(settings, plugin.settings, strict=False))
        except (msgspec.ValidationError, TypeError) as error:
            raise SetupError(f"settings of the {kind} {use.use!r}: {error}") from None

    def scenario(self, name: str) -> Scenario:
        """A scenario by its name, or else by its path."""
        if name in self.scenarios:
            return self.scenarios[name]
        if not Path(name).exists():
            raise SetupError(self._missing("scenario", name, self.scenarios))
        return load_scenario(Path(name), self._unusable_plugins)

    def _missing(self, kind: str, name: str, known: Iterable[str]) -> str:
        return f"there is no {kind} called {name!r}; choose from: {', '.join(known) or 'none'}"

    def _register(self, modules: Iterable[object]) -> None:
        # Ours go first, so that no other package can take over a built-in name.
        points = sorted(
            entry_points(group="greenroom"), key=lambda p: not p.module.startswith("greenroom.")
        )
        for point in points:
            try:
                self._manager.register(point.load(), point.value)
            except (Exception, SystemExit) as error:
                self.problems.append(f"{point.value} could not be loaded: {error!r}")
        for module in modules:
            self._manager.register(module)
        try:
            self._manager.check_pending()
        except pluggy.PluginValidationError as error:
            self.problems.append(str(error))

    def _collect(self, hook: str, expected: type[Any]) -> Iterator[tuple[str, Any]]:
        # One by one, because pluggy's own call stops at the first exception.
        for implementation in getattr(self._manager.hook, hook).get_hookimpls():
            source = implementation.plugin_name
            try:
                offers = list(implementation.function())
            except (Exception, SystemExit) as error:
                self.problems.append(f"{source}: {hook} failed: {error!r}")
                continue
            for offer in offers:
                if isinstance(offer, expected):
                    yield source, offer
                else:
                    self.problems.append(f"{source}: {hook} must give {expected.__name__} objects")

    def _add_scenario(self, path: Path) -> None:
        def check(scenario: Scenario) -> Iterator[Mistake]:
            if scenario.name in self.scenarios:
                yield ("name",), f"another scenario is already called {scenario.name!r}"
            yield from self._unusable_plugins(scenario)

        try:
            scenario = load_scenario(path, check)
        except ScenarioError as error:
            self.problems.append(str(error))
        else:
            self.scenarios[scenario.name] = scenario

    def _unusable_plugins(self, scenario: Scenario) -> Iterator[Mistake]:
        for index, role in enumerate(scenario.roles):
            uses: list[tuple[Place, Kind, str | Use]] = [
                (("mood",), "mood", role.mood),
                (("body",), "body", role.body),
            ]
            uses += [(("behaviours", n), "behaviour", use) for n, use in enumerate(role.behaviours)]
            for place, kind, use in uses:
                try:
                    self.choose(kind, use)
                except SetupError as error:
                    yield ("roles", index, *place), str(error)
