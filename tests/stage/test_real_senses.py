"""Real recordings, through the real channels and sockets, to another pupil's view of the avatar."""

import csv
from itertools import groupby

import numpy as np
import pytest

from greenroom.hw.playback import skeleton_frames, video_frames
from greenroom.room import commands as do
from greenroom.room import events as ev
from greenroom.room.senses import SHOWN_FOR
from greenroom.stage.sensor_wire import bundle, pack_frame
from tests import props
from tests.props import only
from tests.stage.conftest import Lesson
from tests.stage.sensing import agree, poses, raw_sensor


@pytest.fixture(scope="module")
def company():
    company = props.company(channels=("literal", "gesture", "face_voice"))
    company.load_streams()
    return company


@pytest.fixture
async def lesson(director, pupils):
    return await Lesson().begin(director, pupils, 2, "lifelike")


async def play(stage, lesson, channel, frames):
    """Ann sends a recording in step with the server's clock. Returns what was sensed of her."""
    ann, ben = lesson.pupils
    before = len(only(ev.Sensed, lesson.desk.events))
    await agree(ann, channel)
    async with raw_sensor(lesson.client, ann, channel) as sensor:
        for _, due in groupby(frames, lambda frame: frame.t // 0.5):
            for message in bundle(pack_frame(*frame) for frame in due):
                await sensor.socket.send_bytes(message)
            assert await sensor.answers() == []
            stage.tick()
    stage.wait(SHOWN_FOR + 1)
    await ben.do(do.Consent(channel, False))
    await lesson.desk.do(do.Narrate("Meanwhile"))
    return [each.glimpse for each in only(ev.Sensed, lesson.desk.events)[before:] if each.glimpse]


async def test_six_real_videos_move_the_avatar(stage, lesson, shared):
    videos = sorted((shared / "data/clips").glob("*.flv"))
    assert len(videos) == 6
    sources = set()
    for video in videos:
        glimpses = await play(stage, lesson, "face_voice", video_frames(video))
        assert any("face" in glimpse.sources for glimpse in glimpses), video.name
        sources.update(*(glimpse.sources for glimpse in glimpses))
    assert sources == {"face", "voice"}
    shown = poses(lesson.pupils[1], "Ann")
    assert len(set(shown)) >= 2
    assert not only(ev.Alerted, lesson.desk.events)


def unpack(source, label, file):
    """Write the first clip with this label as a skeleton file."""
    clips = csv.DictReader((source / "clips.csv").read_text("utf-8").splitlines())
    clip = next(clip for clip in clips if clip["label"] == label)
    with np.load(source / "frames.npz") as frames:
        rows = np.arange(int(clip["start"]), int(clip["stop"]))
        rows = rows[frames["valid"][rows]]
        table = np.column_stack(
            [frames["t_ms"][rows], frames["xyz_mm"][rows].reshape(len(rows), -1)]
        )
        header = ",".join(["t", *(f"{j}_{axis}" for j in frames["joints"] for axis in "xyz")])
    np.savetxt(file, table / 1000, "%.3f", ",", header=header, comments="")
    return file


async def test_a_real_kinect_recording_gives_the_avatar_its_gesture(
    stage, lesson, shared, tmp_path
):
    source = shared / "data/skeletons/kinder_gator"
    file = unpack(source, "put_your_hands_on_your_hips_and_twist", tmp_path / "hips.csv")
    glimpses = await play(stage, lesson, "gesture", skeleton_frames(file))
    assert "hands_on_hips" in {glimpse.gesture for glimpse in glimpses}
    shown = [(pose.emotion, pose.gesture) for pose in poses(lesson.pupils[1], "Ann")]
    assert ("angry", "hands_on_hips") in shown
    assert shown[-1][1] is None
