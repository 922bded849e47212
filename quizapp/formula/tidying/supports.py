"""A density is 0 outside its support, but its bare formula, which is all that SymPy is given, is not."""

from functools import lru_cache

from quizapp.formula.equality.sampling import points_in_every_case
from quizapp.formula.limits import Undefined
from quizapp.formula.nodes import ZERO, Cases, Density, Node
from quizapp.formula.value.densities import spelt_out
from quizapp.formula.value.numeric import is_true


def with_supports(form: Node) -> Node:
    """Puts each density in a case of its own, unless its symbols can never leave its support."""
    form = form.meaning
    if not form.symbols:
        return form
    rebuilt = form.map(with_supports)
    return only_within(spelt_out(form).support, rebuilt) if isinstance(form, Density) else rebuilt


def only_within(support: Node, form: Node) -> Node:
    if always_holds(support):
        return form
    return Cases(support, form, ZERO) if support.symbols else ZERO


@lru_cache(5000)
def always_holds(support: Node) -> bool:
    try:
        return all(is_true(support, point) for point in points_in_every_case(support))
    except Undefined:
        return False
