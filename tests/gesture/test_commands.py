"""`sense gesture` and `gestures`, on posed recordings."""

import json

import pytest

from greenroom.channels.gesture import GESTURES, GestureSettings
from greenroom.channels.gesture.channel import GestureChannel
from greenroom.channels.gesture.recordings import gestures_in
from greenroom.channels.gesture.repertoire import REST
from greenroom.lab.gesture_training.acting import perform
from greenroom.lab.gesture_training.figure import Aim
from greenroom.lab.gesture_training.poses import Pose

_UP = Aim(((0.6, 0.9), (1, 1), (0, 0.2)), ((0.4, 0.7), (1, 1), (0, 0.2)))
_WIDE = Aim(((1, 1), (-0.1, 0.1), (0, 0.2)), ((1, 1), (-0.1, 0.1), (0, 0.2)))
ARMS_UP = Pose("arms_up", (_UP,), (_UP,))
ARMS_WIDE = Pose("arms_wide", (_WIDE,), (_WIDE,))


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def teach(greenroom, recorded):
    def run(name, *poses, emotion="surprised"):
        files = [recorded(pose, seed) for seed, pose in enumerate(poses, 1)]
        return greenroom("gestures", "teach", name, "--emotion", emotion, *files)

    return run


def test_a_corrupt_file_is_named_and_the_others_still_run(greenroom, recorded, tmp_path):
    (tmp_path / "bad.csv").write_bytes(b"\x89PNG\0")
    good = recorded("hands_on_hips")
    files = tmp_path / "bad.csv", recorded(REST), tmp_path / "gone.csv", good
    result = greenroom("sense", "gesture", *files, "--json")
    assert result.exit_code == 1
    assert "bad.csv" in result.stderr
    assert "gone.csv" in result.stderr
    (row,) = result.rows
    assert (row["file"], row["gesture"], row["emotion"]) == (str(good), "hands_on_hips", "angry")
    assert 0 < row["start"] < row["end"]


def test_people_are_shown_each_file_and_may_choose_the_papers_distances(greenroom, recorded):
    files = recorded("hands_on_forehead"), recorded(REST)
    result = greenroom("sense", "gesture", "--channel", "gesture:features=paper", *files)
    assert result.exit_code == 0
    lines = result.stdout.splitlines()
    assert lines[1].split()[-2:] == ["hands_on_forehead", "frustrated"]
    assert lines[2:] == [str(files[1]), "  no gesture"]


@pytest.mark.parametrize(
    ("channel", "cause"),
    [("gesture:categories=nowhere", "train gestures"), ("face_voice", "reads no skeleton")],
)
def test_a_channel_that_cannot_work_is_explained(greenroom, channel, cause):
    assert cause in greenroom("sense", "gesture", "--channel", channel, "a.csv").stderr


def test_a_taught_gesture_is_seen_in_others_and_nothing_is_forgotten(
    greenroom, teach, recorded, data
):
    running = GestureChannel(GestureSettings(data=str(data)))
    assert teach("arms_up", *[ARMS_UP] * 3).exit_code == 0
    assert teach("arms_wide", *[ARMS_WIDE] * 2, emotion="Caring").exit_code == 0
    files = [recorded(pose, 9) for pose in (ARMS_UP, ARMS_WIDE)]
    files += [recorded(gesture) for gesture in GESTURES]
    rows = greenroom("sense", "gesture", *files, "--json").rows
    meanings = {"arms_up": "surprised", "arms_wide": "caring"} | GESTURES
    assert [(row["gesture"], row["emotion"]) for row in rows] == list(meanings.items())
    listed = greenroom("gestures", "list", "--json").rows
    assert {row["gesture"]: row["emotion"] for row in listed} == meanings

    assert gestures_in(running, perform(ARMS_UP, 9))[0].gesture == "arms_up"
    assert greenroom("gestures", "forget", "arms_up").exit_code == 0
    assert gestures_in(running, perform(ARMS_UP, 9)) == []
    (kept,) = json.loads((data / "gestures.json").read_bytes())["gestures"]
    assert list(kept) == ["name", "emotion", "examples", "categories"]
    assert "those are: arms_wide" in greenroom("gestures", "forget", "clapping").stderr
    greenroom("gestures", "forget", "arms_wide")
    assert not (data / "gestures.json").exists()


def test_a_lesson_that_cannot_be_learnt_is_refused_and_changes_nothing(teach, data):
    teach("arms_up", ARMS_UP, ARMS_UP)
    before = (data / "gestures.json").read_bytes()
    for name, poses, cause in [
        ("sulk", ["folded_arms"] * 2, "too like folded_arms"),
        ("hooray", [ARMS_UP] * 2, "too like arms_up"),
        ("calm", [REST], "at rest"),
        ("mixed", [ARMS_WIDE, ARMS_WIDE, "folded_arms"], "folded_arms3.csv: it does not hold"),
        ("arms_up", [ARMS_WIDE], "already taught"),
        ("clapping", [ARMS_WIDE], "built in"),
        ("<b>", [ARMS_WIDE], "small letters"),
    ]:
        result = teach(name, *poses)
        assert result.exit_code == 1
        assert cause in result.stderr
    assert "choose from: neutral" in teach("wide", ARMS_WIDE, emotion="smug").stderr
    assert (data / "gestures.json").read_bytes() == before


@pytest.mark.parametrize(
    ("content", "cause"), [('{"version": 1, "gest', "truncated"), ('{"version": 9}', "version")]
)
def test_a_damaged_document_is_kept_until_it_is_erased(greenroom, teach, data, content, cause):
    data.mkdir()
    (data / "gestures.json").write_text(content, "utf-8")
    assert cause in teach("arms_up", ARMS_UP).stderr
    assert (data / "gestures.json").read_text("utf-8") == content
    assert greenroom("gestures", "forget", "--all").exit_code == 0
    assert len(greenroom("gestures", "list").stdout.splitlines()) == len(GESTURES)
