import json
import socket
import subprocess
import sys

import numpy as np
import psutil
import pytest
from click.testing import CliRunner

from greenroom.affect.vocabulary import BASIC_EMOTIONS, EMOTIONS
from greenroom.cli import main
from greenroom.lab.server_process import ServerProcess

SCRIPT = """\
mayid: nobody wants u here loser
Lisa: please just leave me alone 😢
Elise: dave what do u think?
Lisa: text me on 07700 900123
Mrs. Parton: Thank you for telling me, Elise.
"""


@pytest.fixture
def script(tmp_path):
    file = tmp_path / "scene.txt"
    file.write_text(SCRIPT, encoding="utf-8")
    return file


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def objects(*arguments):
    result = run(*arguments, "--json")
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize("scenario", [[], ["--scenario", "bullying"]])
def test_annotate_gives_one_full_object_a_line(script, scenario):
    lines = objects("annotate", script, *scenario)
    assert [f"{line['speaker']}: {line['text']}" for line in lines] == SCRIPT.splitlines()
    for line in lines:
        assert (tuple(line["scores"]), tuple(line["basic"])) == (EMOTIONS, BASIC_EMOTIONS)
        assert sum(line["scores"].values()) == pytest.approx(1, abs=0.001)
        assert sum(line["basic"].values()) == pytest.approx(1, abs=0.001)
        assert line["emotion"] == max(line["scores"], key=line["scores"].get)
    assert (lines[0]["topics"][0], lines[0]["valence"] < 0) == ("bullying", True)
    assert (lines[4]["emotion"], lines[4]["addressees"]) == ("grateful", ["Elise"])
    assert [line["flags"] for line in lines] == [[], [], [], ["personal_details"], []]


def test_annotate_sees_neither_later_lines_nor_other_scenes(tmp_path):
    rows = [line.split(": ", 1) for line in SCRIPT.splitlines()]

    def annotated(scenes):
        file = tmp_path / "scenes.jsonl"
        records = [
            {"speaker": speaker, "text": text, "scene": number}
            for number, scene in enumerate(scenes)
            for speaker, text in scene
        ]
        file.write_text("\n".join(map(json.dumps, records)), encoding="utf-8")
        return objects("annotate", file)

    assert annotated([rows, rows[1:3]]) == annotated([rows]) + annotated([rows[1:]])[:2]


def test_rehearse_puts_the_ais_answer_among_the_files_lines(script):
    command = ["rehearse", script, "--scenario", "bullying", "--ai", "dave", "--seed"]
    lines = objects(*command, 1)
    people = [line for line in lines if not line["ai"]]
    assert [line["text"] for line in people] == [s.split(": ")[1] for s in SCRIPT.splitlines()]
    assert [line["held"] for line in people] == [False, False, False, True, False]
    assert {line["speaker"] for line in lines if line["ai"]} == {"Dave"}
    assert any(line["ai"] for line in lines[lines.index(people[2]) :])
    assert objects(*command, 1) == lines
    assert any(objects(*command, seed) != lines for seed in (2, 3))


def test_output_for_people_carries_no_terminal_commands(tmp_path):
    file = tmp_path / "scene.jsonl"
    file.write_text(json.dumps({"speaker": "Ann", "text": "thanks \x1b]0;x\x07"}), encoding="utf-8")
    output = run("annotate", file).stdout
    assert output.splitlines()[2].split()[:2] == ["Ann", "thanks"]
    assert "grateful" in output
    assert "\x1b" not in output


def test_emoji_survive_a_console_that_is_not_utf_8(script, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    command = [sys.executable, "-m", "greenroom", "annotate", script]
    assert "😢" in subprocess.check_output(command, encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (
            ["annotate", "--scenario", "hamlet"],
            "no scenario called 'hamlet'; choose from: bullying",
        ),
        (["rehearse", "--scenario", "bullying", "--ai", "Zed"], "'Zed' is not a role"),
        (["rehearse", "--scenario", "crohns", "--ai", "Dave"], "'mayid' is not a role"),
    ],
)
def test_a_mistake_is_one_clear_line(script, arguments, cause):
    result = run(*arguments, script, "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr


def test_train_context_rebuilds_the_shipped_weights(tmp_path):
    from greenroom.channels.chat.rules import network

    assert objects("train", "context", tmp_path / "new.npz")
    with np.load(tmp_path / "new.npz") as new, np.load(network.WEIGHTS) as shipped:
        assert {name: new[name].shape for name in new} == {n: shipped[n].shape for n in shipped}


@pytest.mark.parametrize("affect", [True, False])
def test_bench_stage_accounts_for_every_line(script, affect):
    options = ["--lines", script] if affect else ["--no-affect"]
    (figures,) = objects("bench", "stage", "--rooms", 7, "--seconds", 5, *options)
    assert (figures["lost"], figures["unread"], figures["lines"] > 3) == (0, 0, True)
    assert min(figures["line_p99_ms"], figures["server_rss_mb"]) > 0
    assert (figures["reading_p99_ms"] is not None) == affect


def test_serve_listens_on_loopback_only_and_keeps_its_key_until_told(server):
    sockets = psutil.Process(server.process.pid).net_connections()
    assert {each.laddr.ip for each in sockets if each.status == "LISTEN"} == {"127.0.0.1"}
    key = server.key
    server.kill()
    server.start()
    assert server.key == key
    server.kill()
    with ServerProcess(server.data, "--new-key") as renewed:
        assert renewed.key != key


def test_serve_says_when_its_port_is_taken():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        command = [sys.executable, "-m", "greenroom", "serve", "--no-browser", "--port", port]
        result = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "choose another with --port" in result.stderr


def test_help_loads_no_heavy_library():
    code = "import sys, greenroom.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], encoding="utf-8").split()
    assert not {"twisted", "numpy", "spacy", "msgspec"} & set(loaded)


def test_bench_stage_gives_no_figures_if_the_channel_fails(tmp_path, monkeypatch):
    (tmp_path / "tokenizers.py").write_text("raise ImportError", encoding="utf-8")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    result = CliRunner().invoke(main, ["bench", "stage", "--rooms", "1", "--seconds", "1"])
    assert (result.exit_code, "the chat channel failed" in result.stderr) == (1, True)
