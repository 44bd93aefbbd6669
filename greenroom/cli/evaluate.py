from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from greenroom.cli import common
from greenroom.cli.evaluate_gestures import gestures
from greenroom.cli.evaluate_media import faces, seed_option, voices

if TYPE_CHECKING:
    from greenroom.corpora.classroom import Split
    from greenroom.lab.evaluation.cases import LabelledSet, Rule
    from greenroom.plugins.catalogue import Catalogue


_SENSORS = {command.name: command for command in (faces, voices, gestures)}


class _Evaluate(click.Command):
    """Chat needs no subcommand, so this is no group: it hands a sensor's arguments over."""

    def make_context(
        self,
        info_name: str | None,
        args: list[str],
        parent: click.Context | None = None,
        **extra: Any,
    ) -> click.Context:
        at = self._source_at(args)
        if at is not None and (name := args[at]) in _SENSORS:
            rest = args[:at] + args[at + 1 :]
            return _SENSORS[name].make_context(f"{info_name} {name}", rest, parent, **extra)
        return super().make_context(info_name, args, parent, **extra)

    def _source_at(self, args: list[str]) -> int | None:
        """The place of the first argument that is neither an option nor an option's value."""
        take_values = {
            name
            for command in (self, *_SENSORS.values())
            for option in command.params
            if isinstance(option, click.Option) and not option.is_flag
            for name in option.opts
        }
        at = 0
        while at < len(args) and args[at].startswith("-"):
            at += 2 if args[at] in take_values else 1
        return at if at < len(args) else None


@click.command(cls=_Evaluate)
@click.argument("source", default="classroom")
@click.argument(
    "folder", required=False, type=click.Path(exists=True, file_okay=False, path_type=Path)
)
@common.channel_option("Repeat it to score several side by side.")
@common.scenario_option
@click.option(
    "--split", type=click.Choice(["train", "dev", "test"]), help="A set's part.  [default: test]"
)
@click.option(
    "--emotions",
    type=click.Choice(["drama", "basic", "all"]),
    help="Score the ten drama emotions, the seven basic ones or all 15.  [default: as labelled]",
)
@seed_option
@common.data_option
@common.json_option
def evaluate(
    source: str,
    folder: Path | None,
    channels: tuple[str, ...],
    scenario: str | None,
    split: "Split | None",
    emotions: "Rule | None",
    seed: int,
    data: Path,
    as_json: bool,
) -> None:
    """Score channels on labelled lines, faces, voices or gestures.

    SOURCE is a labelled transcript; or classroom, the bundled set and the default; or a public
    set and its FOLDER: goemotions, meld, emobank, irc, film_replies, moderation or convabuse.
    Chat channels are scored beside a keyword baseline.

    \b
    greenroom evaluate
    greenroom evaluate lesson.csv --scenario bullying
    greenroom evaluate meld MELD/data/MELD --split dev
    greenroom evaluate --channel rules --channel rules:context=false

    Sensors' channels are scored on a manifest, and each has a --help of its own:

    \b
    greenroom evaluate faces MANIFEST
    greenroom evaluate voices MANIFEST
    greenroom evaluate gestures MANIFEST
    """
    from greenroom.cli.evaluation_report import print_report
    from greenroom.cli.progress import Progress
    from greenroom.lab.evaluation import scoring

    with common.plain_errors():
        catalogue = common.load_catalogue(data)
        companies = {name: common.company_of(catalogue, data, [name]) for name in channels}
        if not companies:
            configured = common.company_of(catalogue, data)
            companies[common.channel_names(configured)] = configured
        # The report keeps this name for ours, so a plugin that bears it is spelt another way.
        companies = {f"{n}:" if n == scoring.BASELINE else n: c for n, c in companies.items()}
        baseline = common.company_of(catalogue, data, ["keywords"])
        labelled = _load(source, folder, scenario, split, catalogue)
        labelled = labelled._replace(rule=emotions or labelled.rule)
        with Progress() as bar:
            lines = sum(len(part.cases) for part in labelled.parts)
            bar.begin("Reading", lines * (len(companies) + 1))
            results = scoring.evaluate(labelled, companies, baseline, seed=seed, reached=bar.reach)
    if as_json:
        common.print_json(results)
    else:
        print_report(results)


def _load(
    source: str,
    folder: Path | None,
    scenario: str | None,
    split: "Split | None",
    catalogue: "Catalogue",
) -> "LabelledSet":
    from greenroom.lab.evaluation import sets

    names = ("classroom", *sets.PUBLIC)
    if source not in names and (Path(source).is_dir() or not Path(source).exists()):
        raise click.UsageError(f"{source!r} is neither a file nor one of {', '.join(names)}")
    if source in names and scenario:
        raise click.UsageError(f"--scenario goes with a transcript, not with {source}")
    if source in sets.PUBLIC:
        if not folder:
            raise click.UsageError(
                f"give the folder that holds {source}; docs/evaluating.md says where to get it"
            )
        return sets.public_set(source, folder, split)
    if folder:
        raise click.UsageError("only a public set takes a folder")
    if source == "classroom":
        return sets.classroom_set(split or "test", catalogue)
    if split:
        raise click.UsageError("--split goes with a set, not with a transcript")
    chosen = catalogue.scenario(scenario) if scenario else None
    return sets.transcript_set(Path(source), chosen, catalogue)
