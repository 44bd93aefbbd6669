from itertools import count, islice

import pytest

from greenroom.corpora.transcripts import Row, TranscriptError
from greenroom.lab.annotation import BLOCK_CHARACTERS, BLOCK_ROWS, annotate
from greenroom.plugins import Channel, ChannelPlugin, Reading
from greenroom.plugins.company import Company, Config
from greenroom.plugins.guard import PluginFailed
from tests import props


class Spy(Channel):
    """Answers the last speaker, and notes what it was given."""

    def __init__(self):
        self.blocks, self.utterances, self.reading = [], [], None

    def preview(self, texts):
        self.blocks.append(list(texts))

    def read(self, utterances):
        self.utterances += utterances
        return [self.reading or Reading(addressees=u.speakers[-1:]) for u in utterances]


@pytest.fixture(scope="module")
def installed():
    spy = Spy()
    plugin = ChannelPlugin("spy", lambda _: spy, biometric=False)
    return spy, props.company(props.offering(channels=[plugin])).catalogue


@pytest.fixture
def spy(installed):
    installed[0].__init__()
    return installed[0]


@pytest.fixture
def company(installed):
    return Company(installed[1], Config(("spy",)))


def test_an_endless_transcript_is_previewed_a_block_ahead(spy, company):
    rows = (Row("Ann", f"line {n}") for n in count())
    list(islice(annotate(rows, company), BLOCK_ROWS + 1))
    assert [len(block) for block in spy.blocks] == [BLOCK_ROWS, BLOCK_ROWS]
    assert spy.blocks[1][0] == spy.utterances[-1].text == f"line {BLOCK_ROWS}"


def test_long_lines_make_short_blocks(spy, company):
    list(annotate([Row("Ann", "ab " * (BLOCK_CHARACTERS // 5))] * 3, company))
    assert [len(block) for block in spy.blocks] == [2, 1]


def test_a_room_s_way_of_reading_previews_nothing(spy, company):
    assert len(list(annotate([Row("Ann", "hi")], company, preview=False))) == 1
    assert spy.blocks == []


def test_rows_above_a_mistake_are_still_read(spy, company):
    def rows():
        yield Row("Ann", "hi")
        raise TranscriptError("bad row")

    lines = annotate(rows(), company)
    assert next(lines).text == "hi"
    with pytest.raises(TranscriptError):
        next(lines)


def test_a_failing_preview_names_its_channel(spy, company, monkeypatch):
    monkeypatch.setattr(Spy, "preview", lambda *_: 1 / 0)
    with pytest.raises(PluginFailed, match="'spy' failed: ZeroDivisionError"):
        list(annotate([Row("Ann", "hi")], company))


def test_speakers_are_the_scene_s_latest_500(spy, company):
    crowd = [Row(f"p{n}", "hi") for n in (*range(600), 300, 0)]
    list(annotate([*crowd, Row("Ann", "hi", "next")], company))
    *_, last, fresh = spy.utterances
    assert last.speakers == tuple(f"p{n}" for n in (*range(100, 300), *range(301, 600), 300))
    assert (fresh.speakers, fresh.history) == ((), ())


def test_someone_without_a_role_can_be_answered(spy, company):
    rows = [Row("Mr Day", "hi"), Row("ann", "hi"), Row("MR DAY", "hi"), Row("Ben", "hi")]
    lines = annotate([*rows, Row("Ben", "hi", "next")], company, props.scenario())
    assert [line.addressees for line in lines] == [(), ("Mr Day",), ("Ann",), ("Mr Day",), ()]
    assert [member.name for member in spy.utterances[-1].setting.cast] == props.ROLES


@pytest.mark.parametrize(
    ("channels", "basic", "expected"),
    [
        (("spy",), {}, {"happy": 1}),
        (("spy",), {"sad": 0.6, "neutral": 0.4}, {"sad": 0.6, "neutral": 0.4}),
        (("spy", "literal"), {"sad": 1.0}, {"sad": 0.5, "angry": 0.5}),
        (("spy", "literal"), {}, {"happy": 0.5, "angry": 0.5}),
    ],
)
def test_a_channel_s_own_basic_scores_beat_the_fold(spy, company, channels, basic, expected):
    spy.reading = Reading.of("grateful", basic=basic)
    (line,) = annotate([Row("Ann", "frustrated")], Company(company.catalogue, Config(channels)))
    assert len(line.basic) == 7
    assert {emotion: p for emotion, p in line.basic.items() if p} == expected
