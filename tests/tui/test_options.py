import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizapp.prose import Paragraph, Span
from quizapp.tui.widgets.option_grid import GUTTER, arrange
from quizapp.typeset.layout import line_width
from quizapp.variant import Pick
from tests.tui.playing import drilling


def chosen(player):
    attempt = player.app.screen.question.attempt
    return attempt and [each.id for each in attempt.part.options].index(*attempt.response.options)


@pytest.mark.parametrize(
    ("keys", "index"),
    [
        (["c"], 2),
        (["4"], 3),
        (["down", "enter"], 0),
        (["up", "enter"], 3),
        (["enter"], None),
        (["e", "5"], None),
    ],
)
async def test_keys_choose_an_option(keys, index):
    async with drilling() as player:
        await player.press(*keys)
        assert chosen(player) == index


@pytest.mark.parametrize("size", [(80, 24), (200, 50)])
async def test_a_whole_part_can_be_played_by_mouse(size):
    async with drilling(size=size) as player:
        await player.click(" d  ")
        assert chosen(player) == 3
        await player.click("Next")
        assert "Part 2 of 2" in player.text


async def test_with_eight_options_h_is_still_the_hint():
    async with drilling("awkward", pick=Pick(1)) as player:
        assert "1–8 to answer" in player.text
        await player.press("h")
        assert "Add two noughts." in player.text
        await player.press("8")
        assert chosen(player) == 7


async def test_plots_are_drawn_as_options():
    async with drilling("awkward", pick=Pick(1), size=(100, 40)) as player:
        await player.press("1", "enter")
        assert player.text.count("└") == 4
        await player.click(" d  ")
        assert chosen(player) == 3


SPANS = st.sampled_from(
    [
        Span("word " * 30),
        Span("no"),
        Span(r"\frac{\Gamma(4)\Gamma(5)}{\Gamma(10)}", "math"),
        Span("x^2", "math"),
    ]
)


@given(st.lists(SPANS, min_size=2, max_size=8), st.integers(20, 200), st.integers(0, 50))
def test_every_line_of_every_option_has_its_place(spans, width, height):
    grid = arrange({at: (Paragraph((span,)),) for at, span in enumerate(spans)}, width, height)
    assert grid.columns * grid.cell_width <= width
    for index in range(len(spans)):
        cell = grid.cells[index]
        drawn = {cell.baseline + line.offset for line in grid.lines() if index in line.options}
        assert drawn >= set(range(len(cell.lines)))
        assert max(map(line_width, cell.lines)) + GUTTER <= grid.cell_width
