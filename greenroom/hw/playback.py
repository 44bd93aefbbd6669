"""Recordings as the frames that a live sensor would have sent."""

from collections.abc import Iterator
from pathlib import Path

from greenroom.corpora.skeleton_layouts import encode_skeleton
from greenroom.corpora.skeletons import read_skeletons
from greenroom.hw.devices import Frame

MOST_SKELETONS_A_SECOND = 60


def skeleton_frames(path: Path) -> Iterator[Frame]:
    """Motion capture is thinned to a rate that the server takes."""
    slot = None
    for skeleton in read_skeletons(path):
        if (now := round(skeleton.t * MOST_SKELETONS_A_SECOND)) != slot:
            slot = now
            yield Frame("skeleton", skeleton.t, encode_skeleton(skeleton))


def video_frames(path: Path) -> Iterator[Frame]:
    """Needs the `sense` extra."""
    from greenroom.corpora.media import read_video
    from greenroom.hw.webcam import as_webcam, camera_frame

    return map(camera_frame, as_webcam(read_video(path)))
