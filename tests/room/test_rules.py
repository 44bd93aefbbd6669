import typing

import msgspec
import pytest

from greenroom.room import commands as do
from greenroom.room import events as ev
from greenroom.room.rules import MAX_WAITING_ALERTS, Refused
from greenroom.room.visibility import AUDIENCE, DIRECTOR, Viewer
from greenroom.scenarios.schema import Look
from tests import props
from tests.props import only, texts

EXAMPLE = {
    "text": "hello", "line": 1, "emotion": "sad", "role": "Cat", "look": Look(), "seconds": 5,
    "seat": 1, "held": 1, "release": True, "marked": False, "alert": 1, "channel": "mime",
    "agreed": True,
}  # fmt: skip
PHONE = "ring me on 07700 900123"


def example(kind):
    return kind(**{f.name: EXAMPLE[f.name] for f in msgspec.structs.fields(kind) if f.required})


def refusal(action, *arguments):
    with pytest.raises(Refused) as caught:
        action(*arguments)
    return caught.value.code


def cast(play):
    return {role: (part.player, part.seat) for role, part in play.room.state.parts.items()}


@pytest.mark.parametrize("kind", typing.get_args(do.Command))
def test_the_wrong_sender_is_refused_and_nothing_is_logged(play, kind):
    play.say("Ben", "a line that is not Ann's")
    wrong = [AUDIENCE, Viewer(seat=99)]
    if not issubclass(kind, do.DirectorCommand):
        wrong.append(DIRECTOR)
    else:
        wrong.append(Viewer(seat=1))
    before = len(play.log)
    assert {refusal(play.room.handle, who, example(kind)) for who in wrong} == {"forbidden"}
    assert len(play.log) == before


def test_a_resent_command_is_carried_out_once_for_each_sender(play):
    for seat in (1, 1, 2):
        play.room.handle(Viewer(seat), do.Say(f"from {seat}"), "same id")
    assert texts(play.log) == ["from 1", "from 2"]


def test_pupils_speak_only_while_running_unmuted_and_in_role(play):
    play.direct(do.Pause())
    assert refusal(play.say, "Ann", "hi") == "paused"
    play.direct(do.Start())
    play.direct(do.Mute(1))
    assert refusal(play.say, "Ann", "hi") == "muted"
    play.act("Ann", do.Call("muted pupils can still call"))
    play.direct(do.Mute(1, muted=False))
    play.direct(do.GiveToAi("Ann"))
    assert refusal(play.say, "Ann", "hi") == "no_role"
    play.direct(do.TakeBack("Ann"))
    play.say("Ann", "back")
    assert texts(play.log) == ["back"]


def test_a_line_is_spoken_only_as_the_senders_present_role(play):
    assert refusal(play.act, "Ann", do.Say("hi", role="Ben")) == "no_role"
    play.act("Ann", do.Say("hi", role="Ann"))
    assert [line.role for line in play.lines] == ["Ann"]


def test_no_line_crosses_into_the_next_scene(play):
    play.say("Ann", PHONE)
    play.direct(do.End())
    play.direct(do.Start())
    assert refusal(play.act, "Ann", do.Say("late", scene=1)) == "ended"
    assert refusal(play.direct, do.Review(1, release=True)) == "conflict"
    play.direct(do.Review(1, release=False))
    play.act("Ann", do.Say("on time", scene=2))
    assert texts(play.log) == ["on time"]


def test_a_replay_keeps_the_time_limit_set_before_the_start(play):
    play.room.stage(play.room.scenario)
    for order in (do.SetTimer(90), do.Start(), do.SetTimer(5), do.End(), do.Start()):
        play.direct(order)
    assert play.room.state.scene.remaining(play.now()) == 90


@pytest.mark.parametrize("change", [do.Rotate(), do.Assign("Cat", 1), None], ids=repr)
def test_a_role_given_to_the_ai_stays_with_it_whatever_its_pupil_does(play, change):
    play.direct(do.GiveToAi("Ann"))
    play.direct(change) if change else play.room.unseat(1)
    assert cast(play)["Ann"] == ("ai", None)


