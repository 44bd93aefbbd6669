"""Times the face channel, and the `fer` package on the same frames."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import fmean

import msgspec
import numpy as np

from greenroom.affect.records import Reading, Record
from greenroom.channels.face_voice.channel import FaceVoiceChannel
from greenroom.channels.face_voice.network import FACE_SIDE
from greenroom.channels.face_voice.payloads import PICTURE, SOUND
from greenroom.channels.face_voice.windows import WINDOW
from greenroom.corpora.manifests import basic_emotion
from greenroom.lab import face_bench_peer
from greenroom.lab.face_bench_inputs import FRAMES_A_SECOND, Frame, LabelledFace
from greenroom.lab.face_bench_peer import FIGURES_FILE, INPUTS_FILE, timed
from greenroom.plugins.catalogue import SetupError

_DECODERS = {kind.name: kind.decode for kind in (PICTURE, SOUND)}
_ONE_THREAD = ("OMP_NUM_THREADS", "TF_NUM_INTRAOP_THREADS", "TF_NUM_INTEROP_THREADS")

# The milliseconds for each input, and the emotion named for each.
_Timed = tuple[float, Sequence[str | None]]


class FaceFigures(Record, frozen=True):
    """One reader's figures. Times are the process's CPU, and include decoding the frames."""

    reader: str
    frames: int
    frames_with_a_face: int
    still_ms: float
    """A frame by itself: the search and the network."""
    video_ms: float
    """A frame of a stream, when every frame is used."""
    video_ms_at_two_readings_a_second: float
    """The same for a peer that skips the frames in between. Ours uses them all."""
    faces: int
    cropped_ms: float | None
    accuracy: float | None
    live_percent_of_a_core: float | None = None
    """One person's pictures and sound."""
    version: str | None = None


class _PeerRun(Record, frozen=True):
    version: str
    cropped: _Timed
    stills: dict[str, _Timed]


def bench_faces(
    channel: FaceVoiceChannel,
    clips: Sequence[Sequence[Frame]],
    faces: Sequence[LabelledFace],
    peer: Path | None,
    begin: Callable[[str], None] = lambda _: None,
) -> list[FaceFigures]:
    """Ours, then each set-up of `fer` if `peer` is a Python. `begin` is told of each step."""
    silent = [[frame for frame in clip if frame.kind == PICTURE.name] for clip in clips]
    jpegs = [frame.payload for clip in silent for frame in clip]
    peers = []
    if peer:
        begin("Timing fer")
        run = _run_peer(peer, jpegs, faces)
        for name, stills in run.stills.items():
            # It has no tracking, so a frame of video costs it the same as a still.
            video = stills[0], stills[0] / (WINDOW * FRAMES_A_SECOND)
            peers.append(_figures(name, stills, video, run.cropped, faces, version=run.version))

    begin("Timing the channel")
    stills = timed(lambda jpeg: _name(channel.read_photo(PICTURE.decode(0, jpeg).pixels)), jpegs)
    cropped = timed(lambda face: _name(channel.read_photo(face.pixels, cropped=True)), faces)
    seen, live = (
        timed(partial(_play, channel), streams)[0] * len(clips) / len(jpegs)
        for streams in (silent, clips)
    )
    percent = round(live * FRAMES_A_SECOND / 10, 2)
    return [_figures("face_voice", stills, (seen, seen), cropped, faces, percent), *peers]


def _name(reading: Reading | None) -> str | None:
    return reading.emotion if reading else None


def _play(channel: FaceVoiceChannel, clip: Sequence[Frame]) -> None:
    stream = channel.open()
    for kind, t, payload in clip:
        stream.feed([_DECODERS[kind](t, payload)])
    stream.finish()


def _figures(
    reader: str,
    stills: _Timed,
    video: tuple[float, float],
    cropped: _Timed,
    faces: Sequence[LabelledFace],
    live: float | None = None,
    version: str | None = None,
) -> FaceFigures:
    pairs = zip(cropped[1], faces, strict=True)
    hits = [basic_emotion(answer or "") == face.emotion for answer, face in pairs]
    return FaceFigures(
        reader=reader,
        frames=len(stills[1]),
        frames_with_a_face=sum(map(bool, stills[1])),
        still_ms=round(stills[0], 3),
        video_ms=round(video[0], 3),
        video_ms_at_two_readings_a_second=round(video[1], 3),
        faces=len(faces),
        cropped_ms=round(cropped[0], 3) if faces else None,
        accuracy=round(fmean(hits), 4) if faces else None,
        live_percent_of_a_core=live,
        version=version,
    )


def _run_peer(python: Path, jpegs: Sequence[bytes], faces: Sequence[LabelledFace]) -> _PeerRun:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        np.savez(
            folder / INPUTS_FILE,
            jpegs=np.frombuffer(b"".join(jpegs), np.uint8),
            starts=np.cumsum([0, *map(len, jpegs[:-1])]),
            faces=np.array([f.pixels for f in faces], np.uint8).reshape(-1, FACE_SIDE, FACE_SIDE),
        )
        # Run where it lies, the script would have our modules on its path.
        script = shutil.copy(face_bench_peer.__file__, folder)
        try:
            done = subprocess.run(
                [python.absolute(), script, folder],
                env=os.environ | dict.fromkeys(_ONE_THREAD, "1"),
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
                errors="replace",
            )
        except OSError as error:
            raise SetupError(f"{python} could not be run: {error.strerror}") from None
        if not (folder / FIGURES_FILE).is_file():
            cause = done.stderr.strip().rpartition("\n")[2] or "it gave no figures"
            raise SetupError(f"{python} could not run fer: {cause}")
        return msgspec.json.decode((folder / FIGURES_FILE).read_bytes(), type=_PeerRun)
