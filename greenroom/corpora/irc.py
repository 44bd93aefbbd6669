"""Reads the Ubuntu IRC logs of Kummerfeld et al. (2019), whose reply links give addressees."""

import re
import tarfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from greenroom.corpora.classroom import Split
from greenroom.corpora.labelled import Labelled
from greenroom.corpora.transcripts import Row

_MESSAGE = re.compile(r"\[\d\d:\d\d\] <([^>]+)> *(\S.*)")
_LOG, _LINKS = ".ascii.txt", ".annotation.txt"


def read_irc(text_folder: Path, split: Split, *, threads: bool = False) -> list[Labelled]:
    """People's messages, a scene to each log. A reply is addressed to its parents' speakers.

    With `threads`, a line that opens a thread is for everyone, and one that continues its
    speaker's own line is for whoever that was for.
    """
    files: dict[str, str] = {}
    with tarfile.open(text_folder / "irc" / "logs.tar.xz") as archive:
        for member in archive:
            path = Path(member.name)
            if path.parent.name == split and (file := archive.extractfile(member)):
                files[path.name] = file.read().decode("utf-8", "replace")
    scenes = sorted(name.removesuffix(_LOG) for name in files if name.endswith(_LOG))
    return [
        line
        for scene in scenes
        for line in _lines(scene, files[scene + _LOG], files[scene + _LINKS], threads)
    ]


def _lines(scene: str, log: str, links: str, threads: bool) -> Iterator[Labelled]:
    parents: defaultdict[int, list[int]] = defaultdict(list)
    for link in filter(None, map(str.split, links.splitlines())):
        parent, child = sorted(map(int, link[:2]))
        parents[child].append(parent)

    lines: dict[int, Labelled] = {}
    # IRC ignores case in names, so each keeps its first spelling.
    spellings: dict[str, str] = {}
    for number, text in enumerate(log.split("\n")):
        if not (message := _MESSAGE.match(text)):
            continue
        speaker = spellings.setdefault(message[1].casefold(), message[1])
        above = [lines[n] for n in sorted(parents[number], reverse=True) if n in lines]
        others = [line.row.speaker for line in above if line.row.speaker != speaker]
        addressees = tuple(dict.fromkeys(others)) or None
        if threads and not others:
            opens = parents[number] == [number]
            addressees = () if opens else above[0].addressees if above else None
        lines[number] = Labelled(Row(speaker, message[2].rstrip(), scene), addressees=addressees)
        yield lines[number]
