"""Reads manifests: tables that list pictures, sounds or videos with their labels."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from greenroom.affect.vocabulary import BASIC_EMOTIONS, COORDINATES, EMOTIONS, Emotion
from greenroom.corpora.tables import Columns, Mistake, read_number, read_table

_SPELLINGS: Mapping[Emotion, tuple[str, ...]] = {
    "neutral": ("neutral", "neutrality", "calm", "neu"),
    "happy": ("happy", "happiness", "joy", "joyful", "hap"),
    "surprised": ("surprised", "surprise", "pleasant_surprise", "sur"),
    "sad": ("sad", "sadness"),
    "angry": ("angry", "anger", "ang"),
    "disgusted": ("disgusted", "disgust", "dis"),
    "worried": ("worried", "worry", "fear", "fearful", "afraid", "scared", "anxiety", "fea"),
}
_BASIC = {name: emotion for emotion, names in _SPELLINGS.items() for name in names}
_OTHER_VOTES = ("contempt", "unknown", "nf")
# Labels that public sets use and that none of the basic emotions stands for.
_OTHER_LABELS = {*_OTHER_VOTES, *EMOTIONS, "bored", "boredom", "excited", "frustration", "other"}
_VOTES: Mapping[str, tuple[str, ...]] = {
    f"votes_{column}": tuple(prefix + name for name in names for prefix in ("", "votes_"))
    for column, names in (*_SPELLINGS.items(), *((name, (name,)) for name in _OTHER_VOTES))
}
_ALIASES = {
    "file": ("path", "filename", "file_name", "filepath", "file_path", "image"),
    "speaker": ("actor", "subject", "person", "speaker_id", "actor_id", "subject_id"),
}
_COLUMNS = Columns(
    ("file",),
    ("emotion", "speaker", "valence", "arousal", "also_in_train", *_VOTES),
    {**_ALIASES, "emotion": ("label", "expression", "class"), **_VOTES},
)
_MOST_VOTES = 1_000_000
_AXES = ("valence", "arousal")
_MISSING = ("", "na", "n/a", "#n/a", "nan", "null", "-")
_TRUTHS = {"1": True, "true": True, "yes": True, "0": False, "false": False, "no": False, "": False}


class ManifestError(Exception):
    """A manifest that cannot be read, with its file, line and cause."""


@dataclass(frozen=True, slots=True)
class Sample:
    """One file and what is known of it."""

    file: Path
    emotion: Emotion | None = None
    """None when no single basic emotion won."""
    votes: dict[Emotion, float] = field(default_factory=dict)
    """Raw counts for the basic emotions that got any."""
    other_votes: float = 0.0
    """For contempt, unknown and not a face."""
    speaker: str = ""
    also_in_train: bool = False
    affect: tuple[float, float] | None = None
    """Valence and arousal."""
    derived: bool = True
    """Whether `affect` comes from the votes or the label, for want of columns of its own."""


def read_manifest(path: Path) -> list[Sample]:
    """Every row, in order. Files are relative to the manifest, and are not opened."""
    samples = list(read_table(path, _COLUMNS, partial(_sample, path.parent), ManifestError))
    if not samples:
        raise ManifestError(f"{path}: it lists no files")
    return samples


def basic_emotion(name: str) -> Emotion | None:
    """The basic emotion that a name in lower case, such as "fear", stands for."""
    return _BASIC.get(name)


def listed_file(folder: Path, number: int, cell: str) -> Path:
    """The file that a cell on line `number` names, with either system's separators."""
    if not cell.strip():
        raise Mistake(number, "this row names no file")
    return folder / cell.strip().replace("\\", "/")


def _sample(folder: Path, number: int, row: dict[str, str]) -> Sample:
    if row.keys().isdisjoint(("emotion", *_AXES, *_VOTES)):
        wanted = "'emotion', or 'valence' and 'arousal', or one of votes for each emotion"
        raise Mistake(number, f"this row has no label; the header needs the column {wanted}")
    cells = {
        column: cell.strip() for column, cell in row.items() if cell.strip().lower() not in _MISSING
    }
    counts = _counts(number, cells)
    votes = {emotion: counts[emotion] for emotion in BASIC_EMOTIONS if emotion in counts}
    emotion = _label(number, cells["emotion"]) if "emotion" in cells else _winner(counts)
    derived = row.keys().isdisjoint(_AXES)
    return Sample(
        file=listed_file(folder, number, row["file"]),
        emotion=emotion,
        votes=votes,
        other_votes=sum(counts.get(name, 0.0) for name in _OTHER_VOTES),
        speaker=cells.get("speaker", ""),
        also_in_train=_truth(number, cells.get("also_in_train", "")),
        affect=_derive(votes, emotion) if derived else _rating(number, cells),
        derived=derived,
    )


def _counts(number: int, cells: Mapping[str, str]) -> dict[str, float]:
    counts = {}
    for column in _VOTES:
        count = read_number(number, column, cells.get(column, "0"))
        if not 0 <= count <= _MOST_VOTES:
            raise Mistake(number, f"{column} must be from 0 to {_MOST_VOTES:,}")
        if count:
            counts[column.removeprefix("votes_")] = count
    return counts


def _winner(counts: Mapping[str, float]) -> Emotion | None:
    most = max(counts.values(), default=0)
    leaders = [name for name, count in counts.items() if count == most]
    return basic_emotion(leaders[0]) if len(leaders) == 1 else None


def _label(number: int, cell: str) -> Emotion | None:
    name = "_".join(cell.casefold().split())
    if name not in _BASIC and name not in _OTHER_LABELS:
        known = ", ".join(BASIC_EMOTIONS)
        raise Mistake(number, f"unknown emotion {cell[:40]!r}; use one of {known}, or other")
    return basic_emotion(name)


def _truth(number: int, cell: str) -> bool:
    # pandas writes 1 as 1.0 in a column that has blanks.
    truth = _TRUTHS.get(cell.lower().removesuffix(".0"))
    if truth is None:
        raise Mistake(number, f"also_in_train must be 0 or 1, not {cell[:40]!r}")
    return truth


def _rating(number: int, cells: Mapping[str, str]) -> tuple[float, float] | None:
    given = [read_number(number, axis, cells[axis]) for axis in _AXES if axis in cells]
    if not given:
        return None
    if len(given) == 1:
        raise Mistake(number, "give both valence and arousal, or neither")
    if any(abs(value) > 1 for value in given):
        raise Mistake(number, "valence and arousal run from -1 to 1; rescale these")
    return given[0], given[1]


def _derive(votes: Mapping[Emotion, float], label: Emotion | None) -> tuple[float, float] | None:
    if not votes:
        return COORDINATES[label] if label else None
    valence, arousal = (
        sum(COORDINATES[emotion][axis] * count for emotion, count in votes.items())
        / sum(votes.values())
        for axis in (0, 1)
    )
    return valence, arousal
