import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("options", "cause"), [([], "none of the chosen channels"), (["--no-affect"], "--no-affect")]
)
def test_serve_says_when_nothing_checks_lines_for_safeguarding(tmp_path, options, cause):
    (tmp_path / "greenroom.toml").write_text('channels = ["rules"]', "utf-8")
    command = [sys.executable, "-m", "greenroom", "serve", "--no-browser", "--port", "0"]
    command += ["--data", str(tmp_path), *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            assert cause in next(line for line in server.stdout if "safeguarding" in line)
        finally:
            server.kill()
