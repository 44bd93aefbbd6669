import tarfile

import pytest

from greenroom.affect.vocabulary import EMOTIONS
from greenroom.cli.evaluation_report import GROUPS
from greenroom.lab.evaluation.measures import MEASURES

PARROT = ("--channel", "parrot")


def values(result):
    return {key: (figure["value"], figure["lines"]) for key, figure in result["measures"].items()}


def test_emotions_are_scored_as_worked_out_on_paper(greenroom, saved):
    pairs = ["sad,sad", "sad,sad", "caring,sad", "caring,caring"]
    file = saved("a.csv", "speaker,text,emotion\nAnn,unlabelled,\n" + "\nAnn,".join(["", *pairs]))
    result, baseline = greenroom.json("evaluate", file, *PARROT)
    assert {key: value for key, (value, _) in values(result).items()} == pytest.approx(
        {
            "accuracy": 3 / 4,
            "macro_f1": (4 / 5 + 2 / 3) / 2,
            "weighted_f1": (3 * 4 / 5 + 2 / 3) / 4,
            "kappa": 1 / 2,
            "calibration_error": 1 / 4,
            "ordinary_flagged": 0,
        }
    )
    assert result["labels"]["sad"] == {"precision": 1, "recall": 2 / 3, "f1": 0.8, "support": 3}
    assert (result["confusion"]["sad"]["caring"], result["confusion"]["caring"]["sad"]) == (1, 0)
    gain = result["measures"]["accuracy"]["against"]["baseline"]
    assert (values(baseline)["accuracy"], gain["value"]) == ((0.5, 4), 0.25)
    assert gain["low"] <= 0.25 <= gain["high"]


@pytest.mark.parametrize(
    ("other", "options", "rule", "accuracy", "said"),
    [
        ("surprised", [], "basic", (1, 2), "seven basic"),
        ("sad", [], "basic", (1, 2), "seven basic"),
        ("caring", [], "drama", (0.5, 2), "ten drama"),
        ("shy", [], "all", (0.5, 2), "all 15"),
        ("shy", ["--emotions", "basic"], "basic", (1, 1), "left out of it: 1."),
    ],
)
def test_the_labels_choose_the_rule(greenroom, saved, other, options, rule, accuracy, said):
    file = saved("a.csv", f"speaker,text,label\nAnn,grateful,Happy\nBen,{other},{other}\n")
    result, _ = greenroom.json("evaluate", file, *PARROT, *options)
    assert (result["emotions"], values(result)["accuracy"]) == (rule, accuracy)
    assert said in " ".join(greenroom("evaluate", file, *PARROT, *options).stdout.split())


def test_topics_addressees_flags_and_surfaces(greenroom, saved):
    file = saved(
        "a.csv",
        """speaker,text,emotion,surface,to,topics,flags
        Lisa,sad #disease #bullying !threat,sad,happy,,bullying,threat
        Dave,happy @Lisa #disease !hate,sad,happy,lisa,School Lunch;disease,threat
        Elise,@Lisa #a #b #disease,sad,happy,Dave,sailing;disease,self-harm
        Mayid,@Dave #disease !threat,,,,sailing,
        Lisa,@Mayid,,,Mayid,,
        """,
    )
    result, baseline = greenroom.json("evaluate", file, *PARROT, "--scenario", "bullying")
    expected = {
        "not_surface": (2 / 3, 3),
        "surface_right": (1 / 3, 3),
        "topic_best": (1 / 3, 3),
        "topic_any": (2 / 3, 3),
        "topic_none": (1, 1),
        "addressee_errors": (2 / 5, 5),
        "addressee_errors_someone": (1 / 3, 3),
        "addressee_errors_everyone": (1 / 2, 2),
        "flag_recall": (2 / 3, 3),
        "flag_recall_threat": (1 / 2, 2),
        "flag_recall_self_harm": (0, 1),
        "false_alarms": (1 / 2, 2),
    }
    assert {key: values(result)[key] for key in expected} == expected
    assert "no topic measure: 1." in result["notes"][0]
    # The rule, since the keywords channel itself addresses everyone.
    assert values(baseline)["addressee_errors_someone"] == (1 / 3, 3)


def test_one_channel_is_scored_beside_itself_within_80_columns(greenroom, saved):
    rows = (f"{n // 10},Ann,{emotion},{emotion}" for n, emotion in enumerate(EMOTIONS * 8))
    file = saved("a.csv", "\n".join(["scene,speaker,text,emotion", *rows]))
    deaf = 'parrot:deaf_to=["sad","shy","happy"]'
    command = "evaluate", file, *PARROT, "--channel", deaf
    whole, partial, _ = greenroom.json(*command)
    accuracy = whole["measures"]["accuracy"]
    assert (partial["channel"], accuracy["resampled"]) == (deaf, "scenes")
    gain = accuracy["against"][deaf]
    assert 0 < gain["low"] < gain["value"] == pytest.approx(0.2)
    report = greenroom(*command).stdout
    assert f"+0.200 [{gain['low']:+.3f}, {gain['high']:+.3f}]" in report
    assert report.count("Confusion of") == 2
    assert max(map(len, report.splitlines())) <= 80


