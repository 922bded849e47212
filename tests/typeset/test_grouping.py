"""The one-line form, read by the formula parser, has the value that the LaTeX shows."""

import math

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from quizapp.formula.filling.fill import filled
from quizapp.formula.nodes import Number
from quizapp.formula.reading.parser import parse
from quizapp.formula.value.evaluate import exact
from quizapp.typeset.one_line import one_line

NAMES = {"x": 2, "mu": 3, "N1": 5}
LEAVES = [("x", 2), (r"\mu", 3), ("N_{1}", 5), ("7", 7), ("1.5", 1.5)]

# A factor is something that LaTeX shows as closed, so none of these needs brackets of its own.
BODIES = {
    "{a}": lambda a, b: a,
    "{a} + {b}": lambda a, b: a + b,
    r"{a} \cdot {b}": lambda a, b: a * b,
    r"{a} \mu": lambda a, b: a * 3,
    r"{a} \left({b} + 1\right)": lambda a, b: a * (b + 1),
    r"\mu \frac{{{a}}}{{{b}}}": lambda a, b: 3 * a / b,
    "{a} / {b}": lambda a, b: a / b,
}
FACTORS = {
    r"\frac{{{a}}}{{{b}}}": lambda a, b: a / b,
    r"\left({a}\right)": lambda a, b: a,
    r"\left({a}\right)^{{2}}": lambda a, b: a**2,
    r"\sqrt{{{a}}}": lambda a, b: math.sqrt(a),
    "x^{{{a}}}": lambda a, b: 2 ** min(a, 99),
}


def combined(shapes, inner):
    def build(shape, a, b):
        value = shapes[shape](a[1], b[1])
        assume(1e-3 < value < 1e3)
        return shape.format(a=a[0], b=b[0]), value

    return st.builds(build, st.sampled_from(list(shapes)), inner, inner)


factors = st.recursive(
    st.sampled_from(LEAVES), lambda inner: combined(FACTORS, combined(BODIES, inner)), max_leaves=20
)


@settings(max_examples=200)
@given(combined(BODIES, factors))
def test_the_line_reads_back_to_the_same_value(case):
    latex, value = case
    formula = parse(one_line(latex), frozenset(NAMES))
    form = filled(formula.tree, formula.names, tuple(Number(NAMES[name]) for name in formula.names))
    assert float(exact(form)) == pytest.approx(value), one_line(latex)
