"""The shipped categories, on posed people whom training never saw."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy.spatial.transform import Rotation

from greenroom.affect.signals import JOINTS, Skeleton
from greenroom.channels.gesture import GESTURES, GestureError, GestureSettings
from greenroom.channels.gesture.channel import GestureChannel
from greenroom.channels.gesture.recordings import gestures_in
from greenroom.channels.gesture.repertoire import REST
from greenroom.lab.gesture_training import poses
from greenroom.lab.gesture_training.acting import Take, perform
from greenroom.lab.gesture_training.distortion import as_child
from greenroom.lab.gesture_training.recipe import train_gestures

HIPS = [JOINTS.index("hip_left"), JOINTS.index("hip_right")]
OTHER_SIDE = [0, 1, 3, 2, 5, 4, 7, 6, 9, 8, 11, 10]
TAKES = {gesture: perform(gesture, 1) for gesture in GESTURES}


def changed(frames, change):
    return [Skeleton(frame.t, change(frame.joints.copy())) for frame in frames]


def later(frames, seconds):
    return [Skeleton(frame.t + seconds, frame.joints) for frame in frames]


def shifted(rows, offset):
    def shift(joints, rng):
        joints[rows(rng)] += offset(rng)
        return joints

    return shift


CHANGES = {
    "a giant far away": lambda joints, rng: joints * 3 + (4, -2, 9),
    "turned away": lambda joints, rng: Rotation.from_euler("y", 150, degrees=True).apply(joints),
    "a tilted sensor": lambda joints, rng: Rotation.from_euler("xz", (0.5, 0.2)).apply(joints),
    "the other hand": lambda joints, rng: joints[OTHER_SIDE] * (-1, 1, 1),
    "no hips": shifted(lambda rng: HIPS, lambda rng: np.nan),
    "seated hips": shifted(lambda rng: HIPS, lambda rng: (0, 0.15, -0.2)),
    "wild hips": shifted(lambda rng: HIPS, lambda rng: rng.normal(0, 0.2, 3)),
    "jumping joints": shifted(lambda rng: rng.random(12) < 0.02, lambda rng: rng.normal(0, 0.3, 3)),
    "lost joints": shifted(lambda rng: rng.random(12) < 0.2, lambda rng: np.nan),
}


@pytest.mark.parametrize("gesture", GESTURES)
def test_each_gesture_is_seen_once_with_its_emotion(channel, seen, gesture):
    (impression,) = gestures_in(channel, TAKES[gesture])
    assert (impression.gesture, impression.reading.emotion) == (gesture, GESTURES[gesture])
    assert impression.sources == ("body",)
    assert 0.6 < impression.start < 1.7
    assert 2.8 < impression.end < 3.6
    assert sum(seen(perform(gesture, seed)) == [gesture] for seed in range(100, 110)) >= 8


@pytest.mark.parametrize("change", CHANGES)
def test_gestures_survive(seen, change):
    rng = np.random.default_rng(0)
    for gesture, frames in TAKES.items():
        assert seen(changed(frames, lambda joints: CHANGES[change](joints, rng))) == [gesture]


def test_frame_rate_lost_frames_and_a_childs_build_make_no_difference(seen):
    rng = np.random.default_rng(0)
    for gesture, frames in TAKES.items():
        slow, fast = (perform(gesture, 1, Take(rate=rate)) for rate in (10, 60))
        patchy = [frame for frame in frames if rng.random() > 0.3]
        for take in (slow, fast, patchy, as_child(frames, rng)):
            assert seen(take) == [gesture]


def test_a_clip_may_begin_and_end_in_the_middle_of_a_gesture(seen):
    for gesture, frames in TAKES.items():
        assert seen(frames[45:69]) == [gesture]
        assert seen(frames[50:51]) == []


def test_rest_is_no_gesture(seen):
    assert [seen(perform(REST, seed)) for seed in range(20)] == [[]] * 20


def test_palms_that_are_gently_laid_together_do_not_clap(seen):
    praying = poses.Pose("praying", (poses.PALM,), (poses.ON_PALM,))
    takes = [perform(praying, seed, Take(move=1)) for seed in range(8)]
    assert not any("clapping" in seen(frames) for frames in takes)


def test_a_held_gesture_is_given_soon_and_then_twice_a_second_however_it_is_fed(channel):
    frames = perform("folded_arms", 1, Take(hold=4))
    stream = channel.open()
    given = [(frame.t, each) for frame in frames for each in stream.feed([frame])]
    times, impressions = zip(*given, strict=True)
    assert times[0] < 1.5
    assert np.diff(times[:-1]) == pytest.approx(0.5, abs=0.07)
    assert len({each.start for each in impressions}) == 1
    assert channel.open().feed(frames) == list(impressions)


@pytest.mark.parametrize("jump", [-500, 500])
def test_a_clock_that_jumps_ends_one_gesture_and_lets_the_next_be_seen(channel, jump):
    frames = TAKES["folded_arms"][:80] + later(TAKES["hands_on_hips"], jump)
    found = gestures_in(channel, frames)
    assert [each.gesture for each in found] == ["folded_arms", "hands_on_hips"]
    assert all(0 < each.end - each.start < 3 for each in found)


def test_a_gesture_ends_when_its_body_is_lost(channel):
    frames = TAKES["folded_arms"]
    (found,) = gestures_in(channel, frames[:60] + changed(frames[60:], lambda j: j * np.nan))
    assert found.end < 2.4


@settings(max_examples=30)
@given(st.lists(st.tuples(st.floats(), arrays(float, (12, 3), elements=st.floats(-9, 9)))))
def test_nonsense_gives_no_error(channel, frames):
    for each in gestures_in(channel, [Skeleton(*frame) for frame in frames]):
        assert each.start <= each.end


def test_emotions_can_be_changed_but_only_of_gestures_that_exist():
    channel = GestureChannel(GestureSettings(emotions={"clapping": "approval"}))
    assert gestures_in(channel, TAKES["clapping"])[0].reading.emotion == "approval"
    with pytest.raises(GestureError, match="names 'claping', but the gestures are: folded_arms"):
        GestureChannel(GestureSettings(emotions={"claping": "approval"}))


def test_training_is_repeatable_and_its_categories_can_be_used(tmp_path):
    for folder in ("a", "b"):
        train_gestures(tmp_path / folder, examples=20)
    for name in ("body.npz", "paper.npz"):
        first, second = (dict(np.load(tmp_path / folder / name)) for folder in ("a", "b"))
        assert np.array_equal(first["prototypes"], second["prototypes"])
    trained = GestureChannel(GestureSettings(categories=str(tmp_path / "a")))
    assert gestures_in(trained, TAKES["hands_on_hips"])[0].gesture == "hands_on_hips"
