"""Reads picture, sound and video files. Needs the `sense` extra."""

import heapq
import math
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, groupby
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

import av
import numpy as np
from av.container import InputContainer
from av.stream import Disposition, Stream
from av.video.reformatter import VideoReformatter
from numpy.typing import NDArray
from PIL import Image, ImageOps, UnidentifiedImageError

from greenroom.affect.signals import SAMPLE_RATE, Picture, Sound
from greenroom.corpora.truncation import is_cut_short

T = TypeVar("T")

MOST_PIXELS = 64_000_000
LONGEST_RECORDING = 6 * 3600
LOWEST_RATE, HIGHEST_RATE = 4_000, 384_000
LONGEST_WHOLE_SOUND = 600
"""The seconds that `read_sound` will hold in memory."""
VIDEO_SIDE = 960
"""Larger frames are shrunk to this along their longer side."""

_TOO_LARGE = f"more than {MOST_PIXELS // 10**6} megapixels"
_PICTURE_FORMATS = ("PNG", "JPEG", "WEBP", "BMP", "TIFF", "GIF", "PPM", "AVIF")
# Playlists and other formats that name further files or addresses are left out.
_ONLY_THIS_FILE = {
    "format_whitelist": "wav,w64,aiff,au,caf,nistsphere,flac,mp3,ogg,aac,amr,asf,"
    "mov,matroska,avi,flv,mpeg,mpegts,yuv4mpegpipe,gif",
    "protocol_whitelist": "none",
}
# Sound is timed by counting samples until the file's own clock differs by this much.
_GAP = 0.1
_PIECE = SAMPLE_RATE // 10
_SHORTFALL = 0.5
_KNOW_THEIR_LENGTH = ("flac", "flv", "matroska", "mov")
# Tags at either end of an MP3 reach its decoder as bad packets.
_MP3_TAGS = 2


class MediaError(ValueError):
    """A file cannot be read. The message names it and the cause."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(path, cause)
        self.path = path
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.path}: {self.cause}"


def read_picture(path: Path) -> NDArray[np.uint8]:
    """The picture in grey and upright. An animation gives its first frame."""
    # Pillow warns of large pictures and odd metadata, which are checked here or not used.
    with _opened(path) as file, warnings.catch_warnings(action="ignore"):
        try:
            image = Image.open(file, formats=_PICTURE_FORMATS)
            if image.width * image.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            ImageOps.exif_transpose(image, in_place=True)
            return _grey(image)
        except UnidentifiedImageError:
            kinds = ", ".join(_PICTURE_FORMATS)
            raise MediaError(path, f"not a picture of a known kind ({kinds})") from None
        except Image.DecompressionBombError:
            raise MediaError(path, _TOO_LARGE) from None
        except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, struct.error) as error:
            raise MediaError(path, f"the picture cannot be decoded ({error})") from None


def read_sound(path: Path) -> NDArray[np.float32]:
    """All of a short recording's sound, in mono at `SAMPLE_RATE`."""
    parts = []
    for sound in stream_sound(path):
        if sound.t > LONGEST_WHOLE_SOUND:
            raise MediaError(path, f"longer than {LONGEST_WHOLE_SOUND // 60} minutes")
        parts.append(sound.samples)
    return np.concatenate(parts)


def stream_sound(path: Path) -> Iterator[Sound]:
    """A recording's sound, a piece at a time."""
    return _some(_sounds(path), MediaError(path, "it holds no sound"))


def read_video(path: Path) -> Iterator[Picture | Sound]:
    """Upright grey frames and sound in time order, timed from the start of the file."""
    # Each track has its own reader, so that memory stays flat however they are interleaved.
    tracks: list[Iterator[Picture | Sound]] = [_pictures(path), _sounds(path)]
    signals = heapq.merge(*tracks, key=lambda signal: signal.t)
    return _some(signals, MediaError(path, "it holds neither video nor sound"))


def _some(signals: Iterator[T], otherwise: MediaError) -> Iterator[T]:
    first = next(signals, None)
    if first is None:
        raise otherwise
    yield first
    yield from signals


def _grey(image: Image.Image) -> NDArray[np.uint8]:
    if image.mode.startswith(("I", "F")):
        deep = np.nan_to_num(np.asarray(image, np.float32)).clip(min=0)
        white = next((top for top in (1, 255, 65535) if deep.max() <= top), deep.max())
        return np.asarray(np.rint(deep * (255 / white)), np.uint8)
    if image.has_transparency_data:
        backdrop = Image.new("RGBA", image.size, "white")
        image = Image.alpha_composite(backdrop, image.convert("RGBA"))
    return np.array(image.convert("L"))


