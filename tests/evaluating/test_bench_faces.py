import sys

import av
import numpy as np
import pytest
from PIL import Image

from greenroom.lab.face_bench_inputs import wire_frames

# Has the part of fer's interface that the benchmark uses. Only a given box holds a face.
STAND_IN = """
class FER:
    def __init__(self, scale_factor=1.1, min_neighbors=5, offsets=(10, 10)):
        self.offsets = offsets

    def detect_emotions(self, img, face_rectangles=None):
        if face_rectangles is None:
            assert img.shape == (180, 320, 3)
            return []
        assert (img.shape, face_rectangles, self.offsets) == ((48, 48, 3), [(0, 0, 48, 48)], (0, 0))
        return [{"emotions": {"happy": 0.1, "fear": 0.9}}]
"""


@pytest.fixture
def video(tmp_path):
    """0.6 s of an empty room, at 25 frames a second."""
    with av.open(tmp_path / "room.avi", "w") as file:
        track = file.add_stream("mpeg4", 25, width=640, height=360)
        for frame in [*[av.VideoFrame.from_image(Image.new("RGB", (640, 360), "grey"))] * 15, None]:
            file.mux(track.encode(frame and frame.reformat(format="yuv420p")))
    return tmp_path / "room.avi"


@pytest.fixture
def fer(tmp_path, monkeypatch):
    package = tmp_path / "peer" / "fer"
    package.mkdir(parents=True)
    (package / "__init__.py").write_text("__version__ = '0.1'", encoding="utf-8")
    (package / "fer.py").write_text(STAND_IN, encoding="utf-8")
    monkeypatch.setenv("PYTHONPATH", str(package.parent))
    return package


def test_a_video_is_sent_at_ten_frames_a_second(video):
    times = [frame.t for frame in wire_frames(video)]
    assert np.floor(np.array(times) * 10 + 1e-6).tolist() == [0, 1, 2, 3, 4, 5]


def test_both_read_the_same_frames_and_faces(greenroom, video, manifest, fer):
    labelled = manifest("file,emotion", "0.png,worried", "1.png,happy", "2.png,sad")
    command = ("bench", "faces", video, "--labelled", labelled, "--limit", 2)
    ours, *peers = greenroom.json(*command, "--peer", sys.executable)
    assert [(one["frames"], one["frames_with_a_face"]) for one in (ours, *peers)] == [(6, 0)] * 3
    # The labelled pictures are blank, so ours gives no reading, which is wrong.
    assert (ours["faces"], ours["accuracy"]) == (2, 0)
    assert [(peer["version"], peer["accuracy"]) for peer in peers] == [("0.1", 0.5)] * 2


def test_the_peer_and_the_labels_are_optional(greenroom, video, fer):
    assert "% of a core" in greenroom("bench", "faces", video).stdout
    report = greenroom("bench", "faces", video, "--peer", sys.executable).stdout
    assert "original labels" in " ".join(report.split()) and "Accuracy" not in report


def test_a_peer_that_cannot_run_is_explained(greenroom, video, fer):
    (fer / "fer.py").write_text("import its_tensorflow", encoding="utf-8")
    result = greenroom("bench", "faces", video, "--peer", sys.executable)
    assert result.exit_code == 1 and "No module named 'its_tensorflow'" in result.stderr
    assert "could not be run" in greenroom("bench", "faces", video, "--peer", video).stderr
