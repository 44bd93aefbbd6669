"""How the operator enables sensors."""

import subprocess
import sys
from itertools import takewhile

import pytest
from click.testing import CliRunner

from greenroom.cli import main
from greenroom.plugins import ChannelPlugin
from greenroom.plugins.catalogue import Catalogue, SetupError
from greenroom.plugins.company import Company
from greenroom.scenarios.schema import Use
from tests import props
from tests.stage.certificates import certify


def names(channels):
    return [channel.choice.plugin.name for channel in channels]


@pytest.fixture
def configure(tmp_path):
    def write(toml):
        (tmp_path / "data").mkdir()
        (tmp_path / "data/greenroom.toml").write_text(toml, encoding="utf-8")

    return write


def test_sensors_are_off_by_default_and_never_displace_the_chat_channel():
    company = Company(Catalogue([props.PROPS]))
    assert company.streams == {}
    company.enable([Use("mime")])
    for each in (company, props.company(channels=("mime",))):
        assert list(each.streams) == ["mime"]
        assert names(each.channels) == names(each.flagging) == ["encoder"]


def test_a_stream_channel_that_cannot_be_made_stops_the_start_up():
    def make(settings):
        raise OSError("the weights are cut short")

    plugin = ChannelPlugin("odd", make, biometric=True, signals=(props.MIME,))
    company = props.company(props.offering(channels=[plugin]), channels=("odd",))
    with pytest.raises(SetupError, match="channel 'odd' cannot start: the weights are cut short"):
        company.load_streams()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--sense", "gestures"], "no channel called 'gestures'"),
        (["--sense", "rules"], "reads lines, and not a sensor"),
        (["--sense", "gesture:features=all"], "settings of the channel 'gesture'"),
        (["--sense", "gesture", "--no-affect"], "cannot be used with --no-affect"),
        (["--key", __file__], "--key needs --cert"),
        (["--cert", __file__], "holds no certificate"),
    ],
)
def test_serve_says_what_is_wrong_before_it_starts(options, cause):
    result = CliRunner().invoke(main, ["serve", "--port", "0", "--no-browser", *options])
    assert result.exit_code != 0
    assert cause in result.output


def test_serve_says_that_sensors_are_on_and_why_that_matters(tmp_path, configure):
    configure('channels = ["keywords"]')
    certificate, key = certify(tmp_path)
    command = [sys.executable, "-m", "greenroom", "serve", "--port", "0", "--no-browser"]
    command += ["--sense", "gesture", "--cert", certificate, "--key", key]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            printed = "".join(takewhile(lambda line: "lawful" not in line, server.stdout))
        finally:
            server.kill()
    for said in ("https://127.0.0.1:", "Sensors are enabled: gesture.", "AI Act"):
        assert said in printed


@pytest.mark.parametrize(
    "command", [["annotate"], ["evaluate"], ["rehearse", "--scenario", "bullying", "--ai", "Dave"]]
)
def test_commands_that_read_lines_pass_over_a_sensor_that_lacks_its_extra(
    tmp_path, configure, monkeypatch, command
):
    monkeypatch.setitem(sys.modules, "cv2", None)
    configure('channels = ["face_voice", "keywords"]')
    file = tmp_path / "scene.csv"
    file.write_text("speaker,text,emotion\nLisa,I am so sad,sad\n", encoding="utf-8")
    result = CliRunner().invoke(main, [*command, str(file), "--json"])
    assert result.exit_code == 0, result.output
    assert "sad" in result.stdout

    for arguments, words in [
        (["serve", "--port", "0", "--no-browser"], "the extra `sense`"),
        (["annotate", str(file), "--channel", "face_voice"], "reads a sensor, and not lines"),
    ]:
        assert words in CliRunner().invoke(main, arguments).stderr
