import pytest

from quizapp.formula import limits
from quizapp.formula.calculus import general
from quizapp.formula.limits import PastLimit
from quizapp.formula.value.evaluate import exact
from tests.support import form


@pytest.mark.parametrize(
    "text",
    [
        "9^9^9",
        "(10^9)!",
        "Gamma(10^9 + 1/2)",
        "binomial(10^12, 10^11)",
        "B(10^9, 2)",
        "range(0, 10^10)",
        "1e999999999",
        "value(exp(10^9 log(9)))",
        "exp(exp(exp(100)))",
        "sin(10^1000)",
        "value((9^9999 x)^9999)",
        "at(9^x, x, 9^9)",
        "round(exp(10^9))",
        "round(1/3, 10^9)",
        "product(10^10000 for n in range(0, 100))",
        "[range(0, 9000) for n in range(0, 9000)]",
        "summation(n, n, 1, 10^10)",
        "integrate((x + 1)^9000, x, 0, 1)",
        "[10^19000 + n for n in range(0, 9000)]",
        "[[min(10^19000 + a + 99 b, 1) for a in range(0, 99)] for b in range(0, 999)]",
        "identity(1000)",
        "(" * 500 + "1" + ")" * 500,
        "-" * 500 + "1",
        "1/" * 500 + "1",
        "1+" * 40_000 + "1",
    ],
    ids=lambda text: text[:40],
)
def test_refused(text):
    with pytest.raises(PastLimit):
        form(text)


def test_work_that_no_size_limit_foresees_is_ended(monkeypatch):
    monkeypatch.setattr(limits, "MAX_SECONDS", 0.2)
    with pytest.raises(PastLimit, match="seconds"):
        form("sum(sum(sum(a + b + c for a in range(0, 999)) for b in range(0, 999)) for c in range(0, 999))")
    assert exact(form("1 + 1")) == 2


def test_an_integral_that_sympy_cannot_finish_is_ended(monkeypatch):
    monkeypatch.setattr(general, "MAX_SECONDS", 0.3)
    with pytest.raises(PastLimit, match="no closed form"):
        form("integrate(9^x, x, 0, 10^10)")
    assert exact(form("integrate(cos(x), x, 0, pi/2)")) == 1


def test_real_sizes_are_well_inside():
    assert exact(form("Gamma(5001)/5000! + len(range(0, 5000))")) == 5001


def test_a_huge_number_is_never_tested_for_primality():
    mersenne_prime = exact(form("2^9689 - 1"))
    assert mersenne_prime.is_positive and not mersenne_prime.is_prime
    assert exact(form("10^9 + 7")).is_prime
