"""Reads faces and voices with the network: live, in a photo or in a recording."""

from collections.abc import Iterable, Sequence

import numpy as np
from msgspec.structs import replace

from greenroom.channels.face_voice.crops import Pixels, cut, stretched
from greenroom.channels.face_voice.network import FACE_SIDE, Features, Network
from greenroom.channels.face_voice.photos import face_in
from greenroom.channels.face_voice.speech import Samples
from greenroom.channels.face_voice.tracking import Tracker
from greenroom.channels.face_voice.voices import Listener, passages
from greenroom.channels.face_voice.windows import WINDOW, Window, Windows
from greenroom.plugins import Impression, Picture, Reading, Sound, Stream, StreamChannel

_LONGEST_GAP = 5.0


class FaceVoiceChannel(StreamChannel):
    def __init__(self, network: Network) -> None:
        self._network = network

    def open(self) -> Stream:
        return FaceVoiceStream(self._network)

    def read_photo(self, pixels: Pixels, *, cropped: bool = False) -> Reading | None:
        face = face_in(pixels, cropped=cropped)
        return None if face is None else _reading(self._network, self._network.face(face), None)

    def read_recording(self, recording: Iterable[Samples]) -> Reading | None:
        """One reading of all the speech in a recording, which comes a piece at a time."""
        total: Features | float = 0.0
        length = 0
        for passage in passages(recording):
            total += self._network.voice(passage) * len(passage)
            length += len(passage)
        return _reading(self._network, None, np.asarray(total / length)) if length else None


class FaceVoiceStream(Stream):
    def __init__(self, network: Network) -> None:
        self._network = network
        self._windows = Windows()
        self._tracker = Tracker()
        self._listener = Listener()
        self._last_start = -np.inf

    def feed(self, signals: Sequence[Picture | Sound]) -> list[Impression]:
        return self._read(window for signal in signals for window in self._windows.add(signal))

    def finish(self) -> list[Impression]:
        return self._read(self._windows.flush())

    def _read(self, windows: Iterable[Window]) -> list[Impression]:
        return [impression for impression in map(self._impression, windows) if impression]

    def _impression(self, window: Window) -> Impression | None:
        gap, self._last_start = window.start - self._last_start, window.start
        if not 0 < gap <= _LONGEST_GAP:
            self._tracker = Tracker()
        if gap != WINDOW or not window.sounds:
            self._listener = Listener()
        face, voice = self._face(window), self._voice(window)
        sources = [name for name, found in (("face", face), ("voice", voice)) if found is not None]
        if not sources:
            return None
        reading = _reading(self._network, face, voice)
        confidence = reading.basic[reading.emotion]
        end = window.start + WINDOW
        return Impression(window.start, end, reading, confidence, sources=tuple(sources))

    def _face(self, window: Window) -> Features | None:
        crops = []
        for number, (_, picture) in enumerate(sorted(window.pictures.items())):
            # Framing the face afresh within a window would blur its mean.
            box = self._tracker.follow(picture.t, picture.pixels, settle=number == 0)
            if box:
                crops.append(cut(picture.pixels, box, FACE_SIDE))
        if not crops:
            return None
        return self._network.face(stretched(np.sum(crops, axis=0, dtype=np.float32)))

    def _voice(self, window: Window) -> Features | None:
        if not window.sounds:
            return None
        samples = np.concatenate([sound.samples for _, sound in sorted(window.sounds.items())])
        passage = self._listener.hear(samples)
        return None if passage is None else self._network.voice(passage)


def warmed_up(network: Network) -> Network:
    """Weights that do not work must stop the start-up, and not the first reading."""
    face = network.face(np.zeros((FACE_SIDE, FACE_SIDE), np.uint8))
    network.judge(face, network.voice(np.zeros(1, np.float32)))
    return network


def _reading(network: Network, face: Features | None, voice: Features | None) -> Reading:
    basic, valence, arousal = network.judge(face, voice)
    reading = Reading.of(basic, intensity=1 - basic["neutral"])
    return replace(
        reading, basic=reading.scores, valence=round(valence, 3), arousal=round(arousal, 3)
    )
