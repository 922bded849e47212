"""Work that is left undone is not counted, and honest answers are."""

import pytest

from tests.grader.marking import marked, table

OPERATORS = r"""
1/3 :: unreadable :: integrate(x^2, x, 0, 1) ;; ∫₀¹ x² dx ;; \int_0^1 x^2 dx ;; int(x^2) ;; ∑ₖ₌₁^∞ 4^-k
2 x :: unreadable :: d/dx x^2 ;; diff(x^2, x) ;; (x^2)' ;; \frac{d}{dx} x^2 ;; d(x^2)/dx
integral(x^2, x, 0, 1) :: right :: integral(x^2, x, 0, 1) ;; ∫₀¹ x x dx ;; \int_0^1 y^2 dy ;; 1/3
integral(x^2, x, 0, 1) :: wrong :: ∫₀² x² dx
summation(k^2, k, 1, 4) :: right :: \sum_{j=0}^{4} j^2 ;; S = ∑ₖ₌₁⁴ k² ;; 30
"""


@pytest.mark.parametrize(("key", "verdict", "text"), table(OPERATORS))
def test_an_operator_counts_only_where_the_key_shows_one(key, verdict, text):
    found, message = marked(text, key)
    assert found == verdict and (verdict != "unreadable" or "work out" in message), message


FACTORED = """
(x + 4)(x - 7) :: right :: (x-7)(4+x) ;; -(7-x)(x+4)
(x + 4)(x - 7) :: unreadable :: x^2-3x-28 ;; x(x-3)-28 ;; 1(x^2-3x-28) ;; x(x-7)+4(x-7)
(x + 4)(x - 7) :: wrong :: x^2+3x-28
x^3 - x :: unreadable :: x(x^2-1)
(x + 1)^2 :: right :: (x+1)(x+1)
2 x + 4 :: unreadable :: 4+2x
6 x^2 + 12 x :: unreadable :: x(6x+12) ;; 2x(3x+6) ;; 6(x^2+2x) ;; -x(-6x-12)
6 x^2 + 12 x :: right :: 6x(2+x) ;; -6x(-x-2) ;; 12x(x/2+1)
x^2 + 1 :: right :: 1+x^2
"""
EXPANDED = """
(x + 1)^2 :: right :: 1+2x+x^2
(x + 1)^2 :: unreadable :: (x+1)^2 ;; x(x+2)+1 ;; x^2+x+x+1
(x + 1)^2/2 :: right :: (x^2+2x+1)/2 ;; 0.5x^2+x+0.5
"""


@pytest.mark.parametrize(
    ("show", "key", "verdict", "text"),
    [(show, *row) for show, rows in (("factored", FACTORED), ("expanded", EXPANDED)) for row in table(rows)],
)
def test_the_form_that_a_part_shows(show, key, verdict, text):
    found, message = marked(text, key, show=show)
    assert found == verdict, message


@pytest.mark.parametrize(
    ("ask", "key", "copies", "honest"),
    [
        ("Factor $x^2 + 2x + 1$.", "(x + 1)^2", ["1+x^2+2x", "x(x+2)+1"], ["(1+x)(1+x)"]),
        ("Expand <<(x + 2)(x + 3)>>.", "x^2 + 5 x + 6", ["(3+x)(x+2)", "x(x+5)+6"], ["6+5x+x^2"]),
        (
            r"Simplify $$f(x) = \frac{x^2 - 1}{x - 1}.$$",
            "x + 1",
            ["(x^2-1)/(x-1)", "(x-1)(x+1)/(x-1)"],
            ["1+x"],
        ),
        (r"Evaluate $\frac{3}{4} + \frac16$.", "11/12", ["1/6+3/4", "9/12+2/12"], ["22/24", "0.917"]),
        (r"Evaluate $\log_2 32$.", "5", ["log2(32)", "log_2 32"], ["5.0"]),
        (r"Evaluate $\binom{5}{2}$.", "10", ["C(5,2)"], ["10"]),
        (r"Find $\sin(\pi/6)$.", "1/2", ["sin(pi/6)"], ["0.5", "2/4"]),
        (r"Simplify $\sqrt{50}$.", "5 sqrt(2)", ["sqrt(50)"], ["sqrt(2)*5", "7.07"]),
        (r"Simplify $e^{\ln t}$.", "t", ["exp(ln(t))"], ["t"]),
        (r"Reduce $\frac{10}{24}$.", "5/12", ["10/24"], ["5/12"]),
        ("Evaluate $2^{-1}$.", "0.5", ["2^-1"], ["1/2", "5*10^-1"]),
        (r"Write out $4.5 \times 10^3$.", "4500", ["4.5*10^3"], ["4500"]),
        ("What is 12 × 13?", "156", ["13*12"], ["156"]),
        ("Evaluate <<steps(2^5 - 3)>>.", "29", ["2^5-3"], ["29"]),
        ("Solve $3x = 12$.", "x == 4", ["3x=12", "12=3x"], ["4=x"]),
        ("Solve $2x + 1 < 7$.", "x < 3", ["1+2x<7"], ["3>x"]),
        ("Of 6 balls, a share $3/6$ is red. And blue?", "1/2", [], ["3/6", "Γ(2)/Γ(3)"]),
        ("The mean is $0.5$. And the median?", "1/2", [], ["0.5", "2/4"]),
        ("Differentiate $e^x$.", "exp(x)", [], ["e^x"]),
    ],
)
def test_the_question_copied_back(ask, key, copies, honest):
    for where in {"ask": ask}, {"stem": ask}:
        verdicts = {text: marked(text, key, **where)[0] for text in copies + honest}
        assert verdicts == dict.fromkeys(copies, "unreadable") | dict.fromkeys(honest, "right")
