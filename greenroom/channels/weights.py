"""The `weights` setting, by which a channel is given a folder that its training wrote."""

from collections.abc import Iterable
from os.path import expanduser
from pathlib import Path

from greenroom.plugins import Settings


class TrainedSettings(Settings, frozen=True):
    weights: str = ""

    @property
    def folder(self) -> Path:
        # `Path.expanduser` would raise for "~weights".
        return Path(expanduser(self.weights)).absolute()  # noqa: PTH111

    def require(self, files: Iterable[str], command: str) -> None:
        for name in files:
            if not (self.folder / name).is_file():
                raise ValueError(
                    f"weights must be a folder that `{command}` wrote, "
                    f"but there is no {self.folder / name}"
                )
