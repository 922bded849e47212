import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizapp.errors import printable
from quizapp.export.html import Html
from quizapp.prose import Code, Equation, Paragraph, Span, sentence
from tests.export.readers import Page
from tests.export.samples import AWKWARD, everything, maths

# What Moodle's filters and Anki look for in the source, before any browser does.
MARKUP = ["\\(", "\\[", "$$", "{", "}", "[", "@@", "]]>"]


def html(*blocks):
    return Html("").prose(blocks)


@pytest.mark.parametrize(
    "block", [*sentence(AWKWARD), Code(AWKWARD), Paragraph((Span(AWKWARD, "code", bold=True),))]
)
def test_text_stays_text(block):
    source = html(block)
    assert Page(source).text == AWKWARD
    assert [mark for mark in MARKUP if mark in source] == []
    assert all(node in ("\\", "$") or not {"\\", "$"} & set(node) for node in Page(source).nodes)


@given(st.text())
def test_any_text_reads_back(text):
    assert Page(html(*sentence(text))).text == printable(text)


@pytest.mark.parametrize(
    ("latex", "written"),
    [
        ("a<b>c", "a < b > c"),
        (r"5\,\euro", r"5 \, \text{€}"),
        (r"\text{50\% off}", r"\text{50}{\%}\text{ off}"),
        (r"\text{R\&D}", r"\text{R}{\&}\text{D}"),
        (r"\hat\boldsymbol\mu", r"\hat{\boldsymbol{\mu}}"),
        (r"\left⟨ \frac12 \right⟩", r"{\left\langle \frac{1}{2} \right\rangle}"),
        (r"e^\log", r"e^{\log}"),
        (r"\bm{x} \coloneqq μ²", r"\boldsymbol{x} \mathrel{:=} \mu {}^{2}"),
        (r"\left\{ x \right.", r"{\left\lbrace x \right.}"),
        (r"\dfrac{f'}{2}", r"\dfrac{f^{\prime}}{2}"),
        (
            r"\begin{aligned} [a] \\ [b] \end{aligned}",
            r"\begin{aligned} \lbrack a \rbrack \\ \lbrack b \rbrack \end{aligned}",
        ),
    ],
)
def test_maths_is_written_as_mathjax_reads_it(latex, written):
    assert Page(html(Paragraph((maths(latex),)))).maths == [written]
    assert Page(html(Equation(latex))).maths == [f"\\displaystyle {written}"]


def test_on_a_phone_long_maths_can_break_and_what_cannot_scrolls():
    terms = " + ".join(f"{number} x" for number in range(100, 106))
    page = Page(Html("", narrow=True).prose((Paragraph((maths(f"y = ({terms})"),)),)))
    assert page.maths[:3] == ["y = {}", "( 100 x + {}", "101 x + {}"]
    assert 'class="wide"' in Html("", narrow=True).prose((Equation(rf"\frac{{{terms}}}{{2}}"),))
    assert len(Page(html(Equation(f"y = ({terms})"))).maths) == 1


def test_maths_holds_no_markup_of_the_platforms():
    source = html(Equation(r"{{c1::x}} \text{[sound:a] @@PLUGINFILE@@} \left\{ y \right."))
    assert [mark for mark in ("c1::", "[", "@", "\\{") if mark in source] == []


def test_lists_nest_and_keep_their_numbers():
    def item(text, depth, marker=""):
        return Paragraph((Span(text),), depth=depth, marker=marker)

    blocks = [item("a", 1, "3."), item("b", 2, "•"), item("c", 1), item("d", 1, "4."), item("e", 1, "•")]
    assert html(*blocks) == (
        '<ol start="3"><li>a<ul><li>b</li></ul><div style="margin: 1em 0">c</div></li>'
        "<li>d</li></ol><ul><li>e</li></ul>"
    )


def test_every_kind_of_block_has_its_element():
    writer = Html("images/")
    page = Page(writer.prose(everything().stem))
    assert {"h4", "strong", "em", "code", "br", "ol", "ul", "pre", "th", "td", "img"} <= set(page.tags)
    assert page.images == [f"images/{name}" for name in writer.images]