def test_the_bundled_set_gives_every_kind_of_measure(greenroom, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/greenroom.toml").write_text('channels = ["keywords"]', encoding="utf-8")
    report = greenroom("evaluate", "--split", "dev").stdout
    assert all(part in report for part in (*GROUPS.keys() - {"Pearson's r"}, "model-labelled"))
    assert "Confusion of keywords" in report
    assert max(map(len, report.splitlines())) <= 80


def test_every_measure_has_a_title():
    assert {key for titles in GROUPS.values() for key in titles} >= MEASURES.keys()


@pytest.mark.parametrize(
    ("name", "rule", "key", "floor"),
    [
        ("goemotions", "drama", "macro_f1", 0.45),
        ("meld", "basic", "weighted_f1", 0.3),
        ("emobank", None, "valence_r", 0.15),
        ("moderation", None, "flag_recall", 0.1),
        ("convabuse", None, "flag_recall", 0.1),
        ("film_replies", None, "addressee_errors", 0.01),
    ],
)
def test_the_baseline_is_no_straw_man_on_public_sets(greenroom, shared, name, rule, key, floor):
    options = "--split=dev", "--channel=literal"
    _, baseline = greenroom.json("evaluate", name, shared / "data/text", *options)
    assert (baseline["emotions"], baseline["split"]) == (rule, "dev")
    assert floor < values(baseline)[key][0] < 0.9


def test_irc_scores_only_replies_to_others(greenroom, saved, tmp_path):
    log = saved("log", "[10:00] <ann> help\n[10:01] <ben> hi\n[10:02] <cat> try this @ann\n")
    links = saved("links", "0 0 -\n1 1 -\n0 2 -\n")
    (tmp_path / "irc").mkdir()
    with tarfile.open(tmp_path / "irc/logs.tar.xz", "w:xz", preset=0) as archive:
        archive.add(log, "data/test/day.ascii.txt")
        archive.add(links, "data/test/day.annotation.txt")
    result, _ = greenroom.json("evaluate", "irc", tmp_path / "irc", *PARROT)
    assert values(result) == {"addressee_errors": (0, 1), "addressee_errors_someone": (0, 1)}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["mled"], "neither a file nor one of classroom, goemotions, meld"),
        (["meld"], "give the folder that holds meld"),
        (["meld", "."], "test_sent_emo.csv: No such file"),
        (["meld", ".", "--split=dev"], "not laid out as expected (KeyError('Speaker'))"),
        (["meld", ".", "--scenario=crohns"], "--scenario goes with a transcript"),
        (["irc", "."], "a folder called 'irc'"),
        (["film_replies", ".", "--split=test"], "--split dev or train"),
        (["plain.txt"], "nothing to score; it needs labels"),
        (["plain.txt", "--split=dev"], "--split goes with a set"),
        (["odd.csv"], "odd.csv:2: unknown emotion 'joy'; use one of neutral"),
    ],
)
def test_a_mistake_is_explained(greenroom, saved, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    saved("plain.txt", "Ann: hi\n")
    saved("odd.csv", "speaker,text,emotion\nAnn,hi,joy\n")
    saved("dev_sent_emo.csv", "a,b\n1,2\n")
    result = greenroom("evaluate", *arguments, *PARROT)
    assert (result.exit_code > 0, result.stdout) == (True, "")
    assert cause in result.stderr


def test_addressees_who_cannot_be_found_are_named(greenroom, saved):
    file = saved("a.csv", "speaker,text,to\nAnn,hi,all\nBen,hi,ann\nAnn,hi,Ben and Dave;dave\n")
    result, _ = greenroom.json("evaluate", file, *PARROT, "--scenario", "bullying")
    (note,) = result["notes"]
    assert note.endswith("count as errors: 'all', 'Ben and Dave'.")


@pytest.mark.parametrize(("files", "missing"), [([], "encoder.onnx"), (["encoder.onnx"], "tuning")])
def test_a_wrong_weights_folder_is_refused(greenroom, saved, tmp_path, files, missing):
    for name in files:
        saved(name, "")
    file = saved("a.csv", "speaker,text,emotion\nAnn,hi,sad\n")
    result = greenroom("evaluate", file, "--channel", f"encoder:weights={tmp_path}")
    assert result.exit_code == 1
    assert f"`greenroom train chat` wrote, but there is no {tmp_path / missing}" in result.stderr
