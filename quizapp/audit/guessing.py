"""How well someone does on a part who never reads the question."""

import math
from collections import Counter
from typing import NamedTuple

from quizapp.grader.options.cues import cue_names, edges
from quizapp.grader.parts.protocol import Offer
from quizapp.variant import Part

TOLERATED_EDGE = 0.25  # how far above chance a guesser's share of right answers may be
_SURE = 3.5  # an edge of fewer standard errors than this may be luck


class Guesser(NamedTuple):
    """A rule for picking an option, such as "the longest", and how well it has done."""

    name: str
    edge: float  # its share of right answers, minus `chance`
    chance: float
    variants: int
    seed: int  # of a variant in which it finds the key

    @property
    def noise(self) -> float:
        """How far off the edge may be. A few variants must not make a fair part look guessable."""
        return _SURE * math.sqrt(self.chance * (1 - self.chance) / self.variants)

    @property
    def succeeds(self) -> bool:
        return self.edge > max(TOLERATED_EDGE, self.noise)

    @property
    def may_be_lucky(self) -> bool:
        return self.succeeds and self.edge - self.noise < TOLERATED_EDGE


class Guessing:
    """The running score of every guesser on one part."""

    def __init__(self) -> None:
        self.totals: Counter[str] = Counter()
        self.lucky_seeds: dict[str, int] = {}
        self.variants, self.chance = 0, 0.0

    def add(self, part: Part, offer: Offer, seed: int) -> None:
        count = len(part.options)
        looks = map(offer.look, sorted(part.options, key=lambda option: not option.correct))
        found = dict(zip(cue_names(count), edges(*looks), strict=True))
        for letter, option in zip("abcdefgh", part.options, strict=False):
            found[f"option {letter}"] = option.correct - 1 / count
        self.totals.update(found)
        self.lucky_seeds = {name: seed for name, edge in found.items() if edge > 0} | self.lucky_seeds
        self.variants, self.chance = self.variants + 1, 1 / count

    def guessers(self) -> list[Guesser]:
        """The best first."""
        return [
            Guesser(name, total / self.variants, self.chance, self.variants, self.lucky_seeds.get(name, 0))
            for name, total in self.totals.most_common()
        ]
