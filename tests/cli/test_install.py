import os
import subprocess
import sys
import zipfile
from pathlib import Path

PROJECT = Path(__file__).parents[2]


def test_the_wheel_is_complete_and_works_away_from_the_checkout(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path],
        cwd=PROJECT,
        check=True,
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    sources = [file for file in (PROJECT / "greenroom").rglob("*.*") if file.suffix != ".pyc"]
    assert [f for f in sources if not (tmp_path / "site" / f.relative_to(PROJECT)).exists()] == []

    (tmp_path / "scene.txt").write_text("Lisa: thank you so much\n", encoding="utf-8")
    code = "import greenroom.cli; print(greenroom.__file__); greenroom.cli.main()"
    output = subprocess.check_output(
        [sys.executable, "-c", code, "annotate", "scene.txt", "--scenario", "bullying"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(tmp_path / "site")},
        encoding="utf-8",
    )
    assert output.startswith(str(tmp_path / "site"))
    assert "grateful" in output
