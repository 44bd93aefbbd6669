"""Sensors from the actor's page to the director's, over TLS and through the real channels."""

import re
import subprocess
import sys
from io import BytesIO
from itertools import pairwise

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from greenroom.lab.server_process import ServerProcess
from tests.browser.classroom import Classroom
from tests.browser.performer import Performer, fake_devices, write_hands_on_hips
from tests.stage.certificates import certify

SENSES = ["--sense", "face_voice", "--sense", "gesture", "--allow-host", "classroom.test"]
# A tenth of a second of two tones, in the blocks that a worklet gets.
RESAMPLE = """async ([rate, voice, hiss]) => {
  const { Resampler } = await import("/static/sensors/resampler.js");
  const tone = (hertz, at) => Math.sin((2 * Math.PI * hertz * at) / rate);
  const samples = Array.from({ length: rate / 10 }, (_, at) => tone(voice, at) + tone(hiss, at));
  const [resampler, output] = [new Resampler(rate, 16000), []];
  while (samples.length) output.push(...resampler.push(samples.splice(0, 128)));
  return output;
}"""
# Lisa starts the scene sad, so that would prove nothing.
FIGURE_FOLLOWS = """() => {
  const { emotion } = document.querySelector(".gr-you").dataset;
  const told = document.querySelector(".indicator").textContent;
  return !["sad", "neutral"].includes(emotion) && told.includes(`Picking up: ${emotion}`);
}"""


@pytest.fixture(scope="module")
def browser_switches(shared, tmp_path_factory):
    clip = shared / "data" / "clips" / "1001_DFA_HAP_XX.flv"
    return fake_devices(clip, tmp_path_factory.mktemp("devices"))


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    return certify(tmp_path_factory.mktemp("tls"))


@pytest.fixture(scope="module")
def server(tmp_path_factory, certificate):
    options = ["--cert", str(certificate[0]), "--key", str(certificate[1]), *SENSES]
    with ServerProcess(tmp_path_factory.mktemp("data"), *options) as process:
        yield process


def begin(classroom, **performer):
    director = classroom.open_class(1)
    pupil = Performer(classroom, **performer)
    director.open_room()
    director.click("Start")
    expect(pupil.page.locator("#composer-blocked")).to_be_empty()
    return director, pupil, director.page.get_by_role("list", name="Sensors")


def test_face_and_voice_reach_the_director_and_the_avatar_until_stop(classroom):
    director, pupil, sensors = begin(classroom)
    pupil.click("Use face and voice")
    expect(pupil.dialog).to_contain_text("Nothing is recorded")
    pupil.click("Yes, I agree")
    expect(pupil.dialog).to_contain_text("Tick at least one")
    pupil.confirm("No thanks")
    assert pupil.page.evaluate("tracks.length") == 0

    pupil.switch_on("Camera", "Microphone")
    expect(pupil.indicator).to_contain_text("Camera and microphone on")
    expect(pupil.indicator.get_by_label("What your camera sees")).to_be_in_viewport()
    expect(sensors).to_contain_text(re.compile(r"Comes across as \w+ \(face and voice\)"))
    pupil.page.wait_for_function(FIGURE_FOLLOWS)
    pupil.say("I am here")
    line = director.transcript.get_by_role("listitem").filter(has_text="I am here")
    expect(line).to_contain_text(re.compile(r"Words: \w+, .+(Face|Voice).*: \w+, "))
    expect(pupil.page.locator(".contributions")).to_have_count(0)

    pupil.click("Stop face and voice")
    assert pupil.live_tracks() == []
    sent = len(pupil.frames)
    expect(pupil.indicator).to_have_count(0)
    expect(sensors).to_have_count(0)
    assert len(pupil.frames) == sent

    pictures, sounds = pupil.sent("picture"), pupil.sent("sound")
    assert {Image.open(BytesIO(jpeg)).size for _, jpeg in pictures} == {(320, 240)}
    assert {len(chunk) for _, chunk in sounds} == {3200}
    assert all(a < b for kind in (pictures, sounds) for (a, _), (b, _) in pairwise(kind))
    assert pictures[0][0] < sounds[-1][0] and sounds[0][0] < pictures[-1][0]


