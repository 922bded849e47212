import pytest

from quizapp.errors import QuizError
from quizapp.formula.equality.compare import equal, fingerprint, holds, surely_differ
from tests.support import form


@pytest.mark.parametrize(
    ("left", "right", "same"),
    [
        ("6/10", "0.6", True),
        ("Beta(mu | 3, 2)", "12 mu^2 - 12 mu^3", True),
        ("Gamma(1/2)^2", "pi", True),
        ("sin(x)^2 + cos(x)^2 - 1", "0", True),
        ("mu^500 (1 - mu)^500", "mu^500 (1 - mu)^501", False),
        ("B(600, 400)", "B(601, 400)", False),
        ("exp(-2000)", "exp(-2001)", False),
        ("mu", "mu + 10^-80", False),
        ("x", "abs(x)", False),
        ("y", "abs(y)", True),
        ("x - y", "y - x", False),
        ("if(mu < 0.5, 1, 2)", "if(mu < 0.5001, 1, 2)", False),
        ("if(x < 100, 1, 2)", "1", False),
        ("max(mu, 1 - mu)", "1/2 + abs(mu - 1/2)", True),
        ("2x < 1", "x <= 1/2", True),
        ("x < 1/2", "x < 0.501", False),
        ("x^2 < 2", "-sqrt(2) < x < sqrt(2)", True),
        ("exp(x) > 2", "x > log(2)", True),
        ("exp(x) > 2", "x > 0.7", False),
        ("x == 1/2", "x == 1/3", False),
        ("k < 3", "k <= 2", True),
        ("k < 3", "k <= 3", False),
        ("if(k == 7, 1, 0)", "0", False),
        ("Beta(x | 2, 3)", "Beta(x | 3, 2)", False),
        ("Poisson(y | 2)", "Poisson(y | 3)", False),
        ("y == 0", "false", True),
        ("S W", "transpose(S) W", True),
        ("W transpose(W)", "transpose(W) W", False),
        ("x < log(2)", "exp(x) < 2 + 10^-60", False),
        ("5/12", "5/12 + exp(-500)", False),
        ("sqrt(2)", "sqrt(2) + exp(-10^6)", False),
        ("sin(x)", "sin(x) + 10^-3000", False),
        ("cos(10^-70 x)", "1", False),
        ("erf(40)", "1", False),
        ("sqrt(10^900 + 7)", "10^450", False),
        ("(1 + exp(-300))(1 - exp(-300))", "1", False),
        ("1 - tanh(10^4 x)", "2/(exp(20000 x) + 1)", True),
        ("sqrt((x + 500)^2)", "x + 500", False),
        ("sqrt((x - 500)^2)", "abs(500 - x)", True),
        ("asin(sin(x/100))", "x/100", False),
        ("atan(tan(x/100))", "x/100", False),
        ("abs(sin(x/1000))", "sin(abs(x)/1000)", False),
        ("1/(2 sqrt(x - 5))", "(x - 5)^(-1/2)/2", True),
        ("acos(x - 100)", "pi/2 - asin(x - 100)", True),
        ("sqrt(log(x) - 20)", "log(x) - 20", False),
        ("sqrt(x - 50) sqrt(y - 10^6)", "sqrt((x - 50)(y - 10^6))", True),
        ("1 + Normal(x | 10^6, 10^-12)", "1", False),
        ("1 + Normal(x | 10^6, 10^-12)", "1 + exp(-(x - 10^6)^2 * 10^12/2) * 10^6/sqrt(2 pi)", True),
        ("Normal(x | 0, 1) + Normal(x | 10^4, 1)", "Normal(x | 0, 1) + Normal(x | 10^4 + 1, 1)", False),
        (
            "1 + Normal(x | y + 70, 0.001) Normal(y | 10^4, 1)",
            "1 + Normal(x | y + 71, 0.001) Normal(y | 10^4, 1)",
            False,
        ),
        ("1 - exp(-y/10^-9)", "1 - exp(-y/(2*10^-9))", False),
        ("binomial(k, 2)", "k!/(2! (k - 2)!)", True),
        ("abs(x) == 4", "x == 4", False),
        ("x^2 == 2", "abs(x) == sqrt(2)", True),
        ("x^2 - 2 sqrt(2) x + 2 == 0", "x == sqrt(2)", True),
        ("exp(x) == 2", "x == log(2)", True),
        ("log(x) == log(2)", "x^2 == 4", False),
        ("log(x) == 50", "x == exp(50)", True),
        ("log(x) < 0", "x < 1", False),
        ("x exp(-x) > 0.3678", "false", False),
        ("sin(x) == 0", "x == 0", False),
        ("sin(x) == 1", "cos(x) == 0", False),
        ("sin(x) == 1", "cos(x) == 0 and sin(x) > 0", True),
        ("tan(x) > 1", "sin(x)/cos(x) - 1 > 0", True),
        ("(x - 600)^2 + (y - 700)^2 == 4", "x^2 + y^2 == -1", False),
        ("(x - 600)^2 + (y - 700)^2 == 4", "(x - 600)^2 + (y - 700)^2 == 5", False),
        ("(x - 6)^2 + (y - 7)^2 == 4", "x^2 - 12x + y^2 - 14y == -81", True),
        ("(x - 6)^2 + (y - 7)^2 == 0", "x == 6 and y == 7", True),
        ("(x - 6)^2 + (y - 7)^2 == 0", "(x - 6)^2 + (y - 8)^2 == 0", False),
        ("x > 100 and y > 100 and x + y < 200.1", "x > 100 and y > 100 and x + y < 200.2", False),
        ("y == exp(x - 90)", "x == log(y) + 90", True),
        ("y == 2x + 1", "(y - 1)^2 == 4 x^2", False),
        ("(x - 1)^2 <= 0", "(x - 700)^2 <= 0", False),
        ("(x - 1)^2 <= 0", "x^2 < 0", False),
        ("(x - 1)^2 <= 0", "abs(x - 1) <= 0", True),
        ("(x - 1)^2 > 0", "x^2 + 1 > 0", False),
        ("x z == 2y", "x == 2y/z", True),
        ("(x^2 - 4)/(x - 2) == 0", "x^2 == 4", False),
        ("z == sin(x)", "z == cos(x)", False),
        ("z == sin(2x)", "z/2 == sin(x) cos(x)", True),
        ("x^2 + y^2 + z^2 == 9", "z^2 == 9 - x^2 - y^2", True),
        ("x + 2y + 3z == 6", "x + 2y + 3z == 7", False),
        ("[1, 2]", "[2, 1]", False),
        ('["a", 2/4]', '["a", 0.5]', True),
    ],
)
def test_equal(left, right, same):
    left, right = form(left), form(right)
    assert equal(left, right) == equal(right, left) == same
    assert not (same and surely_differ(fingerprint(left, "equal"), fingerprint(right, "equal")))


