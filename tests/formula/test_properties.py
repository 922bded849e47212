"""The formula engine against SymPy's own reading of the same text."""

import mpmath
import pytest
import sympy
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from quizapp.errors import QuizError
from quizapp.formula.equality.compare import equal
from quizapp.formula.limits import Undefined
from quizapp.formula.printing import as_text, latex
from quizapp.formula.value.evaluate import exact
from tests.support import SYMBOLS, form

NAMES = {name: exact(SYMBOLS[name]) for name in ("mu", "x")}


def grow(inner):
    return st.one_of(
        st.builds("({} {} {})".format, inner, st.sampled_from("+-*/"), inner),
        st.builds("({})**({})".format, inner, st.integers(-2, 3)),
        st.builds("(-{})".format, inner),
    )


rational_formulas = st.recursive(st.sampled_from(["0", "1", "2", "3", "0.5", "mu", "x"]), grow, max_leaves=6)
leaves = ["2", "0.25", "mu", "x", "pi", "Gamma(3)", "binomial(4, 2)", "sqrt(y)", "exp(x)", "abs(x)", "2**x"]
formulas = st.recursive(st.sampled_from([*leaves, "Beta(mu | 2, 3)", "k!", "B(2, 3)"]), grow, max_leaves=6)


def defined(text):
    try:
        return form(text)
    except Undefined:
        assume(False)


def oracle(text):
    return sympy.sympify(text, NAMES, rational=True)


@given(rational_formulas)
def test_the_value_is_the_oracles(text):
    assert sympy.cancel(exact(defined(text)) - oracle(text)) == 0


@given(formulas, st.sampled_from(["{}", "steps({})", "value({})"]))
@settings(max_examples=300)
def test_a_printed_formula_parses_back_to_its_value(text, style):
    original = defined(style.format(text))
    assert equal(form(as_text(original)), original), as_text(original)
    assert equal(form(latex(original)), original), latex(original)


@given(rational_formulas, rational_formulas)
@settings(max_examples=60)
def test_equality_agrees_with_simplify(left, right):
    assert equal(defined(left), defined(right)) == (sympy.simplify(oracle(left) - oracle(right)) == 0)
    assert equal(defined(left), defined(str(sympy.expand(oracle(left)))))


PIECES = """
    ( ) [ ] { } , | + - * / ^ ! < == and or not for in if( 0 1 2 0.5 99 x mu k W oo pi e "a" true [1,2]
    [] sum( min( len( count( range( sqrt( log( Gamma( B( binomial( Beta( Normal( round( decimal( value(
    steps( letters( diff( at( normalize( matrix( det( inverse( identity( plural( join( sorted( ,x) ,2)
    \\frac ² √ % ;
""".split()  # noqa: SIM905


@given(st.one_of(st.text(max_size=20), st.lists(st.sampled_from(PIECES), max_size=9).map(" ".join)))
@settings(max_examples=500)
def test_any_input_gives_a_result_or_our_own_error(text):
    try:
        assert isinstance(as_text(form(text)), str)
    except QuizError as error:
        assert error.message


VALUES = [
    "0",
    "-1",
    "1/2",
    "3",
    "x",
    "k",
    "W",
    "oo",
    "pi",
    '"a"',
    "true",
    "x < 1",
    "[]",
    "[1, x]",
    '["a"]',
    "[[1]]",
]
CALLS = """
    {}+{} {}*{} ({})/({}) ({})^({}) -({}) ({})! ({})<({}) ({})==({}) not({}) ({})[{}] if({},{},{})
    sum({}) product({}) min({},{}) max({}) count({},{}) range({},{}) sorted({}) sqrt({}) log({}) abs({})
    tan({}) Gamma({}) B({},{}) binomial({},{}) Beta({}|{},{}) Binomial({}|{},{}) Poisson({}|{})
    round({},{}) decimal({},{}) value({}) steps({}) letters({}) diff({},x) at({},x,{})
    summation({},n,0,2) integrate({},x,0,1) matrix({}) det({}) inverse({}) identity({}) plural({},{})
    join({},{})
""".split()  # noqa: SIM905
ill_typed = st.recursive(
    st.sampled_from(VALUES),
    lambda inner: st.builds(str.format, st.sampled_from(CALLS), inner, inner, inner),
    max_leaves=7,
)


@given(ill_typed)
@settings(max_examples=500)
def test_any_well_formed_input_gives_a_result_or_our_own_error(text):
    try:
        result = form(text)
        assert equal(result, result) and isinstance(as_text(result), str)
    except QuizError as error:
        assert error.message


kernel_factors = st.sampled_from(
    [
        "x",
        "(x + 1)**2",
        "(2 - x)",
        "(3*x**2 - x/2)",
        "abs(x - 1/2)",
        "min(x, 1)",
        "sqrt(x + 1)",
        "(2 - x)**0.5",
        "-2",
    ]
)


@given(st.lists(kernel_factors, min_size=1, max_size=3).map("*".join), st.sampled_from([(-1, 2), (2, -1)]))
@settings(max_examples=30)
def test_integrals_agree_with_quadrature(text, ends):
    assume(not (("abs" in text or "min" in text) and ("sqrt" in text or "0.5" in text)))  # those are slow
    expected = mpmath.quad(
        lambda x: oracle(text).subs(NAMES["x"], x), sorted([*ends, 0.5, 1], reverse=ends[0] > 0)
    )
    assert float(exact(form(f"integrate({text}, x, {ends[0]}, {ends[1]})"))) == pytest.approx(float(expected))
