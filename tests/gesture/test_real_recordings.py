"""A few of the people whom the poses were tuned on, as a guard against regression."""

import csv

import numpy as np
import pytest

from greenroom.affect.signals import Skeleton
from greenroom.corpora.skeleton_layouts import Conversion


def recordings(folder, subject):
    with np.load(folder / "frames.npz") as packed:
        frames = dict(packed)
    names = frames["joints"].tolist()
    convert = Conversion(names)
    places = [names.index(name) for name in convert.used]
    for clip in csv.DictReader((folder / "clips.csv").read_text("utf-8").splitlines()):
        if clip["subject"] == subject:
            rows = np.arange(int(clip["start"]), int(clip["stop"]))
            rows = rows[frames["valid"][rows]]
            joints = convert(frames["xyz_mm"][rows][:, places] / 1000)
            yield clip["label"], list(map(Skeleton, frames["t_ms"][rows] / 1000, joints))


@pytest.mark.parametrize(
    ("name", "subject", "gestures"),
    [
        ("utd_mhad", "5", {"arm_cross": "folded_arms", "clap": "clapping"}),
        ("kinder_gator", "921", {"put_your_hands_on_your_hips": "hands_on_hips"}),
        ("florence3d", "9", {"read_watch": "checking_watch", "clap": "clapping"}),
        ("msrc12", "1", {"had_enough": "hands_on_forehead"}),
    ],
)
def test_real_people(shared, seen, name, subject, gestures):
    found, alarms = set(), 0
    for label, frames in recordings(shared / "data/skeletons" / name, subject):
        wanted = next((gestures[start] for start in gestures if label.startswith(start)), None)
        if wanted:
            assert wanted in seen(frames)
            found.add(wanted)
        elif label != "goggles":
            alarms += bool(seen(frames))
    assert found == set(gestures.values())
    assert alarms <= 1
