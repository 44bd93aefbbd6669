"""Lists labelled skeleton recordings, from a manifest or from the unpacked public sets."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

from greenroom.corpora.manifests import listed_file
from greenroom.corpora.skeletons import SkeletonError, read_skeletons
from greenroom.corpora.tables import Columns, Mistake, read_number, read_table

Half = Literal["all", "tune", "held_out"]
Span = tuple[float, float]

NONE = "none"
IDLE = "idle"

_MANIFEST = Columns(
    ("file", "gesture"),
    ("subject", "set", "action", "ignore"),
    {"file": ("path", "filename"), "gesture": ("label",), "subject": ("person", "speaker")},
)
# Every other label of the public sets is an action that should raise nothing.
_PUBLIC_LABELS: Mapping[str, str] = {
    "arm_cross": "folded_arms",
    "put_your_hands_on_your_hips_and_lean_to_the_side": "hands_on_hips",
    "put_your_hands_on_your_hips_and_lean_to_the_other_side": "hands_on_hips",
    "put_your_hands_on_your_hips_and_twist": "hands_on_hips",
    "had_enough": "hands_on_forehead",
    "clap": "clapping",
    "read_watch": "checking_watch",
    "genuine_idle": IDLE,
    "acted_idle": IDLE,
}


@dataclass(frozen=True)
class Clip:
    file: Path
    gesture: str
    """A gesture's name, `NONE` for another action, or `IDLE`."""
    subject: str = ""
    source: str = ""
    action: str = ""
    ignore: tuple[Span, ...] = ()
    """Seconds of an idle recording in which the person may really gesture."""


def read_clips(path: Path, half: Half = "all") -> list[Clip]:
    """`path` is a manifest, a public set's folder, or a folder of those."""
    if path.is_dir():
        listings = [*path.glob("clips.csv"), *sorted(path.glob("*/clips.csv"))]
        clips = [clip for listing in listings for clip in _public_clips(listing)]
    else:
        clips = list(read_table(path, _MANIFEST, partial(_clip, path.parent), SkeletonError))
    clips = clips if half == "all" else _half(clips, half)
    if not clips:
        raise SkeletonError(f"{path}: it lists no clips" + (half != "all") * " in this half")
    return clips


def _half(clips: Sequence[Clip], half: Half) -> list[Clip]:
    """Each set's people are sorted and dealt out in turn, the first to the tuning half."""
    people = defaultdict(set)
    for clip in clips:
        people[clip.source].add(clip.subject)
    chosen = {
        (source, subject)
        for source, subjects in people.items()
        for subject in sorted(subjects, key=lambda name: (len(name), name))[half != "tune" :: 2]
    }
    return [clip for clip in clips if (clip.source, clip.subject) in chosen]


def _clip(folder: Path, number: int, cells: dict[str, str]) -> Clip:
    gesture = "_".join(cells["gesture"].casefold().split())
    if not gesture:
        raise Mistake(number, f"give a gesture's name, {NONE} or {IDLE}")
    subject, source, action = (cells.get(key, "").strip() for key in ("subject", "set", "action"))
    ignore = tuple(_span(number, text) for text in cells.get("ignore", "").split())
    return Clip(
        listed_file(folder, number, cells["file"]), gesture, subject, source, action, ignore
    )


def _span(number: int, text: str) -> Span:
    ends = [read_number(number, "ignore", part) for part in text.split("-")]
    if len(ends) != 2 or ends[0] >= ends[1]:
        raise Mistake(number, "write the spans to ignore in seconds, such as 1.5-4 9-12")
    return ends[0], ends[1]


def _public_clips(listing: Path) -> Iterator[Clip]:
    folder = listing.parent
    spans = _public_spans(folder / "segments_unverified.csv")
    columns = Columns(("clip", "subject", "label"))
    for row in read_table(listing, columns, lambda _, cells: cells, SkeletonError):
        file, label = folder / f"{row['clip']}.csv", row["label"]
        ignore: tuple[Span, ...] = ()
        if numbered := spans.get(row["clip"]):
            times = [frame.t for frame in read_skeletons(file)]
            last = len(times) - 1
            ignore = tuple((times[min(a, last)], times[min(b, last)]) for a, b in numbered)
        yield Clip(
            file, _PUBLIC_LABELS.get(label, NONE), row["subject"], folder.name, label, ignore
        )


def _public_spans(path: Path) -> Mapping[str, list[tuple[int, int]]]:
    """Frame numbers, by clip."""
    spans = defaultdict(list)

    def parse(number: int, cells: dict[str, str]) -> tuple[str, tuple[int, int]]:
        start, stop = (int(read_number(number, end, cells[end])) for end in ("start", "stop"))
        return cells["clip"], (start, stop)

    if path.exists():
        for clip, span in read_table(
            path, Columns(("clip", "start", "stop")), parse, SkeletonError
        ):
            spans[clip].append(span)
    return spans
