"""`check` on a `verify` that is not independent of its answer."""

import pytest

from tests.support import run

SHARING = """\
id: q
variables:
  red: randint(3, 9)
  blue: randint(2, 9)
  n: red + blue
  pairs: binomial(n, 2)
parts:
  p:
    ask: Two of <<red>> red and <<blue>> blue balls are drawn. Are both red?
    answer: (red/n) * (red - 1)/(n - 1)
    verify: binomial(red, 2)/binomial(n, 2)
    options: 2
    distractors:
      - {mistake: low, value: answer/2, why: Low.}
      - {mistake: high, value: 2 answer, why: High.}
    solution: It is <<answer>>.
"""
COUNTING = """\
  size:
    ask: How many balls are there?
    answer: n
    verify: red + blue
    options: 2
    distractors:
      - {mistake: low, value: answer - 1, why: Low.}
    solution: It is <<answer>>.
"""


@pytest.mark.parametrize("text", [SHARING, SHARING.replace("/binomial(n, 2)", "/pairs")])
def test_a_shared_variable_is_named(check, text):
    result = check(text, "--count", 10)
    assert result.status == 0
    assert (
        "q.yaml:11: warning: `verify` and the answer of part `p` both rely on the variable `n`" in result.out
    )


@pytest.mark.parametrize(
    "text",
    [
        SHARING.replace("/binomial(n, 2)", "/binomial(red + blue, 2)"),
        SHARING.replace("<<blue>> blue", "<<n>>"),
        SHARING.replace("parts:", 'stem: There are <<plural(n, "ball")>>.\nparts:'),
        SHARING + COUNTING,
    ],
    ids=["independent", "in the ask", "in the stem", "verified by another part"],
)
def test_no_false_alarm(check, text):
    result = check(text, "--count", 10)
    assert result.status == 0 and "rely on" not in result.out


def test_a_new_question_is_clear(tmp_path):
    run("new", tmp_path / "q.yaml")
    assert run("check", tmp_path / "q.yaml", "--strict").status == 0
