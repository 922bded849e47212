import pytest

from quizapp.prose import Equation, Paragraph, Plot, Span, Table
from quizapp.typeset.plain import plain
from tests.support import variant


def stem(text, more=""):
    return variant(
        "id: q\nsymbols:\n  t: {above: 0, below: 1}\n"
        "variables:\n  x: -3\n  n: 12\n  f: t + 1\n  h: 1/2\n  D: [0, 1]\n  w: '\"a_*b* $ <i>\"'\n"
        f"stem: |\n  {text.replace(chr(10), chr(10) + '  ')}\n{more}"
        "parts:\n  p:\n    ask: And?\n    options: 2\n    answer: 1\n"
        "    distractors: [{mistake: m, value: 2}]\n"
    ).stem


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        (r"$\mu^<<n>>$", "μ¹²"),
        ("$<<x>>^2 + <<h>>^2 + <<f>>^2$", "(−3)² + (1/2)² + (t + 1)²"),
        ("$1 - <<x>> - <<f>> + <<f>>$", "1 − (−3) − (t + 1) + t + 1"),
        ("$2<<n>> + <<n>><<n>> + 2<<f>> + <<n>>5$", "2·12 + 12·12 + 2(t + 1) + 12·5"),
        ("$<<f>> y = <<x>> y$", "(t + 1)y = −3y"),
        ("$1/<<2t>> + <<f>>!$", "1/(2t) + (t + 1)!"),
        (r"$\frac{<<f>>}{<<n>>} \le <<f>>$", "(t + 1)/12 ≤ t + 1"),
        (r"$\int_0^1 <<2t>> \, dt$", "∫₀¹ 2t dt"),
        (r"$<<n>> = \$<<n>>$, $2<<t/3>>$", "12 = $12, 2·(t/3)"),
        ("2*3*4, <<n>>*<<n>>*2, *a* and **<<n>>**", "2*3*4, 12*12*2, a and 12"),
        ("$D = (<<D>>)$, <<n>>-sided, <<h>>", "D = (0, 1), 12-sided, 1/2"),
        (r"<<w>> and $\text{is <<w>>}$", "a_*b* $ <i> and is a_*b* $ <i>"),
        (r"\$5, `$x <<n>>`, \(\mu\) and <b>[a](b)</b>", "$5, $x 12, μ and <b>[a](b)</b>"),
    ],
)
def test_inserted(text, shown):
    assert plain(stem(text)) == shown


def test_markdown_structure():
    assert stem("**<<n>>** so $$t$$ on\n\n- one\n\n| a |\n|---|\n| <<n>> |") == (
        Paragraph((Span("12", bold=True), Span(" so"))),
        Equation("t"),
        Paragraph((Span("on"),)),
        Paragraph((Span("one"),), depth=1, marker="•"),
        Table((((Span("a"),),), ((Span("12"),),))),
    )


def test_plot():
    curves = "a: Beta(t | 2, 1)\n    b: Beta(t | 1/2, 1)\n    c: Beta(t | 2000, 2000)"
    _, plot = stem("See:", f"plot:\n  x: t\n  from: -1\n  curves:\n    {curves}\n")
    assert isinstance(plot, Plot) and (plot.xs[0], plot.xs[50], plot.xs[75], plot.xs[-1]) == (-1, 0, 0.5, 1)
    line, spike, narrow = (curve.ys for curve in plot.curves)
    assert (line[0], line[75], spike[50], narrow[75]) == (0, 1, None, 50.46)
