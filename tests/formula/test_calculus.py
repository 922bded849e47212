import pytest

from quizapp.formula.equality.compare import equal
from quizapp.formula.limits import Undefined
from tests.support import form

CENSORED = "theta^3 (1 - theta)^13 + 10 theta^4 (1 - theta)^12 + 45 theta^5 (1 - theta)^11"


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("integrate(t^9.5 (1 - t)^(-1/2), t, 0, 1)", "B(10.5, 0.5)"),
        (f"integrate({CENSORED}, theta, 0, 1)", "8/7735"),
        ("integrate(mu^600 (1 - mu)^400, mu, 0, 1)", "B(601, 401)"),
        ("integrate(x^2, x, 3, -1)", "-28/3"),
        ("integrate(x^2, x, 0, mu)", "mu^3/3"),
        ("integrate((2 - x)(x + 1)^2, x, -1, 2)", "27/4"),
        ("integrate(abs(mu), mu, -1, 2)", "5/2"),
        ("integrate(min(2x, 2 - 2x), x, 0, 1)", "1/2"),
        ("integrate(min(if(x < 1, 1, 0), if(x > 1/2, x, 0)), x, -1, 3)", "3/8"),
        ("integrate(abs(abs(x) - 1), x, -2, 2)", "2"),
        ("integrate(if(abs(x) < 1, Beta(x | 2, 1), 1), x, -2, 2)", "3"),
        ("integrate(Binomial(k | 10, mu) Beta(mu | 1, 1), mu, 0, 1)", "1/11"),
        ("integrate(if(x^2 < 2, 1, 0), x, -oo, oo)", "2 sqrt(2)"),
        ("integrate(Beta(x | 2, 3), x, -5, 5)", "1"),
        ("integrate(Poisson(2 | y) Gamma(y | 3, 2), y, 0, oo)", "16/81"),
        ("integrate(x^2 Normal(x | 3, 4), x, -oo, oo)", "13"),
        ("integrate(Normal(y | x, 2) Normal(x | 1, 4), x, -oo, oo)", "Normal(y | 1, 6)"),
        ("integrate(x sin(x), x, 0, pi)", "pi"),
        ("integrate(Normal(x | 0, 1), x, 0, oo)", "1/2"),
        ("normalize(exp(-(x - 1)^2/6), x)", "Normal(x | 1, 3)"),
        ("normalize(binomial(10, k), k)", "Binomial(k | 10, 1/2)"),
        ("summation(n/2^n, n, 1, oo)", "2"),
        ("summation(mu^n, n, 0, 2)", "1 + mu + mu^2"),
        ("diff(abs(x), x)", "if(x < 0, -1, 1)"),
        ("at(if(x < 1, 1/x, x^2), x, 3) + at(if(x > 0, 1/x, 7), x, 0)", "16"),
    ],
)
def test_result(text, value):
    assert equal(form(text), form(value))


@pytest.mark.parametrize(
    "text",
    [
        "1/Gamma(0)",
        "0 * (1/(x - x))",
        "log(0)^0",
        "Beta(mu | 0, 3)",
        "Normal(x | 0, -1)",
        "sqrt(-1)",
        "(-8)^(1/3)",
        "(-1)!",
        "tan(pi/2)",
        "1/(sin(1)^2 + cos(1)^2 - 1)",
        "integrate(1/x, x, 0, 1)",
        "integrate(1/x^2, x, -1, 1)",
        "normalize(x, x)",
        "inverse(matrix([[1, 2], [2, 4]]))",
        "W + 1",
        "[1, 2][2]",
    ],
)
def test_undefined(text):
    with pytest.raises(Undefined):
        form(text)
