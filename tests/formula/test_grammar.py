import re

import pytest

from quizapp.errors import QuizError
from quizapp.formula.printing import as_text
from quizapp.formula.value.evaluate import exact
from tests.support import form


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("2^3^2", "512"),
        ("2**-1", "1/2"),
        ("-2^2", "-4"),
        ("2^3x", "8*x"),
        ("mu^2(1-mu)", "mu**2*(1 - mu)"),
        ("mu(1 - mu)^2", "mu*(1 - mu)**2"),
        ("1/2 * x", "x/2"),
        ("8/2/2", "2"),
        ("0.1 + 0.2", "3/10"),
        ("2e-3", "1/500"),
        ("2e - 3", "-3 + 2*E"),
        (r"log2(1/32) + \log_{10}(1000) + log₂(8)", "1"),
        ("sin^2(x) + cos²(x) + ln|-1| + sin(30°)", "sin(x)**2 + cos(x)**2 + 1/2"),
        ("floor(-1/2) + floor(sqrt(8)) + floor(2) + mod(-1, 5) + gcd(12, 18)", "13"),
        ("0110", "110"),
        ("3! + factorial(2)", "8"),
        ("2 × 3 · 4 − μ²", "24 - mu**2"),
        ("Γ(5) ½", "12"),
        (r"\frac{1}{2}\mu^{2} \cdot \binom{4}{2}", "3*mu**2"),
        ("|x - 1| + √4", "Abs(x - 1) + 2"),
        ("sum(n^2 for n in range(1, 4))", "14"),
        ("[4, 5, 6][1] + count([1, 0, 1], 1) + len([])", "7"),
        ("if(1 < 2 <= 2 and not 1 == 2, 5, 1/0)", "5"),
        ("if(0 > 0 and 1/0 > 1, 1, 2)", "2"),
        ("round(2.5) + round(-0.125, 2)", "287/100"),
        ("max([1, 7]) + min(4, 2) + sorted([3, 1])[0]", "10"),
        ("Beta(mu | b=7, a=5)", "2310*mu**4*(1 - mu)**6"),
        ("Binomial(2 | 4, 1/2) + Binomial(5 | 4, 1/2) + Bernoulli(0 | 1/4)", "9/8"),
        ("Poisson(2 | 3)", "9*exp(-3)/2"),
        ("Gamma(y | 2, 3)", "9*y*exp(-3*y)"),
        ("Normal(1 | 1, 4)", "sqrt(2)/(4*sqrt(pi))"),
        ("det(matrix([[1, 2], [3, 4]])) + transpose(matrix([1, 2])) matrix([3, 4])", "9"),
    ],
)
def test_value(text, value):
    assert str(exact(form(text))) == value


@pytest.mark.parametrize("name", ["beta", "gamma", "lambda", "N", "E", "I", "S", "Q", "C", "pi", "e"])
def test_an_authors_name_wins(name):
    assert exact(form(f"{name}(1 + {name})", **{name: 3})) == 12


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("1/2 x", "`(1/2) x` or `1/(2 x)`"),
        ("x/y(1 - mu)", "two ways"),
        ("1 2", "two numbers"),
        ("N2", "unknown name `N2`; did you mean `N1`?"),
        ("B(1, 2)", "hides the built-in"),
        ("f(2)", "`at(f, symbol, value)`"),
        ("(1 + x", "a closing `)` is missing"),
        ("x = 1", "write `==`"),
        ("xy", "did you mean `x y`"),
        ("choice(1, 2)", "as in `choice([1, 2, 3])`"),
        ("sin^-1(x)", "`asin(x)`"),
        ("sin x", "needs round brackets"),
        ("Beta(1, 2)", "`Beta(x | alpha, beta)`"),
        ("sqrt(1, 2)", "takes 1 argument, not 2"),
        ('"heads" + 1', "is a word"),
        ("__import__('os')", "unknown name"),
        ("[n for n in [1]][0] + n", "unknown name `n`"),
    ],
)
def test_refused(text, advice):
    with pytest.raises(QuizError, match=re.escape(advice)):
        form(text, N1=1, B=2, f="x^2")


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("mu^a (1 - mu)^b", "μ²(1 − μ)⁵"),
        ("mu^1 (1 - mu)^0 * 1 + 0", "μ"),
        ("3(1 - mu)", "3(1 − μ)"),
        ("x + -3", "x − 3"),
        ("x - (a - b)", "x + 3"),
        ("x - (1 + y)", "x − (1 + y)"),
        ("6/10", "3/5"),
        ("2x/4", "x/2"),
        ("0.10", "0.10"),
        ("1 - 0.25", "0.75"),
        ("(-3)^k", "(−3)^k"),
        ("Gamma(a + b)/Gamma(b)", "Γ(7)/Γ(5)"),
        ("Beta(mu | a + 3, b + 2)", "Beta(μ | 5, 7)"),
        ("sum(binomial(2, n) mu^n for n in range(1, 3))", "C(2, 1) μ + C(2, 2) μ²"),
        ("letters(a/(a + b))", "a/(a + b)"),
        ("steps((a - 1)/(a + b - 2))", "(2 − 1)/(2 + 5 − 2)"),
        ("steps(a b)", "2·5"),
        ("value(Gamma(b) Beta(mu | 2, 1))", "48μ"),
        ("decimal(5/12, 3)", "0.417"),
        ("normalize(mu^2 - mu^3, mu)", "12μ²(1 − μ)"),
        ("diff(mu^2 (1 - mu), mu)", "μ(2 − 3μ)"),
        ("2 (pi/3)", "2π/3"),
        ("sin(5x)^2 + ln(y) + arctan(x)", "sin²(5x) + ln(y) + arctan(x)"),
        ("diff(x e^(-2x), x)", "e^(−2x) − 2x e^(−2x)"),
        ("diff(y ln(y), y)", "ln(y) + 1"),
        ("expanded((x + 1)(x - a))", "x² − x − 2"),
        ("factored(x^2 - 1)", "(x − 1)(x + 1)"),
        ("2 * 1.6e-19", "3.2 × 10⁻¹⁹"),
        ("2 * 6.02e23", "1.204 × 10²⁴"),
        ("significant(2/3 * 10^-9, 3)", "6.67 × 10⁻¹⁰"),
        ("significant(0.09996, 3)", "0.100"),
        ("significant(12345, 2)", "12000"),
        ("round(4578, 2)", "4578.00"),
        ("diff(x^3 + 2x^2, x)", "3x² + 4x"),
        ("integral(2x, x, 0, 1/2)", "∫₀^(1/2) 2x dx"),
        ("W transpose(W) + a identity(2)", "W Wᵀ + 2I"),
        ('plural(1, "ball")', "1 ball"),
        ('plural(a, "toss")', "2 tosses"),
        ('join(["H", 1], "-")', "H-1"),
    ],
)
def test_form(text, shown):
    assert as_text(form(text, a=2, b=5)) == shown
