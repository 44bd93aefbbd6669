import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from greenroom.plugins.catalogue import Catalogue
from greenroom.scenarios.loader import MAX_FILE_BYTES, ScenarioError, load_scenario

GOOD = """\
name: bus
title: The bus stop
premise: The bus is late.
roles:
  - name: Ann
    about: Impatient.
    briefing: You have an exam.
    relationships:
      Ben: 0.5
  - name: Ben
    about: Dreamy.
    briefing: You lost your pass.
    mood: drift
topics:
  travel: [The bus is never on time.]
lines:
  Ann:
    ask:
      - say: What time is it?
  Ben:
    ask:
      - say: Seen my pass?
    comfort:
      - say: It will come.
        feel: caring
"""


def write(folder, text, name="bus.yaml", **options):
    file = folder / name
    file.write_text(text, **{"encoding": "utf-8", **options})
    return file


@pytest.mark.parametrize(
    ("old", "new", "place", "cause"),
    [
        ("    about: Dreamy.\n", "", "10:5: roles > item 2", "missing required field `about`"),
        ("briefing: You have", "brefing: You have", "7:5: roles > item 1 > brefing", "unknown"),
        ("Ben: 0.5", "Ben: 5", "9:7: roles > item 1 > relationships > Ben", "<= 1"),
        ("Ben: 0.5", "Bob: 1", "9:7: roles > item 1 > relationships > Bob", "choose from: Ben"),
        ("name: Ben", "name: ann", "10:5: roles > item 2 > name", "two roles"),
        (
            "feel: caring",
            "feel: kind",
            "25:9: lines > Ben > comfort > item 1 > feel",
            "from: angry",
        ),
        ("    about: Dreamy.", "\tabout: Dreamy.", "11:1", "not tabs"),
        ("title: The bus stop", "title: A\nTitle: B", "3:1: Title", "unknown field"),
        ("mood: drift", "Look: {Skin: 9}", "13:12: roles > item 2 > look > skin", "from: 1, 2"),
        ("    comfort:", "    confort:", "23:5: lines > Ben > confort", "comfort"),
        ("mood: drift", "mood: drfit", "13:5: roles > item 2 > mood", "choose from: drift"),
        ("name: bus", "name: bullying", "1:1: name", "already called"),
        ("The bus is late.", "Late: again", "3:14", "not allowed"),
        ("It will come.", "*sighs", "24:14", "quotes"),
        ("title: The bus stop", "title: A\ntitle: B", "3:1", "duplicate key"),
        ("[The bus is never on time.]", "[" * 5000, "15:", "nested deeper"),
    ],
)
def test_a_mistake_is_reported_with_file_place_and_cause(tmp_path, old, new, place, cause):
    file = write(tmp_path, GOOD.replace(old, new))
    (problem,) = Catalogue(scenarios=[file]).problems
    assert f"{file}:{place}" in problem
    assert cause in problem


def test_a_folder_reads_like_one_file_and_mistakes_name_the_right_part(tmp_path):
    whole = load_scenario(write(tmp_path, GOOD))
    folder = tmp_path / "bus"
    folder.mkdir()
    head, lines = GOOD.split("lines:\n")
    write(folder, head, "scenario.yaml", encoding="utf-8-sig", newline="\r\n")
    write(folder, f"lines:\n{lines}", "Lines.YML")
    assert load_scenario(folder).digest == whole.digest
    write(folder, "lines: {Zed: {}}", "Lines.YML")
    with pytest.raises(ScenarioError, match=r"Lines.YML:1:9: lines > Zed"):
        load_scenario(folder)


@pytest.mark.parametrize("text", ["1984", "Yes", "no", "true", "2026-01-01", "null"])
def test_text_that_looks_like_something_else_stays_text(tmp_path, text):
    assert load_scenario(write(tmp_path, GOOD.replace("The bus stop", text))).title == text


def test_case_and_spacing_of_fixed_words_do_not_matter(tmp_path):
    clean = load_scenario(write(tmp_path, GOOD.replace("comfort:", "side_with:")))
    typed = GOOD.replace("comfort:", "Side with:").replace("feel: caring", "Feel: CARING")
    assert load_scenario(write(tmp_path, typed.replace("title: ", "Title:\xa0"))) == clean


def test_files_that_cannot_be_read_say_why(tmp_path):
    with pytest.raises(ScenarioError, match="save it as UTF-8"):
        load_scenario(write(tmp_path, GOOD, encoding="utf-16"))
    with pytest.raises(ScenarioError, match="larger than the limit"):
        load_scenario(write(tmp_path, "#" * (MAX_FILE_BYTES + 1)))


@settings(max_examples=300)
@given(
    st.integers(0, len(GOOD)), st.integers(0, 12), st.text("-:[]{}&*!?|>#'\"\n\t 1aé\0", max_size=5)
)
def test_any_damage_gives_a_scenario_or_a_clear_error(tmp_path_factory, start, length, inserted):
    file = write(tmp_path_factory.getbasetemp(), GOOD[:start] + inserted + GOOD[start + length :])
    try:
        assert load_scenario(file).roles
    except ScenarioError as error:
        assert str(error).startswith(str(file))
