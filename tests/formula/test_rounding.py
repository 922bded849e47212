"""Rounding, against Python's decimal module."""

from decimal import ROUND_HALF_UP, Context, Decimal
from random import Random

import pytest

from quizapp.errors import QuizError
from quizapp.formula.printing import as_text
from quizapp.formula.tidying.decimals import digits_of
from tests.support import form, template


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("significant(9.995, 3)", "10.0"),
        ("significant(0.0995, 2)", "0.10"),
        ("significant(0.99949, 3)", "0.999"),
        ("significant(-0.99951, 3)", "−1.00"),
        ("significant(9.996e30, 3)", "1.00 × 10³¹"),
        ("significant(sqrt(99.99), 3)", "10.0"),
        ("significant(1 - 10^-70, 2)", "1.0"),
        ("significant(0, 3)", "0"),
        ("decimal(-0.004, 2)", "0.00"),
    ],
)
def test_shown(text, shown):
    assert as_text(form(text)) == shown


def numbers(count):
    """Rich in nines and fives, where rounding carries and ties."""
    random = Random(0)
    for _ in range(count):
        digits = random.choice("1959") + "".join(random.choices("99995504", k=random.randint(0, 7)))
        yield Decimal(f"{random.choice('+-')}{digits}e{random.randint(-40, 30)}"), random.randint(1, 7)


def test_significant_digits():
    for number, digits in numbers(600):
        expected = Context(digits, ROUND_HALF_UP).plus(number)
        shown = digits_of(form(f"significant({number}, {digits})"))
        assert shown == expected, (number, digits)
        if not 0 <= expected.adjusted() + 1 - digits < 9:  # else it is a whole number, with its zeros
            assert len(shown.as_tuple().digits) == digits, (number, digits)


@pytest.mark.parametrize("function", ["decimal", "round"])
def test_decimal_places(function):
    for number, places in numbers(300):
        number = number.scaleb(places % 5 - number.adjusted() - 3)
        expected = number.quantize(Decimal(10) ** -places, ROUND_HALF_UP)
        shown = digits_of(form(f"{function}({number}, {places})"))
        assert (shown, shown.as_tuple().exponent) == (expected, -places)


@pytest.mark.parametrize("text", ["significant(22/7, 0)", "significant(22/7, -1)", "significant([1, 2], 0)"])
def test_no_digits_is_an_error(text):
    with pytest.raises(QuizError, match="at least 1 digit"):
        form(text)


@pytest.mark.parametrize("show", ["significant(0)", "significant(00)", "significant(answer, 0)"])
def test_a_part_cannot_show_no_digits(show):
    with pytest.raises(QuizError, match=r"q.yaml:6: .*at least 1 digit"):
        template(f"id: q\nparts:\n  p:\n    ask: Round.\n    answer: 22/7\n    show: {show}\n")
