"""The gestures that users have taught: one file in the data folder, with categories only."""

from collections.abc import Iterator
from contextlib import contextmanager
from os import fsync
from pathlib import Path
from typing import Annotated

import msgspec
import numpy as np
from filelock import FileLock

from greenroom.affect.records import Record
from greenroom.affect.vocabulary import Emotion, Unit
from greenroom.channels.gesture import Features, GestureError
from greenroom.channels.gesture.features import SIZES, VERSION
from greenroom.channels.gesture.repertoire import Repertoire

FILE = "gestures.json"
NAME = r"[a-z][a-z0-9_]{0,39}"
# Degrees from a taught category. Few people made it, so it must stretch to the others.
TOLERANCE: dict[Features, float] = {"body": 10, "paper": 6}


class Taught(Record, frozen=True):
    name: Annotated[str, msgspec.Meta(pattern=f"^{NAME}$")]
    emotion: Emotion
    examples: int
    categories: dict[Features, list[list[Unit]]]

    def __post_init__(self) -> None:
        for features, size in SIZES.items():
            rows = self.categories.get(features)
            if not rows or any(len(row) != size or not any(row) for row in rows):
                raise ValueError(f"the categories of {self.name} are damaged")


class _Version(msgspec.Struct):
    version: int


class _Document(Record, frozen=True):
    version: int
    gestures: list[Taught]


def read_taught(data: Path) -> list[Taught]:
    path = data / FILE
    try:
        content = path.read_bytes()
        if msgspec.json.decode(content, type=_Version).version != VERSION:
            raise ValueError("it was written by another version of Greenroom")
        return msgspec.json.decode(content, type=_Document).gestures
    except FileNotFoundError:
        return []
    except (OSError, ValueError, msgspec.DecodeError) as error:
        raise GestureError(
            f"{path} cannot be read: {error}. `greenroom gestures forget --all` erases it"
        ) from None


@contextmanager
def changing(data: Path) -> Iterator[list[Taught]]:
    """The taught gestures, saved whole or not at all when the block ends."""
    data.mkdir(mode=0o700, parents=True, exist_ok=True)
    with FileLock(data / "gestures.lock"):
        gestures = read_taught(data)
        yield gestures
        if not gestures:
            erase_taught(data)
            return
        with _draft(data).open("wb") as file:
            file.write(msgspec.json.encode(_Document(VERSION, gestures)))
            file.flush()
            fsync(file.fileno())
        _draft(data).replace(data / FILE)


def forget(data: Path, name: str) -> None:
    with changing(data) as gestures:
        names = [gesture.name for gesture in gestures]
        if name not in names:
            known = ", ".join(names) or "none"
            raise GestureError(f"{name!r} is not a taught gesture; those are: {known}")
        del gestures[names.index(name)]


def erase_taught(data: Path) -> None:
    for path in (data / FILE, _draft(data)):
        path.unlink(missing_ok=True)


def taught_repertoire(gestures: list[Taught], features: Features) -> Repertoire:
    rows = [row for gesture in gestures for row in gesture.categories[features]]
    names = [gesture.name for gesture in gestures for _ in gesture.categories[features]]
    return Repertoire(np.reshape(rows, (-1, SIZES[features])), names, TOLERANCE[features])


def _draft(data: Path) -> Path:
    return data / f"{FILE}.part"
