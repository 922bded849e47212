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

_MOST = 10


def lineups(pool: Pool, looks: Mapping[Candidate, Look], size: int, random: Random) -> list[Lineup]:
    singles = [each for each in pool.usable if each.is_single]
    required = _required(pool, singles, size, random)
    others, wanted = [each for each in singles if each not in required], size - len(required)
    found: dict[Lineup, None] = {}

    def add(members: Lineup) -> None:
        found[tuple(sorted(members, key=pool.usable.index))] = None

    if wanted <= len(others):
        sides = cycle(_sides(looks[pool.key].number, others, looks, wanted, random))
        for _ in range(min(_MOST, math.comb(len(others), wanted) + 1, len(others) + 3)):
            (below, smaller), (above, larger) = next(sides)
            add((*required, *_drawn(below, smaller, random), *_drawn(above, larger, random)))
    most = len(found) + max(1, len(found) // 2)
    for corners in _crossed(pool, random):
        if len(members := tuple({*required, *corners})) <= size and len(found) < most:
            rest = [each for each in others if each not in members]
            rest += [
                each
                for each in pool.usable
                if not each.is_single and each not in members and len(singles) < size
            ]
            add(
                members
                + tuple(
                    rest[: size - len(members)]
                    if len(singles) < size
                    else _drawn(rest, size - len(members), random)
                )
            )
    return list(found) or [tuple(pool.usable[:size])]


def _required(pool: Pool, singles: list[Candidate], size: int, random: Random) -> list[Candidate]:
    """The author's come before the grader's. Of several classic mistakes, more than half are shown."""
    own = [each for each in singles if each not in pool.generated]
    classics = [each for each in singles if each.is_classic]
    if pool.generated:
        return (own + [each for each in classics if each not in own])[:size]
    return _drawn(classics, min(size, len(classics), len(classics) // 2 + 1), random)


def _crossed(pool: Pool, random: Random) -> Iterator[Lineup]:
    """Mistakes A, B and both: then no option is the centre of the others."""
    pairs = [each for each in pool.usable if not each.is_single]
    for pair in _drawn(pairs, len(pairs), random):
        yield *map(pool.singles.__getitem__, pair.routes[0]), pair


def _sides(
    key: float | None, others: list[Candidate], looks: Mapping[Candidate, Look], size: int, random: Random
) -> list[list[tuple[list[Candidate], int]]]:
    """For a numeric key, how many to take from below it and from above it, for each rank that it can have."""
    below = [each for each in others if key is not None and (looks[each].number or 0) < key]
    above = [each for each in others if each not in below]
    ranks = [rank for rank in range(size + 1) if rank <= len(below) and size - rank <= len(above)]
    return [[(below, rank), (above, size - rank)] for rank in _drawn(ranks, len(ranks), random)]


def _drawn(items: list[Item], count: int, random: Random) -> list[Item]:
    """For lists this short, several times quicker than `random.sample`."""
    left = items.copy()
    return [left.pop(int(random.random() * len(left))) for _ in range(count)]
