"""Runs `greenroom serve` as a child process, for benchmarks and tests."""

import re
import subprocess
import sys
import threading
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit


class ServerProcess:
    """Listens on loopback, on a free port that it keeps when it is started again."""

    def __init__(self, data: Path, *options: str) -> None:
        self.data, self._options = data, options
        self.port = 0

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def start(self) -> None:
        """Return once the server is listening."""
        command = [sys.executable, "-m", "greenroom", "serve", "--no-browser", *self._options]
        command += ["--port", str(self.port), "--data", str(self.data)]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8")
        assert self.process.stdout is not None
        for line in self.process.stdout:
            if found := re.search(r"https?://\S+#key=(\S+)", line):
                self.director_link, self.key = found[0], found[1]
                link = urlsplit(self.director_link)
                self.port, self.url = link.port or 80, f"{link.scheme}://{link.netloc}"
                # A full pipe would block the server.
                threading.Thread(target=self.process.communicate, daemon=True).start()
                return
        raise RuntimeError(f"the server stopped with status {self.process.wait()}")

    def kill(self) -> None:
        """Stop it with no warning, as `kill -9` does."""
        self.process.kill()
        self.process.wait()
