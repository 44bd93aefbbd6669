from pathlib import Path

import pytest

from greenroom.plugins import ChannelPlugin, Plugin, hooks
from greenroom.plugins.catalogue import Catalogue, SetupError
from greenroom.plugins.company import Company, Config
from greenroom.plugins.dispatcher import run_inline
from greenroom.plugins.guard import Health
from greenroom.plugins.streams import StreamReader
from tests import props

HOOKS = [name for name in vars(hooks) if name.startswith("greenroom_")]


def install(folder, monkeypatch, name, source):
    """Lay out a package as an installer would."""
    (folder / f"{name}.py").write_text(source, encoding="utf-8")
    info = folder / f"{name}-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text(f"Name: {name}\nVersion: 1\n", encoding="utf-8")
    (info / "entry_points.txt").write_text(f"[greenroom]\n{name} = {name}\n", encoding="utf-8")
    monkeypatch.syspath_prepend(folder)


def test_greenroom_fills_every_hook_itself():
    catalogue = Catalogue()
    assert catalogue.problems == []
    assert all(catalogue.plugins.values())
    assert set(catalogue.scenarios) >= {"bullying", "crohns"}


@pytest.mark.parametrize("hook", HOOKS)
def test_every_hook_is_documented(hook):
    assert f"`{hook}`" in (Path(__file__).parents[2] / "docs/plugins.md").read_text("utf-8")


def test_the_documented_example_installs_and_reads_a_line(tmp_path, monkeypatch):
    page = (Path(__file__).parents[2] / "docs/plugins.md").read_text("utf-8")
    install(tmp_path, monkeypatch, "shouting", page.split("```python\n")[1].split("```")[0])
    from greenroom.corpora.transcripts import Row
    from greenroom.lab.annotation import annotate

    company = Company(Catalogue(), Config(("shouting",)))
    lines = annotate([Row("Ann", "GO AWAY"), Row("Ben", "ok")], company)
    assert [line.emotion for line in lines] == ["angry", "neutral"]


def test_the_documented_stream_channel_installs_and_reads_frames(tmp_path, monkeypatch):
    page = (Path(__file__).parents[2] / "docs/plugins.md").read_text("utf-8")
    install(tmp_path, monkeypatch, "pulse", page.split("```python\n")[2].split("```")[0])
    pulse = Company(Catalogue(), Config(("pulse",))).streams["pulse"]
    reader, (kind,) = StreamReader(pulse, Health(strict=True), "Ann"), pulse.signals

    resting = run_inline(reader.read([(kind, 0.0, bytes([70])), (kind, 1.0, b"")]))
    assert resting.glimpse is None
    assert "a pulse is one byte" in resting.fault
    racing = run_inline(reader.read([(kind, 2.0, bytes([110]))])).glimpse
    assert (racing.channel, racing.reading.emotion) == ("pulse", "worried")


@pytest.mark.parametrize(
    ("name", "source", "cause"),
    [
        ("unimportable", "import missing_library", "missing_library"),
        ("raising", "@hookimpl\ndef greenroom_moods(): 1 / 0", "ZeroDivisionError"),
        ("nonsensical", "@hookimpl\ndef greenroom_moods(): return [3]", "must give Plugin"),
        ("misspelt", "@hookimpl\ndef greenroom_modes(): return []", "greenroom_modes"),
        ("squatting", "@hookimpl\ndef greenroom_moods(): return [Plugin('drift', 0)]", "is taken"),
    ],
)
def test_a_broken_package_is_reported_and_harms_no_other(
    tmp_path, monkeypatch, name, source, cause
):
    install(tmp_path, monkeypatch, name, f"from greenroom.plugins import *\n{source}")
    catalogue = Catalogue()
    (problem,) = catalogue.problems
    assert name in problem
    assert cause in problem
    assert callable(catalogue.plugins["mood"]["drift"].make)


@pytest.mark.parametrize(
    ("toml", "cause"),
    [
        ('channels = ["rulez"]', "no channel called 'rulez'; choose from: encoder, rules"),
        ('fusion = {use = "weighted", settings = {wieghts = {}}}', "unknown field `wieghts`"),
        ('fusion = {use = "weighted", settings = {weights = {rules = -1}}}', "> 0"),
        ('chanels = ["rules"]', "greenroom.toml: Object contains unknown field `chanels`"),
        ("channels = [", "greenroom.toml"),
    ],
)
def test_settings_are_checked_at_start_up(tmp_path, toml, cause):
    file = tmp_path / "greenroom.toml"
    file.write_text(toml, encoding="utf-8")
    with pytest.raises(SetupError) as caught:
        Company(Catalogue(), Config.read(file))
    assert cause in str(caught.value)


def test_a_biometric_channel_cannot_be_switched_on_for_everyone():
    module = props.offering(channels=[ChannelPlugin("face", lambda _: None, biometric=True)])
    with pytest.raises(SetupError, match="biometric"):
        props.company(module, channels=("face",))


def test_a_channel_must_say_whether_it_is_biometric():
    catalogue = Catalogue([props.offering(channels=[Plugin("vague", lambda _: None)])])
    assert "vague" not in catalogue.plugins["channel"]
