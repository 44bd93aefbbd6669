"""Reads picture, sound and video files with a stream channel, for `sense` and `evaluate`."""

import math
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from greenroom.affect.records import Reading
from greenroom.affect.signals import SAMPLE_RATE, Impression, Picture, Sound
from greenroom.affect.vocabulary import BASIC_EMOTIONS, fold_to_basic
from greenroom.channels.face_voice.channel import FaceVoiceChannel
from greenroom.channels.face_voice.windows import WINDOW
from greenroom.corpora.media import read_picture, read_video, stream_sound
from greenroom.plugins.interfaces import StreamChannel

# A channel has this many seconds to speak for a window before it counts as empty.
_PATIENCE = 3.0
# Encoders pad the end of a sound track. So little does not open another window.
_PADDING = 0.1


class Window(NamedTuple):
    start: float
    reading: Reading | None = None
    sources: tuple[str, ...] = ()


def sense_face(channel: StreamChannel, path: Path, *, cropped: bool = False) -> Reading | None:
    pixels = read_picture(path)
    if isinstance(channel, FaceVoiceChannel):
        return channel.read_photo(pixels, cropped=cropped)
    return _overall(channel, [Picture(0.0, pixels)])


def sense_voice(channel: StreamChannel, path: Path) -> Reading | None:
    sounds = stream_sound(path)
    if isinstance(channel, FaceVoiceChannel):
        return channel.read_recording(sound.samples for sound in sounds)
    return _overall(channel, sounds)


def sense_video(
    channel: StreamChannel, path: Path, kinds: tuple[type, ...] = (Picture, Sound)
) -> Iterator[Window]:
    return sense_signals(channel, read_video(path), kinds)


def sense_signals(
    channel: StreamChannel,
    signals: Iterable[Picture | Sound],
    kinds: tuple[type, ...] = (Picture, Sound),
) -> Iterator[Window]:
    """Every half second from time 0, empty ones too. The channel is given only its `kinds`."""
    stream = channel.open()
    done, latest = 0, 0.0

    def empty_until(stop: int) -> Iterator[Window]:
        nonlocal done
        while done < stop:
            done += 1
            yield Window((done - 1) * WINDOW)

    def shown_by(impressions: Iterable[Impression]) -> Iterator[Window]:
        nonlocal done
        for impression in impressions:
            yield from empty_until(math.floor(impression.start / WINDOW))
            while done * WINDOW <= max(impression.start, impression.end - _PADDING):
                done += 1
                yield Window((done - 1) * WINDOW, _whole(impression.reading), impression.sources)

    for signal in signals:
        if isinstance(signal, kinds):
            yield from shown_by(stream.feed([signal]))
        length = len(signal.samples) / SAMPLE_RATE - _PADDING if isinstance(signal, Sound) else 0
        latest = max(latest, signal.t + length)
        yield from empty_until(math.floor((latest - _PATIENCE) / WINDOW))
    yield from shown_by(stream.finish())
    yield from empty_until(math.floor(latest / WINDOW) + 1)


def _whole(reading: Reading) -> Reading:
    return reading if reading.basic else replace(reading, basic=fold_to_basic(reading.shares))


def _overall(channel: StreamChannel, signals: Iterable[Picture | Sound]) -> Reading | None:
    """The mean of what another package's channel makes of a file."""
    stream = channel.open()
    impressions = [impression for signal in signals for impression in stream.feed([signal])]
    readings = [_whole(impression.reading) for impression in (*impressions, *stream.finish())]
    if len(readings) < 2:
        return readings[0] if readings else None
    mean = Reading.of({e: sum(r.basic.get(e, 0) for r in readings) for e in BASIC_EMOTIONS})
    return replace(
        mean,
        basic=mean.scores,
        valence=fmean(reading.valence for reading in readings),
        arousal=fmean(reading.arousal for reading in readings),
    )
