import numpy as np
import pytest
from PIL import Image

from greenroom.affect.vocabulary import BASIC_EMOTIONS
from greenroom.lab.evaluation.measures import concordance

METER = ("--channel", "meter")


def values(result):
    return {key: estimate["value"] for key, estimate in result["measures"].items()}


@pytest.mark.parametrize(("kind", "suffix"), [("faces", "png"), ("voices", "wav")])
def test_a_plugin_is_scored_as_worked_out_on_paper(greenroom, manifest, kind, suffix):
    # Read as happy; as surprised and then sad; as nobody; as sad. The last two are left out.
    rows = ["1.x,joy", "2.x,sad", "7.x,sad", "3.x,sad", "0.x,sad,1", "0.x,contempt"]
    file = manifest("file,emotion,also_in_train", *(row.replace("x", suffix) for row in rows))
    [result] = greenroom.json("evaluate", kind, file, *METER)
    expected = {
        "accuracy": 2 / 4,
        "mean_recall": (1 + 1 / 3) / 2,
        "accuracy_present": 3 / 4,
        "mean_recall_present": (1 + 2 / 3) / 2,
    }
    assert {key: values(result)[key] for key in expected} == pytest.approx(expected)
    assert (result["files"], result["no_reading"], result["derived"]) == (4, 1, True)
    assert result["left_out"] == {"also_in_train": 1, "unlabelled": 1}
    sad = {answer: count for answer, count in result["confusion"]["sad"].items() if count}
    assert sad == {"sad": 1, "surprised": 1, "none": 1}
    report = greenroom("evaluate", kind, file, *METER, "--channel", "meter:shift=1").stdout
    assert max(map(len, report.splitlines())) <= 80
    for words in ("are derived", "1 also in train", "0.750 [", "minus", "Confusion of meter,"):
        assert words in " ".join(report.split())


def test_channels_are_compared_on_the_same_draws_of_speakers(greenroom, manifest):
    # Half of the speakers are always read rightly, so drawing files would understate the doubt.
    rows = [
        f"{(level + speaker % 2) % 7}.png,{emotion},{speaker}"
        for speaker in range(8)
        for level, emotion in enumerate(BASIC_EMOTIONS)
    ]
    both = (*METER, "--channel", "meter:shift=7")
    by_speaker, by_file = (
        greenroom.json("evaluate", "faces", manifest(f"file,emotion,{column}", *rows), *both)[0]
        for column in ("speaker", "notes")
    )
    assert "accuracy_present" not in by_speaker["measures"]
    wide, narrow = by_speaker["measures"]["accuracy"], by_file["measures"]["accuracy"]
    assert (wide["resampled"], narrow["resampled"]) == ("speakers", "files")
    assert wide["low"] < narrow["low"] < wide["value"] == 0.5 < narrow["high"] < wide["high"]
    assert wide["against"] == {"meter:shift=7": {"value": 0, "low": 0, "high": 0}}


def test_ratings_alone_can_be_scored(greenroom, manifest):
    # The meter's own valence, and the opposite of its arousal.
    file = manifest("file,valence,arousal", "1.png,0.662,-0.613", "3.png,-0.788,0.175")
    [result] = greenroom.json("evaluate", "faces", file, *METER)
    assert values(result).keys() == {"valence_ccc", "arousal_ccc"}
    assert values(result)["valence_ccc"] > 0.999 and values(result)["arousal_ccc"] < 0
    assert "derived" not in greenroom("evaluate", "faces", file, *METER).stdout


def test_concordance_punishes_a_bias():
    assert concordance([-1, 1], [0, 2]).value == pytest.approx(2 / 3)
    assert concordance([-1, 1], [0.3, 0.3]).value == 0
    assert np.isnan(concordance([0.3] * 3, [0.3] * 3).value)


def test_a_corrupt_file_is_named_and_the_others_run(greenroom, manifest, tmp_path):
    (tmp_path / "0.png").write_bytes(b"not a picture")
    file = manifest("file,emotion", "0.png,neutral", "gone.png,sad", "1.png,happy")
    result = greenroom("evaluate", "faces", file, *METER)
    assert result.exit_code == 1
    assert "0.png: not a picture" in result.stderr and "gone.png: no such file" in result.stderr
    assert "2 unreadable" in result.stdout and "1.000 [" in result.stdout


@pytest.mark.parametrize(
    ("row", "channel", "message"),
    [
        ("gone.png,sad", "meter", "none of its files could be read; the first is"),
        ("1.png,contempt", "meter", "nothing to score"),
        ("1.png,glum", "meter", "set.csv:2: unknown emotion"),
        ("1.png,sad", "ear", "reads no picture"),
        ("1.png,sad", "meter:broken=true", "out of order"),
    ],
)
def test_what_cannot_be_scored_is_explained(greenroom, manifest, row, channel, message):
    result = greenroom("evaluate", "faces", manifest("file,emotion", row), "--channel", channel)
    assert (result.exit_code, result.stdout) == (1, "") and message in result.stderr


@pytest.mark.parametrize("emotions", [("sad", "happy"), ("sad", "happy", "angry")])
def test_the_baseline_learns_stripes_by_their_slope(greenroom, manifest, tmp_path, emotions):
    rng, (y, x), rows = np.random.default_rng(0), np.mgrid[:48, :48], []
    for number in range(30):
        kind = number % len(emotions)
        wave = np.sin((x, y, x + y)[kind] + rng.uniform(0, 7)) + rng.normal(0, 0.3, x.shape)
        Image.fromarray(np.uint8(128 + 40 * wave)).save(tmp_path / f"s{number}.png")
        rows.append(f"s{number}.png,{emotions[kind]}")
    test = manifest("file,emotion", *rows[24:])
    command = ("evaluate", "faces", test, "--cropped", "--baseline")
    ours, baseline = greenroom.json(*command, manifest("file,emotion", *rows[:24], name="a.csv"))
    assert (ours["channel"], baseline["channel"]) == ("face_voice", "gabor_svm")
    assert values(baseline)["accuracy"] == 1
    assert "at least 10 faces" in greenroom(*command, test).stderr
