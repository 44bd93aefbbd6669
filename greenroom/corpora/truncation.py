"""Tells whether a recording was cut short, in the formats where FFmpeg reads on without a word."""

import os
from typing import BinaryIO

# A recorder that cannot go back to its header writes a size at least this large.
_UNKNOWN_SIZE = 0x7F00_0000
# Some programs count their own headers wrongly.
_SLACK = 512
_LONGEST_OGG_PAGE = 65_307


def is_cut_short(file: BinaryIO) -> bool:
    """Leaves the file at its start."""
    size = file.seek(0, os.SEEK_END)
    head = _read(file, 0, 12)
    if head.startswith(b"OggS"):
        cut = _ends_inside_a_page(_read(file, max(0, size - _LONGEST_OGG_PAGE), _LONGEST_OGG_PAGE))
    else:
        cut = size + _SLACK < _promised_size(file, head) < _UNKNOWN_SIZE
    file.seek(0)
    return cut


def _read(file: BinaryIO, place: int, count: int) -> bytes:
    file.seek(place)
    return file.read(count)


def _promised_size(file: BinaryIO, head: bytes) -> int:
    if head.startswith((b"RIFF", b"FORM")):
        return int.from_bytes(head[4:8], "little" if head.startswith(b"RIFF") else "big")
    tags = 0
    if head.startswith(b"ID3"):
        tags = 10 + sum(byte << 7 * n for n, byte in enumerate(reversed(head[6:10])))
    # An MP3's first frame may count the frames and bytes, if its two lowest flags say so.
    frame = _read(file, tags, 52)
    place = max(frame.find(b"Xing"), frame.find(b"Info"))
    if frame.startswith(b"\xff") and 0 < place <= len(frame) - 16 and frame[place + 7] & 3 == 3:
        return int.from_bytes(frame[place + 12 : place + 16])
    return 0


def _ends_inside_a_page(tail: bytes) -> bool:
    page = tail[tail.rfind(b"OggS") :]
    if len(page) < 27:
        return True
    segments = page[26]
    return len(page) < 27 + segments + sum(page[27 : 27 + segments])
