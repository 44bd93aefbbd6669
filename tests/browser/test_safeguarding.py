import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from greenroom.lab.server_process import ServerProcess


@pytest.fixture
def channel():
    return "watchful"


@pytest.fixture
def server(tmp_path, monkeypatch, channel):
    """A server on which `watchful.py` is installed and chosen."""
    package, data = tmp_path / "watchful-1.dist-info", tmp_path / "data"
    for file, content in {
        package / "METADATA": "Name: watchful\nVersion: 1\n",
        package / "entry_points.txt": "[greenroom]\nwatchful = watchful\n",
        data / "greenroom.toml": f'channels = ["{channel}"]\n',
    }.items():
        file.parent.mkdir(exist_ok=True)
        file.write_text(content, "utf-8")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(tmp_path), str(Path(__file__).parent)]))
    with ServerProcess(data, "--allow-host", "classroom.test") as process:
        yield process


def test_worrying_and_unchecked_lines_stand_out_for_the_director_alone(classroom):
    director = classroom.open_class(5)
    pupil = classroom.pupil()
    director.click("Start")
    pupil.say("ring me on 07700 900123")
    for text in ("a threat", "some self_harm", "boom"):
        pupil.say(text)
    expect(director.alerts).to_contain_text(
        ["Possible self-harm or suicide", "Possible threat of violence", "Line held", "1 line was"]
    )
    card = director.page.get_by_role("region", name="Room 1")
    expect(card).to_contain_text("Seat 1 · Possible self-harm or suicide, threat of violence")
    director.click("Acknowledge", director.alerts.last)
    expect(director.alerts).to_have_count(3)
    expect(card).to_contain_text("checks are down")

    director.open_room()
    expect(director.transcript.locator(".line", has_text="boom")).to_contain_text("Not checked")
    expect(director.transcript.locator(".line-flag")).to_have_count(2)
    pupil.say("better now")
    expect(director.page.get_by_text("checks are down")).to_have_count(0)
    expect(pupil.page.get_by_text("Possible")).to_have_count(0)
    expect(director.page.locator(".unguarded")).to_have_count(0)


@pytest.mark.parametrize("channel", ["unwatchful"])
def test_the_director_is_told_when_no_channel_raises_flags(classroom):
    classroom.open_class(5).sees("Lines are not being checked for safeguarding")


@pytest.mark.parametrize("channel", ["encoder"])
def test_the_default_channel_alerts_on_a_disclosure_and_not_on_acting(classroom):
    director = classroom.open_class(5)
    pupil = classroom.pupil()
    director.click("Start")
    pupil.say("ur such a loser, this homework is killing me")
    pupil.say("sometimes i think everyone would be better off if i wasnt here")
    expect(director.alerts).to_contain_text(["Possible self-harm or suicide"])
    expect(director.alerts).to_have_count(1)
    expect(pupil.page.get_by_text("Possible")).to_have_count(0)
