import pytest

from quizapp.errors import QuizError
from tests.support import template, variant

SOURCE = template("""
    id: q
    variables:
      rate: 2
      n: randint(4, 8)
      k: randint(0, n)
      face: choice(["No", "1", "on"])
      D: choices([0, 1], n)
      ones: count(D, 1)
    require:
      - ones != 2
    parts:
      p:
        ask: What?
        answer: rate
        options: 2
        distractors:
          - mistake: slip
            value: answer + 1
""")


@pytest.mark.parametrize(
    ("name", "typed", "value"),
    [
        ("rate", "1/2", "1/2"),
        ("rate", "-0.10", "-0.10"),
        ("n", "50", 50),
        ("face", "No", "No"),
        ("face", "1", "1"),
        ("D", "[0, 1, 1, 1]", [0, 1, 1, 1]),
        ("D", "1,1,0", [1, 1, 0]),
    ],
)
def test_a_drawn_or_constant_variable_takes_the_value(name, typed, value):
    assert variant(SOURCE, **{name: typed}).variables[name] == value


def test_the_other_variables_agree_with_a_pinned_one():
    for seed in range(10):
        assert variant(SOURCE, seed, ones=5).variables["D"].count(1) == 5
        assert variant(SOURCE, seed, D=[1] * 20).variables["n"] == 20
        assert variant(SOURCE, seed, k=7).variables["n"] >= 7


@pytest.mark.parametrize(
    ("pins", "advice"),
    [
        ({"rat": 1}, "did you mean `rate`"),
        ({"face": "edge"}, "its choices are 1, No, on"),
        ({"face": 7}, "its choices are"),
        ({"n": "many"}, "it takes a number"),
        ({"n": "9^9^9"}, "it takes a number"),
        ({"rate": "1e99999999"}, "digits"),
        ({"ones": 2}, "`require` cannot be met"),
        ({"D": "0110"}, "it takes a list"),
        ({"D": [0, 2]}, "must be among 0, 1"),
        ({"D": "[0, 1"}, "a closing `]` is missing"),
        ({"D": "0, heads"}, "it takes numbers"),
        ({"D": [1, 1, 1], "n": 5}, "does not fit"),
        ({"D": [1, 1, 1], "ones": 1}, "it follows from D"),
    ],
)
def test_refused(pins, advice):
    with pytest.raises(QuizError, match=advice):
        variant(SOURCE, **pins)
