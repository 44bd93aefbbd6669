"""The real commands, against a real server over TLS. Only the devices are stand-ins."""

import asyncio
import json
import os
import re
import signal
import sys
from contextlib import asynccontextmanager, suppress
from functools import partial
from itertools import islice
from subprocess import PIPE, STDOUT

import av
import numpy as np
import pytest
from click.testing import CliRunner

from greenroom.affect.signals import JOINTS
from greenroom.cli import main
from greenroom.corpora.skeleton_layouts import decode_frame
from greenroom.corpora.skeletons import read_skeletons
from greenroom.hw.devices import Frame
from greenroom.hw.kinect import bodies
from greenroom.hw.playback import skeleton_frames
from greenroom.lab.gesture_training.acting import perform, write_skeletons
from greenroom.lab.sensor_bench import Tape
from greenroom.lab.server_process import ServerProcess
from greenroom.room import commands as do
from greenroom.room import events as ev
from greenroom.stage import forms
from greenroom.stage.client import Client
from tests.sensor.stand_ins.kinect20 import NOT_TRACKED, person
from tests.sensor.stand_ins.webcam import plug_in
from tests.stage.certificates import certify


def greenroom(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    config = 'channels = ["keywords", "gesture", "face_voice"]'
    (folder / "greenroom.toml").write_text(config, encoding="utf-8")
    certificate, key = certify(folder)
    with ServerProcess(folder, "--cert", str(certificate), "--key", str(key)) as process:
        process.certificate = certificate
        yield process


class Scene:
    """One pupil in a running scene."""

    async def begin(self, server, client):
        self.server, self.client = server, client
        await client.log_in(server.key)
        self.session = await client.create_session("bullying", 4)
        self.pupil = await client.join(self.session.code)
        await self.direct(do.Start())
        return self

    async def direct(self, command):
        await self.client.order(self.session.id, forms.Direct(command))

    def sensor(self, channel):
        return next(each for each in self.pupil.scene.you.sensors if each.channel == channel)

    async def agree(self, channel):
        """Returns the options that pair with it."""
        await self.pupil.do(do.Consent(channel, True))
        code = await self.pupil.until(lambda: self.sensor(channel).code)
        return ["--server", self.server.url, "--ca", str(self.server.certificate), "--code", code]

    async def until_live(self, channel):
        await self.pupil.until(lambda: self.sensor(channel).state == "live")


@pytest.fixture
async def scene(server):
    async with Client(server.url, server.certificate) as client:
        yield await Scene().begin(server, client)


@pytest.fixture
def sensor_process(tmp_path):
    @asynccontextmanager
    async def start(*arguments):
        process = await asyncio.create_subprocess_exec(
            *[sys.executable, "-m", "greenroom", "sensor", *map(str, arguments)],
            env={**os.environ, "PYTHONPATH": str(tmp_path / "site")},
            stdin=PIPE,
            stdout=PIPE,
            stderr=STDOUT,
        )
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()

    return start


async def hear(process, words):
    said = ""
    while words not in said:
        line = await process.stdout.readline()
        assert line, f"it ended without saying {words!r}:\n{said}"
        said += line.decode()


@pytest.fixture
def folded_arms(tmp_path):
    write_skeletons(tmp_path / "folded.csv", perform("folded_arms", seed=1))
    return tmp_path / "folded.csv"


@pytest.fixture
def video(tmp_path):
    """One second at 640x480 and 25 frames a second, with sound at 48 kHz."""
    with av.open(tmp_path / "video.mkv", "w") as file:
        pictures = file.add_stream("mpeg4", 25, width=640, height=480)
        sounds = file.add_stream("pcm_s16le", 48_000, layout="mono")
        for _ in range(25):
            grey = av.VideoFrame.from_ndarray(np.full((480, 640), 90, np.uint8), "gray")
            file.mux(pictures.encode(grey))
        silence = av.AudioFrame.from_ndarray(np.zeros((1, 48_000), np.int16), "s16", "mono")
        silence.sample_rate = 48_000
        file.mux([*sounds.encode(silence), *sounds.encode(), *pictures.encode()])
    return tmp_path / "video.mkv"


async def test_a_kinect_sends_outlasts_a_restart_and_goes_off_on_withdrawal(
    scene, server, install_kinect, sensor_process
):
    switch, options = install_kinect().SWITCH, await scene.agree("gesture")
    async with sensor_process("kinect", *options) as process:
        await hear(process, f"Sending as {scene.pupil.scene.you.role}.")
        await scene.until_live("gesture")

        server.kill()
        await hear(process, "Trying again")
        await asyncio.to_thread(server.start)
        await hear(process, "Sending as")

        process.stdin.write(b"\n")
        await hear(process, bodies.STEP_BACK)
        await scene.pupil.do(do.Consent("gesture", False))
        await hear(process, "Consent was withdrawn")
        assert await process.wait() == 0
    assert switch.read_text(encoding="utf-8").split() == ["on", "off"]


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C would reach the test run too")
async def test_ctrl_c_switches_the_kinect_off_quietly(scene, install_kinect, sensor_process):
    switch, options = install_kinect("pykinect2024", "D").SWITCH, await scene.agree("gesture")
    async with sensor_process("kinect", *options) as process:
        await hear(process, "Following")
        process.send_signal(signal.SIGINT)
        assert re.fullmatch(
            rb"\s*\S+  Stopped, with \d+ frames sent.\n", await process.stdout.read()
        )
        assert await process.wait() == 0
    assert switch.read_text(encoding="utf-8").split() == ["on", "off"]


async def test_no_device_comes_on_until_the_server_accepts_the_code(
    scene, install_kinect, monkeypatch
):
    switch = install_kinect().SWITCH
    monkeypatch.setattr("cv2.VideoCapture", lambda _: pytest.fail("the camera was opened"))
    body, face = await scene.agree("gesture"), await scene.agree("face_voice")
    for arguments, words in [
        (["kinect", *body[:-1], "WRONG234"], "code"),
        (["kinect", *body[:2], *body[4:]], "certificate is not trusted"),
        (["kinect", *face], "that code is for the camera and microphone"),
        (["camera", *body], "that code is for the body tracker"),
    ]:
        result = await asyncio.to_thread(greenroom, "sensor", *arguments)
        assert (result.exit_code, words in result.stderr) == (1, True), result.output
    assert not switch.exists()


async def test_a_recording_waits_for_the_scene_and_then_moves_the_avatar(
    scene, sensor_process, folded_arms
):
    options, role = await scene.agree("gesture"), scene.pupil.scene.you.role

    def folded():
        posed = (event for event in scene.pupil.events if isinstance(event, ev.Posed))
        return any(
            role in each.poses and each.poses[role].gesture == "folded_arms" for each in posed
        )

    await scene.direct(do.Pause())
    async with sensor_process("kinect", *options, "--file", folded_arms) as process:
        await hear(process, "paused")
        await scene.direct(do.Start())
        await scene.pupil.until(folded)


async def test_a_webcam_is_off_during_a_pause_and_once_the_director_stops_it(scene, monkeypatch):
    webcam, options = plug_in(monkeypatch), await scene.agree("face_voice")
    command = asyncio.create_task(asyncio.to_thread(greenroom, "sensor", "camera", *options))
    await scene.until_live("face_voice")
    desk = await scene.client.connect(scene.pupil.room)
    try:
        assert webcam.on == {"camera", "Built-in Microphone"}
        await desk.do(do.Pause())
        assert await asyncio.to_thread(webcam.released.wait, 10)
        assert webcam.on == set()
        await desk.do(do.Start())
        await scene.pupil.until(lambda: scene.pupil.scene.status == "running")
        await scene.until_live("face_voice")
        assert webcam.on == {"camera", "Built-in Microphone"}
    finally:
        await desk.do(do.StopSensing(scene.pupil.scene.you.seat))
    result = await command
    assert (result.exit_code, webcam.on) == (0, set())
    assert "Consent was withdrawn" in result.stdout and "could not be read" not in result.stdout


@pytest.mark.parametrize(("more", "frames"), [([], 20), (["--no-microphone"], 10)])
async def test_a_video_plays_as_a_webcam_would(scene, video, more, frames):
    options = [*await scene.agree("face_voice"), "--file", video, *more]
    result = await asyncio.to_thread(greenroom, "sensor", "camera", *options)
    assert result.exit_code == 0 and f"Stopped, with {frames} frames sent." in result.stdout
    assert "could not be read" not in result.stdout


def test_a_recording_can_be_read_back_and_replaces_nothing(
    install_kinect, clock, monkeypatch, tmp_path
):
    sensor, file = install_kinect(), tmp_path / "wave.csv"
    sensor.now, sensor.scene = clock.now, lambda t: [person(7, states={5: NOT_TRACKED})]
    monkeypatch.setattr(bodies, "Kinect", partial(bodies.Kinect, clock=clock))
    assert greenroom("sensor", "kinect", "--record", file, "--seconds", 1.99).exit_code == 0

    skeletons, written = read_skeletons(file), file.read_bytes()
    assert (len(skeletons), skeletons[0].t) == (61, 0)
    head, elbow = (skeletons[0].joints[JOINTS.index(name)] for name in ("head", "elbow_left"))
    assert head.tolist() == [0, 0.03, 2] and np.isnan(elbow).all()
    played = decode_frame(0, next(skeleton_frames(file)).payload)
    np.testing.assert_array_equal(played.joints, skeletons[0].joints)

    again = greenroom("sensor", "kinect", "--record", file)
    assert (again.exit_code, file.read_bytes()) == (1, written) and "exists" in again.stderr


def test_a_recording_of_nobody_leaves_no_file(install_kinect, monkeypatch, tmp_path):
    def interrupt(*_):
        raise KeyboardInterrupt

    sensor = install_kinect()
    monkeypatch.setattr(bodies.Follower, "pick", interrupt)
    result = greenroom("sensor", "kinect", "--record", tmp_path / "empty.csv")
    assert "nothing was written" in result.stderr and not (tmp_path / "empty.csv").exists()
    assert sensor.SWITCH.read_text(encoding="utf-8").split() == ["on", "off"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("kinect", "give --server and --code"),
        ("camera --code A", "give --server and --code"),
        ("kinect --record new.csv --code A", "--record works alone"),
        ("kinect --seconds 3", "is for --record"),
        ("kinect --server ftp://127.0.0.1", "the address that `greenroom serve` prints"),
        ("kinect --server 127.0.0.1:port", "the address that `greenroom serve` prints"),
        ("kinect --server URL --code A --file junk", "junk:1: expected a header row"),
        ("camera --server URL --code A --file junk", "junk: damaged"),
    ],
)
def test_mistakes_are_named(server, tmp_path, monkeypatch, arguments, words):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "junk").write_text("not a recording", encoding="utf-8")
    result = greenroom("sensor", *arguments.replace("URL", server.url).split())
    assert result.exit_code and words in result.stderr


def test_a_plain_install_names_the_extra_that_a_camera_needs(monkeypatch):
    monkeypatch.setitem(sys.modules, "cv2", None)
    assert "the extra `sense`" in greenroom("sensor", "camera").stderr


def test_a_tape_loops_at_an_even_pace_from_anywhere():
    clips = [[Frame("skeleton", start + n / 30, b"") for n in range(30)] for start in (5, 0)]
    tape = Tape(clips)
    times = [frame.t for frame in islice(tape.looped(0.51), 200)]
    assert tape.seconds == pytest.approx(2) and 0 <= times[0] < 1 / 30
    assert np.diff(times) == pytest.approx(1 / 30)


def test_the_bench_plays_the_same_chat_with_and_without_sensors(folded_arms):
    result = greenroom("bench", "senses", folded_arms, "--people", 2, "--seconds", 1.1, "--json")
    alone, sensed = map(json.loads, result.stdout.splitlines())
    assert (alone["channel"], sensed["channel"], sensed["people"]) == (None, "gesture", 2)
    assert alone["lines"] == sensed["lines"] > 0 == sensed["lost"] == sensed["unread"]
    assert sensed["frames_sent_per_second"] > 0 and alone["frames_sent_per_second"] is None
