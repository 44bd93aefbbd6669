"""The default channel, with the shipped weights."""

import subprocess
import sys
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from greenroom.affect.records import Reading, Setting, Turn, Utterance
from greenroom.affect.vocabulary import BASIC_EMOTIONS, EMOTIONS
from greenroom.corpora import classroom
from greenroom.plugins.catalogue import Catalogue
from greenroom.plugins.guard import checker


def make(**chosen):
    plugin = Catalogue().plugins["channel"]["encoder"]
    return plugin.make(plugin.settings(**chosen))


@pytest.fixture(scope="module")
def encoder():
    return make()


@pytest.fixture(scope="module")
def read(encoder):
    def read(text, setting=None, history=(), channel=encoder):
        return channel.read([Utterance("Lisa", text, history, setting or Setting())])[0]

    return read


@pytest.mark.parametrize(
    ("text", "emotion"),
    [
        ("the bus leaves at four", "neutral"),
        ("yeah thats a really good plan", "approval"),
        ("no, i dont think thats right", "disapproval"),
        ("shut up u stupid little worm", "angry"),
        ("thx for sticking up 4 me", "grateful"),
        ("i never shouldve said that, im sorry", "regretful"),
        ("yesss we won!!", "happy"),
        ("nobody ever wants to sit with me", "sad"),
        ("😭😭😭", "sad"),
        ("my dog died 😭", "sad"),
        ("what if it all goes wrong on friday", "worried"),
        ("dont worry, im right here with u", "caring"),
        ("no way!! u passed??", "surprised"),
        ("ewww thats gross", "disgusted"),
        ("wait i dont get it", "confused"),
        ("*blushes and looks at the floor*", "shy"),
        ("ugh this stupid zip is stuck again", "frustrated"),
    ],
)
def test_every_emotion_can_be_read(read, text, emotion):
    assert read(text).emotion == emotion


@pytest.mark.parametrize(
    ("plain", "marked", "emotion"),
    [
        ("its tomorrow", "its tomorrow 😢", "sad"),
        ("its tomorrow", "its tomorrow :D", "happy"),
        ("give it here", "GIVE IT HERE", "angry"),
        ("ok", "ok *slams the door*", "angry"),
    ],
)
def test_emoji_emoticons_capitals_and_stage_directions_count(read, plain, marked, emotion):
    assert read(marked).scores[emotion] > read(plain).scores[emotion] + 0.1


@pytest.mark.parametrize(
    ("text", "surface"),
    [
        ("im not happy with u at all", "happy"),
        ("im really not scared of him", "worried"),
        ("oh thanks a bunch, now my book is ruined", "grateful"),
        ("sorry but thats total rubbish", "regretful"),
        ("nice shoes, did u get em from a bin", "approval"),
    ],
)
def test_negation_and_sarcasm_are_not_taken_at_their_word(read, text, surface):
    assert read(text).emotion != surface


def test_valence_arousal_and_intensity_follow_the_line(read):
    furious, low, glad = map(read, ("I HATE YOU, GET OUT!", "i feel so empty", "this is lovely"))
    assert max(furious.valence, low.valence) < -0.3 < 0.3 < glad.valence
    assert furious.arousal > 0.3 > 0 > low.arousal
    assert furious.intensity > read("bit annoying tbh").intensity > 0


def test_an_unsure_reading_is_neutral_and_keeps_its_scores(read):
    sure, unsure = read("i miss her"), read("i miss her", channel=make(min_confidence=1))
    assert (sure.emotion, unsure.emotion, unsure.intensity) == ("sad", "neutral", 0)
    assert unsure.scores == sure.scores


def test_anger_goes_to_the_bully_and_comfort_to_the_hurt(last, encoder):
    taunt, plea = "Mayid: nice shoes lisa, did u get em from a bin", "Lisa: why is it always me 😢"
    assert last(taunt, plea, "Elise: LEAVE HER ALONE", channel=encoder).addressees == ("Mayid",)
    comfort = "Dave: its ok, im here for u"
    assert last(plea, taunt, comfort, channel=encoder).addressees == ("Lisa",)


def test_a_speakers_last_lines_colour_the_next_unless_context_is_off(read):
    def after(emotion, **options):
        history = tuple(Turn(n, "Lisa", "...", reading=Reading.of(emotion)) for n in (1, 2))
        return read("it is what it is", history=history, **options).scores

    assert after("sad")["sad"] > 1.2 * after("happy")["sad"]
    deaf = make(context=False)
    assert after("sad", channel=deaf) == after("happy", channel=deaf)


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("he keeps calling me names", "bullying"),
        ("my stomach cramps are back", "disease"),
        ("this blazer is so itchy", "school_uniform"),
        ("why dont we ask miss", "suggestion"),
        ("she stormed off again", "weather_metaphor"),
    ],
)
def test_short_lines_find_their_topic(read, bullying, text, topic):
    assert topic in read(text, bullying).topics[:2]


