"""Floors on public data. Run with `-s` to see the figures that docs/chat.md gives."""

import csv
import time
from itertools import groupby

from sklearn.metrics import f1_score

from greenroom.affect.vocabulary import DRAMA_EMOTIONS
from greenroom.plugins import Utterance

GOEMOTIONS_10 = {
    "neutral": "neutral", "approval": "approval", "admiration": "approval",
    "disapproval": "disapproval", "anger": "angry", "annoyance": "angry", "gratitude": "grateful",
    "remorse": "regretful", "joy": "happy", "amusement": "happy", "excitement": "happy",
    "sadness": "sad", "grief": "sad", "disappointment": "sad", "fear": "worried",
    "nervousness": "worried", "caring": "caring",
}  # fmt: skip


def test_cues_carry_over_to_other_peoples_writing(channel, shared):
    folder = shared / "data/text/goemotions"
    names = (folder / "emotions.txt").read_text(encoding="utf-8").split()
    utterances, truth = [], []
    with (folder / "dev.tsv").open(encoding="utf-8") as file:
        for text, labels, _ in csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            emotions = {GOEMOTIONS_10.get(names[int(label)]) for label in labels.split(",")}
            if len(emotions) == 1 and None not in emotions:
                utterances.append(Utterance("Someone", text))
                truth += emotions
    guesses = [max(DRAMA_EMOTIONS, key=read.scores.get) for read in channel.read(utterances)]
    score = f1_score(truth, guesses, average="macro")
    print(f"GoEmotions-10 dev, {len(truth)} rows: macro F1 {score:.3f}")
    assert score > 0.48


def test_context_seldom_makes_neutral_dialogue_hostile(play, bullying, shared):
    with (shared / "data/text/meld/train_sent_emo.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    cast = [member.name for member in bullying.cast]
    readings = []
    start = time.process_time()
    for _, dialogue in groupby(rows, lambda row: row["Dialogue_ID"]):
        # Its speakers take the bullying scene's roles in turn, and so its enmities.
        roles, lines = {}, []
        for row in dialogue:
            role = roles.setdefault(row["Speaker"], cast[len(roles) % len(cast)])
            lines.append(f"{role}: {row['Utterance']}")
        readings += play(*lines)
    cost = (time.process_time() - start) / len(rows)
    neutral = [
        read for read, row in zip(readings, rows, strict=True) if row["Emotion"] == "neutral"
    ]
    guessed = [reading.emotion for reading in neutral if "from context" in reading.reason]
    with_topic = sum(bool(reading.topics) for reading in readings) / len(rows)
    print(
        f"MELD train: {cost * 1e3:.2f} ms a line, {with_topic:.0%} given a topic; of {len(neutral)}"
        f" neutral lines, context changed {len(guessed)} and made {guessed.count('angry')} angry"
    )
    assert guessed.count("angry") < 0.01 * len(neutral)
