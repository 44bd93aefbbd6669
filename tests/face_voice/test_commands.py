import json
import shutil
import subprocess
import sys

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image

from greenroom.affect.vocabulary import BASIC_EMOTIONS
from greenroom.channels.face_voice.network import SHIPPED
from greenroom.cli import main
from greenroom.hw import webcam
from greenroom.hw.devices import Clock
from greenroom.lab.sensing import sense_face, sense_video, sense_voice
from greenroom.plugins import Impression, Reading, Sound, Stream, StreamChannel
from tests.face_voice.performers import hush, record, room, talk
from tests.sensor.stand_ins.webcam import plug_in

SEEN, EMPTY = room((160, 120, 90)), room()
NOTHING = {"emotion": None, "basic": {}, "valence": None, "arousal": None}


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Image.fromarray(SEEN).save("Zoë.jpg")
    Image.fromarray(EMPTY).save("wall.png")
    (tmp_path / "broken.png").write_bytes(b"not what it says")


def sense(*arguments):
    return CliRunner().invoke(main, ["sense", *map(str, arguments)], catch_exceptions=False)


def rows(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def is_reading(row):
    return (
        set(row["basic"]) == set(BASIC_EMOTIONS)
        and row["emotion"] == max(row["basic"], key=row["basic"].get)
        and max(abs(row["valence"]), abs(row["arousal"])) <= 1
    )


def take(path="take.mkv"):
    sound = np.concatenate([hush(0.5), talk(1), hush(1)])
    pictures = [SEEN] * 10 + [EMPTY] * 15
    return record(path, video="mpeg4", audio="flac", pictures=pictures, sound=sound, rate=16000)


def test_each_picture_keeps_its_place_and_a_bad_one_is_named():
    result = sense("face", "broken.png", "./Zoë.jpg", "gone.png", "wall.png", "--json")
    broken, seen, gone, wall = rows(result)
    assert result.exit_code == 1
    assert seen["file"] == "./Zoë.jpg"
    assert is_reading(seen)
    assert wall == {"file": "wall.png", **NOTHING}
    assert gone == {"file": "gone.png", **NOTHING, "error": "no such file or directory"}
    assert f"broken.png: {broken['error']}" in result.stderr


def test_cropped_pictures_are_read_as_they_are_unless_blank():
    Image.fromarray(SEEN[60:120, 100:160]).save("brow.png")
    Image.new("L", (48, 48), 128).save("blank.png")
    result = sense("face", "--cropped", "brow.png", "blank.png", "--json")
    assert result.exit_code == 0
    assert is_reading(rows(result)[0])
    assert rows(result)[1] == {"file": "blank.png", **NOTHING}


def test_a_voice_reads_alike_at_any_rate_gain_and_padding_and_silence_reads_as_nothing():
    for name, gain, pause in (("plain.wav", 1, 0.5), ("faint.wav", 0.01, 4)):
        sound = np.concatenate([hush(pause), talk(2), hush(pause)]) * gain
        record(name, audio="pcm_f32le", sound=sound, rate=16000)
    record("silent.flac", audio="flac", sound=hush(1, 48000))
    plain, faint, silent = rows(sense("voice", "plain.wav", "faint.wav", "silent.flac", "--json"))
    assert is_reading(plain)
    assert faint["basic"] == pytest.approx(plain["basic"], abs=0.05)
    assert silent == {"file": "silent.flac", **NOTHING}


def test_a_video_has_a_row_for_every_half_second():
    *windows, broken = rows(sense("video", take(), "broken.png", "--json"))
    assert [row["start"] for row in windows] == [0, 0.5, 1, 1.5, 2]
    assert [row["sources"] for row in windows] == [["face"], ["face", "voice"], ["voice"], [], []]
    assert all(map(is_reading, windows[:3]))
    assert windows[4] == {"file": "take.mkv", "start": 2, **NOTHING, "sources": []}
    assert "damaged" in broken["error"]


def test_people_get_words():
    seen, wall = sense("face", "Zoë.jpg", "wall.png").stdout.splitlines()
    assert seen.split()[1] in BASIC_EMOTIONS
    assert wall == "wall.png  no face"
    lines = sense("video", take()).stdout.splitlines()
    assert lines[1].endswith("face and voice")
    assert lines[4].endswith("0:02.0  no face or speech")


def test_other_weights_are_used_from_the_option_or_the_settings_file(tmp_path):
    shutil.copytree(SHIPPED, "mine")
    arrays = dict(np.load("mine/joint.npz"))
    arrays["head_biases"][BASIC_EMOTIONS.index("disgusted")] = 999
    np.savez("mine/joint.npz", **arrays)
    [row] = rows(sense("face", "Zoë.jpg", "--channel", "face_voice:weights=mine", "--json"))
    assert row["basic"]["disgusted"] == 1
    (tmp_path / "data").mkdir()
    settings = 'channels = [{use = "face_voice", settings = {weights = "mine"}}]'
    (tmp_path / "data/greenroom.toml").write_text(settings, encoding="utf-8")
    assert rows(sense("face", "Zoë.jpg", "--json")) == [row]


@pytest.mark.parametrize(
    ("channel", "cause"),
    [
        ("face_voice:weights=nowhere", "face.onnx"),
        ("face_voice:prototypes=perhaps", "prototypes"),
        ("face_voice:weights=junk", "cannot start"),
        ("gesture", "reads no picture"),
    ],
)
def test_a_channel_that_cannot_work_is_refused_at_the_start(tmp_path, channel, cause):
    shutil.copytree(SHIPPED, "junk")
    (tmp_path / "junk/face.onnx").write_bytes(b"junk")
    result = sense("face", "Zoë.jpg", "--channel", channel, "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr


def test_without_the_extra_the_catalogue_loads_and_the_extra_is_named():
    script = (
        "import sys; sys.modules.update(av=None, cv2=None, PIL=None)\n"
        "from greenroom.cli import main; main(['sense', 'face', 'wall.png'])"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    [line] = result.stderr.splitlines()
    assert "the extra `sense`" in line


def test_the_webcam_is_read_and_then_switched_off(monkeypatch):
    waits = []
    clock = Clock(lambda: sum(waits), waits.append)
    devices = plug_in(monkeypatch, [room((160, 120, 90), zoom=2)], clock)
    open_webcam = webcam.open_webcam
    monkeypatch.setattr(webcam, "open_webcam", lambda *choices: open_webcam(*choices, clock))
    result = sense("camera", "--seconds", 1.5, "--json")
    assert [(row["start"], row["sources"]) for row in rows(result)] == [
        (start, ["face"]) for start in (0, 0.5, 1)
    ]
    assert "camera and the microphone are on" in result.stderr
    assert not devices.on
    assert "camera 3 did not open" in sense("camera", "--camera", 3).stderr


class Loudness(StreamChannel, Stream):
    """An outsider's channel: pictures are happy, and loud sound is frustrated."""

    def open(self):
        return self

    def feed(self, signals):
        return [
            Impression(s.t, s.t + 0.1, Reading.of("frustrated" if heard else "happy"), 1)
            for s in signals
            if not (heard := isinstance(s, Sound)) or s.samples.max() > 0.01
        ]


def test_another_packages_channel_reads_the_same_files(tmp_path):
    path = take(tmp_path / "take.mkv")
    assert sense_face(Loudness(), tmp_path / "wall.png").basic["happy"] == 1
    assert sense_voice(Loudness(), path).basic["angry"] == 1
    windows = sense_video(Loudness(), path, (Sound,))
    assert [bool(window.reading) for window in windows] == [False, True, True, False, False]


def test_the_real_videos_show_a_face_throughout_and_speech_in_the_middle(shared):
    clips = sorted((shared / "data/clips").glob("*.flv"))
    found = rows(sense("video", *clips, "--json"))
    assert all("face" in row["sources"] for row in found if row["start"] < 2)
    assert [row["file"] for row in found if row["start"] == 1 and "voice" in row["sources"]] == [
        str(clip) for clip in clips
    ]
