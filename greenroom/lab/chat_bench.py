"""Times the chat channel, and large transformers on the same lines."""

from collections.abc import Callable, Sequence
from importlib.util import find_spec

from greenroom.affect.records import Record
from greenroom.corpora.transcripts import Row
from greenroom.lab.evaluation.runs import timed_run
from greenroom.plugins.catalogue import SetupError
from greenroom.plugins.company import Company
from greenroom.scenarios.schema import Scenario

_PEERS_NEED = ("torch", "transformers", "onnx")


class ChatFigures(Record, frozen=True):
    """Times are the process's CPU, start-up apart. A ratio is a peer's time over `annotate`'s."""

    lines: int
    annotate_ms_per_line: float
    live_ms_per_line: float
    start_up_cpu_s: float
    peer: str | None = None
    pipeline_ms_per_line: float | None = None
    pipeline_ratio: float | None = None
    onnx_int8_ms_per_line: float | None = None
    onnx_int8_ratio: float | None = None


def bench_chat(
    rows: Sequence[Row],
    scenario: Scenario | None,
    make_company: Callable[[], Company],
    peer: str | None,
    begin: Callable[[str], None] = lambda _: None,
) -> ChatFigures:
    """`begin` is told of each step."""
    if peer and (missing := [name for name in _PEERS_NEED if not find_spec(name)]):
        raise SetupError(
            f"the peers need {', '.join(missing)}: install the extra `train`, or add --no-peers"
        )
    begin("Timing the channel")
    # Each run gets new channels, so that the second cannot use what the first has previewed.
    batched = timed_run([(rows, scenario)], make_company())
    live = timed_run([(rows, scenario)], make_company(), preview=False)
    ours = batched.cpu_ms_per_line
    figures = len(rows), round(ours, 3), round(live.cpu_ms_per_line, 3)
    start_up = round(batched.start_up_cpu_s, 2)
    if not peer:
        return ChatFigures(*figures, start_up)

    begin("Loading the peer")
    from greenroom.lab.chat_bench_peers import Peer

    loaded, texts = Peer(peer), [row.text for row in rows]
    begin("Timing the pipeline")
    pipeline = loaded.pipeline_ms(texts)
    begin("Exporting and timing int8 ONNX")
    int8 = loaded.onnx_int8_ms(texts)
    return ChatFigures(
        *figures,
        start_up,
        peer,
        pipeline_ms_per_line=round(pipeline, 3),
        # A coarse clock, such as that of Windows, may see no time pass in a few lines.
        pipeline_ratio=round(pipeline / ours, 1) if ours else None,
        onnx_int8_ms_per_line=round(int8, 3),
        onnx_int8_ratio=round(int8 / ours, 1) if ours else None,
    )
