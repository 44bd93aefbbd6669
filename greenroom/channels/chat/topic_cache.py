"""Builds what a channel needs from a scenario's topics once, however many rooms play it."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeVar

from greenroom.affect.records import Setting

T = TypeVar("T")
Topics = Mapping[str, Sequence[str]]

CACHED_SCENARIOS = 32


@dataclass(frozen=True)
class _Keyed:
    key: Hashable
    topics: Topics = field(compare=False)


def once_a_scenario(build: Callable[[Topics], T]) -> Callable[[Setting], T]:
    cached = lru_cache(CACHED_SCENARIOS)(lambda keyed: build(keyed.topics))

    def built(setting: Setting) -> T:
        return cached(_Keyed(setting.topics_key or tuple(setting.topics.items()), setting.topics))

    return built
