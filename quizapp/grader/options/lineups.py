"""Samples sets of wrong options that differ in what they tell a guesser, for `balance` to choose from."""

import math
from collections.abc import Iterator, Mapping
from itertools import cycle
from random import Random
from typing import TypeVar

from quizapp.grader.options.cues import Look
from quizapp.grader.options.pool import Candidate, Pool

Item = TypeVar("Item")
Lineup = tuple[Candidate, ...]

_MOST = 18


def lineups(pool: Pool, looks: Mapping[Candidate, Look], size: int, random: Random) -> list[Lineup]:
    count = min(_MOST, math.comb(len(pool.usable), size), len(pool.usable) + 2)
    crossed = _crossed(pool.usable, random) if size >= 3 else iter(())
    sides = cycle(_sides(pool, looks, size, random))
    found: dict[Lineup, None] = {}
    for turn in range(count):
        members = next(crossed, ()) if turn % 3 == 0 else ()
        if not members:
            (below, smaller), (above, larger) = next(sides)
            members = _some(below, smaller, random) + _some(above, larger, random)
        elif size > len(members):
            members += _some(
                [each for each in pool.usable if each not in members], size - len(members), random
            )
        found[tuple(sorted(members, key=pool.usable.index))] = None
    return list(found)


def _crossed(usable: list[Candidate], random: Random) -> Iterator[Lineup]:
    """Mistakes A, B and both: then no option is the centre of the others."""
    singles = {route[0]: each for each in usable for route in each.routes if len(route) == 1}
    pairs = [each for each in usable if len(each.routes[0]) == 2]
    for pair in _drawn(pairs, len(pairs), random):
        first, second = map(singles.get, pair.routes[0])
        if first and second and first is not second:
            yield first, second, pair


def _sides(
    pool: Pool, looks: Mapping[Candidate, Look], size: int, random: Random
) -> list[list[tuple[list[Candidate], int]]]:
    """For a numeric key, how many to take from below it and from above it, for each rank that it can have."""
    key = looks[pool.key].number
    below = [each for each in pool.usable if key is not None and (looks[each].number or 0) < key]
    above = [each for each in pool.usable if each not in below]
    ranks = [rank for rank in range(size + 1) if rank <= len(below) and size - rank <= len(above)]
    return [[(below, rank), (above, size - rank)] for rank in _drawn(ranks, len(ranks), random)]


def _some(group: list[Candidate], wanted: int, random: Random) -> Lineup:
    """Single mistakes teach best, so they are favoured over pairs."""
    if not wanted:
        return ()
    singles = [each for each in group if len(each.routes[0]) == 1]
    pairs = group[len(singles) :]
    extra = _drawn(pairs, min(len(pairs), max(1, wanted + 1 - len(singles))), random)
    return tuple(_drawn(singles + extra, wanted, random))


def _drawn(items: list[Item], count: int, random: Random) -> list[Item]:
    """For lists this short, several times quicker than `random.sample`."""
    left = items.copy()
    return [left.pop(int(random.random() * len(left))) for _ in range(count)]
