"""The `greenroom` command. Each subcommand imports its heavy libraries only when it runs."""

import io
import sys

import click

from greenroom.cli.annotate import annotate
from greenroom.cli.bench import bench
from greenroom.cli.evaluate import evaluate
from greenroom.cli.gestures import gestures
from greenroom.cli.rehearse import rehearse
from greenroom.cli.sense import sense
from greenroom.cli.sensor import sensor
from greenroom.cli.serve import serve
from greenroom.cli.train import train


@click.group(commands=[serve, annotate, sense, sensor, gestures, evaluate, rehearse, bench, train])
@click.version_option(package_name="greenroom")
def main() -> None:
    """A role-play server where a class improvises with AI actors."""
    # Windows writes redirected output in a code page that cannot hold every line.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