@contextmanager
def _opened(path: Path) -> Iterator[BinaryIO]:
    try:
        file = path.open("rb")
    except OSError as error:
        raise MediaError(path, str(error.strerror).lower()) from None
    with file:
        if not file.seekable():
            raise MediaError(path, "not an ordinary file")
        if not file.peek(1):
            raise MediaError(path, "the file is empty")
        yield file


@contextmanager
def _recording(path: Path) -> Iterator[InputContainer]:
    with _opened(path) as file:
        if is_cut_short(file):
            raise MediaError(path, "the file is cut short")
        try:
            container = av.open(
                file, "r", container_options=_ONLY_THIS_FILE, metadata_errors="replace"
            )
        except (av.FFmpegError, OSError):
            raise MediaError(path, "damaged, or not sound or video of a known kind") from None
        with container:
            try:
                yield container
            except av.FFmpegError as error:
                raise MediaError(path, f"the recording is damaged ({error.strerror})") from None


def _decoded(path: Path, container: InputContainer, stream: Stream) -> Iterator[Any]:
    """The track's frames. FFmpeg stops quietly where a file was cut, so its length is checked."""
    start = end = _start(container)
    forgiven = _MP3_TAGS if container.format.name == "mp3" else 0
    # Some formats count their length from zero, and others from their first frame.
    promised = (container.duration or 0) / av.time_base
    for packet in container.demux():
        if packet.pts is not None:
            end = max(end, float((packet.pts + (packet.duration or 0)) * packet.time_base))
        if max(end, promised) - start > LONGEST_RECORDING:
            raise MediaError(path, f"longer than {LONGEST_RECORDING // 3600} hours")
        try:
            yield from packet.decode() if packet.stream is stream else ()
        except av.InvalidDataError:
            if (forgiven := forgiven - 1) < 0:
                raise
    if container.format.name.startswith(_KNOW_THEIR_LENGTH) and promised > end + _SHORTFALL:
        raise MediaError(path, f"cut short: it holds {end:.1f} of its {promised:.1f} seconds")


def _start(container: InputContainer) -> float:
    return (container.start_time or 0) / av.time_base


def _sounds(path: Path) -> Iterator[Sound]:
    with _recording(path) as container:
        if not container.streams.audio:
            return
        start, t = _start(container), 0.0
        frames = _decoded(path, container, container.streams.audio[0])
        # Joined recordings change their rate or channels on the way.
        for (rate, *_), run in groupby(frames, lambda f: (f.rate, f.format.name, f.layout.name)):
            if not LOWEST_RATE <= rate <= HIGHEST_RATE:
                raise MediaError(path, f"its sample rate, {rate} Hz, is not from 4 to 384 kHz")
            resampler = av.AudioResampler("flt", rate=SAMPLE_RATE, frame_size=_PIECE)
            for frame in chain(run, [None]):
                for piece in resampler.resample(frame):
                    if piece.time is not None and piece.time - start > t + _GAP:
                        t = piece.time - start
                    channels = np.asarray(piece.to_ndarray(), np.float32).reshape(piece.samples, -1)
                    yield Sound(t, np.nan_to_num(channels).clip(-1, 1).mean(axis=1))
                    t += piece.samples / SAMPLE_RATE


def _pictures(path: Path) -> Iterator[Picture]:
    with _recording(path) as container:
        tracks = container.streams.video
        track = next((s for s in tracks if Disposition.attached_pic not in s.disposition), None)
        if track is None:
            return
        if track.codec_context is None:
            raise MediaError(path, "its video codec is not known")
        if track.width * track.height > MOST_PIXELS:
            raise MediaError(path, _TOO_LARGE)
        start, t = _start(container), 0.0
        stretch = float(track.sample_aspect_ratio or 1)
        scaler = VideoReformatter()
        for frame in _decoded(path, container, track):
            if frame.time is not None:
                t = max(t, frame.time - start)
            shrink = min(1.0, VIDEO_SIDE / max(frame.width * stretch, frame.height))
            width, height = (math.ceil(n * shrink) for n in (frame.width * stretch, frame.height))
            grey = scaler.reformat(frame, width, height, "gray", interpolation="AREA").to_ndarray()
            upright = np.rot90(grey, round(frame.rotation / 90))
            yield Picture(t, np.ascontiguousarray(upright, np.uint8))
