"""The rules' floors on public data. Run with `-s` to see the figures that docs/rules.md gives."""

import csv
from itertools import groupby

from sklearn.metrics import f1_score

from greenroom.affect.vocabulary import DRAMA_EMOTIONS
from greenroom.corpora.public import goemotions_10
from greenroom.plugins import Utterance


def test_cues_carry_over_to_other_peoples_writing(channel, shared):
    lines = list(goemotions_10(shared / "data/text/goemotions", "dev"))
    readings = channel.read([Utterance("Someone", line.row.text) for line in lines])
    guesses = [max(DRAMA_EMOTIONS, key=reading.scores.get) for reading in readings]
    assert f1_score([line.emotion for line in lines], guesses, average="macro") > 0.48


def test_context_seldom_makes_neutral_dialogue_hostile(play, bullying, shared):
    with (shared / "data/text/meld/train_sent_emo.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    cast = [member.name for member in bullying.cast]
    readings = []
    for _, dialogue in groupby(rows, lambda row: row["Dialogue_ID"]):
        # Its speakers take the bullying scene's roles in turn, and so its enmities.
        roles, lines = {}, []
        for row in dialogue:
            role = roles.setdefault(row["Speaker"], cast[len(roles) % len(cast)])
            lines.append(f"{role}: {row['Utterance']}")
        readings += play(*lines)
    neutral = [
        read for read, row in zip(readings, rows, strict=True) if row["Emotion"] == "neutral"
    ]
    guessed = [reading.emotion for reading in neutral if "from context" in reading.reason]
    with_topic = sum(bool(reading.topics) for reading in readings) / len(rows)
    print(
        f"MELD train: {with_topic:.0%} given a topic; of {len(neutral)}"
        f" neutral lines, context changed {len(guessed)} and made {guessed.count('angry')} angry"
    )
    assert guessed.count("angry") < 0.01 * len(neutral)
