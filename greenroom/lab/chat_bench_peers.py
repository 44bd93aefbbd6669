"""Times a Hugging Face classifier as most people run one, and as an expert would."""

import logging
import tempfile
import time
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import torch
import transformers
from onnxruntime.quantization import QuantType, quantize_dynamic

from greenroom.learning.onnx_models import open_model
from greenroom.plugins.catalogue import SetupError

_INPUTS = ("input_ids", "attention_mask")
_WARM_UP = ("Is this seat free?", "yes, sit down and have some lunch")
# Larger batches spend more on padding than they save.
_PIECES_A_BATCH = 256


class Peer:
    """Runs on one thread: more would finish sooner, but cost more CPU time."""

    def __init__(self, name: str) -> None:
        torch.set_num_threads(1)
        try:
            with _quiet():
                self._pipeline = transformers.pipeline("text-classification", name, device="cpu")
        except (OSError, ValueError) as error:
            cause = str(error).strip().partition("\n")[0]
            raise SetupError(f"the peer {name!r} could not be loaded: {cause}") from None
        # RoBERTa keeps two of its positions for itself.
        self._most_pieces = getattr(self._pipeline.model.config, "max_position_embeddings", 514) - 2

    def pipeline_ms(self, texts: Sequence[str]) -> float:
        def classify(lines: Sequence[str]) -> None:
            self._pipeline(list(lines), truncation=True, max_length=self._most_pieces)

        return _ms_per_line(classify, texts)

    def onnx_int8_ms(self, texts: Sequence[str]) -> float:
        tokenizer = self._pipeline.tokenizer
        assert tokenizer is not None
        with tempfile.TemporaryDirectory() as folder, _quiet():
            full, small = Path(folder, "full.onnx"), Path(folder, "int8.onnx")
            self._export(dict(tokenizer(list(_WARM_UP), padding=True, return_tensors="pt")), full)
            quantize_dynamic(full, small, weight_type=QuantType.QInt8)
            model = open_model(small)

        def classify(lines: Sequence[str]) -> None:
            cut = tokenizer(list(lines), truncation=True, max_length=self._most_pieces)
            for batch in _sorted_batches(cut["input_ids"]):
                padded = tokenizer.pad({"input_ids": batch}, return_tensors="np")
                model.run(None, {name: padded[name].astype("int64") for name in _INPUTS})

        return _ms_per_line(classify, texts)

    def _export(self, sample: dict[str, torch.Tensor], path: Path) -> None:
        torch.onnx.export(
            _Logits(self._pipeline.model).eval(),
            tuple(sample[name] for name in _INPUTS),
            path,
            input_names=list(_INPUTS),
            dynamic_axes={name: {0: "lines", 1: "length"} for name in _INPUTS},
            opset_version=17,
            # The newer exporter needs another package, and takes minutes.
            dynamo=False,
        )


class _Logits(torch.nn.Module):
    def __init__(self, model: torch.nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(self, pieces: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        logits: torch.Tensor = self.model(input_ids=pieces, attention_mask=mask).logits
        return logits


def _sorted_batches(lines: Sequence[list[int]]) -> Iterator[list[list[int]]]:
    batch: list[list[int]] = []
    for line in sorted(lines, key=len):
        if batch and len(line) * (len(batch) + 1) > _PIECES_A_BATCH:
            yield batch
            batch = []
        batch.append(line)
    yield batch


def _ms_per_line(classify: Callable[[Sequence[str]], None], texts: Sequence[str]) -> float:
    classify(_WARM_UP)
    began = time.process_time()
    classify(texts)
    return 1000 * (time.process_time() - began) / len(texts)


@contextmanager
def _quiet() -> Iterator[None]:
    """Warnings of an untrained head and of tracing do not matter to a timing."""
    transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    logging.disable(logging.WARNING)
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        logging.disable(logging.NOTSET)
