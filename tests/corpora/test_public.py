import json
from collections import Counter

import pytest

from greenroom.affect.vocabulary import BASIC_EMOTIONS
from greenroom.corpora import public


def test_goemotions_10_keeps_comments_that_mean_one_drama_emotion(tmp_path):
    (tmp_path / "emotions.txt").write_text("joy\namusement\nanger\npride\n", encoding="utf-8")
    rows = ['"ha\t0,1\ta', "mixed\t0,2\tb", "other\t3\tc", "partly\t0,3\td", "grr\t2\te"]
    (tmp_path / "dev.tsv").write_text("\n".join(rows), encoding="utf-8")
    lines = list(public.goemotions_10(tmp_path, "dev"))
    assert [(line.row.text, line.emotion) for line in lines] == [('"ha', "happy"), ("grr", "angry")]
    assert lines[0].row.scene != lines[1].row.scene


def test_moderation_deals_each_text_to_one_split_and_guesses_no_flag(tmp_path):
    rows = (json.dumps({"prompt": f"text {n}", "SH": 1, "V": 0, "HR": 1}) for n in range(500))
    (tmp_path / "samples-nonsexual.jsonl").write_text("\n".join(rows), encoding="utf-8")
    splits = [list(public.moderation(tmp_path, split)) for split in ("train", "dev", "test")]
    assert len({text for split in splits for text, _ in split}) == sum(map(len, splits)) == 500
    assert list(map(len, splits)) == pytest.approx([300, 100, 100], abs=30)
    assert splits[0][0].flags == {"self_harm": True, "threat": False}


def test_the_dev_splits_are_read_whole(shared):
    text = shared / "data/text"
    assert len(list(public.goemotions(text / "goemotions", "dev"))) == 5426
    meld = list(public.meld(text / "meld", "dev"))
    assert (len(meld), {line.emotion for line in meld}) == (1109, set(BASIC_EMOTIONS))
    rated = list(public.emobank(text / "emobank", "dev"))
    assert len(rated) == 1000
    assert all(1 <= value <= 5 for _, *values in rated for value in values)
    turns = list(public.convabuse(text / "convabuse", "dev"))
    votes = Counter(turn.flags.get("sexual") for turn in turns)
    assert votes[False] > votes[True] > 0 < votes[None]