@pytest.mark.parametrize(
    ("left", "right", "same"),
    [
        ("Beta(mu | 3, 2)", "mu^2 (1 - mu)", True),
        ("Normal(x | 0, 1)", "exp(-x^2/2)", True),
        ("mu^2", "mu^3", False),
        ("0", "mu", False),
        ("if(mu < 0.01, 2, 1)", "1", False),
    ],
)
def test_proportional(left, right, same):
    assert equal(form(left), form(right), "proportional") == same


@pytest.mark.parametrize(
    ("condition", "always"),
    [
        ("x^2 >= 0", True),
        ("x^2 > 0", False),
        ("(x^2 - 2)^2 > 0", False),
        ("mu (1 - mu) <= 1/4", True),
        ("mu (1 - mu) < 1/4", False),
        ("k^2 != 49", False),
        ("sin(x) < 1", False),
        ("(x - y)^2 + (y - 100)^2 > 0", False),
        ("sqrt((x + 900)^2) == x + 900", False),
        ("log(y^2) == 2 log(y)", True),
        ("log(x^2) == 2 log(x)", False),
    ],
)
def test_a_condition_holds_only_if_it_does_everywhere(condition, always):
    assert holds(form(condition)) == always


@pytest.mark.parametrize("condition", ["sin(x) < 2", "(x - y)^2 + 1 > 0"])
def test_a_condition_that_points_cannot_settle_is_refused(condition):
    with pytest.raises(QuizError, match="cannot be decided"):
        holds(form(condition))
