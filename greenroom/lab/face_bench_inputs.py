"""What `bench faces` reads: videos as an actor's page would send them, and labelled faces."""

from itertools import islice
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from greenroom.affect.signals import Picture
from greenroom.affect.vocabulary import Emotion
from greenroom.channels.face_voice.crops import Pixels, resized
from greenroom.channels.face_voice.network import FACE_SIDE
from greenroom.corpora.manifests import ManifestError
from greenroom.corpora.media import MediaError, read_picture, read_video
from greenroom.lab.evaluation.media import read_listing

FRAMES_A_SECOND = 10
LONGEST_CLIP = 60
_LONG_SIDE, _SHORT_SIDE = 320, 240
_JPEG_QUALITY = 80


class Frame(NamedTuple):
    kind: str
    t: float
    payload: bytes


class LabelledFace(NamedTuple):
    pixels: Pixels
    emotion: Emotion


def wire_frames(video: Path) -> list[Frame]:
    """The first `LONGEST_CLIP` seconds, as JPEGs that fit 320x240 and as 16-bit sound."""
    frames, last_tick = [], -1
    for signal in read_video(video):
        if signal.t >= LONGEST_CLIP:
            break
        if not isinstance(signal, Picture):
            samples = (signal.samples.clip(-1, 1) * 32767).astype("<i2")
            frames.append(Frame("sound", signal.t, samples.tobytes()))
        elif (tick := int(signal.t * FRAMES_A_SECOND + 1e-6)) > last_tick:
            frames.append(Frame("picture", signal.t, _jpeg(signal.pixels)))
            last_tick = tick
    if last_tick < 0:
        raise MediaError(video, "it holds no pictures")
    return frames


def _jpeg(pixels: Pixels) -> bytes:
    scale = min(_LONG_SIDE / max(pixels.shape), _SHORT_SIDE / min(pixels.shape))
    height, width = (max(FACE_SIDE, round(side * scale)) for side in pixels.shape)
    # A camera's JPEG has colour planes, which both decoders must get through.
    colour = cv2.cvtColor(resized(pixels, width, height), cv2.COLOR_GRAY2BGR)
    _, jpeg = cv2.imencode(".jpg", colour, [cv2.IMWRITE_JPEG_QUALITY, _JPEG_QUALITY])
    return np.asarray(jpeg).tobytes()


def labelled_faces(manifest: Path, most: int | None) -> list[LabelledFace]:
    """The first of the cropped faces that `evaluate faces` scores, at FER2013's size."""
    labelled = ((s.file, s.emotion) for s in read_listing(manifest).samples if s.emotion)
    faces = [
        LabelledFace(resized(read_picture(file), FACE_SIDE, FACE_SIDE), emotion)
        for file, emotion in islice(labelled, most)
    ]
    if not faces:
        raise ManifestError(f"{manifest}: none of its files is labelled with an emotion")
    return faces
