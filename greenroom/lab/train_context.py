"""Trains the chat channel's context network on model-labelled examples of emotional influence."""

from collections.abc import Mapping
from pathlib import Path
from random import Random
from statistics import fmean

import numpy as np
from sklearn.neural_network import MLPClassifier

from greenroom.affect.vocabulary import DRAMA_EMOTIONS, Emotion
from greenroom.channels.chat.rules.network import ContextNetwork, encode

TRAINING_EXAMPLES = 20_000
HELD_OUT_EXAMPLES = 2000

Replies = Mapping[Emotion, int]
Example = tuple[list[Emotion], float, Emotion]

# Of ten replies to each emotion, how many show what: from an enemy, a stranger and a friend.
INFLUENCES: Mapping[Emotion, tuple[Replies, Replies, Replies]] = {
    "happy": (
        {"disapproval": 4, "neutral": 4, "angry": 1, "sad": 1},
        {"neutral": 6, "happy": 3, "approval": 1},
        {"happy": 6, "approval": 2, "neutral": 2},
    ),
    "grateful": (
        {"neutral": 7, "disapproval": 2, "regretful": 1},
        {"neutral": 6, "happy": 2, "caring": 2},
        {"caring": 5, "happy": 3, "neutral": 2},
    ),
    "caring": (
        {"disapproval": 4, "neutral": 4, "regretful": 1, "angry": 1},
        {"neutral": 6, "grateful": 3, "sad": 1},
        {"grateful": 4, "neutral": 3, "sad": 2, "worried": 1},
    ),
    "approval": (
        {"neutral": 6, "disapproval": 3, "happy": 1},
        {"neutral": 7, "approval": 2, "happy": 1},
        {"neutral": 4, "approval": 3, "happy": 2, "grateful": 1},
    ),
    "neutral": (
        {"neutral": 8, "disapproval": 2},
        {"neutral": 10},
        {"neutral": 9, "approval": 1},
    ),
    "regretful": (
        {"disapproval": 4, "neutral": 4, "approval": 1, "angry": 1},
        {"neutral": 6, "caring": 3, "approval": 1},
        {"caring": 6, "neutral": 2, "regretful": 2},
    ),
    "disapproval": (
        {"disapproval": 5, "angry": 3, "sad": 1, "neutral": 1},
        {"neutral": 5, "disapproval": 3, "regretful": 2},
        {"disapproval": 3, "neutral": 3, "regretful": 2, "sad": 2},
    ),
    "sad": (
        {"happy": 3, "disapproval": 3, "neutral": 2, "angry": 1, "regretful": 1},
        {"neutral": 5, "caring": 4, "sad": 1},
        {"caring": 5, "sad": 3, "worried": 2},
    ),
    "worried": (
        {"disapproval": 3, "happy": 2, "neutral": 3, "angry": 2},
        {"neutral": 5, "caring": 3, "worried": 2},
        {"caring": 5, "worried": 4, "neutral": 1},
    ),
    "angry": (
        {"angry": 4, "sad": 3, "worried": 2, "disapproval": 1},
        {"neutral": 4, "angry": 2, "disapproval": 2, "worried": 1, "sad": 1},
        {"worried": 3, "sad": 2, "regretful": 2, "caring": 2, "angry": 1},
    ),
}


def train_context(destination: Path, *, examples: int = TRAINING_EXAMPLES) -> dict[str, float]:
    """Write the weights as an npz file, and score that file on examples kept from training."""
    rng = Random(0)
    training = [_example(rng) for _ in range(examples)]
    held_out = [_example(rng) for _ in range(HELD_OUT_EXAMPLES)]
    model = MLPClassifier(
        (10,), activation="tanh", learning_rate_init=0.01, max_iter=2000, tol=1e-5,
        n_iter_no_change=50, batch_size=min(examples, 1000), random_state=0,
    )  # fmt: skip
    model.fit(
        [encode(heard, relationship) for heard, relationship, _ in training],
        [DRAMA_EMOTIONS.index(reply) for _, _, reply in training],
    )
    # Given a path, numpy would add its own suffix.
    with destination.open("wb") as file:
        np.savez(
            file,
            hidden=model.coefs_[0],
            hidden_bias=model.intercepts_[0],
            output=model.coefs_[1],
            output_bias=model.intercepts_[1],
        )

    network = ContextNetwork(destination)

    def guess(heard: list[Emotion], relationship: float) -> Emotion:
        scores = network.predict(heard, relationship)
        return max(scores, key=scores.__getitem__)

    commonest = [
        replies.get(guess([heard], relationship)) == max(replies.values())
        for heard, row in INFLUENCES.items()
        for relationship, replies in enumerate(row, -1)
    ]
    return {
        "examples": len(training),
        "held_out_accuracy": round(fmean(guess(h, r) == reply for h, r, reply in held_out), 3),
        "always_neutral_accuracy": round(fmean(reply == "neutral" for *_, reply in held_out), 3),
        "table_agreement": round(fmean(commonest), 3),
    }


def _example(rng: Random) -> Example:
    """One to four people, of whom the most recent is the likeliest to sway the speaker."""
    size = rng.choices((1, 2, 3, 4), (12, 5, 2, 1))[0]
    heard = rng.choices(DRAMA_EMOTIONS, k=size)
    relationships = rng.choices((-1, 0, 1), k=size)
    swaying = rng.choices(range(size), (8, 4, 2, 1)[:size])[0]
    replies = INFLUENCES[heard[swaying]][relationships[swaying] + 1]
    return heard, fmean(relationships), rng.choices(list(replies), list(replies.values()))[0]
