"""From manifests to the three files that the `face_voice` channel opens."""

import random
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from greenroom.channels.face_voice.network import FACE_FILE, JOINT_FILE, VOICE_FILE
from greenroom.corpora.manifests import ManifestError, Sample, read_manifest
from greenroom.lab.face_voice_training import export, joint_course
from greenroom.lab.face_voice_training.examples import Examples, load_faces, load_voices
from greenroom.lab.face_voice_training.face_course import face_course
from greenroom.lab.face_voice_training.fitting import Course, fit
from greenroom.lab.face_voice_training.voice_course import voice_course


@dataclass(frozen=True, kw_only=True)
class Recipe:
    """The dev manifests only show progress. `limit` takes that many files from each manifest."""

    faces: Path
    voices: Path
    dev_faces: Path | None
    dev_voices: Path | None
    paper: bool
    base: str
    epochs: int | None
    limit: int | None


def train_face_voice(recipe: Recipe, destination: Path, report: Callable[[str], None]) -> None:
    def load(loader: Callable[[Sequence[Sample]], Examples], manifest: Path | None) -> Examples:
        if manifest is None:
            return loader(())
        samples = read_manifest(manifest)
        if recipe.limit and recipe.limit < len(samples):
            samples = random.Random(0).sample(samples, recipe.limit)
        examples = loader(samples)
        if not examples.inputs:
            raise ManifestError(f"{manifest}: no file has both a basic emotion and a signal")
        report(f"{manifest}: {len(examples.inputs):,} examples from {len(samples):,} files")
        return examples

    def train(course: Course, *sources: object) -> Path:
        # A run with other data or settings must not go on from this one's checkpoint.
        mark = zlib.crc32(repr((recipe.paper, course.epochs, *sources)).encode())
        checkpoint = destination / f"{course.name.split()[0]}-{mark:08x}.checkpoint"
        fit(course, checkpoint, report)
        return checkpoint

    destination.mkdir(parents=True, exist_ok=True)
    faces = load(load_faces, recipe.faces), load(load_faces, recipe.dev_faces)
    voices = load(load_voices, recipe.voices), load(load_voices, recipe.dev_voices)
    # Both are built before either is trained, so that a wrong base model is told at once.
    torch.manual_seed(0)
    face = face_course(*faces, paper=recipe.paper, epochs=recipe.epochs)
    voice = voice_course(*voices, paper=recipe.paper, base=recipe.base, epochs=recipe.epochs)
    trained = train(face, faces[0].checksum()), train(voice, voices[0].checksum(), recipe.base)

    report("Working out both channels' features")
    seen, heard = map(joint_course.features_of, (face, voice))
    joint = joint_course.joint_course(seen, heard, recipe.epochs)
    train(joint, *(checkpoint.name for checkpoint in trained))
    layers = joint_course.finished(joint)
    report(f"The Perception-GWR grew {len(layers.prototypes)} neurons. Writing {destination}")
    export.export_face(face.model.body, next(iter(face.lessons(1))).inputs, destination / FACE_FILE)
    export.export_voice(voice.model.body, destination / VOICE_FILE)
    np.savez(destination / JOINT_FILE, **layers._asdict())
