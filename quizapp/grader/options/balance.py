"""Chooses which options to show, so that over many variants no cue points at the key."""

from collections.abc import Hashable, Sequence, Set
from operator import add
from random import Random
from typing import NamedTuple

from quizapp.grader.options.cues import Look, edges

_CHANCE = 0.1  # sets within this cost of each other take turns
_WARM_UP = 4  # with an allowance, it takes a few sets before a less plausible one is worth its cost
_FAIRNESS = 0.05  # the cost of showing a mistake once more, so that every mistake gets its turn


class Showing(NamedTuple):
    """One set of options."""

    looks: Sequence[Look]  # the key first
    mistakes: Set[Hashable]  # those that take turns
    cost: float = 0  # of what makes it a worse set to learn from


def balanced(showings: Sequence[Showing], random: Random, allowance: float = 0) -> int:
    """The index of the one to show.

    Adding, again and again, the set that best cancels the edges so far gives a series whose edges
    average near zero. A random member of that series is shown, so variants need no shared state. An edge
    up to the `allowance` costs nothing.
    """
    if len(showings) == 1:
        return 0
    vectors = [
        [edge - allowance for edge in edges(*showing.looks)] if allowance else edges(*showing.looks)
        for showing in showings
    ]
    handicaps = [random.random() * _CHANCE + showing.cost for showing in showings]
    totals = [0.0] * len(vectors[0])
    for _ in range(1 + _WARM_UP * bool(allowance) + int(random.random() * len(showings))):
        costs = [
            _cost(vector, totals, 0 if allowance else 1 / 8) + extra
            for vector, extra in zip(vectors, handicaps, strict=True)
        ]
        best = costs.index(min(costs))
        totals = list(map(add, totals, vectors[best]))
        for index, showing in enumerate(showings):
            handicaps[index] += _FAIRNESS * len(showing.mistakes & showings[best].mistakes)
    return best


def _cost(vector: list[float], totals: list[float], away: float) -> float:
    """A cue that points away from the key helps a guesser far less, so it counts for less."""
    cost = 0.0
    for edge in map(add, vector, totals):
        cost += edge * edge if edge > 0 else edge * edge * away
    return cost
