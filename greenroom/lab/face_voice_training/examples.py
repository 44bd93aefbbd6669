"""Labelled faces and voices, read from manifests."""

import zlib
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import cv2
import torch
from torch import Tensor

from greenroom.affect.vocabulary import BASIC_EMOTIONS
from greenroom.channels.face_voice.network import FACE_SIDE
from greenroom.channels.face_voice.voices import passages
from greenroom.corpora.manifests import Sample
from greenroom.corpora.media import read_picture, stream_sound
from greenroom.lab.face_voice_training.fitting import Batch

# Stray votes count for less than their share.
_VOTE_POWER = 1.5
_DOUBT = 0.04


class Examples(NamedTuple):
    inputs: Sequence[Tensor]
    shares: Tensor
    affect: Tensor

    def batch(self, chosen: Tensor, inputs: Tensor) -> Batch:
        return Batch(inputs, self.shares[chosen], self.affect[chosen])

    def stacked(self, chosen: Tensor) -> Tensor:
        return torch.stack([self.inputs[index] for index in chosen.tolist()]).float()

    def checksum(self) -> int:
        total = 0
        for part in (*self.inputs, self.shares, self.affect):
            total = zlib.crc32(part.numpy().tobytes(), total)
        return total


def load_faces(samples: Sequence[Sample]) -> Examples:
    kept = [sample for sample in samples if _usable(sample)]
    faces = [
        cv2.resize(read_picture(sample.file), (FACE_SIDE, FACE_SIDE), interpolation=cv2.INTER_AREA)
        for sample in kept
    ]
    return _labelled([torch.from_numpy(face) for face in faces], kept)


def load_voices(samples: Sequence[Sample]) -> Examples:
    """Each passage of speech. The emotion that was acted is its label, whatever listeners heard."""
    sounds, kept = [], []
    for sample in filter(_usable, samples):
        for passage in passages(sound.samples for sound in stream_sound(sample.file)):
            sounds.append(torch.tensor(passage))
            kept.append(replace(sample, votes={}) if sample.emotion else sample)
    return _labelled(sounds, kept)


def _usable(sample: Sample) -> bool:
    labelled = sample.emotion is not None or sum(sample.votes.values()) > 2 * sample.other_votes
    return labelled and sample.affect is not None and not sample.also_in_train


def _labelled(inputs: Sequence[Tensor], samples: Sequence[Sample]) -> Examples:
    shares = torch.tensor([_weights(sample) for sample in samples]).view(-1, len(BASIC_EMOTIONS))
    shares = (1 - _DOUBT) * shares / shares.sum(1, keepdim=True) + _DOUBT / len(BASIC_EMOTIONS)
    return Examples(inputs, shares, torch.tensor([sample.affect for sample in samples]).view(-1, 2))


def _weights(sample: Sample) -> list[float]:
    if not sample.votes:
        return [float(emotion == sample.emotion) for emotion in BASIC_EMOTIONS]
    return [sample.votes.get(emotion, 0.0) ** _VOTE_POWER for emotion in BASIC_EMOTIONS]