def test_devices_go_off_for_a_reload_the_director_a_loose_plug_and_a_lost_role(classroom):
    director, pupil, sensors = begin(classroom)
    pupil.switch_on("Microphone")
    assert pupil.live_tracks() == ["audio"]
    pupil.page.reload()
    expect(pupil.indicator).to_contain_text("Agreed, but not connected")
    assert pupil.page.evaluate("tracks.length") == 0
    assert pupil.sent("picture") == []

    pupil.switch_on("Camera", offer="Turn on")
    director.click("Stop face and voice for seat 1")
    expect(pupil.notices).to_contain_text("The director stopped it")
    assert pupil.live_tracks() == []

    pupil.switch_on("Camera", "Microphone")
    pupil.unplug("video")
    expect(pupil.notices).to_contain_text("camera was unplugged")
    expect(pupil.indicator.get_by_role("status")).to_have_text("Microphone on")
    assert pupil.live_tracks() == ["audio"]

    role = pupil.figure.get_attribute("data-name")
    director.click(f"Recast {role}")
    director.click("Give to the AI")
    expect(pupil.notices).to_contain_text("no role to play")
    assert pupil.live_tracks() == []
    expect(sensors).to_have_count(0)


def test_stop_works_offline_and_the_server_hears_of_it_later(classroom):
    _, pupil, sensors = begin(classroom)
    pupil.switch_on("Camera")
    expect(sensors).to_be_visible()
    classroom.server.kill()
    expect(pupil.indicator).to_contain_text("Camera onNo connection")
    pupil.click("Stop face and voice")
    assert pupil.live_tracks() == []
    classroom.server.start()
    expect(pupil.indicator).to_have_count(0)
    expect(sensors).to_have_count(0)


def test_a_refused_or_late_permission_agrees_to_nothing(classroom):
    classroom.open_class(1)
    pupil = Performer(classroom, allowed=["microphone"])
    pupil.agree("Camera")
    expect(pupil.dialog).to_contain_text("not allowed to use your camera")
    pupil.confirm("No thanks")

    pupil.page.evaluate("void (window.answered = new Promise((done) => (window.answer = done)))")
    pupil.agree("Microphone")
    pupil.confirm("No thanks")
    pupil.page.wait_for_function("() => tracks.length === 1")
    pupil.page.evaluate("answer()")
    assert pupil.live_tracks() == []
    expect(pupil.indicator).to_have_count(0)
    assert classroom.overview()["rooms"][0]["summary"]["seats"][0]["sensors"] == []


def test_a_paired_tracker_moves_the_avatar_and_makes_a_happy_line_ironic(
    classroom, certificate, tmp_path
):
    director, pupil, sensors = begin(classroom)
    pupil.agree(offer="Use gestures")
    shown = pupil.dialog.locator(".command").text_content()
    # Only Chromium knows the name classroom.test.
    command = [sys.executable, "-m", *shown.replace(classroom.url, classroom.server.url).split()]
    command += ["--ca", certificate[0], "--file", write_hands_on_hips(tmp_path / "hips.csv")]
    sender = subprocess.Popen(command)
    try:
        pupil.sees("Body tracker on, on another computer")
        expect(pupil.dialog).to_have_count(0)
        expect(pupil.figure).to_have_accessible_name(re.compile("hands on hips"))
        expect(sensors).to_contain_text("Comes across as angry (hands on hips)")
        pupil.say("I am so happy, this is wonderful!")
        line = director.transcript.get_by_role("listitem").filter(has_text="wonderful")
        expect(line).to_contain_text(re.compile("Possible ironyWords: happy.*Hands on hips: angry"))
        pupil.click("Stop gestures")
        expect(pupil.figure).to_have_attribute("data-gesture", "")
        assert sender.wait(20) == 0
    finally:
        sender.kill()
        sender.wait()


def test_plain_http_explains_itself_and_offers_only_pairing(browser, tmp_path):
    with ServerProcess(tmp_path / "data", *SENSES) as server:
        classroom = Classroom(browser, server)
        classroom.open_class(1)
        pupil = Performer(classroom, allowed=[])
        pupil.click("Use face and voice")
        expect(pupil.dialog).to_contain_text("http and not https")
        expect(pupil.dialog.get_by_label("This device")).to_be_disabled()
        pupil.dialog.get_by_label("Another computer").check()
        pupil.click("Yes, I agree")
        pupil.sees(f"greenroom sensor camera --server {classroom.url} --code")
        classroom.close()
    assert classroom.errors == []


def test_resampling_keeps_a_voice_and_drops_what_would_alias(classroom):
    page = classroom.visit(classroom.url).page
    for rate, hiss in [(8_000, 0), (44_100, 9_000), (48_000, 12_000)]:
        heard = np.array(page.evaluate(RESAMPLE, [rate, 3_000, hiss]))
        assert 1_500 < len(heard) <= 1_600
        tone = np.sin(2 * np.pi * 3_000 * np.arange(len(heard)) / 16_000)
        assert np.abs(heard - tone)[100:].max() < 0.01
