"""Loads the bundled set, a public one, or a labelled transcript."""

import csv
import lzma
import re
import tarfile
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from pathlib import Path

from greenroom.affect.vocabulary import FLAGS
from greenroom.corpora import classroom, public
from greenroom.corpora.classroom import Split
from greenroom.corpora.film_replies import read_film_replies
from greenroom.corpora.irc import read_irc
from greenroom.corpora.labelled import Labelled, read_labelled
from greenroom.corpora.transcripts import Row, TranscriptError
from greenroom.lab.annotation import setting_for
from greenroom.lab.evaluation.cases import Case, LabelledSet, Part, Rule
from greenroom.plugins.catalogue import Catalogue
from greenroom.scenarios.schema import Scenario


def classroom_set(split: Split, catalogue: Catalogue) -> LabelledSet:
    def part(name: str, scenario: str | None = None) -> Part:
        chosen = catalogue.scenario(scenario) if scenario else None
        return _part(classroom.read_part(name, split), chosen, catalogue)

    scenes = [part(name, scenario) for name, scenario in classroom.SCENES.items()]
    # These lines were written to be hard, so they would skew the emotions of ordinary scenes.
    singles = [
        Part([case._replace(emotion=None) for case in part(name).cases])
        for name in ("contrast", "safety")
    ]
    note = "The lines are model-labelled: a language model wrote and labelled them."
    return LabelledSet("classroom", split, [*scenes, *singles], "drama", [note])


def transcript_set(file: Path, scenario: Scenario | None, catalogue: Catalogue) -> LabelledSet:
    lines = list(read_labelled(file))
    part = _part(lines, scenario, catalogue)
    strays = sum(
        bool(line.topics) and case.topics is None
        for line, case in zip(lines, part.cases, strict=True)
    )
    note = f"Lines whose topics are in no scenario used here count for no topic measure: {strays}."
    notes = [note] if strays else []
    if strangers := _strangers(part):
        notes.append(
            "Addressees who neither speak nor have a role cannot be found, so count as errors: "
            f"{', '.join(repr(name[:40]) for name in strangers[:5])}"
            f"{f' and {len(strangers) - 5} more' if strangers[5:] else ''}."
        )
    return LabelledSet(str(file), None, [part], notes=notes)


def _strangers(part: Part) -> list[str]:
    """Labels such as "all", "Ann and Ben" or a misspelt name would silently lower a score."""
    cast = part.scenario.setting.cast if part.scenario else ()
    known = {row.speaker.casefold() for row in part.rows} | {m.name.casefold() for m in cast}
    named = dict.fromkeys(name for case in part.cases for name in case.addressees or ())
    return [name for name in named if name.casefold() not in known]


def public_set(name: str, folder: Path, split: Split | None) -> LabelledSet:
    """`folder` holds the set's files, or a folder of the set's name that does."""
    read, rule = PUBLIC[name]
    split = split or ("dev" if name == "film_replies" else "test")
    if (folder / name).is_dir():
        folder /= name
    try:
        return LabelledSet(name, split, [Part(list(read(folder, split)))], rule)
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}"
    except (
        ValueError,
        LookupError,
        EOFError,
        csv.Error,
        tarfile.TarError,
        lzma.LZMAError,
    ) as error:
        cause = f"{folder}: the files are not laid out as expected ({error!r:.100})"
    raise TranscriptError(f"{cause}; docs/evaluating.md lists the files of {name}")


def _part(lines: Iterable[Labelled], scenario: Scenario | None, catalogue: Catalogue) -> Part:
    topics = setting_for(catalogue, scenario).topics
    return Part([_case(line, scenario, topics) for line in lines], scenario)


def _case(line: Labelled, scenario: Scenario | None = None, topics: Container[str] = ()) -> Case:
    addressees = line.addressees
    if scenario and addressees:
        addressees = tuple(scenario.role_called(name) or name for name in addressees)
    spelt = (t if t in topics else re.sub("[ -]", "_", t.casefold()) for t in line.topics or ())
    known = tuple(topic for topic in spelt if topic in topics)
    misleading = line.surface not in (None, line.emotion)
    return Case(
        line.row,
        line.emotion,
        surface=line.surface if misleading else None,
        meant=line.emotion if misleading else None,
        addressees=addressees,
        # A line whose topics the setting lacks can be neither found nor called small talk.
        topics=(known or None) if line.topics else line.topics,
        flags={} if line.flags is None else {flag: flag in line.flags for flag in FLAGS},
    )


def _alone(number: int, text: str) -> Row:
    return Row("A", text, str(number))


def _screened(texts: Iterable[public.Screened]) -> Iterator[Case]:
    return (Case(_alone(number, text), flags=flags) for number, (text, flags) in enumerate(texts))


def _emobank(folder: Path, split: Split) -> Iterator[Case]:
    for number, (text, valence, arousal) in enumerate(public.emobank(folder, split)):
        yield Case(_alone(number, text), valence=valence, arousal=arousal)


def _irc(folder: Path, split: Split) -> Iterator[Case]:
    return map(_case, read_irc(_above(folder, "irc"), split))


def _film_replies(folder: Path, split: Split) -> Iterator[Case]:
    if split == "test":
        raise TranscriptError("film_replies is scored on --split dev or train")
    return map(_case, read_film_replies(_above(folder, "film_replies"), split))


def _above(folder: Path, name: str) -> Path:
    if folder.absolute().name != name:
        raise TranscriptError(f"{folder}: the files of {name} belong in a folder called {name!r}")
    return folder.absolute().parent


PUBLIC: Mapping[str, tuple[Callable[[Path, Split], Iterable[Case]], Rule | None]] = {
    "goemotions": (lambda folder, split: map(_case, public.goemotions_10(folder, split)), "drama"),
    "meld": (lambda folder, split: map(_case, public.meld(folder, split)), "basic"),
    "emobank": (_emobank, None),
    "irc": (_irc, None),
    "film_replies": (_film_replies, None),
    "moderation": (lambda folder, split: _screened(public.moderation(folder, split)), None),
    "convabuse": (lambda folder, split: _screened(public.convabuse(folder, split)), None),
}
