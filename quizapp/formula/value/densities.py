"""A named distribution, spelt out for the arguments that it was given."""

from functools import cache, lru_cache
from typing import NamedTuple

from quizapp.formula.distributions import DISTRIBUTIONS
from quizapp.formula.nodes import CACHE_SIZE, ZERO, Cases, Density, Name, Node
from quizapp.formula.reading.parser import parse


class SpeltOut(NamedTuple):
    density: Node
    valid: Node  # a condition on the parameters
    support: Node  # a condition on the variable
    discrete: bool


@lru_cache(CACHE_SIZE)
def spelt_out(form: Density) -> SpeltOut:
    known = DISTRIBUTIONS[form.distribution]
    density, valid, support = (_filled(text, form) for text in (known.density, known.valid, known.support))
    return SpeltOut(density, valid, support, known.discrete)


def mirrored(form: Density) -> Density | None:
    """The distribution with its two outcomes exchanged, if it has two."""
    parameters = DISTRIBUTIONS[form.distribution].mirrored
    return Density(form.distribution, (form.args[0], *_filled(parameters, form).args)) if parameters else None


def with_supports(form: Node) -> Node:
    """With each density made zero outside its support, which its bare formula is not."""
    form = form.meaning
    if not form.symbols:
        return form
    rebuilt = form.map(with_supports)
    return Cases(spelt_out(form).support, rebuilt, ZERO) if isinstance(form, Density) else rebuilt


def _filled(text: str, form: Density) -> Node:
    names = ("x", *(labels[0] for labels in DISTRIBUTIONS[form.distribution].parameters))
    given = dict(zip(names, form.args, strict=True))

    def fill(tree: Node) -> Node:
        return given[tree.name] if isinstance(tree, Name) else tree.map(fill)

    return fill(_parsed(text, names).tree)


_parsed = cache(parse)
