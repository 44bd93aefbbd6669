"""The MCCNN's voice channel, as the paper has it and as shipped. Both take samples."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import WhisperModel
from transformers.audio_utils import mel_filter_bank

from greenroom.affect.signals import SAMPLE_RATE
from greenroom.channels.face_voice.network import FEATURES, LONGEST_SOUND
from greenroom.lab.face_voice_training.microphones import recolour

# In bels below the loudest cell. What lies deeper tells more of the room than of the voice.
_DEPTH = 6.0
_PAPER_COLUMNS = 65


class MelSpectrogram(nn.Module):
    """Log energies by band and time, scaled by the loudest so that gain makes no difference."""

    waves: Tensor
    bands: Tensor

    def __init__(self, window: Tensor, size: int, hop: int, bands: int) -> None:
        super().__init__()
        self._hop = hop
        # A transform by matrix runs on any ONNX Runtime.
        turns = torch.fft.rfft(torch.eye(len(window)), size).T * window
        self.register_buffer("waves", torch.cat([turns.real, turns.imag])[:, None], False)
        bank = mel_filter_bank(
            size // 2 + 1, bands, 0, SAMPLE_RATE / 2, SAMPLE_RATE, "slaney", "slaney"
        )
        self.register_buffer("bands", torch.tensor(bank.T, dtype=torch.float32), False)

    def forward(self, samples: Tensor) -> Tensor:
        samples = samples - samples.mean(1, keepdim=True)
        samples = samples / (samples.abs().amax(1, keepdim=True) + 1e-9)
        real, imaginary = functional.conv1d(samples[:, None], self.waves, None, self._hop).chunk(
            2, 1
        )
        bels = (self.bands @ (real.square() + imaginary.square()) + 1e-12).log10()
        if self.training:
            bels = recolour(bels)
        return (bels - bels.amax((1, 2), keepdim=True)).clamp(min=-_DEPTH) / 4 + 1.15


class PaperVoice(nn.Module):
    """Hears 500 ms at a time, as 64 bands by 65 columns. Longer sound gives the mean."""

    def __init__(self) -> None:
        super().__init__()
        hop = SAMPLE_RATE // 2 // _PAPER_COLUMNS
        self.spectrogram = MelSpectrogram(torch.hamming_window(SAMPLE_RATE // 100), 1024, hop, 64)
        self.layers = nn.Sequential(
            nn.Conv2d(1, 16, (9, 10)),
            nn.MaxPool2d(2),
            nn.ReLU(),
            nn.Conv2d(16, 32, 7),
            nn.MaxPool2d(2),
            nn.ReLU(),
            nn.Flatten(),
            nn.Linear(32 * 11 * 11, FEATURES),
            nn.ReLU(),
        )

    def forward(self, samples: Tensor) -> Tensor:
        emphasised = samples[:, 1:] - 0.97 * samples[:, :-1]
        columns = functional.pad(self.spectrogram(emphasised), (0, _PAPER_COLUMNS // 2))
        count = columns.shape[2] // _PAPER_COLUMNS
        pieces = columns[..., : count * _PAPER_COLUMNS].unflatten(2, (count, _PAPER_COLUMNS))
        features: Tensor = self.layers(pieces.transpose(1, 2).flatten(0, 1)[:, None])
        return features.view(samples.shape[0], -1, FEATURES).mean(1)


class DeepVoice(nn.Module):
    """Two convolutions and the attention layers of a Whisper encoder, without its 30 s of padding.

    What it learnt from many microphones and languages is what carries over to other corpora.
    """

    positions: Tensor

    def __init__(self, base: str) -> None:
        super().__init__()
        encoder: Any = WhisperModel.from_pretrained(base, dtype=torch.float32).encoder
        self.spectrogram = MelSpectrogram(torch.hann_window(400), 400, 160, encoder.num_mel_bins)
        self.convolutions = nn.Sequential(encoder.conv1, nn.GELU(), encoder.conv2, nn.GELU())
        positions = encoder.embed_positions.weight[: int(50 * LONGEST_SOUND) + 1]
        self.register_buffer("positions", positions.detach().clone())
        self.layers = encoder.layers
        self.summary = nn.Linear(len(self.layers) * encoder.config.d_model, FEATURES)

    def forward(self, samples: Tensor) -> Tensor:
        states = self.convolutions(self.spectrogram(samples)).transpose(1, 2)
        states = states + self.positions[: states.shape[1]]
        # Early layers keep the tone of voice that later ones trade for the words.
        means = []
        for layer in self.layers:
            states = states + _attend(layer.self_attn, layer.self_attn_layer_norm(states))
            states = states + layer.fc2(functional.gelu(layer.fc1(layer.final_layer_norm(states))))
            means.append(functional.layer_norm(states, states.shape[2:]).mean(1))
        return functional.relu(self.summary(torch.cat(means, 1)))


def _attend(attention: Any, states: Tensor) -> Any:
    queries, keys, values = (
        projection(states).unflatten(2, (attention.num_heads, -1)).transpose(1, 2)
        for projection in (attention.q_proj, attention.k_proj, attention.v_proj)
    )
    seen = functional.scaled_dot_product_attention(queries, keys, values)
    return attention.out_proj(seen.transpose(1, 2).flatten(2))
