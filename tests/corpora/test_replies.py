import io
import tarfile

from greenroom.corpora.film_replies import read_film_replies
from greenroom.corpora.irc import read_irc

LOG = """\
[03:00] <old> from before the labels
=== ann has joined
[03:01] <ann> my disk is full
[03:01] <Bo> which one?
[03:02] <bo> the first?
[03:02] <cy> welcome
"""
LINKS = "1 1 -\n2 2 -\n2 3 -\n3 4 -\n1 5 -\n"

SCRIPT = """\
filename|turn_line_no|scene_id|line_type|new_line_no|speaker_label|anno|line_text
film||S1|ACTION|A1|||They walk .
film|L1|S1|DIALOGUE|D1|ANN|T0|What 's that ?
film|L2|S1|DIALOGUE|D2|BO|D1|I do n't know .
film|L2|S1|DIALOGUE|D3|BO|D2|"Grass , maybe .
film|L3|S2|DIALOGUE|D4|ANN|D3|Later .
"""


def test_irc_replies_are_addressed_to_their_parents_speakers(tmp_path):
    (tmp_path / "irc").mkdir()
    with tarfile.open(tmp_path / "irc" / "logs.tar.xz", "w:xz") as archive:
        for name, text in {"dev/a.ascii.txt": LOG, "dev/a.annotation.txt": LINKS}.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(text)
            archive.addfile(entry, io.BytesIO(text.encode()))

    lines = read_irc(tmp_path, "dev")
    assert [line.row.speaker for line in lines] == ["old", "ann", "Bo", "Bo", "cy"]
    assert [line.addressees for line in lines] == [None, None, ("ann",), None, None]
    threads = read_irc(tmp_path, "dev", threads=True)
    assert [line.addressees for line in threads] == [None, (), ("ann",), ("ann",), None]
    assert read_irc(tmp_path, "test") == []


def test_a_film_speech_is_one_line_as_it_was_typed(tmp_path):
    (tmp_path / "film_replies").mkdir()
    (tmp_path / "film_replies" / "dev.tsv").write_text(SCRIPT.replace("|", "\t"), encoding="utf-8")
    assert [(*line.row, line.addressees) for line in read_film_replies(tmp_path, "dev")] == [
        ("ANN", "What's that?", "film S1", None),
        ("BO", "I don't know. \"Grass, maybe.", "film S1", ("ANN",)),
        ("ANN", "Later.", "film S2", None),
    ]
