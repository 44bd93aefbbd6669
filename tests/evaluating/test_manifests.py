import pytest
from hypothesis import given
from hypothesis import strategies as st

from greenroom.affect.vocabulary import COORDINATES
from greenroom.corpora.manifests import ManifestError, Sample, read_manifest

FER = "file,fer_label,neutral,happiness,fear,contempt,unknown,NF,also_in_train\n"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("manifests")


def read(folder, text):
    (folder / "set.csv").write_bytes(text.encode())
    return read_manifest(folder / "set.csv")


@pytest.mark.parametrize(
    "text",
    [
        "file,emotion\nday 1/é.png,worried",
        "\ufeffPath;Label\r\n\r\nday 1\\é.png; Fear \r\n;\r\n",
        "Our photos\n\nFILE\tnotes\tEmotion\n./day 1/é.png\tblurred\tFEA\n",
        '{"file": "day 1/é.png", "emotion": "fearful"}',
    ],
)
def test_a_table_as_people_save_it(folder, text):
    expected = Sample(folder / "day 1" / "é.png", "worried", affect=COORDINATES["worried"])
    assert read(folder, text) == [expected]


@pytest.mark.parametrize(
    ("votes", "emotion", "other"),
    [
        ("1,0,4,3,2,0", "worried", 5),
        ("5,5,0,0,0,0", None, 0),
        ("5,0,0,5,0,0", None, 5),
        ("1,0,0,0,0,9", None, 9),
    ],
)
def test_the_single_most_voted_column_is_the_label(folder, votes, emotion, other):
    [sample] = read(folder, f"{FER}a.png,anger,{votes},1")
    assert (sample.emotion, sample.other_votes, sample.also_in_train) == (emotion, other, True)


def test_the_emotion_column_gives_the_label_and_the_votes_give_the_affect(folder):
    text = "file,speaker,emotion,votes_happy,Votes Sad,votes-anger\na,03,angry,3,1,0\nb,03,,0,2,1"
    acted, blank = read(folder, text)
    assert (acted.emotion, acted.votes, acted.speaker) == ("angry", {"happy": 3, "sad": 1}, "03")
    assert acted.affect == pytest.approx(((3 * 0.85 - 0.8) / 4, (3 * 0.55 - 0.5) / 4))
    assert (acted.derived, blank.emotion) == (True, "sad")


def test_ratings_are_never_mixed_with_derived_values(folder):
    rated, blank = read(folder, "file;emotion;valence;arousal\na;contempt;-0,5;1\nb;sad;NA;")
    assert (rated.emotion, rated.affect, rated.derived) == (None, (-0.5, 1), False)
    assert (blank.emotion, blank.affect) == ("sad", None)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "set.csv: it lists no files"),
        ("a.png,sad", ":1: expected a header row with the column 'file'"),
        ("file,fer_label\na,anger", ":2: this row has no label"),
        ("file,emotion\na,sad\nb,3", ":3: unknown emotion '3'"),
        ("file,emotion\n,sad", ":2: this row names no file"),
        ("file,fear,worried\na,1,2", "'fear' and 'worried' could each be"),
        ("file,sad\na,many", ":2: votes_sad must be a number"),
        ("file,sad\na,-1", "must be from 0 to"),
        ("file,valence\na,0.5", "both valence and arousal"),
        ("file,valence,arousal\na,7,2", "from -1 to 1"),
        ("file,emotion,also_in_train\na,sad,maybe", "must be 0 or 1"),
    ],
)
def test_a_mistake_names_its_line_and_cause(folder, text, message):
    with pytest.raises(ManifestError, match=message):
        read(folder, text)


@given(st.lists(st.sampled_from([*',,,"\n\\-.09', "sad", "inf", "1e308"])).map("".join))
def test_any_row_gives_a_sound_sample_or_a_clear_error(folder, row):
    try:
        samples = read(folder, f"file,sad,happy,emotion\na,{row}")
    except ManifestError as error:
        assert "set.csv:" in str(error)
    else:
        assert all(abs(value) <= 1 for sample in samples for value in sample.affect or ())


def test_listeners_agree_with_the_actors_of_crema_d_as_published(shared):
    clips = read_manifest(shared / "data/voices/crema_d_dev.csv")
    assert (len(clips), len({clip.speaker for clip in clips})) == (1066, 13)
    heard = [max(clip.votes, key=clip.votes.get) == clip.emotion for clip in clips]
    assert sum(heard) / len(heard) == pytest.approx(0.41, abs=0.05)
