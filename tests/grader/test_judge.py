from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizapp.grader.responses import judge_for
from quizapp.typeset.plain import plain
from quizapp.variant import Pick
from tests.support import shipped, template


@cache
def judge(part):
    preset = "2023-q3" if part == "evidence" else "2022-q3"
    return judge_for(shipped("coin-sequence"), Pick(0, preset), part).judge


RIGHT = {
    "likelihood": r"""mu^2(1-mu)^5 ; mu**2 * (1 - mu)**5 ; μ²(1 − μ)⁵ ; µ^2 [1-µ]^5 ; -(mu-1)^5 mu mu
        ; mu^2 - 5mu^3 + 10mu^4 - 10mu^5 + 5mu^6 - mu^7 ; $\mu^{2}\left(1-\mu\right)^{5}$ ; Mu^2×(1−MU)^5
        ; \mu^2 \cdot (1-\mu)^5 ; p(D|mu) = mu^2(1-mu)^5""",
    "posterior": r"""Beta(5,7) ; beta(5, 7) ; BETA(mu|5,7) ; Beta(μ|α=5, β=7) ; beta(mu | beta=7, alpha=5)
        ; Beta(a=5, b=7) ; 2310 mu^4 (1-mu)^6 ; mu^4(1-mu)^6/B(5,7) ; 11!/(4! 6!) * mu^4 (1-mu)^6
        ; \mathrm{Beta}(\mu \mid 5, 7) ; Beta[5,7] ; \frac{\Gamma(12)}{\Gamma(5)\Gamma(7)}\mu^4(1-\mu)^6""",
    "evidence": r"""1/42 ; B(6,4)/B(3,2) ; beta(6,4)/beta(3,2)
        ; Γ(4)Γ(5)Γ(6)/(Γ(2)Γ(3)Γ(10)) ; 12 * 5! 3!/9! ; 0.0238
        ; 2.38e-2 ; 2.381%
        ; 12gamma(6)gamma(4)/gamma(10) ; \frac{1}{42} ; (5/21)/C(5,3) ; (5/21)/\binom{5}{2} ; 0,0238""",
    "predictive": "5/12 ; 10/24 ; 0.417 ; .4167 ; 0,417 ; 41.7% ; 41,67 % ; 1 - 7/12 ; 4.17E-1",
}


@pytest.mark.parametrize(
    ("part", "text"), [(part, text.strip()) for part, texts in RIGHT.items() for text in texts.split(" ; ")]
)
def test_right(part, text):
    verdict = judge(part)(text)
    assert verdict.verdict == "right", plain(verdict.message)


@pytest.mark.parametrize(
    ("part", "text", "mistakes"),
    [
        ("likelihood", "21 mu^2 (1-mu)^5", ["binomial-coefficient"]),
        ("likelihood", "mu^5 (1-mu)^2", ["swapped-powers"]),
        ("likelihood", "C(7,2) mu^5 (1-mu)^2", ["binomial-coefficient", "swapped-powers"]),
        ("likelihood", "mu^2 (1-mu)^5 + 10^-70", []),
        ("posterior", "mu^4 (1-mu)^6", ["bare-kernel"]),
        ("posterior", "Beta(8, 4)", ["swapped-counts"]),
        ("predictive", "7/12", ["complement"]),
        ("predictive", "0.583", ["complement"]),
        ("predictive", "0.6", ["observed-counts-left-out"]),
        ("predictive", "0.415", []),
        ("predictive", "0.41670", []),
        ("predictive", "417/1000", []),
        ("predictive", "5/12 + exp(-500)", []),
        ("predictive", "17", []),
    ],
)
def test_wrong(part, text, mistakes):
    verdict = judge(part)(text)
    assert (verdict.verdict, [mistake.id for mistake in verdict.mistakes]) == ("wrong", mistakes)
    assert verdict.message


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("0.42", "3 significant digits"),
        ("0.416", "do not cut it off"),
        ("42%", "3 significant digits"),
        ("", "empty"),
        ("a/(a+b)", "unknown name `a`"),
        ("answer", "unknown name"),
        ("posterior", "unknown name"),
        ("integrate(mu, mu, 0, 1)", "work out the integral"),
        ("5/12 mu", "two ways"),
        ("1,000", "two ways"),
        ("1/0", "undefined"),
        ("9^9^9", "limit"),
        ("1" * 3000, "at most"),
        ("1 < 2", "a condition"),
    ],
    ids=lambda text: text[:20],
)
def test_unreadable(text, reason):
    verdict = judge("predictive")(text)
    assert verdict.verdict == "unreadable" and reason in plain(verdict.message)


