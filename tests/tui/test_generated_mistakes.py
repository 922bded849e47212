"""The screens, on a question whose mistakes and hints are all the grader's."""

import pytest

from quizapp.variant import Pick
from tests.study.samples import SHORT_FORM
from tests.tui.playing import drilling


@pytest.fixture
def tank(tmp_path):
    (tmp_path / "bank").mkdir()
    (tmp_path / "bank/tank.yaml").write_text(SHORT_FORM)
    pick = Pick(1, pins=(("d", "8"), ("h", "7")))
    return lambda **how: drilling("tank", pick=pick, folders=[tmp_path / "bank"], **how)


async def test_the_answer_box_stays_in_view_down_a_ladder_of_hints(tank):
    async with tank(typed=True, size=(80, 20)) as player:
        await player.press("f2", "f2", "f2")
        assert "Hint 3 of 3" in player.text and "Your answer" in player.text


async def test_a_typed_slip_is_explained_in_the_summary_and_drilled_by_typing(tank):
    async with tank() as player:
        await player.press("t")
        await player.type("-112 pi")
        await player.press("enter", "r", "f4", "escape")  # ends with the options back
        assert "A tank: This has the wrong sign." in player.words
        await player.click("Drill these mistakes")
        assert "Your answer" in player.text
        await player.press("f4")
        assert "a–d to answer" in player.text