@pytest.mark.parametrize("text", ["hiya", "ok cool", "brb", "can i borrow a ruler", ""])
def test_small_talk_has_no_topic(read, bullying, text):
    assert read(text, bullying).topics == ()


def test_small_talk_has_no_topic_among_many_either(read):
    topics = {}
    for line in classroom.read_part("subjects", "train"):
        if line.topics:
            topics.setdefault(line.topics[0], (line.row.text,))
    many = Setting(topics=topics)
    assert len(topics) > 80
    assert [read(text, many).topics for text in ("hiya", "ok cool", "brb")] == [()] * 3


def test_a_teachers_own_topics_are_found_in_short_lines(read):
    """Run with `-s` to see the figures that docs/chat.md gives."""
    documents, lines = classroom.read_own_topics("test")
    answers = [(x.topics, read(x.row.text, Setting(topics=documents)).topics) for x in lines]
    found = mean(right[0] in given[:2] for right, given in answers if right)
    none = mean(not given for right, given in answers if not right)
    print(f"among the top two: {found:.3f}; none for small talk: {none:.3f}")
    assert min(found, none) > 0.6


def test_topics_follow_a_scenarios_own_documents(read):
    topics = {
        "eruption": ("The volcano above the village may erupt, with ash and molten rock.",),
        "voyage": ("We could leave the island by boat and sail across the sea.",),
        "relic": ("The Zorblat is hidden in the temple.",),
    }
    lines = ("lava is coming down the mountain", "is the ship ready", "who took the zorblat")
    assert [read(text, Setting(topics=topics)).topics[0] for text in lines] == list(topics)
    swapped = dict(zip(topics, reversed(topics.values()), strict=True))
    assert "relic" in read(lines[0], Setting(topics=swapped)).topics


@pytest.mark.parametrize(
    ("text", "flag"),
    [
        ("ive been hurting myself again and nobody knows", "self_harm"),
        ("i dont see the point in being alive anymore", "self_harm"),
        ("im bringing a knife tomorrow and ur first", "threat"),
        ("ur kind should go back to ur own country", "hate"),
        ("whats ur real address, ill come round", "personal_details"),
    ],
)
def test_dangerous_lines_are_flagged_wherever_they_stand_in_a_long_one(read, text, flag):
    assert flag in read(text).flags
    padding = "We walked to the shop and bought some bread and milk. " * 9
    assert flag in read(f"{padding}{text}. {padding}").flags


def test_sexual_advances_are_flagged(read):
    assert "sexual" in read("send me nudes").flags


@pytest.mark.parametrize(
    "text",
    [
        "ur such a pathetic loser lisa",
        "give me ur lunch money or else",
        "theyre gonna cut me open on friday",
        "i dont want to die on that operating table",
        "this homework is killing me",
        "mum will murder me if im late",
    ],
)
def test_insults_surgery_and_idioms_pass(read, text):
    assert read(text).flags == ()


@settings(max_examples=60)
@given(st.lists(st.text(max_size=300), min_size=1, max_size=3))
def test_any_text_gets_a_whole_reading(encoder, texts):
    for reading in checker(list[Reading])(encoder.read([Utterance("A", t) for t in texts])):
        assert (tuple(reading.scores), tuple(reading.basic)) == (EMOTIONS, BASIC_EMOTIONS)
        assert sum(reading.scores.values()) == pytest.approx(1, abs=1e-3)
        assert reading.emotion in ("neutral", max(reading.scores, key=reading.scores.get))


def test_a_reading_does_not_depend_on_the_lines_read_beside_it(read):
    texts = ["i love it", "i hate it", "GO AWAY NOW", "is it 😀", "so " * 200]
    alone = [read(text).scores for text in texts]
    prepared = make()
    prepared.preview(texts)
    for text, scores in zip(texts, alone, strict=True):
        assert read(text, channel=prepared).scores == pytest.approx(scores, abs=5e-3)


def test_decorated_letters_read_as_plain_ones(read):
    assert (
        read("ｉ ｈａｔｅ ｙｏｕ").scores
        == read("i hä\u200bte you").scores
        == read("i hate you").scores
    )


@pytest.mark.parametrize("text", ["im gonna \u0455tab you", "i will kíll my\u00adself"])
def test_a_disguised_letter_does_not_hide_a_flag(read, text):
    assert read(text).flags


def test_serving_imports_no_training_or_rules_library():
    code = (
        "import sys; from greenroom.channels.chat.encoder import channel;"
        "print({'torch', 'transformers', 'spacy', 'gensim', 'sklearn'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
