import pytest

from greenroom.corpora.skeletons import write_skeletons
from greenroom.lab.gesture_training.acting import perform


def test_clips_are_scored_side_by_side_and_a_lost_one_is_named(greenroom, manifest, tmp_path):
    for name, pose in {"arms": "folded_arms", "hips": "hands_on_hips"}.items():
        write_skeletons(tmp_path / f"{name}.csv", perform(pose, seed=0))
    rows = ["arms.csv,folded_arms", "hips.csv,folded_arms", "hips.csv,none", "arms.csv,idle"]
    file = manifest("file,gesture", *rows)
    both = ("--channel", "gesture", "--channel", "gesture:features=paper")
    ours, paper = greenroom.json("evaluate", "gestures", file, *both)
    assert {key: estimate["value"] for key, estimate in ours["measures"].items()} == pytest.approx(
        {
            "recall_folded_arms": 0.5,
            "recall": 0.5,
            "confused": 0.5,
            "false_alarms": 1,
            "idle_alarms": 300 / ours["clips"][-1]["seconds"],
        }
    )
    assert ours["confusion"]["folded_arms"] == {"folded_arms": 1, "hands_on_hips": 1, "none": 0}
    lead = ours["measures"]["recall"]["against"][paper["channel"]]["value"]
    assert lead == 0.5 - paper["measures"]["recall"]["value"]

    result = greenroom("evaluate", "gestures", manifest("file,gesture", "gone.csv,none", *rows))
    assert result.exit_code == 1 and "gone.csv" in result.stderr
    assert "0.500 [" in result.stdout and "Confusion of gesture" in result.stdout
    assert "by action: none 1." in result.stdout


@pytest.mark.parametrize("options", [["--json"], ["--half", "all", "--channel", "gesture"]])
def test_options_may_come_before_the_kind_of_set(greenroom, manifest, options):
    result = greenroom("evaluate", *options, "gestures", manifest("file,gesture", "gone.csv,none"))
    assert "none of its files" in result.stderr


def test_an_options_value_is_not_taken_for_the_kind_of_set(greenroom):
    assert "no channel called 'gestures'" in greenroom("evaluate", "--channel", "gestures").stderr


@pytest.mark.parametrize(
    ("channel", "message"), [("gesture", "none of its files"), ("meter", "reads no skeleton")]
)
def test_what_cannot_be_scored_is_explained(greenroom, manifest, channel, message):
    file = manifest("file,gesture", "gone.csv,none")
    result = greenroom("evaluate", "gestures", file, "--channel", channel)
    assert (result.exit_code, result.stdout) == (1, "") and message in result.stderr
