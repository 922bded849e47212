"""Plays every screen that needs mathematics, then prints which of its libraries this process has loaded."""

import asyncio
import sys

from quizapp.bank.blueprint import find_blueprint
from quizapp.bank.catalogue import Bank
from quizapp.study.answer import local_time
from quizapp.study.exam import Exam
from quizapp.study.paper import draw_paper
from quizapp.study.response import Response
from quizapp.tui.app import QuizApp
from quizapp.tui.screens.exam import ExamScreen
from quizapp.tui.screens.explore import ExploreScreen
from quizapp.tui.screens.preview import PreviewScreen
from quizapp.variant import Pick
from tests.tui.playing import drilling, playing


async def play():
    async with drilling() as player:
        await player.press("a")
        assert "goes on" in player.text
    async with drilling(typed=True) as player:
        await player.type("1/")
        assert "Not readable yet" in player.text
        await player.press("7", "enter")
        assert "You wrote" in player.text
    bank = Bank()
    async with playing(QuizApp(bank, lambda: ExploreScreen("beta-bernoulli"))) as player:
        await player.press("right")
        assert "95% in" in player.words
    path = bank.entries["coin-sequence"].path
    async with playing(QuizApp(bank, lambda: PreviewScreen(path, Pick(1)))) as player:
        assert "up to date" in player.text
    exam = Exam(draw_paper(bank, find_blueprint(bank, "coin"), 1))
    async with playing(QuizApp(bank, lambda: ExamScreen(exam))) as player:
        assert "Question 1.1" in player.text
        for index, item in enumerate(exam.items):  # all wrong, so that handing in looks for carried slips
            exam.answer(
                index, Response.choosing(next(each.id for each in item.part.options if not each.correct))
            )
        exam.hand_in(bank, local_time())


asyncio.run(play())
print([name for name in ("sympy", "mpmath", "flint") if name in sys.modules])
