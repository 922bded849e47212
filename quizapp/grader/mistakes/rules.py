"""The built-in mistakes. Each works from the shape of an answer, and gives None where that does not fit."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from quizapp.formula.equality.compare import equal
from quizapp.formula.nodes import (
    CACHE_SIZE,
    ONE,
    ZERO,
    Density,
    Node,
    Power,
    Product,
    Quotient,
    Sum,
    Symbol,
    call,
    difference,
    is_call,
    kind_of,
    product_of,
    sum_of,
)
from quizapp.formula.printing import latex
from quizapp.formula.tidying.fold import refolded
from quizapp.formula.value.densities import mirrored, spelt_out
from quizapp.prose import Line, Span


class Slipped(NamedTuple):
    form: Node  # with no arithmetic worked out
    why: Line


@lru_cache(CACHE_SIZE)
def apply_rule(rule: str, answer: Node) -> Slipped | None:
    if kind_of(answer) != "number":
        return None
    if isinstance(answer, Sum) and rule != "bare-kernel":
        terms = [slipped for term in answer.args if (slipped := apply_rule(rule, term))]
        fits = len(terms) == len(answer.args)
        return Slipped(Sum(tuple(term.form for term in terms)), terms[-1].why) if fits else None
    return _RULES[rule](answer)


def _binomial_coefficient(answer: Node) -> Slipped | None:
    above, below = _factors(answer)
    if any(is_call(factor, "binomial") for factor in above):
        return None
    if powers := _two_powers(above):
        first, second = (power.exponent for power in powers[0])
    elif len(above) == len(below) == 1 and is_call(above[0], "B") and is_call(below[0], "B"):
        first, second = (difference(*pair) for pair in zip(above[0].args, below[0].args, strict=True))
    else:
        return None
    coefficient = call("binomial", Sum((first, second)), first)
    why = (
        Span("The factor "),
        _maths(coefficient),
        Span(" counts all the orders that such outcomes could come in. Here there is just one order."),
    )
    return Slipped(_quotient([coefficient, *above], below), why)


def _swapped_powers(answer: Node) -> Slipped | None:
    above, below = _factors(answer)
    for at, factor in enumerate(above):
        if isinstance(factor, Density) and (swapped := mirrored(factor)):
            why = (Span("The two outcomes have changed places: it should be "), _maths(factor), Span("."))
            return Slipped(_quotient([*above[:at], swapped, *above[at + 1 :]], below), why)
    if not (powers := _two_powers(above)):
        return None
    (first, second), others = powers
    exchanged = [Power(first.base, second.exponent), Power(second.base, first.exponent)]
    explained = (
        *(Span("The powers have changed places: "), _maths(first.base), Span(" takes the power ")),
        *(_maths(first.exponent), Span(", and "), _maths(second.base), Span(" takes ")),
        *(_maths(second.exponent), Span(".")),
    )
    return Slipped(_quotient([*others, *exchanged], below), explained)


def _bare_kernel(answer: Node) -> Slipped | None:
    above, below = ([each for each in side if each.symbols] for side in _factors(answer, open_densities=True))
    if not (above or below):
        return None
    why = "This is the kernel: it has the right shape, but without its constant it does not integrate to 1."
    return Slipped(_quotient(above, below), (Span(why),))


def _factors(form: Node, open_densities: bool = False) -> tuple[list[Node], list[Node]]:
    """Those above the fraction bar, and those below."""
    if isinstance(form, Density) and open_densities:
        return _factors(spelt_out(form).density, open_densities)
    if not isinstance(form, Product | Quotient):
        return [form], []
    above: list[Node] = []
    below: list[Node] = []
    for index, arg in enumerate(form.args):
        top, bottom = _factors(arg, open_densities)[:: -1 if isinstance(form, Quotient) and index else 1]
        above, below = above + top, below + bottom
    return above, below


def _two_powers(factors: list[Node]) -> tuple[tuple[Power, Power], list[Node]] | None:
    """Finds p^a q^b, and the constants beside it. A lone p^a is p^a (1 − p)^0."""
    symbolic = any(factor.symbols for factor in factors)
    others, exponents = [], dict[str, tuple[Node, list[Node]]]()
    for factor in factors:
        base, exponent = factor.args if isinstance(factor, Power) else (factor, ONE)
        if not (factor.symbols if symbolic else isinstance(factor, Power)):
            others.append(factor)
        elif isinstance(base, Density):
            return None
        else:
            exponents.setdefault(latex(base), (base, []))[1].append(exponent)
    powers = [Power(base, sum_of(raised)) for base, raised in exponents.values()]
    if len(powers) == 1 and isinstance(powers[0].base, Symbol):
        powers.append(Power(difference(ONE, powers[0].base), ZERO))
    elif len(powers) == 1 and len(powers[0].base.symbols) == 1:
        (symbol,) = powers[0].base.symbols
        powers = [Power(symbol, ZERO), *powers] if equal(powers[0].base, difference(ONE, symbol)) else []
    if len(powers) == 2 and isinstance(powers[1].base, Symbol) and not isinstance(powers[0].base, Symbol):
        powers.reverse()
    return ((powers[0], powers[1]), others) if len(powers) == 2 else None


def _quotient(above: list[Node], below: list[Node]) -> Node:
    return Quotient(product_of(above), product_of(below)) if below else product_of(above)


def _maths(form: Node) -> Span:
    return Span(latex(refolded(form)), "math")


_RULES: dict[str, Callable[[Node], Slipped | None]] = {
    "binomial-coefficient": _binomial_coefficient,
    "swapped-powers": _swapped_powers,
    "bare-kernel": _bare_kernel,
}
