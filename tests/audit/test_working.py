"""`check` on the equations in solutions, hints and explanations."""

from textwrap import indent

import pytest

QUESTION = """\
id: q
symbols:
  x:
variables:
  a: randint(2, 9)
  b: a + randint(1, 9)
  f: a x^2 + b
  near: round(a/7, 2)
parts:
  p:
    ask: Work it out for <<a>> and <<b>>.
    answer: ANSWER
    options: 2
    distractors:
      - mistake: high
        value: answer + 1
        why: Too high.
      - mistake: low
        when: a > 100
        value: answer - 1
        why: Never shown, so $<<a>> = <<b>>$ is no fault.
    hints:
      - Think.
    solution: |
"""
NUMBER, FORMULA = "a/b", "2 a x"


def question(solution, answer=NUMBER):
    return QUESTION.replace("ANSWER", answer) + indent(solution, " " * 6) + "\n"


@pytest.mark.parametrize(
    ("solution", "answer"),
    [
        (r"$<<steps(a/b)>> = <<@ answer>>$", NUMBER),
        (r"$p(x = 1 \mid D) = <<@ a/b>> = <<answer>> = q$", NUMBER),
        (r"$<<@ a/b>> = \frac{a}{b} = <<answer>>$", NUMBER),
        (r"$$\frac{<<a>> \cdot <<@ 3>>}{3 <<b>>} = <<answer>>.$$", NUMBER),
        (r"$<<a>>^2 - \left(<<a>> - 1\right) <<a>> = <<@ a>>$", NUMBER),
        (r"$y = 1, \quad <<a + b>> = <<@ b>> + <<a>>, z = 2$", NUMBER),
        (r"$$\begin{aligned} p &= <<@ a/b>> \\ &= <<answer>> \\ q &= <<a>> \end{aligned}$$", NUMBER),
        (r"$$\begin{aligned} p &= <<a>> \\ &\quad + <<@ b>> \\ &= <<a + b>> \end{aligned}$$", NUMBER),
        (r"$<<answer>> \approx <<decimal(@ answer, 2)>>$", NUMBER),
        (r"If $y$ is given, then $<<@ a/b>> = <<answer>>$. Anything else is false.", NUMBER),
        (r"$<<@ a/7>> = <<near>>$", NUMBER),
        (r"$<<matrix([a, b])>> = <<@ a>> <<matrix([1, b/a])>>$", NUMBER),
        ("| Step |\n|---|\n| $<<@ a/b>> = <<answer>>$ |", NUMBER),
        (r"So $f'(x) = <<steps(diff(f, x))>> = <<@ answer>>$.", FORMULA),
        (r"$<<x>> \cdot <<2 a>> = <<@ 2 a x>>$", FORMULA),
    ],
)
def test_sides_must_agree(check, solution, answer):
    """`@` is where a wrong factor goes."""
    assert check(question(solution.replace("@", ""), answer), "--count", 10).status == 0
    result = check(question(solution.replace("@", "2 *"), answer), "--count", 10)
    assert result.status == 1 and result.out.count("error: the sides of an equation") == 1


@pytest.mark.parametrize(("old", "line"), [("Too high.", 17), ("Think.", 23)])
def test_explanations_and_hints_too(check, old, line):
    result = check(question("Done.").replace(old, "See $<<a>> = <<b>>$."), "--count", 10)
    assert f"q.yaml:{line}: error: the sides" in result.out


@pytest.mark.parametrize(
    ("solution", "answer"),
    [
        (r"$<<a x + 1>> = <<b>>$", NUMBER),
        (r"$<<f>> = <<b x>>$", NUMBER),
        (r"$<<x>> = <<answer>>$", NUMBER),
        (r"$<<answer>> = <<0>>$", FORMULA),
        (r"The curves meet at $<<f>> = <<answer>>$.", FORMULA),
        ("Solve\n$$<<f>> = <<answer>>$$", FORMULA),
        (r"$<<a>> + m = <<b>>$ and $<<a>> = <<b>> y$", NUMBER),
        (r"$<<a>> = x \text{ or } y = <<b>>$", NUMBER),
        (r"$<<a>> = x, y = <<b>>$ and $<<a>> = x \quad y = <<b>>$", NUMBER),
        (r"$<<a>>, <<b>> = <<a>>, <<b>>$", NUMBER),
        (r"They tie only if $<<a>> = <<b>>$. That would mean $<<0>> = <<b - a>>$.", NUMBER),
        (r"This leaves $<<0>> = <<b - a>>$, which is impossible. Is $<<a>> = <<b>>$? No.", NUMBER),
        (r"$<<a>> < <<b>> \ne <<a>>$", NUMBER),
        (r"$<<answer>> = <<100 answer>>\%$ and $<<a>> = <<100 a>> \text{ cm}$", NUMBER),
        (r"$<<a + 5>> = <<a>> = <<a - 5>> \ (\operatorname{mod} 5)$", NUMBER),
        (r"$$\begin{aligned} p &= <<a>> \\ <<b>> &= q \end{aligned}$$", NUMBER),
        (r"$<<1/3>> = 0.33$ and $<<1/1000>> \approx 0$", NUMBER),
    ],
)
def test_no_false_alarm(check, solution, answer):
    result = check(question(solution, answer), "--count", 10)
    assert result.status == 0, result.out
