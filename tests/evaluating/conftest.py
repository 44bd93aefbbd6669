import wave

import numpy as np
import pytest
from PIL import Image

from tests.command import Command

PLUGIN = '''
from greenroom.affect.vocabulary import BASIC_EMOTIONS
from greenroom.channels.face_voice.payloads import PICTURE, SOUND
from greenroom.plugins import (
    ChannelPlugin, Impression, Picture, Reading, Settings, Stream, StreamChannel, hookimpl,
)


class MeterSettings(Settings, frozen=True):
    shift: int = 0
    broken: bool = False


class Meter(StreamChannel, Stream):
    """A signal's level picks the emotion. The next one is its second choice, and 7 is nobody."""

    def __init__(self, settings):
        self.settings = settings

    def open(self):
        return self

    def feed(self, signals):
        if self.settings.broken:
            raise RuntimeError("out of order")
        signal = signals[0]
        level = signal.pixels[0, 0] if isinstance(signal, Picture) else signal.samples[0] * 8
        if round(level) == 7:
            return []
        place = round(level) + self.settings.shift
        first, second = BASIC_EMOTIONS[place % 7], BASIC_EMOTIONS[(place + 1) % 7]
        return [Impression(0, 1, Reading.of({first: 3, second: 1}), 1)]


@hookimpl
def greenroom_channels():
    return [
        ChannelPlugin(name, Meter, MeterSettings, biometric=True, signals=signals)
        for name, signals in {"meter": (PICTURE, SOUND), "ear": (SOUND,)}.items()
    ]
'''


@pytest.fixture
def greenroom(tmp_path, monkeypatch):
    """The command at 80 columns, with a researcher's package installed."""
    package = tmp_path / "site" / "meter-1.dist-info"
    package.mkdir(parents=True)
    (package / "METADATA").write_text("Name: meter\nVersion: 1\n", encoding="utf-8")
    (package / "entry_points.txt").write_text("[greenroom]\nmeter = meter\n", encoding="utf-8")
    (package.parent / "meter.py").write_text(PLUGIN, encoding="utf-8")
    monkeypatch.syspath_prepend(package.parent)
    monkeypatch.setenv("COLUMNS", "80")
    return Command()


@pytest.fixture
def manifest(tmp_path):
    """Saves a manifest beside 0.png to 7.png and 0.wav to 7.wav, each at that level."""
    for level in range(8):
        Image.new("L", (48, 48), level).save(tmp_path / f"{level}.png")
        with wave.open(str(tmp_path / f"{level}.wav"), "wb") as file:
            file.setparams((1, 2, 16_000, 0, "NONE", ""))
            file.writeframes(np.full(1600, 4096 * level, "<i2").tobytes())

    def save(*rows, name="set.csv"):
        (tmp_path / name).write_text("\n".join(rows), encoding="utf-8")
        return tmp_path / name

    return save
