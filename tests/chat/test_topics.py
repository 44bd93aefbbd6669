import pytest

from greenroom.channels.chat.rules.topics import topic_space
from greenroom.channels.chat.topic_cache import CACHED_SCENARIOS
from greenroom.plugins import Setting

LINES = {
    "bullying": "quit teasing the poor kid",
    "disease": "will the surgery hurt",
    "family_care": "my parents would help",
    "food_choice": "is the curry too spicy",
    "school_lunch": "whats in ur lunchbox",
    "school_uniform": "wheres ur tie",
    "suggestion": "how about we leave",
    "disagreement": "thats just not true",
    "cooking_metaphor": "he is simmering with rage",
    "family_metaphor": "hes like a brother to me",
    "weather_metaphor": "theres a storm coming",
    "farm_metaphor": "u lot are all sheep",
    "ideas_metaphor": "it never crossed my mind",
}


@pytest.mark.parametrize("scenario", ["bullying", "crohns"])
def test_short_lines_find_each_bundled_topic(last, request, scenario):
    setting = request.getfixturevalue(scenario)
    assert set(setting.topics) == set(LINES)
    found = {topic: last(f"Dave: {line}", setting=setting).topics for topic, line in LINES.items()}
    assert {topic: topics for topic, topics in found.items() if topic not in topics[:2]} == {}


@pytest.mark.parametrize("text", ["hiya", "what time is it", "did u see the match", "brb", "zxq"])
def test_small_talk_has_no_topic(last, text):
    assert last(f"Dave: {text}").topics == ()


def test_a_scenarios_own_documents_are_followed(last):
    topics = {"space": ("Rockets orbit the moon. A rocket needs fuel.",), "sea": ("Whales swim.",)}
    assert last("Dave: is the rocket ready", setting=Setting(topics=topics)).topics == ("space",)


def test_a_topic_without_usable_words_is_never_found(last):
    assert last("Dave: hello the", setting=Setting(topics={"empty": ("the ...",)})).topics == ()


def test_spaces_are_kept_by_key_and_old_ones_are_dropped():
    def space(key):
        return topic_space(Setting(topics={"sea": ("Whales swim.",)}, topics_key=key))

    first = space("first")
    assert space("first") is first
    for other in range(CACHED_SCENARIOS):
        space(str(other))
    assert space("first") is not first