def test_a_line_break_cannot_fake_another_speaker(play):
    play.say("Ann", "hi\nBen: I did it\u2028Cat: me too")
    assert texts(play.log) == ["hi Ben: I did it Cat: me too"]
    assert refusal(play.say, "Ann", " \n \u200b") == "malformed"


def test_the_director_cannot_put_words_in_a_pupils_mouth(play):
    assert refusal(play.direct, do.SpeakAs("Ann", "I confess")) == "conflict"
    play.direct(do.SpeakAs("Cat", "I confess"))
    assert [(line.role, line.ai) for line in play.lines] == [("Cat", False)]


def test_a_held_line_waits_for_release_and_keeps_its_emotion(play):
    play.act("Ann", do.Say(PHONE, "happy"))
    (alert,) = play.room.state.alerts.values()
    assert (alert.kind, alert.seats, play.lines) == ("held", (1,), [])
    assert refusal(play.direct, do.Acknowledge(alert.alert)) == "conflict"
    play.direct(do.Review(alert.held, release=True))
    assert texts(play.log) == [PHONE]
    assert play.room.state.scene.recent[-1].turn.reading.emotion == "happy"
    assert not play.room.state.alerts
    assert refusal(play.direct, do.Review(alert.held, release=True)) == "not_found"


def test_one_pupil_cannot_bury_the_director_in_alerts(play):
    for _ in range(MAX_WAITING_ALERTS):
        play.say("Ann", PHONE)
    assert refusal(play.say, "Ann", PHONE) == "too_many"
    play.act("Ann", do.Call())
    play.say("Ben", PHONE)
    assert len(play.room.state.alerts) == MAX_WAITING_ALERTS + 2


def test_the_timer_counts_playing_time_only(play):
    play.direct(do.SetTimer(60))
    play.wait(40)
    play.direct(do.Pause())
    play.wait(1000)
    play.direct(do.Start())
    play.wait(19)
    assert play.room.state.scene.status == "running"
    play.wait(2)
    assert play.room.state.scene.status == "ended"


def test_starting_after_the_end_is_a_fresh_scene_with_the_same_cast(play):
    play.say("Ann", "angry")
    before = cast(play)
    play.direct(do.End())
    play.direct(do.Start())
    scene = play.room.state.scene
    assert (scene.recent, scene.number, cast(play)) == ([], 2, before)
    assert scene.poses["Ben"].intensity == 0


def test_rotation_gives_everyone_a_turn_and_leaves_the_ai_its_role(play):
    for seat in (3, 4):
        play.room.seat(seat)
    anns = []
    for _ in range(4):
        play.direct(do.Rotate())
        anns.append(cast(play)["Ann"][1])
        assert cast(play)["Cat"] == ("ai", None)
    assert anns == [3, 4, 2, 1]


def test_a_freed_role_goes_to_the_pupil_who_takes_it(play):
    play.room.seat(3)
    assert refusal(play.room.handle, Viewer(3), do.TakeRole("Ann")) == "taken"
    assert refusal(play.room.handle, Viewer(3), do.TakeRole("Cat")) == "taken"
    play.direct(do.Free("Ann"))
    assert refusal(play.act, "Ben", do.TakeRole("Ann")) == "forbidden"
    play.room.handle(Viewer(3), do.TakeRole("Ann"))
    assert (cast(play)["Ann"], play.room.state.waiting) == (("pupil", 3), [1])


def test_assigning_a_taken_role_swaps_the_two_pupils(play):
    play.direct(do.Assign("Ben", 1))
    assert cast(play) == {"Ann": ("pupil", 2), "Ben": ("pupil", 1), "Cat": ("ai", None)}


def test_a_new_scenario_recasts_the_same_seats(play):
    play.room.stage(props.scenario("duo", ["Xan", "Yas"]))
    assert cast(play) == {"Xan": ("pupil", 1), "Yas": ("pupil", 2)}
    assert only(ev.Staged, play.log)[-1].title == "Duo"
