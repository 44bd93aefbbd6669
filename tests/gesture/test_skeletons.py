import json

import numpy as np
import pytest

from greenroom.affect.signals import JOINTS
from greenroom.channels.gesture import SKELETON
from greenroom.corpora import skeletons
from greenroom.corpora.skeleton_layouts import LAYOUTS, encode_frame, encode_skeleton
from greenroom.corpora.skeletons import SkeletonError, read_skeletons, write_skeletons
from greenroom.lab.gesture_training.acting import perform

FRAMES = perform("folded_arms", 1)[40:43]


def joint(skeleton, name):
    return skeleton.joints[JOINTS.index(name)].tolist()


def numbered(layout):
    return [(number + 1.0, 1.0, 2.0) for number in range(len(LAYOUTS[layout]))]


@pytest.fixture
def file(tmp_path):
    write_skeletons(tmp_path / "clip.csv", FRAMES)
    return tmp_path / "clip.csv"


@pytest.mark.parametrize(
    ("layout", "ids"),
    [
        ("kinect_v1", {"neck": 2, "head": 3, "elbow_left": 5, "hand_right": 11, "hip_right": 16}),
        ("kinect_v2", {"head": 3, "shoulder_right": 8, "wrist_left": 6, "hip_left": 12}),
        ("mediapipe", {"head": 7.5, "neck": 11.5, "elbow_right": 14, "hand_left": 17}),
    ],
)
def test_each_trackers_order_and_axes(layout, ids):
    skeleton = SKELETON.decode(2.5, encode_frame(layout, numbered(layout)))
    sign = -1 if layout == "mediapipe" else 1
    assert skeleton.t == 2.5
    for name, number in ids.items():
        assert joint(skeleton, name) == pytest.approx([sign * (number + 1), sign, 2])


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_file_with_a_trackers_names_reads_as_its_frame_does(layout, tmp_path):
    header = ["t", *(f"{name}_{axis}" for name in LAYOUTS[layout] for axis in "xyz")]
    row = [0, *np.ravel(numbered(layout))]
    (tmp_path / "a.csv").write_text(f"{','.join(header)}\n{','.join(map(str, row))}", "utf-8")
    sent = SKELETON.decode(0, encode_frame(layout, numbered(layout)))
    assert read_skeletons(tmp_path / "a.csv")[0].joints == pytest.approx(sent.joints)


@pytest.mark.parametrize("lost", [None, (0, 0, 0), (np.nan, 1, 1), (1.7e308, 1.7e308, 1.7e308)])
def test_a_lost_joint_is_unseen_and_spoils_no_other(lost):
    joints = numbered("kinect_v1")
    joints[3] = lost
    skeleton = SKELETON.decode(0, encode_frame("kinect_v1", joints))
    assert np.isnan(skeleton.joints).any(axis=1).tolist() == [name == "head" for name in JOINTS]


def test_a_recorded_skeleton_crosses_the_wire_unchanged():
    assert SKELETON.decode(0, encode_skeleton(FRAMES[0])).joints == pytest.approx(FRAMES[0].joints)


@pytest.mark.parametrize(
    ("payload", "cause"),
    [
        (b"\xff", "not a skeleton frame"),
        ({"layout": "xbox", "joints": []}, "layout"),
        ({"layout": "kinect_v2", "joints": [None] * 20}, "kinect_v2 has 25 joints, not 20"),
        ({"layout": "kinect_v1", "joints": [[1, 2]] * 20}, "length 3"),
    ],
)
def test_a_bad_frame_says_what_is_wrong(payload, cause):
    with pytest.raises(ValueError, match=cause):
        SKELETON.decode(0, payload if isinstance(payload, bytes) else json.dumps(payload).encode())


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace(",", ";").replace(".", ","),
        lambda text: "\ufeffTake 3\r\n\r\n" + text.upper().replace("\n", "\r\n\r\n"),
        lambda text: text.replace("hand_left_", "Left Hand.").replace("t,", "Time (s),", 1),
        lambda text: text.replace("elbow_right", "ElbowRight").replace(",", "\t"),
    ],
)
def test_a_file_as_people_save_it_gives_the_same_frames(file, resave):
    expected = read_skeletons(file)
    file.write_bytes(resave(file.read_text("utf-8")).encode())
    for got, frame in zip(read_skeletons(file), expected, strict=True):
        assert (got.t, got.joints.tolist()) == (frame.t, frame.joints.tolist())


def test_a_set_without_wrists_or_hips_and_with_empty_cells(file):
    header, first, *_ = file.read_text("utf-8").splitlines()
    cells = dict(zip(header.split(","), first.split(","), strict=True)) | {"head_y": ""}
    cells = {name: cell for name, cell in cells.items() if not name.startswith(("wrist", "hip"))}
    file.write_text(f"{','.join(cells)}\n{','.join(cells.values())}\n", "utf-8")
    (skeleton,) = read_skeletons(file)
    assert joint(skeleton, "wrist_left") == joint(skeleton, "hand_left")
    assert np.isnan([joint(skeleton, "head"), joint(skeleton, "hip_left")]).all()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: "", "no frames"),
        (lambda text: text.splitlines()[0], "no frames"),
        (lambda text: "\0\1\2", "not UTF-8"),
        (lambda text: text.replace("t,", "frame,", 1), "header"),
        (lambda text: text.replace("elbow_left_z", "notes"), ":1: elbow_left must have x, y and z"),
        (lambda text: text.replace("\n1.3667,", "\n1.3667,oops"), ":3: head_x must be a number"),
        (lambda text: text.replace("\n1.3", "\n13").replace("\n1.4", "\n14"), "in seconds"),
    ],
)
def test_a_corrupt_file_is_named_with_the_cause(file, spoil, cause):
    file.write_text(spoil(file.read_text("utf-8")), "utf-8")
    with pytest.raises(SkeletonError, match=rf"clip\.csv.*{cause}"):
        read_skeletons(file)


def test_a_huge_file_is_refused_unread(file, monkeypatch):
    monkeypatch.setattr(skeletons, "MAX_BYTES", 100)
    with pytest.raises(SkeletonError, match="larger than the limit"):
        read_skeletons(file)