@pytest.mark.parametrize(
    ("answer", "keys", "text", "verdict"),
    [
        ("t^2 (1 - t)", "compare: proportional", "Beta(3, 2)", "right"),
        ("t^2 (1 - t)", "compare: proportional", "0", "wrong"),
        ("'[3, 1/2]'", "", "(3, 0.5)", "right"),
        ("'[1/3, 1/2]'", "", "0.333, 1/2", "right"),
        ("'[1/3, 2/3]'", "", "0.33, 0.667", "unreadable"),
        ("'[1/3, 2/3]'", "", "0.33, 0.9", "wrong"),
        ("1/42", "", r"{1 \over 42}", "right"),
        ("Beta(t | 5, 7)", "", "Beta(T|ALPHA=5,BETA=7)", "right"),
        ("1", "", "sqrt(10^9000 + 7)", "wrong"),
        ("'[3, 2]'", "", "3,2", "right"),
        ("'[3, 2]'", "", "2, 3", "unreadable"),
        ("t < 1/3", "", "1 ≥ 3t", "right"),
        ("t == 1/3", "", "t = 2/6", "right"),
        ("t u", "", "ut", "right"),
        ("Normal(u | 1, 4)", "", "N(1, 4)", "right"),
        ("Gamma(t | 3, 2)", "", "gamma(3, 2)", "right"),
        ("sqrt(1/2)", "", "sqrt(0,5)", "right"),
        ("sqrt(2)", "", "1.414", "right"),
        ("sqrt(2)", "", "2 sin(pi/4)", "right"),
        ("log(6)", "", "ln(2) + ln(3)", "right"),
        ("log(4)", "", "2 ln(2)", "right"),
        ("-1/40", "", "-2.5e-2", "right"),
        ("log(abs(u))", "", "ln(u)", "wrong"),
        ("log(abs(u))", "", "ln|u|", "right"),
        ("2 log(u)", "", "log(u^2)", "right"),
        ("sin(u)^2/2", "compare: plus-constant", "-cos(2u)/4", "right"),
        ("sin(u)^2/2", "compare: plus-constant", "cos(2u)/4", "wrong"),
        ("2 u", "", "f'(u) = 2u", "right"),
        ("2/3", "", "6.67×10^-1", "right"),
        ("38.93", "", "39", "unreadable"),
        ("3/5", "", "1", "wrong"),
        ("15937.98125", "", "15,937.98", "right"),
        ("1/16", "", "0.063", "unreadable"),
        ("0.09996", "", "0.100", "right"),
    ],
)
def test_other_answers(answer, keys, text, verdict):
    source = template(
        "id: q\nsymbols:\n  t: {above: 0, below: 1}\n  u:\nparts:\n  p:\n    ask: What?\n    options: 2\n"
        f"    answer: {answer}\n    {keys}\n    distractors: [{{mistake: m, value: t^7}}]\n"
    )
    assert judge_for(source, Pick(0), "p").judge(text).verdict == verdict


PIECES = [
    *"()[]{},;|+-*/^!=%0129. ",
    "mu",
    "Beta",
    "B",
    "C",
    "gamma",
    "N",
    "sqrt",
    "binomial",
    "if",
    r"\frac",
    "α",
]


@given(st.one_of(st.text(max_size=15), st.lists(st.sampled_from(PIECES), max_size=10).map("".join)))
@settings(max_examples=400)
def test_any_input_gets_a_verdict_that_can_be_shown(text):
    verdict = judge("posterior")(text)
    assert verdict.verdict == "right" or plain(verdict.message)


def test_the_digits_that_a_part_shows_are_enough():
    source = template(
        "id: q\nparts:\n  p:\n    ask: What?\n    options: 2\n    answer: 2/3\n    show: decimal(2)\n"
        "    distractors: [{mistake: m, value: 1/3}]\n"
    )
    right, wrong, short = map(judge_for(source, Pick(0), "p").judge, ["0.67", "0.33", "0.7"])
    assert (right.verdict, wrong.mistakes[0].id, short.verdict) == ("right", "m", "unreadable")
