import pytest

from greenroom.affect.vocabulary import EMOTIONS
from greenroom.language.normalise import normalise

EXAMPLES = {
    "neutral": ["the bell goes at ten", "i mean the blue one", "see you at 3:30 (room 4)"],
    "approval": ["gud idea", "ur right", "*claps*", "👍🏽"],
    "disapproval": ["thats not fair", "stop sulking", "*shakes her head*"],
    "angry": ["stfu", "ur such a looser", "*slams the door*", ">:(", "GIVE IT BACK NOW"],
    "grateful": ["thx ur the best", "thanksss"],
    "regretful": ["soz", "i shouldn’t have said it"],
    "happy": ["yayyy", "hahahah", "im so glad", ":D"],
    "sad": ["no1 likes me", "ok:(", "😭😭", "[sobs]", "im so useless"],
    "worried": ["im scaaared", "what if it goes wrong"],
    "caring": ["r u ok", "dont worry", "*hugs lisa*", "<3"],
    "surprised": ["omg", "*gasps*"],
    "disgusted": ["ewww", "🤮"],
    "confused": ["i dont get it", "huh"],
    "shy": ["*blushes*", "erm hello"],
    "frustrated": ["ffs", "im fed up", "oh great, another test"],
}


@pytest.mark.parametrize("emotion", EMOTIONS)
def test_every_emotion_has_cues(last, emotion):
    found = {text: last(f"Dave: {text}").emotion for text in EXAMPLES[emotion]}
    assert found == dict.fromkeys(found, emotion)


@pytest.mark.parametrize(
    ("text", "emotion"),
    [
        ("im not happy", "sad"),
        ("that isnt a good idea", "disapproval"),
        ("im not sorry", "disapproval"),
        ("im not scared", "neutral"),
        ("i dont hate u", "neutral"),
        ("ur not stupid", "caring"),
        ("dont call her ugly", "disapproval"),
        ("ive never been so happy", "happy"),
        ("i cant stop crying", "sad"),
        ("not now, im scared", "worried"),
        ("i was scared but now im excited", "happy"),
    ],
)
def test_negation_and_its_reach(last, text, emotion):
    assert last(f"Dave: {text}").emotion == emotion


@pytest.mark.parametrize("text", ["he was furious", "mayid gets angry", "the door slams a lot"])
def test_what_others_feel_and_do_is_not_the_speakers_emotion(last, text):
    assert last(f"Dave: {text}").emotion == "neutral"


def test_emphasis_raises_intensity(last):
    texts = ["im a bit angry", "im angry", "im so angry", "im so angry!!", "IM SO ANGRY!!"]
    intensities = [last(f"Dave: {text}").intensity for text in texts]
    assert intensities == sorted(set(intensities))


def test_the_reason_names_the_cue_and_the_addressee(last):
    reason = last("Lisa: thx dave").reason
    assert reason == "Grateful: it says “thanks”. To Dave, called by name."


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("Ur sooo goood", "you are so good"),
        ("is that ur pen", "is that your pen"),
        ("ill be ill", "i will be ill"),
        ("ｗｈｙ dont u", "why do not you"),
        ("Dave’s here:)", "dave 's here 🙂"),
        ("https://x", "https , x"),
    ],
)
def test_chat_speak_becomes_plain_words(typed, plain):
    assert normalise(typed, known={"good"}).words == tuple(plain.split())
