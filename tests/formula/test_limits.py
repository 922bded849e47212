import sys

import pytest

from quizapp.formula import limits
from quizapp.formula.value.evaluate import exact
from tests.support import form, run, with_variable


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
        "identity(1000)",
        "(" * 500 + "1" + ")" * 500,
        "-" * 500 + "1",
        "1/" * 500 + "1",
        "1+" * 40_000 + "1",
    ],
    ids=lambda text: text[:40],
)
def test_refused(text, tmp_path):
    result = run("show", with_variable(tmp_path, text))
    assert result.status == 1 and "q.yaml:5: " in result.err
    assert "seconds" not in result.err  # by its size, before the work starts


@pytest.mark.parametrize(
    "text",
    [
        "sum(sum(sum(a + b + c for a in range(0, 999)) for b in range(0, 999)) for c in range(0, 999))",
        "integrate(9^x, x, 0, 10^10)",
    ],
)
def test_work_that_no_size_limit_foresees_is_ended(text, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_SECONDS", 1)
    result = run("show", with_variable(tmp_path, text))
    assert result.status == 1 and "this passes the limit on work" in result.err
    assert "q.yaml:5: " in result.err or sys.platform == "win32"
    assert run("show", with_variable(tmp_path, "integrate(cos(x), x, 0, pi/2)")).status == 0


def test_many_large_numbers_are_ended_by_their_memory(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_SECONDS", 1000)
    monkeypatch.setattr(limits, "MAX_MEGABYTES", 20)
    text = "[[min(10^19000 + a + 99 b, 1) for a in range(0, 99)] for b in range(0, 999)]"
    assert "this passes the limit on work" in run("show", with_variable(tmp_path, text)).err


def test_real_sizes_are_well_inside():
    assert exact(form("Gamma(5001)/5000! + len(range(0, 5000))")) == 5001


def test_a_large_prime_is_prime():
    assert exact(form("2^1279 - 1")).is_prime


def test_the_sign_of_a_huge_number_needs_no_test_for_primality(monkeypatch):
    monkeypatch.setattr("sympy.ntheory.primetest.isprime", pytest.fail)
    assert not any(exact(form(f"10^5000 + {n}")).is_negative for n in range(40))
