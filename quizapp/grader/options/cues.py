"""Ways to pick an option without reading the question. The grader avoids them and `check` measures them."""

from collections import Counter
from functools import lru_cache
from itertools import combinations
from operator import add
from typing import NamedTuple

from rapidfuzz.distance import LCSseq


class Look(NamedTuple):
    """What a guesser sees of an option."""

    text: str
    number: float | None = None


def cue_names(options: int) -> list[str]:
    ordinals = ["", "second ", "third ", "fourth ", "fifth ", "sixth ", "seventh "][: options - 1]
    ranks = [*(f"the {ordinal}smallest number" for ordinal in ordinals), "the largest number"]
    return [
        "the longest option",
        "the shortest option",
        "the option most like the others",
        "the option least like the others",
        "the option most like the others, read in order",
        "the option least like the others, read in order",
        "a number whose complement is also offered",
        *ranks,
    ]


@lru_cache(10_000)
def edges(*looks: Look) -> list[float]:
    """For each cue, the chance that it finds the first option, minus the chance of a blind guess."""
    count = len(looks)
    chance = 1 / count
    lengths = [float(len(look.text)) for look in looks]
    in_pairs, in_order = [0.0] * count, [0.0] * count
    for first, second in combinations(range(count), 2):
        pairs, order = _likeness(*sorted((looks[first].text, looks[second].text)))
        in_pairs[first] += pairs
        in_pairs[second] += pairs
        in_order[first] += order
        in_order[second] += order
    found = [
        1 / scores.count(scores[0]) - chance if scores[0] == best(scores) else -chance
        for scores in (lengths, in_pairs, in_order)
        for best in (max, min)
    ]
    numbers = [look.number for look in looks if look.number is not None]
    if looks[0].number is None or len(numbers) < 2:
        return found + [0.0] * (count + 1)
    paired = {
        at for pair in combinations(range(len(numbers)), 2) if _add_to_one(numbers, *pair) for at in pair
    }
    found.append((0 in paired) / len(paired) - chance if paired else 0.0)
    rank = sorted(numbers).index(numbers[0])
    return found + [(at == rank) - chance if at < len(numbers) else 0.0 for at in range(count)]


def _add_to_one(numbers: list[float], first: int, second: int) -> bool:
    return abs(numbers[first] + numbers[second] - 1) < 1e-12


@lru_cache(20_000)
def _likeness(first: str, second: str) -> tuple[float, float]:
    """The share of character pairs in common, and that of the longest common subsequence.

    Both are rounded to binary fractions, so that sums of them tie exactly.
    """
    left, right = _character_pairs(first), _character_pairs(second)
    total = len(left) + len(right)
    return len(left & right) * 2048 // total / 1024, LCSseq.similarity(first, second) * 2048 // total / 1024


@lru_cache(5000)
def _character_pairs(text: str) -> frozenset[str]:
    counts = Counter(map(add, f" {text}", f"{text} "))
    return frozenset(counts).union(
        pair * n for pair, most in counts.items() if most > 1 for n in range(2, most + 1)
    )
