import numpy as np
import pytest
from scipy import signal

from greenroom.channels.face_voice.voices import Listener, passages
from greenroom.corpora.media import read_sound
from tests.face_voice.performers import hush, talk

T = np.arange(48000) / 16000
NOISE = np.random.default_rng(0).standard_normal(len(T))
GATE = T % 0.6 < 0.3


def sine(hertz):
    return np.sin(2 * np.pi * hertz * T)


def typing():
    keys = np.zeros(len(T))
    for n, start in enumerate(range(1000, 42000, 2900)):
        ring = signal.lfilter(*signal.iirpeak(400 + n * 1700 % 3500, 1.5, 16000), NOISE[n:][:6000])
        keys[start : start + 6000] += ring * np.exp(-T[:6000] * 18)
    return keys


def melody():
    phase = 2 * np.pi * np.cumsum(np.repeat([262, 330, 392, 523, 440, 294] * 2, 4000)) / 16000
    return sum(np.sin(k * phase) / k for k in range(1, 6)) * np.exp(-(T % 0.25) * 8)


NOT_SPEECH = {
    "silence": 0 * T,
    "offset": 0 * T + 1,
    "hiss": NOISE,
    "rumble": signal.lfilter([0.1], [1, -0.99], NOISE),
    "gusts": NOISE * GATE,
    "hum": sum(sine(50 * k) / k for k in range(1, 12)),
    "tone": sine(440),
    "beeps": sine(880) * GATE,
    "buzzer": np.sign(sine(180)) * GATE,
    "dialling": (sine(697) + sine(1209)) * GATE,
    "siren": signal.chirp(T, 200, 3, 3000),
    "clicks": (np.arange(len(T)) % 3100 == 0) * 9.0,
    "typing": typing(),
    "melody": melody(),
}


def live(samples):
    listener = Listener()
    return [listener.hear(samples[n : n + 8000]) for n in range(0, len(samples), 8000)]


@pytest.mark.parametrize("name", NOT_SPEECH)
@pytest.mark.parametrize("gain", [0.003, 0.1])
def test_other_sounds_are_not_speech(name, gain):
    for background in (0, hush(3)):
        samples = (NOT_SPEECH[name] * gain + background).astype(np.float32)
        assert not list(passages([samples]))
        assert all(passage is None for passage in live(samples))


@pytest.mark.parametrize("gain", [0.001, 1, 3])
def test_silent_ends_are_trimmed_at_any_gain(gain):
    [passage] = passages([hush(3) * gain, talk(1.5) * gain, hush(4) * gain])
    assert len(passage) / 16000 == pytest.approx(1.65, abs=0.1)


def test_speech_needs_no_pause_and_is_heard_over_hum():
    assert len(list(passages([talk(1)[2000:-2000]]))) == 1
    samples = np.concatenate([hush(1), talk(1), hush(1)]) + 0.03 * NOT_SPEECH["hum"]
    assert len(list(passages([samples.astype(np.float32)]))) == 1


def test_long_speech_is_covered_by_whole_overlapping_passages():
    speech = talk(6)
    found = list(passages([speech]))
    assert [len(passage) for passage in found] == [40000] * 4
    assert np.array_equal(found[0], speech[:40000])
    assert np.array_equal(found[-1], speech[-40000:])


def test_live_passages_grow_while_someone_speaks_and_then_stop():
    heard = live(np.concatenate([hush(1), talk(4), hush(1.5), talk(0.5), hush(1)]))
    lengths = [0 if passage is None else round(len(passage) / 8000) for passage in heard]
    assert lengths == [0, 0, 1, 2, 3, 4, 5, 5, 5, 5, 0, 0, 0, 1, 0, 0]


@pytest.mark.parametrize("gain", [0.02, 1])
def test_real_speech_is_found_however_quiet(shared, gain):
    for clip in sorted((shared / "data/clips").glob("*.flv")):
        assert list(passages([read_sound(clip) * gain])), clip.name
