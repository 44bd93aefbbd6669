from greenroom.room import alerts
from greenroom.room import commands as do


def open_alerts(play):
    return [(alert.kind, alert.seats) for alert in play.room.state.alerts.values()]


def acknowledge_all(play):
    for number in list(play.room.state.alerts):
        play.direct(do.Acknowledge(number))


def test_a_stall_is_reported_once_until_somebody_speaks_again(play):
    play.wait(alerts.STALLED_AFTER - 1)
    assert open_alerts(play) == []
    play.wait(2)
    assert open_alerts(play) == [("stalled", (1, 2))]
    acknowledge_all(play)
    play.wait(1000)
    assert open_alerts(play) == []
    play.say("Ann", "oh")
    play.wait(alerts.STALLED_AFTER + 1)
    assert open_alerts(play) == [("stalled", (1, 2))]


def test_a_pause_is_not_a_stall(play):
    play.direct(do.Pause())
    play.wait(1000)
    play.direct(do.Start())
    play.wait(10)
    assert open_alerts(play) == []


def test_muting_everyone_is_not_a_stall(play):
    for seat in (1, 2):
        play.direct(do.Mute(seat))
    play.wait(1000)
    assert open_alerts(play) == []


def test_a_pupil_who_says_nothing_while_others_play_is_named_once(play):
    for _ in range(20):
        play.say("Ann", "and another thing")
        play.wait(20)
    assert open_alerts(play) == [("silent", (2,))]


def test_a_muted_pupil_is_not_called_silent(play):
    play.direct(do.Mute(2))
    for _ in range(20):
        play.say("Ann", "and another thing")
        play.wait(20)
    assert open_alerts(play) == []


def test_a_run_of_hostile_lines_overheats_but_a_quarrel_does_not(play):
    for _ in range(10):
        play.say("Ann", "angry")
        play.say("Ben", "sad")
    assert open_alerts(play) == []
    for _ in range(3):
        play.say("Ann", "angry")
        play.say("Ben", "disgusted")
    assert open_alerts(play) == [("overheated", (1, 2))]
    acknowledge_all(play)
    play.say("Ann", "angry")
    assert open_alerts(play) == []


def test_calls_and_flags_name_the_seat_and_outlive_the_scene(play):
    play.act("Ben", do.Call())
    play.say("Ann", "a menace")
    play.direct(do.End())
    play.direct(do.Start())
    assert open_alerts(play) == [("call", (2,)), ("flagged", (1,))]
