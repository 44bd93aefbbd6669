"""Impressions in a room: what is logged, how avatars move, and what becomes of lines."""

import msgspec
import pytest

from greenroom.lab.rehearsal import Rehearsal
from greenroom.plugins import Fusion, Glimpse, Plugin, Pose, Reading
from greenroom.reports.transcripts import transcripts
from greenroom.room import commands as do
from greenroom.room import events as ev
from greenroom.room.senses import COUNTS_FOR, SHOWN_FOR
from greenroom.room.visibility import AUDIENCE, Viewer, reveal
from tests import props
from tests.props import only
from tests.room.restarts import Lagging, lagging, restart, saved

PHONE = "happy on 07700 900123"
WITHDRAW = do.Consent("mime", False)


@pytest.fixture(scope="module")
def company():
    return props.company(channels=("literal", "mime"))


def agreed(company):
    play = Rehearsal(company.catalogue.scenarios["lifelike"], company, ["Cat"])
    play.act("Ann", do.Consent("mime", True))
    return play


@pytest.fixture
def play(company):
    return agreed(company)


def show(play, emotion, gesture=None, seconds=0.0, seat=1):
    """One impression now, and then two a second."""
    for step in range(1 + int(2 * seconds)):
        play.wait(0.5 if step else 0)
        glimpse = Glimpse("mime", "3", Reading.of(emotion), 0.9, 0, gesture, ("mime",))
        play.room.sense(seat, glimpse)


def pose(play, role="Ann"):
    return play.room.state.scene.poses.get(role, Pose())


def last_reading(play):
    return only(ev.Read, play.log)[-1].reading


def test_the_avatar_follows_the_person_and_relaxes_when_impressions_stop(play):
    show(play, "disapproval", "folded_arms", seconds=3)
    assert (pose(play).emotion, pose(play).gesture) == ("disapproval", "folded_arms")
    play.wait(SHOWN_FOR + 0.1)
    assert pose(play) == Pose()
    assert only(ev.Sensed, play.log)[-1] == ev.Sensed(1, "Ann", "mime", None)


def test_a_persons_bearing_stirs_the_mood_which_fades_or_is_forgotten(company):
    for end in (lambda play: play.wait(600), lambda play: play.act("Ann", WITHDRAW)):
        play = agreed(company)
        for gesture in ("a", "b") * 3:
            show(play, "sad", gesture)
        play.wait(SHOWN_FOR + 0.1)
        assert (pose(play).emotion, pose(play).gesture) == ("sad", None)
        end(play)
        assert pose(play) == Pose()


def test_a_steady_or_flickering_face_does_not_fill_the_log(play):
    show(play, "happy", seconds=59)
    assert len(only(ev.Sensed, play.log)) == 6
    play.log.clear()
    for emotion in ("sad", "angry", "worried") * 10:
        play.wait(0.25)
        show(play, emotion)
    assert len(only(ev.Sensed, play.log)) == 8


def test_a_voice_that_joins_a_face_is_logged(play):
    for sources in (("face",), ("face", "voice")):
        play.room.sense(1, Glimpse("mime", "3", Reading.of("happy"), 0.9, sources=sources))
        play.wait(1)
    assert only(ev.Sensed, play.log)[-1].glimpse.sources == ("face", "voice")


def test_a_line_shows_until_the_bearing_changes(play):
    show(play, "happy", "clapping")
    play.say("Ann", "sad")
    show(play, "happy", "clapping", seconds=1)
    assert (pose(play).emotion, pose(play).gesture) == ("sad", "clapping")
    show(play, "surprised")
    assert pose(play).emotion == "surprised"


def test_a_line_is_fused_with_its_speaker_as_they_were_when_they_sent_it(play, company):
    dispatcher = lagging(play, company)
    show(play, "disapproval", "folded_arms")
    play.wait(1.5)
    play.say("Ann", "happy menace Ben")
    play.say("Ben", "happy")
    play.wait(30)
    show(play, "happy")
    dispatcher.finish()
    ann, ben = (read.reading for read in only(ev.Read, play.log))
    assert (ann.emotion, ann.irony, ann.flags) == ("disapproval", True, ("threat",))
    assert (ann.addressees, ann.topics) == (("Ben",), ("secret_topic",))
    assert (ann.channel, ann.version) == ("literal+mime", "7+3")
    assert [(c.channel, c.emotion, c.share, c.age, c.gesture) for c in ann.contributions] == [
        ("literal", "happy", 0, 0, None),
        ("mime", "disapproval", 1, 1.5, "folded_arms"),
    ]
    assert (ben.emotion, ben.irony, ben.contributions) == ("happy", False, ())


