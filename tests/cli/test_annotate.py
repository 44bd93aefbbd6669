import codecs
import csv
import io
import json
import os
import subprocess
import sys

import pytest
from rich.cells import cell_len

LITERAL = ("--channel", "literal")
LINES = [
    {"scene": "1", "speaker": "Ann", "text": 'so sad, "Ben"\nreally 😢'},
    {"scene": "1", "speaker": "=Ben", "text": " =1+1"},
    {"scene": "2", "speaker": "Mrs Featherstonehaugh", "text": "-_- menace " + "😢" * 40},
    {"scene": "2", "speaker": "Cat", "text": "disapproval " + "and so on " * 12},
]


@pytest.fixture
def scene(saved):
    return saved("scene.jsonl", "\n".join(map(json.dumps, LINES)))


def test_the_table_fits_80_columns_and_loses_no_word(greenroom, scene):
    table = greenroom("annotate", scene, *LITERAL).stdout
    assert max(map(cell_len, table.splitlines())) <= 80
    assert (table.count("😢"), table.split().count("and")) == (41, 12)
    assert all(part in table for part in ("Scene: 2", "FLAGGED threat", "disapproval 100%"))


@pytest.mark.parametrize(("name", "separator"), [("out.CSV", ","), ("out.tsv", "\t")])
def test_a_spreadsheet_opens_as_utf_8_and_runs_no_formula(greenroom, scene, name, separator):
    output = scene.with_name(name)
    assert greenroom("annotate", scene, *LITERAL, "--output", output).output == ""
    content = output.read_bytes()
    assert content.startswith(codecs.BOM_UTF8)
    text = io.StringIO(content.decode("utf-8-sig"), newline="")
    rows = list(csv.DictReader(text, delimiter=separator))
    assert [row["text"][:6] for row in rows] == ["so sad", "' =1+1", "'-_- m", "disapp"]
    assert (rows[0]["text"], rows[1]["speaker"]) == (LINES[0]["text"], "'=Ben")
    last = [rows[3][key] for key in ("scene", "valence", "score_disapproval", "basic_angry")]
    assert last == ["2", "-0.45", "1.0", "1.0"]
    # Corrected in a spreadsheet, it is a labelled transcript.
    scored, _ = greenroom.json("evaluate", output, *LITERAL)
    assert (scored["lines"], scored["measures"]["accuracy"]["value"]) == (4, 1)


@pytest.mark.parametrize(("name", "flags"), [("a.jsonl", ["--json"]), ("a.csv", ["--format=csv"])])
def test_a_file_holds_what_standard_output_would(greenroom, scene, name, flags):
    greenroom("annotate", scene, *LITERAL, "-o", scene.with_name(name))
    printed = greenroom("annotate", scene, *LITERAL, *flags).stdout_bytes
    assert scene.with_name(name).read_bytes() == printed


def test_rows_above_a_mistake_reach_the_file(greenroom, saved):
    file = saved("scene.txt", "Ann: hi\nBen: hello\nno speaker\nAnn: bye\n")
    result = greenroom("annotate", file, *LITERAL, "-o", file.with_name("out.jsonl"))
    assert (result.exit_code, "scene.txt:3" in result.stderr) == (1, True)
    assert len(file.with_name("out.jsonl").read_bytes().splitlines()) == 2


def test_neither_the_input_nor_a_good_output_is_lost_to_a_slip(greenroom, scene, saved):
    before = scene.read_bytes()
    os.link(scene, scene.with_name("alias.csv"))
    for output in (scene, scene.with_name("alias.csv")):
        assert "is the transcript itself" in greenroom("annotate", scene, "-o", output).stderr
    assert greenroom("annotate", saved("bad.csv", "a,b\n"), *LITERAL, "-o", scene).exit_code == 1
    assert scene.read_bytes() == before


def test_a_coloured_log_loses_no_line_and_an_empty_file_is_pointed_out(greenroom, saved):
    file = saved("log.txt", "\x1b[1;31m[10:31] Ann: hi\x1b[0m\nBen: hello\n")
    assert [line["text"] for line in greenroom.json("annotate", file, *LITERAL)] == ["hi", "hello"]
    result = greenroom("annotate", saved("empty.txt", ""), *LITERAL, "--json")
    assert (result.exit_code, result.stdout, "no lines" in result.stderr) == (0, "", True)


def test_channels_are_fused_and_take_settings(greenroom, saved):
    file = saved("scene.txt", "Ann: sad angry happy !threat\n")
    deaf = 'parrot:deaf_to=["sad", "angry"], flags=false'
    (line,) = greenroom.json("annotate", file, *LITERAL, "--channel", deaf)
    assert (line["scores"]["sad"], line["scores"]["happy"], line["flags"]) == (0.5, 0.5, [])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--channel", "rulez"], "no channel called 'rulez'; choose from:"),
        (["--channel", "parrot:flags"], "KEY=VALUE"),
        (["--channel", "parrot:flags=perhaps"], "Expected `bool`"),
        (["--channel", "parrot:flag=true"], "unknown field `flag`"),
        (["--channel", "parrot:deaf_to=[sad]"], "the value of deaf_to"),
        (["-o", "out.xlsx"], "end out.xlsx in .csv"),
        (["--json", "--format", "csv"], "either --json or --format csv"),
        ([*LITERAL, "-o", "no/such/folder.csv"], "No such file"),
    ],
)
def test_a_bad_option_is_explained(greenroom, scene, options, cause):
    result = greenroom("annotate", scene, *options)
    assert (result.exit_code > 0, result.stdout) == (True, "")
    assert cause in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_progress_goes_to_a_terminal_and_leaves_the_output_clean(scene):
    screen, terminal = os.openpty()
    command = [sys.executable, "-m", "greenroom", "annotate", scene, "--channel=keywords", "--json"]
    output = subprocess.check_output(command, stderr=terminal, env={**os.environ, "TERM": "xterm"})
    os.close(terminal)
    with os.fdopen(screen, "rb", buffering=0) as shown:
        assert b"scene.jsonl" in shown.read(4096)
    assert [json.loads(line)["text"] for line in output.splitlines()] == [x["text"] for x in LINES]
