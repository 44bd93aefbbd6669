"""Lets authors write a scenario's fixed words in any case, and with spaces for underscores."""

import re
from typing import Any

from msgspec import inspect


def fixed_word(text: object) -> str:
    return re.sub(r"[\s-]+", "_", str(text).strip().casefold())


class Speller:
    """`choices` gathers, for each word that was not recognised, the words allowed in its place."""

    def __init__(self) -> None:
        self.choices: dict[str, tuple[Any, ...]] = {}

    def respell(self, value: Any, kind: inspect.Type) -> Any:
        match kind, value:
            case inspect.UnionType(types=options), _:
                for option in options:
                    value = self.respell(value, option)
            case inspect.LiteralType(values=words), str():
                if fixed_word(value) in words:
                    return fixed_word(value)
                self.choices.setdefault(value, words)
            case inspect.VarTupleType(item_type=item), list():
                return [self.respell(each, item) for each in value]
            case inspect.DictType(key_type=keys, value_type=values), dict():
                return self._entries(value, {k: (self.respell(k, keys), values) for k in value})
            case inspect.StructType(fields=fields), dict():
                known = {field.name: (field.name, field.type) for field in fields}
                plan = {key: known.get(fixed_word(key), (key, inspect.AnyType())) for key in value}
                return self._entries(value, plan)
        return value

    def _entries(self, given: dict[Any, Any], plan: dict[Any, tuple[Any, inspect.Type]]) -> Any:
        entries = {}
        for key, (respelt, kind) in plan.items():
            # A second spelling of one key stays as typed, to be refused and not to replace it.
            taken = respelt in entries or (respelt != key and respelt in given)
            entries[key if taken else respelt] = self.respell(given[key], kind)
        return entries
