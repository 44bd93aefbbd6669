"""Training the MCCNN, on drawn faces and synthetic sounds."""

import json
import wave
from importlib.util import find_spec

import numpy as np
import pytest
from PIL import Image

from greenroom.affect.signals import SAMPLE_RATE
from greenroom.affect.vocabulary import BASIC_EMOTIONS
from greenroom.channels.face_voice.network import FEATURES, SHIPPED, Network
from greenroom.learning.onnx_models import open_model
from tests.command import Command
from tests.requirements import skip_outside_ci

greenroom = Command()


@pytest.fixture(scope="module")
def torch():
    if not all(map(find_spec, ("torch", "transformers", "onnx", "onnxscript"))):
        skip_outside_ci("needs the extra train")
    import torch

    return torch


@pytest.fixture(scope="module")
def base(torch, tmp_path_factory):
    from transformers import WhisperConfig, WhisperModel

    sizes = {"layers": 1, "attention_heads": 2, "ffn_dim": 32}
    config = {
        f"{half}_{name}": size for half in ("encoder", "decoder") for name, size in sizes.items()
    }
    folder = tmp_path_factory.mktemp("base")
    WhisperModel(WhisperConfig(d_model=16, **config)).save_pretrained(folder)
    return folder


def babble(rng, seconds=1.2):
    """Syllables that each have a timbre of their own."""
    syllables = []
    for _ in range(int(seconds * 4)):
        t = np.arange(SAMPLE_RATE // 4) / SAMPLE_RATE
        pitch, formant = rng.uniform(100, 200), rng.uniform(400, 3000)
        overtones = np.arange(1, 30)[:, None] * pitch
        waves = np.sin(2 * np.pi * overtones * t * (1 + 0.4 * t))
        syllables.append(
            (waves / (1 + ((overtones - formant) / 500) ** 2)).sum(0) * np.hanning(len(t))
        )
    sound = np.concatenate(syllables)
    return (0.5 * sound / np.abs(sound).max() + rng.normal(0, 0.001, len(sound))).astype("f")


@pytest.fixture
def manifests(tmp_path):
    rng = np.random.default_rng(0)
    faces, voices = ["file,emotion"], ["file,emotion"]
    for number, emotion in enumerate(["happy", "sad"] * 5):
        Image.fromarray(rng.integers(0, 255, (60, 60), np.uint8)).save(tmp_path / f"{number}.png")
        with wave.open(str(tmp_path / f"{number}.wav"), "wb") as sound:
            sound.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
            sound.writeframes((babble(rng) * 32767).astype("<i2").tobytes())
        faces.append(f"{number}.png,{emotion}")
        voices.append(f"{number}.wav,{emotion}")
    (tmp_path / "faces.csv").write_text("\n".join(faces), encoding="utf-8")
    (tmp_path / "voices.csv").write_text("\n".join(voices), encoding="utf-8")
    return "--faces", tmp_path / "faces.csv", "--voices", tmp_path / "voices.csv"


def test_trained_weights_can_be_served(base, manifests, tmp_path):
    out = tmp_path / "out"
    result = greenroom("train", "face-voice", out, *manifests, "--base", base, "--epochs", 1)
    assert all(
        f"{part}: epoch 1 of 1" in result.stderr for part in ("face", "voice", "joint layer")
    )

    channel = f"face_voice:weights={out}"
    for command in (("face", "--cropped", tmp_path / "0.png"), ("voice", tmp_path / "0.wav")):
        basic = json.loads(greenroom("sense", *command, "--channel", channel, "--json").stdout)[
            "basic"
        ]
        assert basic["happy"] + basic["sad"] > 0.7
    assert not any(b"site-packages" in graph.read_bytes() for graph in out.glob("*.onnx"))


def test_a_file_that_cannot_be_read_is_named_before_training(base, manifests, tmp_path):
    (tmp_path / "3.wav").write_bytes(b"not sound")
    result = greenroom("train", "face-voice", tmp_path / "out", *manifests, "--base", base)
    assert (result.exit_code, "3.wav" in result.stderr, "epoch" in result.stderr) == (
        1,
        True,
        False,
    )


def test_the_papers_voice_graph_answers_as_the_network_does_at_any_length(torch, tmp_path):
    from greenroom.lab.face_voice_training.export import export_voice
    from greenroom.lab.face_voice_training.voice_networks import PaperVoice

    torch.manual_seed(0)
    network = PaperVoice().eval()
    export_voice(network, tmp_path / "voice.onnx")
    graph = open_model(tmp_path / "voice.onnx")
    for seconds in (0.5, 1.25, 2.5):
        sound = babble(np.random.default_rng(0), seconds)[None]
        trained = network(torch.tensor(sound)).detach()
        np.testing.assert_allclose(graph.run(None, {"input": sound})[0], trained, atol=0.01)


def test_a_stopped_run_goes_on_to_the_same_weights(torch, tmp_path):
    from greenroom.lab.face_voice_training.examples import Examples
    from greenroom.lab.face_voice_training.face_course import face_course
    from greenroom.lab.face_voice_training.fitting import fit

    def run(name, report):
        torch.manual_seed(0)
        faces = Examples(list(torch.rand(7, 48, 48) * 255), torch.eye(7), torch.zeros(7, 2))
        course = face_course(faces, faces, paper=False, epochs=2)
        fit(course, tmp_path / name, report)
        return course.model.state_dict()

    def stop(_):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        run("stopped", stop)
    reports = []
    torch.testing.assert_close(run("stopped", reports.append), run("whole", lambda _: None))
    assert [report[:18] for report in reports] == ["face: epoch 2 of 2"]


def test_inhibition_divides_a_filters_answer(torch):
    from greenroom.lab.face_voice_training.face_networks import Shunting

    same = torch.nn.Identity()
    answers = Shunting(same, same, 1)(torch.tensor([[[[-2.0, 1.0, 3.0]]]]))
    assert answers.flatten().tolist() == [0, 1 / 2, 3 / 4]


def test_the_shipped_voice_channel_ignores_gain():
    network, sound = Network(), babble(np.random.default_rng(1))
    loud, quiet = (network.judge(None, network.voice(sound * gain)) for gain in (1, 0.01))
    assert quiet.basic == pytest.approx(loud.basic, abs=0.03)


@pytest.mark.parametrize("prototypes", [False, True])
def test_either_input_may_be_missing(prototypes):
    network, rng = Network(prototypes=prototypes), np.random.default_rng(2)
    face = network.face(rng.integers(0, 255, (48, 48), np.uint8))
    voice = network.voice(babble(rng))
    assert face.shape == voice.shape == (FEATURES,)
    judged = [network.judge(*inputs) for inputs in ((face, None), (None, voice), (face, voice))]
    assert len({judgement.valence for judgement in judged}) > 1
    for basic, valence, arousal in judged:
        assert (tuple(basic), sum(basic.values())) == (BASIC_EMOTIONS, pytest.approx(1))
        assert max(abs(valence), abs(arousal)) <= 1


def test_damaged_weights_are_named(tmp_path):
    (tmp_path / "joint.npz").write_bytes(b"half a download")
    with pytest.raises(ValueError, match=r"joint\.npz is damaged"):
        Network(tmp_path)


def test_all_the_shipped_weights_fit_in_45_megabytes():
    package = SHIPPED.parents[2]
    weights = [*package.rglob("*.onnx"), *package.rglob("*.npz")]
    assert SHIPPED / "voice.onnx" in weights
    assert sum(path.stat().st_size for path in weights) <= 45e6
