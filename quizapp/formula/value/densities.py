"""A named distribution, spelt out for the arguments that it was given."""

from functools import cache, lru_cache
from typing import NamedTuple

from quizapp.formula.distributions import DISTRIBUTIONS
from quizapp.formula.nodes import CACHE_SIZE, Density, Name, Node
from quizapp.formula.reading.parser import parse


class SpeltOut(NamedTuple):
    density: Node
    valid: Node  # a condition on the parameters
    support: Node  # a condition on the variable
    mean: Node
    discrete: bool


@lru_cache(CACHE_SIZE)
def spelt_out(form: Density) -> SpeltOut:
    known = DISTRIBUTIONS[form.distribution]
    formulas = (known.density, known.valid, known.support, known.mean)
    density, valid, support, mean = (_filled(text, form) for text in formulas)
    return SpeltOut(density, valid, support, mean, known.discrete)


def mirrored(form: Density) -> Density | None:
    """The distribution with its two outcomes exchanged, if it has two."""
    parameters = DISTRIBUTIONS[form.distribution].mirrored
    return Density(form.distribution, (form.args[0], *_filled(parameters, form).args)) if parameters else None


def _filled(text: str, form: Density) -> Node:
    names = ("x", *(labels[0] for labels in DISTRIBUTIONS[form.distribution].parameters))
    given = dict(zip(names, form.args, strict=True))

    def fill(tree: Node) -> Node:
        return given[tree.name] if isinstance(tree, Name) else tree.map(fill)

    return fill(_parsed(text, names).tree)


_parsed = cache(parse)
