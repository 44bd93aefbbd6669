"""A drawn face, a synthetic voice, and the files that hold them."""

import av
import cv2
import numpy as np
from scipy import signal

from greenroom.affect.signals import SAMPLE_RATE, Picture, Sound

VOWELS = ((730, 1090, 2440), (270, 2290, 3010), (300, 870, 2240), (530, 1840, 2480))


def drawn_face():
    """200 pixels wide, with the face's own box in the middle 120."""
    face = np.full((200, 200), 90, np.uint8)
    cv2.ellipse(face, (100, 95), (58, 78), 0, 0, 360, 40, -1)
    cv2.ellipse(face, (100, 102), (50, 66), 0, 0, 360, 190, -1)
    for x in (77, 123):
        cv2.ellipse(face, (x, 84), (16, 10), 0, 0, 360, 125, -1)
        cv2.ellipse(face, (x, 86), (9, 5), 0, 0, 360, 40, -1)
        cv2.line(face, (x - 13, 73), (x + 13, 73), 70, 4)
    cv2.line(face, (100, 80), (100, 110), 220, 9)
    cv2.ellipse(face, (100, 118), (12, 4), 0, 0, 360, 110, -1)
    cv2.ellipse(face, (100, 138), (20, 5), 0, 0, 360, 85, -1)
    return cv2.GaussianBlur(face, (0, 0), 2)


FACE = drawn_face()


def room(*people, light=1.0, zoom=1):
    """A 320x240 picture with a face at each (x, y, side) or (x, y, side, clockwise tilt)."""
    size = (round(320 * zoom), round(240 * zoom))
    pixels = np.full(size[::-1], 90, np.uint8)
    for x, y, side, *tilt in people:
        turn = cv2.getRotationMatrix2D((100, 100), -sum(tilt), zoom * side / 120)
        turn[:, 2] += (zoom * x - 100, zoom * y - 100)
        face = cv2.warpAffine(FACE, turn, size, borderValue=90)
        pixels = np.where(face != 90, face, pixels)
    grain = np.random.default_rng(0).integers(0, 4, pixels.shape)
    return (pixels * light + grain).astype(np.uint8)


def talk(seconds, rate=SAMPLE_RATE):
    """Four syllables a second, each a buzz through a vowel's three resonances."""
    length = rate // 4
    syllables = []
    for n in range(round(seconds * 4)):
        phase = np.cumsum(np.linspace(140, 110, length) + 9 * (n % 3)) / rate
        buzz = signal.sawtooth(2 * np.pi * phase)
        vowel = sum(signal.lfilter(*signal.iirpeak(f, 8, rate), buzz) for f in VOWELS[n % 4])
        syllables.append(0.3 * vowel * np.hanning(length))
    return np.concatenate(syllables).astype(np.float32)


def hush(seconds, rate=SAMPLE_RATE):
    return np.random.default_rng(1).normal(0, 3e-4, round(seconds * rate)).astype(np.float32)


def signals(pictures=(), sound=(), start=0.0):
    """Ten frames a second of each, in time order."""
    seen = [Picture(start + n / 10, pixels) for n, pixels in enumerate(pictures)]
    heard = [Sound(start + n / 16000, sound[n : n + 1600]) for n in range(0, len(sound), 1600)]
    return sorted(seen + heard, key=lambda each: each.t)


def record(
    path, *, video=None, audio=None, pictures=(), times=None, sound=(), rate=48000, layout="mono",
    start=0.0, rotation=0, options=None,
):  # fmt: skip
    """Write a file with these codecs."""
    with av.open(str(path), "w", options=options) as file:
        if video:
            camera = file.add_stream(video, rate=10, pix_fmt="yuv420p")
            camera.height, camera.width = pictures[0].shape
            if rotation:
                camera.set_display_rotation(rotation)
        if audio:
            microphone = file.add_stream(audio, rate=rate, layout=layout)
        packets = []
        if video:
            for n, pixels in enumerate(pictures):
                frame = av.VideoFrame.from_ndarray(np.dstack([pixels] * 3), "rgb24")
                frame.pts = round(10 * (start + (times[n] if times else n / 10)))
                packets += camera.encode(frame)
            packets += camera.encode()
        if audio:
            for n in range(0, len(sound), 1024):
                frame = av.AudioFrame.from_ndarray(sound[None, n : n + 1024], "flt", "mono")
                frame.rate, frame.pts = rate, round(start * rate) + n
                packets += microphone.encode(frame)
            packets += microphone.encode()
        file.mux(packets)
    return path
