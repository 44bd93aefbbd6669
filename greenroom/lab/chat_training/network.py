"""The encoder as it is trained: MiniLM with emoji, typing styles and our heads."""

import unicodedata
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer, logging

from greenroom.channels.chat.encoder.network import HEADS
from greenroom.channels.chat.encoder.pieces import Style
from greenroom.plugins.catalogue import SetupError

DROPOUT = 0.1
_EMOJI_BLOCKS = ((0x2600, 0x27C0), (0x1F300, 0x1F3FB), (0x1F400, 0x1F700), (0x1F90C, 0x1FB00))


def load_base(name: str) -> tuple[Any, list[str]]:
    """The pretrained model and its vocabulary, with emoji in place of other alphabets."""
    logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    tokenizer = AutoTokenizer.from_pretrained(name)
    model = AutoModel.from_pretrained(name, add_pooling_layer=False)
    if model.config.model_type != "bert" or model.config.hidden_size != HEADS["meaning"]:
        raise SetupError(f"{name}: the base must be a BERT model {HEADS['meaning']} units wide")
    table = model.embeddings.word_embeddings.weight.detach()
    rows = {
        piece: table[place]
        for piece, place in sorted(tokenizer.get_vocab().items(), key=lambda entry: entry[1])
        if (piece.isascii() or piece in "£€") and not piece.startswith("[unused")
    }
    for code in (code for block in _EMOJI_BLOCKS for code in range(*block)):
        # An emoji starts from its name, so even one that training never shows means something.
        if words := unicodedata.name(chr(code), "").replace("FACE", "").replace("WITH", ""):
            mean = table[tokenizer(words, add_special_tokens=False)["input_ids"]].mean(0)
            rows[chr(code)] = functional.normalize(mean, dim=0) * table.norm(dim=1).median()
    weights = torch.stack(list(rows.values()))
    model.embeddings.word_embeddings = nn.Embedding.from_pretrained(
        weights, freeze=False, sparse=True
    )  # type: ignore[no-untyped-call]
    return model.eval(), list(rows)


class Network(nn.Module):
    """Takes batches of lines of one length, so there is no padding and no mask."""

    def __init__(self, base: Any) -> None:
        super().__init__()
        width = base.config.hidden_size
        self.attention_heads: int = base.config.num_attention_heads
        self.words = base.embeddings.word_embeddings
        self.positions = base.embeddings.position_embeddings
        plain = base.embeddings.token_type_embeddings.weight.detach()[0]
        self.styles = nn.Parameter(plain.repeat(len(Style), 1))
        self.norm = base.embeddings.LayerNorm
        self.layers = base.encoder.layer
        self.heads = nn.ModuleDict({name: nn.Linear(2 * width, n) for name, n in HEADS.items()})
        # The meaning starts as the base model's own sentence vector.
        meaning = self.heads["meaning"].get_parameter("weight")
        meaning.data = torch.eye(2 * width)[width:].clone()

    def forward(self, pieces: Tensor) -> dict[str, Tensor]:
        ids, styles = pieces.unbind(-1)
        states = self.words(ids) + self.styles[styles] + self.positions.weight[: ids.shape[1]]
        states = self._drop(self.norm(states))
        for layer in self.layers[:-1]:
            states = self._layer(layer, states, states)
        # The heads need only two summaries, which spares most of the last layer's work.
        summaries = torch.stack([states[:, 0], states.mean(1)], dim=1)
        features = self._layer(self.layers[-1], summaries, states).flatten(1)
        return {name: head(features) for name, head in self.heads.items()}

    def _layer(self, layer: Any, queries: Tensor, states: Tensor) -> Tensor:
        attention, joined = layer.attention.self, layer.attention.output
        split = [
            part.unflatten(-1, (self.attention_heads, -1)).transpose(1, 2)
            for part in (attention.query(queries), attention.key(states), attention.value(states))
        ]
        seen = functional.scaled_dot_product_attention(split[0], split[1], split[2])
        mixed = joined.LayerNorm(
            queries + self._drop(joined.dense(seen.transpose(1, 2).flatten(2)))
        )
        widened = functional.gelu(layer.intermediate.dense(mixed))
        result: Tensor = layer.output.LayerNorm(mixed + self._drop(layer.output.dense(widened)))
        return result

    def _drop(self, states: Tensor) -> Tensor:
        return functional.dropout(states, DROPOUT, self.training)