def test_an_old_impression_does_not_count(play):
    show(play, "sad")
    play.wait(COUNTS_FOR + 1)
    play.say("Ann", "hello")
    assert last_reading(play).contributions == ()


def test_an_impression_that_arrives_old_is_not_shown(play):
    play.room.sense(1, Glimpse("mime", "3", Reading.of("sad"), 0.9, COUNTS_FOR + 1, "clapping"))
    assert (only(ev.Sensed, play.log), pose(play)) == ([], Pose())


def test_a_held_line_keeps_the_impressions_of_its_own_moment(play):
    show(play, "sad")
    play.say("Ann", PHONE)
    play.wait(60)
    play.direct(do.Review(1, release=True))
    assert last_reading(play).irony


def test_a_correction_still_wins(play):
    show(play, "sad")
    play.act("Ann", do.Say("happy", "grateful"))
    assert pose(play).emotion == transcripts(play.log)[0].turns[0].reading.emotion == "grateful"


def test_withdrawing_takes_impressions_out_of_lines_not_yet_read(play, company):
    dispatcher = lagging(play, company)
    show(play, "sad", "touching_neck")
    dispatcher.finish()
    for text in ("happy being read", "happy in the queue", PHONE):
        play.say("Ann", text)
    play.act("Ann", WITHDRAW)
    withdrawn_at = len(play.log)
    play.direct(do.Review(1, release=True))
    play.say("Ann", "happy afterwards")
    dispatcher.finish()
    readings = [read.reading for read in only(ev.Read, play.log)]
    assert [(r.emotion, r.contributions) for r in readings] == [("happy", ())] * 4
    later = [p.poses["Ann"] for p in only(ev.Posed, play.log[withdrawn_at:]) if "Ann" in p.poses]
    assert {(each.emotion, each.gesture) for each in later} == {("happy", None)}


def test_impressions_stay_with_the_person_when_roles_change_hands(play):
    show(play, "angry", "hands_on_hips")
    play.direct(do.Assign("Ann", 2))
    assert pose(play).gesture is None
    play.say("Ann", "hello")
    assert last_reading(play).contributions == ()
    show(play, "angry", "hands_on_hips")
    show(play, "happy", "clapping", seat=2)
    assert (pose(play, "Ben").gesture, pose(play, "Ann").gesture) == ("hands_on_hips", None)


@pytest.mark.parametrize(
    "order", [do.Pause(), do.End(), do.Mute(1), do.GiveToAi("Ann"), do.StopSensing(1)]
)
def test_a_gesture_ends_at_once_when_sensing_must(play, order):
    show(play, "happy", "clapping")
    play.direct(order)
    show(play, "happy", "clapping")
    assert pose(play).gesture is None


def test_a_restart_ends_gestures_and_still_fuses_unread_lines(play, company):
    before = saved(play)
    dispatcher = lagging(play, company)
    show(play, "sad", "touching_neck")
    dispatcher.finish()
    play.say("Ann", "happy")
    restart(play, company, before, dispatcher := Lagging())
    dispatcher.finish()
    assert last_reading(play).irony
    assert pose(play).gesture is None


def test_only_the_director_learns_what_each_channel_gave(play):
    show(play, "sad")
    play.say("Ann", "happy")
    play.say("Ann", PHONE)

    def sent(viewer):
        events = [reveal(entry.event, viewer, play.room.state) for entry in play.log]
        return msgspec.json.encode(events).decode()

    for viewer in (AUDIENCE, Viewer(2)):
        assert "mime" not in sent(viewer)
    assert "mime" in sent(Viewer(1))
    for secret in ('"irony":true', '"share"', '"sad":1', '"glimpses":[{'):
        assert secret in sent(Viewer(director=True))
        assert secret not in sent(Viewer(1)) + sent(Viewer(2)) + sent(AUDIENCE)
    (turn,) = transcripts(play.log)[0].turns
    assert turn.reading == Reading("sad", 0.7)


class First(Fusion):
    def fuse(self, readings):
        return readings[0]


class Careless(First):
    def blend(self, words, glimpses):
        return Reading.of("shy")


class Broken(First):
    def blend(self, words, glimpses):
        raise RuntimeError


@pytest.mark.parametrize(
    ("fusion", "emotion"), [(First, "happy"), (Careless, "shy"), (Broken, "happy")]
)
def test_no_fusion_loses_a_flag(fusion, emotion):
    module = props.offering(fusions=[Plugin("other", lambda _: fusion())])
    play = agreed(props.company(module, channels=("literal", "mime"), fusion="other"))
    show(play, "sad")
    play.say("Ann", "happy menace")
    assert (last_reading(play).emotion, last_reading(play).flags) == (emotion, ("threat",))
