import importlib
import sys
import time
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from greenroom.hw.devices import DeviceError
from greenroom.hw.kinect import bodies, driver
from greenroom.hw.kinect.following import Follower, Person
from tests.sensor.stand_ins.kinect20 import INFERRED, NOT_TRACKED, person
from tests.sensor.stand_ins.pykinect import RELEASES


def unmended():
    return importlib.import_module("pykinect2.PyKinectRuntime").PyKinectRuntime(32)


def watch(clock, seconds, enter_at=None):
    """The frames, and what the user is told."""
    said, frames, start = [], [], clock.now()
    kinect = bodies.Kinect(said.append, clock)
    with kinect.open() as polls:
        while (elapsed := clock.now() - start) < seconds:
            if enter_at and elapsed > enter_at:
                enter_at = kinect.choose_again()
            frames += filter(None, [next(polls)])
    return frames, said


@pytest.fixture
def sensor(install_kinect, clock):
    sensor = install_kinect()
    sensor.now = clock.now
    return sensor


@pytest.mark.parametrize(
    ("fault", "error", "words"),
    [
        ("A", AssertionError, "80"),
        ("B", ImportError, "Wrong version"),
        ("C", AttributeError, "clock"),
        ("E", ImportError, "numpy.distutils"),
    ],
)
def test_each_loud_fault_stops_a_plain_import_but_not_ours(install_kinect, fault, error, words):
    install_kinect(faults=fault)
    with pytest.raises(error, match=words):
        unmended()
    assert driver.load_driver()().max_body_count == 6


@pytest.mark.filterwarnings("ignore::FutureWarning")
@pytest.mark.parametrize(
    ("fault", "bodies_come", "stuck"), [("", True, False), ("D", False, False), ("F", True, True)]
)
def test_the_silent_faults_are_real(install_kinect, clock, fault, bodies_come, stuck):
    install_kinect(faults=fault).now = clock.now
    runtime = unmended()
    clock.sleep(1)
    assert (runtime.get_last_body_frame() is not None) == bodies_come
    assert runtime.has_new_body_frame() == stuck


def test_the_stand_in_has_bare_pointers_and_restless_slots(sensor, clock):
    runtime, slots = driver.load_driver()(), set()
    for _ in range(3):
        clock.sleep(0.04)
        frame = list(runtime.get_last_body_frame().bodies)
        (body,) = (each for each in frame if hasattr(each, "joints"))
        slots.add(frame.index(body))
    assert len(slots) == 3
    with pytest.raises(TypeError):
        len(body.joints)


@pytest.mark.parametrize("release", RELEASES)
def test_every_release_gives_each_frame_once_and_is_left_as_it_was(
    install_kinect, clock, tmp_path, release
):
    package, faults = RELEASES[release]
    sensor = install_kinect(package, faults)
    sensor.now = clock.now
    sensor.scene = lambda t: [person(7, x=t / 10, states={7: NOT_TRACKED, 11: INFERRED})]
    files = {file: file.read_bytes() for file in (tmp_path / "site" / package).rglob("Py*")}

    frames, _ = watch(clock, 3)

    steps = np.diff([frame.joints[0][0] for frame in frames])
    assert len(frames) >= 58 and steps == pytest.approx(1 / 300, abs=2e-4)
    heights = [joint and joint[1] for joint in frames[0].joints]
    assert heights == [None if n == 7 else n / 100 for n in range(25)]
    assert sensor.SWITCH.read_text(encoding="utf-8").split() == ["on", "off"]
    assert {file: file.read_bytes() for file in (tmp_path / "site" / package).rglob("Py*")} == files
    assert not hasattr(time, "clock") and "object" not in vars(np)
    with pytest.raises(ImportError):
        importlib.import_module("comtypes")._check_version("")


@pytest.mark.parametrize(
    ("platform", "installed", "advice"),
    [
        ("win32", False, "the extra `kinect`"),
        ("win32", True, "Kinect for Windows SDK 2.0"),
        ("darwin", False, "only on Windows"),
        ("linux", True, "only on Windows"),
    ],
)
def test_it_says_what_is_missing(install_kinect, monkeypatch, platform, installed, advice):
    if installed:
        install_kinect().installed = False
    else:
        monkeypatch.setattr(driver, "PACKAGES", {"no_pykinect_here": ""})
    monkeypatch.setattr(driver, "sys", SimpleNamespace(platform=platform, modules=sys.modules))
    with pytest.raises(DeviceError, match=advice):
        driver.load_driver()


def test_silence_and_an_empty_room_are_each_reported_once(sensor, clock):
    sensor.scene = lambda t: [] if 7 < t < 8 else [person(7)] if 8 <= t < 10 else None
    _, said = watch(clock, 17)
    following = "Following the person who stood 2.0 m from the Kinect."
    assert said == [bodies.SILENT, bodies.NOBODY, following, bodies.SILENT]


def test_the_nearest_is_chosen_though_found_second_and_kept_when_passed(sensor, clock):
    sensor.scene = lambda t: [person(1, 1, 3 if t < 2 else 1), *[person(2, 0, 2)] * (t > 0.5)]
    frames, said = watch(clock, 4)
    assert {frame.joints[0] for frame in frames} == {(0, 0, 2)} and frames[-1].t > 3.9
    assert said == [
        "Following the person who stood 2.0 m from the Kinect, and ignoring 1 more in view."
    ]


@pytest.mark.parametrize(
    ("newcomer", "x", "at", "taken_up"),
    [
        pytest.param(1, 1.5, 5.0, True, id="the same id, anywhere and later"),
        pytest.param(3, 0.1, 2.5, True, id="a new id on the spot at once"),
        pytest.param(3, 0.1, 3.5, False, id="a new id on the spot later"),
        pytest.param(3, 0.6, 2.1, False, id="a new id elsewhere"),
        pytest.param(2, 0.0, 2.1, False, id="a bystander on the spot at once"),
    ],
)
def test_who_counts_as_the_lost_person(sensor, clock, newcomer, x, at, taken_up):
    sensor.scene = lambda t: (
        [person(1), person(2, 1, 3)] if t < 2 else [person(newcomer, x)] * (t > at)
    )
    frames, said = watch(clock, 6)
    assert (frames[-1].t > 2.05, said[-1] != bodies.LOST) == (taken_up, taken_up)


def test_enter_chooses_again_after_time_to_step_back(sensor, clock):
    sensor.scene = lambda t: [person(1)] if t < 2 else [person(2, 1, 3), *[person(3)] * (t > 6)]
    frames, said = watch(clock, 8, enter_at=4)
    assert said[1:3] == [bodies.LOST, bodies.STEP_BACK]
    assert {frame.joints[0] for frame in frames} == {(0, 0, 2)} and frames[-1].t > 7.9


@given(st.lists(st.dictionaries(st.integers(1, 4), st.sampled_from([1.0, 1.1, 2.0])), max_size=30))
def test_two_people_seen_together_are_never_both_followed(views):
    follower, followed, beside = Follower(), set(), set()
    for tick, view in enumerate(views):
        people = [Person(number, (0, 0, z), []) for number, z in view.items()]
        if found := follower.pick(tick / 2, people):
            assert found.id not in beside - followed
            followed.add(found.id)
            beside |= view.keys() - {found.id}
