"""The coin question against past papers, and against an oracle that shares no code with the grader."""

from fractions import Fraction
from itertools import combinations
from math import factorial

import pytest
import sympy

from quizapp.typeset.plain import plain
from tests.support import part_of, variant

mu = sympy.Symbol("mu")


def value(option):
    return sympy.sympify(option.value)


def beta_function(a, b):
    return Fraction(factorial(a - 1) * factorial(b - 1), factorial(a + b - 1))


def density(a, b):
    return mu ** (a - 1) * (1 - mu) ** (b - 1) / beta_function(a, b)


def power(ones, zeros):
    return mu**ones * (1 - mu) ** zeros


PAPERS = {
    "2022-q3": {
        "pseudo-counts": (1, None),
        "likelihood": (1, [power(2, 5), 10 * power(5, 2), power(5, 2), power(1, 4)]),
        "posterior": (1, [density(5, 7), density(4, 6), power(4, 6), power(5, 7)]),
        "predictive": (2, ["5/12", "4/11", "3/5", "1/2"]),
    },
    "2023-q3": {
        "likelihood": (1, [power(3, 2), 10 * power(2, 3), 10 * power(3, 2), 3 * power(3, 2)]),
        "posterior": (1, [density(6, 4), 10 * power(3, 2), density(5, 5), power(3, 2) * density(3, 2)]),
        "evidence": (2, ["1/42", "1/504", "12", "6048"]),
        "predictive": (1, ["3/5", density(6, 4).subs(mu, Fraction(3, 5)), "7/10", "2/5"]),
    },
}


@pytest.mark.parametrize("preset", PAPERS)
def test_past_paper(preset):
    parts = variant("coin-sequence", preset=preset).parts
    assert [part.id for part in parts] == list(PAPERS[preset])
    for part, (points, values) in zip(parts, PAPERS[preset].values(), strict=True):
        assert part.points == points and len(part.options) == 4
        if values:
            assert sympy.expand(value(part.key) - sympy.S(values[0])) == 0
            assert {sympy.expand(value(option)) for option in part.options} == set(map(sympy.expand, values))


def test_past_papers_keep_their_form():
    old, new = (variant("coin-sequence", preset=preset) for preset in PAPERS)
    assert "5 tosses, with tails in 3 and heads in 2" in part_of(old, "pseudo-counts").key.text
    assert part_of(new, "evidence").key.text == "Γ(5)Γ(6)Γ(4)/(Γ(3)Γ(2)Γ(10))"
    assert {option.text for option in new.parts[-1].options} == {"0.6", "0.7", "0.4", "Beta(0.6 | 6, 4)"}
    wrong = {option.text: option.mistakes[0].id for option in old.parts[2].options if not option.correct}
    assert wrong == {
        "μ⁴(1 − μ)⁶": "bare-kernel",
        "μ⁵(1 − μ)⁷": "parameters-as-exponents",
        "Beta(μ | 4, 6)": "exponents-as-parameters",
    }


@pytest.fixture(scope="module")
def variants():
    return [variant("coin-sequence", seed) for seed in range(150)]


def assert_right_and_distinct(built):
    alpha, beta, data, one = (built.variables[name] for name in ("alpha", "beta", "D", "one"))
    ones, zeros = data.count(1), data.count(0)
    a, b = alpha + ones, beta + zeros
    ask = plain(part_of(built, "predictive").ask)
    assert ("heads" in ask) != ("tails" in ask)
    keys = {
        "likelihood": power(ones, zeros),
        "posterior": density(a, b),
        "evidence": beta_function(a, b) / beta_function(alpha, beta),
        "predictive": Fraction(a if one in ask else b, a + b),
    }
    heads = ones if one == "heads" else zeros
    assert part_of(built, "counts").key.text.startswith(f"{heads} head")
    for part in built.parts:
        assert sum(option.correct for option in part.options) == 1
        assert len({option.text for option in part.options}) == len(part.options)
        assert all(option.correct or (option.why and option.mistakes) for option in part.options)
        if part.id in keys:
            assert value(part.key) == keys[part.id]
            values = [value(option).subs(mu, Fraction(1234, 4567)) for option in part.options]
            assert all(left != right for left, right in combinations(values, 2))


def test_keys_are_right_and_options_distinct(variants):
    for built in variants:
        assert [len(part.options) for part in built.parts] == [4] * 6
        assert_right_and_distinct(built)


@pytest.mark.parametrize(
    "data", [[1, 1, 1, 1], [0, 0, 0], [0, 1, 0, 1], [1], [0, 1, 1, 0, 1], [1, 0, 0, 0] * 250]
)
@pytest.mark.parametrize("prior", [(1, 1), (3, 2)])
def test_awkward_data(data, prior):
    assert_right_and_distinct(variant("coin-sequence", D=data, alpha=prior[0], beta=prior[1]))


CLASSICS = {
    "coin-sequence": {
        "counts": "swapped-counts",
        "likelihood": "binomial-coefficient",
        "posterior": "bare-kernel",
        "evidence": "prior-constant-left-out",
        "predictive": "pseudo-counts-left-out",
    },
    "coin-count": {
        "likelihood": "missing-coefficient",
        "posterior": "not-normalised",
        "evidence": "missing-coefficient",
    },
    "coin-censored": dict.fromkeys(("posterior", "evidence", "weights", "mean"), "missing-coefficient")
    | {"sketch": "likelihood-for-posterior"},
    "coin-compromise": {
        "prior-predictive": "fair-coin",
        "weight": "swapped-weights",
        "variance": "exponents-as-parameters",
    },
}


@pytest.mark.parametrize("question", CLASSICS)
def test_the_classic_mistake_is_always_on_offer(question):
    for seed in range(30):
        built = variant(question, seed)
        for part, classic in CLASSICS[question].items():
            offered = [[mistake.id for mistake in option.mistakes] for option in part_of(built, part).options]
            assert [classic] in offered, (seed, part)


def test_the_evidence_is_worked_step_by_step():
    built = variant("coin-sequence", alpha=3, beta=2, D=[0, 1, 1, 0, 1])
    evidence = part_of(built, "evidence")
    assert {step.name: step.text for step in evidence.steps} == {
        "N1": "3",
        "N0": "2",
        "a": "6",
        "b": "4",
        "C": "Γ(5)/(Γ(3)Γ(2))",
        "Z": "Γ(6)Γ(4)/Γ(10)",
    }
    assert all(f"= {result}" in plain(evidence.solution) for result in ("12", "1/504", "1/42"))


def test_each_part_shuffles_on_its_own(variants):
    places = {tuple(part.options.index(part.key) for part in built.parts[:2]) for built in variants}
    assert len(places) == 16
