import csv
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from greenroom.corpora.tables import MAX_ROW_LENGTH
from greenroom.corpora.transcripts import Row, TranscriptError, read_transcript

SCENE = [Row("Lisa", "café, at 12:30?"), Row("Mrs Parton", "")]


@pytest.fixture(scope="module")
def save(tmp_path_factory):
    folder = tmp_path_factory.mktemp("transcripts")

    def save(name, content):
        path = folder / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "Lisa: café, at 12:30?\nMrs Parton:"),
        ("a.txt", "\ufeffLisa:café, at 12:30?\r\n\r\n  Mrs  Parton : \r\n"),
        ("a.txt", "Lisa: café, at 12:30?\rMrs Parton:\r"),
        ("a.txt", "Monday 10:30\n=====\nLisa: café, at 12:30?\n(a pause)\nMrs Parton:"),
        ("a.txt", "[10:31:05] Lisa: café, at 12:30?\n10:32 AM Mrs Parton:"),
        ("a.txt", "02/01/2027, 10:31 - Lisa: café, at 12:30?\n2027-01-02T10:32:00Z Mrs Parton:"),
        ("a.txt", "Lisa (10:31): café, at 12:30?\n2. Mrs Parton:"),
        ("a.txt", "speaker\ttext\nLisa\tcafé, at 12:30?\nMrs Parton\t\n"),
        ("a.csv", '\ufeffspeaker,text\r\nLisa,"café, at 12:30?"\r\n,\r\nMrs Parton,\r\n'),
        ("a.csv", "Year 10;;\n\nText;Time;SPEAKER\ncafé, at 12:30?;1;Lisa\n;2;Mrs Parton\n"),
        ("a.csv", 'Speaker , Text\nLisa , "café, at 12:30?" \nMrs Parton , \n'),
        ("a.CSV", "sep=|\ncharacter|line\nLisa|café, at 12:30?\ncharacter|line\nMrs Parton|\n"),
        (
            "a.jsonl",
            '{"Speaker": "Lisa", "text": "café, at 12:30?", "at": 1}\n\n'
            '{"speaker": "Mrs Parton", "text": null}',
        ),
    ],
)
def test_files_as_people_save_them(save, name, content):
    assert list(read_transcript(save(name, content))) == SCENE


def test_a_blank_scene_continues_the_one_above(save):
    path = save("a.csv", "speaker,text,scene\nA,x,1\nB,y,\nA,z,2\nB,w\n")
    assert [row.scene for row in read_transcript(path)] == ["1", "1", "2", "2"]


def test_quotes_typed_in_an_unquoted_tsv_are_kept(save):
    texts = ['"oh" he said', '"never closed', 'closed later"', '"last']
    path = save("a.tsv", "speaker\ttext\n" + "".join(f"A\t{text}\n" for text in texts))
    assert [row.text for row in read_transcript(path)] == texts


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", "Lisa: hi\nand more\n", "a.txt:2: expected 'Speaker: line'"),
        ("a.txt", "Just prose.\nMore prose.\n", "a.txt:1: expected 'Speaker: line'"),
        ("a.txt", "Lisa: hi\nLisa: café".encode("cp1252"), "a.txt:2: .*not UTF-8"),
        ("a.txt", "Lisa: hi".encode("utf-16"), "a.txt:1: .*not UTF-8"),
        ("a.csv", "Lisa,hi\n", "a.csv:1: expected a header"),
        ("a.csv", "speaker,text\nLisa,hi, you\n", "a.csv:2: more cells"),
        ("a.csv", "speaker,text\nLisa\n", "a.csv:2: expected a speaker and text"),
        ("a.csv", 'speaker,text\nA,"x\ny"\n,hi\n', "a.csv:4: this line has no speaker"),
        ("a.csv", 'speaker,text\nLisa,"hi\nDave,yo\n', "a.csv:2: a quote is unclosed"),
        ("a.csv", 'speaker, text\nLisa, "hi\nDave, yo\n', "a.csv:2: a quote is unclosed"),
        ("a.csv", "speaker,line,message\n", "a.csv:1: 'line' and 'message' could each be the text"),
        ("a.jsonl", '{"speaker": "A", "text": "x"}\n{oops', "a.jsonl:2: expected one JSON object"),
        ("a.jsonl", '{"speaker": "A"}', "a.jsonl:1: 'text' is missing"),
        ("a.jsonl", '{"speaker": "A", "text": ["x"]}', "a.jsonl:1: 'text' must be text"),
    ],
)
def test_a_mistake_names_its_file_line_and_cause(save, name, content, message):
    with pytest.raises(TranscriptError, match=message):
        list(read_transcript(save(name, content)))


def test_a_row_has_a_size_limit(save):
    longest = "A: " + "x" * (MAX_ROW_LENGTH - 3)
    rows = read_transcript(save("a.txt", "\r\n".join([longest] * 30 + [longest + "x"])))
    assert len([next(rows) for _ in range(30)]) == 30
    with pytest.raises(TranscriptError, match=":31: longer than the limit"):
        next(rows)


def test_a_missing_file_is_reported(tmp_path):
    with pytest.raises(TranscriptError, match=r"absent\.txt: No such file"):
        list(read_transcript(tmp_path / "absent.txt"))


ROWS = st.lists(
    st.builds(
        Row,
        st.sampled_from(["Lisa", "Mrs Parton"]),
        st.text(' aé😢,;:|"\n', max_size=12),
        st.just(""),
    )
)


@given(ROWS, st.sampled_from(",;\t|"), st.booleans())
def test_what_a_spreadsheet_writes_is_read_back(save, rows, separator, scene_column):
    width = 2 + scene_column
    table = io.StringIO()
    csv.writer(table, delimiter=separator).writerows(row[:width] for row in [Row._fields, *rows])
    assert list(read_transcript(save("a.csv", table.getvalue()))) == rows


@given(ROWS)
def test_json_lines_are_read_back(save, rows):
    content = "\n".join(json.dumps(row._asdict()) for row in rows)
    assert list(read_transcript(save("a.jsonl", content))) == rows


@given(
    st.sampled_from(["a.txt", "a.csv", "a.jsonl"]),
    st.sampled_from([b"", b"speaker,text\n", b"speaker\ttext\n"]),
    st.binary() | st.text('a:,\t"{}[ \r\n1').map(str.encode),
)
def test_any_bytes_give_rows_or_a_clear_error(save, name, header, body):
    try:
        assert all(row.speaker for row in read_transcript(save(name, header + body)))
    except TranscriptError as error:
        assert name in str(error)
