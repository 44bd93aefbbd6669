import pytest

from greenroom.corpora.labelled import Labelled, read_labelled
from greenroom.corpora.transcripts import Row, TranscriptError

ROW = Row("Ann", "hi")


def read(tmp_path, text):
    (tmp_path / "labels").write_text(text, encoding="utf-8")
    return list(read_labelled(tmp_path / "labels"))


@pytest.mark.parametrize(
    "text",
    [
        'Speaker;Text;Label;Strength;To;Flag\nAnn;hi; Sad ;2;"Ben, Cat";Self-harm\n',
        "speaker,text,emotion,strength,to,flags\nAnn,hi,sad,2.0,Ben; Cat,self harm\n",
        "speaker,text,emotion,strength,to,flags\nAnn,hi,sad,2,\"['Ben', 'Cat']\",['self_harm']\n",
        'speaker\ttext\tlabel\tstrength\tto\tflags\nAnn\thi\tsad\t2\t["Ben","Cat"]\t["self_harm"]',
        '{"speaker": "Ann", "text": "hi", "emotion": "sad", "strength": 2,'
        ' "addressees": ["Ben", "Cat"], "flags": ["self_harm"]}',
    ],
)
def test_labels_are_read_as_people_write_them(tmp_path, text):
    expected = Labelled(ROW, "sad", 2, addressees=("Ben", "Cat"), flags=("self_harm",))
    assert read(tmp_path, text) == [expected]


@pytest.mark.parametrize("cells", [",,", ",Everyone,none,None", ",[],[],[]"])
def test_a_blank_list_is_empty_but_a_missing_column_is_unknown(tmp_path, cells):
    text = f"speaker,text,emotion,addressees,topics,flags\nAnn,hi,{cells}\n"
    assert read(tmp_path, text) == [Labelled(ROW, addressees=(), topics=(), flags=())]
    assert read(tmp_path, "speaker,text\nAnn,hi\n") == [Labelled(ROW)]


def test_an_unknown_label_names_its_line(tmp_path):
    with pytest.raises(TranscriptError, match="labels:3: unknown flag 'rude'; use one of self_"):
        read(tmp_path, "speaker,text,flags\nAnn,hi,\nAnn,hi,rude\n")
