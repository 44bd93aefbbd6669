"""Reads a scenario from YAML, and says exactly where a mistake is."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import msgspec
from ruamel.yaml import YAML, events, nodes
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from greenroom.scenarios.references import Mistake, Place, broken_references
from greenroom.scenarios.schema import Scenario
from greenroom.scenarios.spelling import Speller, fixed_word

BUNDLED = Path(__file__).parent / "bundled"
MAX_FILE_BYTES = 2_000_000
MAX_DEPTH = 20
_SUFFIXES = {".yaml", ".yml"}


class ScenarioError(Exception):
    """A mistake in a scenario, with its file, place and cause."""


def find_scenarios(folder: Path) -> list[Path]:
    """The scenario files, and folders of them, directly inside `folder`."""
    return [path for path in _visible(folder) if _parts(path)]


def load_scenario(
    path: Path, check: Callable[[Scenario], Iterable[Mistake]] = lambda _: ()
) -> Scenario:
    """Load one YAML file, or a folder whose files each give some of the top-level keys."""
    data: dict[str, Any] = {}
    sources: dict[str | int, Path] = {}
    speller, shape = Speller(), msgspec.inspect.type_info(Scenario)
    for file in _parts(path):
        for key, value in speller.respell(_read(file), shape).items():
            if key in sources:
                raise ScenarioError(f"{file}: {key!r} is already given in {sources[key].name}")
            data[key], sources[key] = value, file
    if not data:
        raise ScenarioError(f"{path}: expected a .yaml file with a scenario, or a folder of them")
    try:
        scenario = msgspec.convert(data, Scenario, strict=False)
    except msgspec.ValidationError as error:
        mistakes = [_explain(error, data, speller)]
    else:
        mistakes = [*broken_references(scenario), *check(scenario)]
        if not mistakes:
            return scenario
    first = next(iter(sources.values()))
    reports = (
        _report(sources.get(place[0], first) if place else first, place, cause)
        for place, cause in mistakes[:5]
    )
    raise ScenarioError("\n".join(reports))


def _visible(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*") if not path.name.startswith("."))


def _parts(path: Path) -> list[Path]:
    files = _visible(path) if path.is_dir() else [path]
    return [file for file in files if file.suffix.lower() in _SUFFIXES]


def _text(file: Path) -> str:
    # Text pasted from a word processor has spaces that YAML does not take for spaces.
    return file.read_text(encoding="utf-8-sig").replace("\N{NO-BREAK SPACE}", " ")


def _read(file: Path) -> dict[str, Any]:
    try:
        if file.stat().st_size > MAX_FILE_BYTES:
            raise ScenarioError(f"{file}: larger than the limit of {MAX_FILE_BYTES:,} bytes")
        text = _text(file)
        _refuse_explosive(file, text)
        # Every value is loaded as text, so that the schema alone says what is a number.
        data = YAML(typ="base").load(text)
    except MarkedYAMLError as error:
        mark = error.problem_mark
        tabbed = text[mark.index : mark.index + 1] == "\t"
        cause = "indent with spaces, not tabs" if tabbed else error.problem
        raise ScenarioError(f"{_at(file, mark)}: {cause}") from None
    except UnicodeDecodeError:
        raise ScenarioError(f"{file}: not UTF-8 text; save it as UTF-8") from None
    except (OSError, YAMLError, ValueError, TypeError) as error:
        raise ScenarioError(f"{file}: {error}") from None
    if not isinstance(data, dict | None):
        raise ScenarioError(f"{file}:1:1: expected keys such as 'title:' and 'roles:'")
    return data or {}


def _refuse_explosive(file: Path, text: str) -> None:
    """Aliases and deep nesting let a small file take any amount of memory or stack."""
    depth = 0
    for event in YAML(typ="safe").parse(text):
        depth += isinstance(event, events.CollectionStartEvent)
        depth -= isinstance(event, events.CollectionEndEvent)
        if depth > MAX_DEPTH:
            cause = f"nested deeper than the limit of {MAX_DEPTH}"
        elif isinstance(event, events.AliasEvent):
            cause = "put quotes around text that starts with *"
        else:
            continue
        raise ScenarioError(f"{_at(file, event.start_mark)}: {cause}")


def _explain(error: msgspec.ValidationError, data: dict[str, Any], speller: Speller) -> Mistake:
    cause, _, where = str(error).partition(" - at ")
    place: list[str | int] = []
    value: Any = data
    step: Any
    for name, index in re.findall(r"\.(\w+)|\[(\d+|\.\.\.)\]", where):
        step = _guilty_key(data, value, error) if index == "..." else name or int(index)
        place.append(step)
        value = value[step]
    if where.startswith("`key`"):
        place.append(_guilty_key(data, value, error))
    elif unknown := re.search(r"unknown field `(.*)`", cause):
        place.append(unknown[1])
    if cause.startswith("Invalid enum value"):
        word = str(place[-1] if where.startswith("`key`") else value)
        allowed = ", ".join(map(str, speller.choices.get(word, ())))
        cause = f"{word!r} is not allowed here; choose from: {allowed}"
    return tuple(place), cause


def _guilty_key(data: dict[str, Any], mapping: dict[Any, Any], error: Exception) -> Any:
    """msgspec does not name a mapping's bad entry, so find the one that fails alone."""
    entries = dict(mapping)
    try:
        for key, value in entries.items():
            mapping.clear()
            mapping[key] = value
            try:
                msgspec.convert(data, Scenario, strict=False)
            except msgspec.ValidationError as alone:
                if str(alone) == str(error):
                    return key
        return next(iter(entries))
    finally:
        mapping.clear()
        mapping.update(entries)


def _report(file: Path, place: Place, cause: str) -> str:
    node = YAML(typ="safe").compose(_text(file))
    mark = node.start_mark
    for step in place:
        if isinstance(node, nodes.SequenceNode) and isinstance(step, int):
            node = node.value[step]
            mark = node.start_mark
        elif isinstance(node, nodes.MappingNode):
            entries = {key.value: (key.start_mark, value) for key, value in node.value}
            respelt = {fixed_word(key): entry for key, entry in entries.items()}
            mark, node = (respelt | entries).get(str(step), (mark, None))
    trail = " > ".join(f"item {s + 1}" if isinstance(s, int) else str(s) for s in place)
    return f"{_at(file, mark)}: {trail or 'scenario'}: {cause}"


def _at(file: Path, mark: Any) -> str:
    return f"{file}:{mark.line + 1}:{mark.column + 1}"
