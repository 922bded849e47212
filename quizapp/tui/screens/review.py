"""A mock exam after it is handed in: the score, and each part with its solution."""

import math
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from quizapp.prose import counted
from quizapp.study.exam import Exam, PaperPart
from quizapp.study.paper import total_points
from quizapp.tui.keys import Bindings
from quizapp.tui.screens.paper import PaperPage
from quizapp.tui.text import literal, muted, tick_or_cross
from quizapp.tui.widgets.feedback import Feedback
from quizapp.variant import Option


class ReviewScreen(PaperPage):
    HELP = (
        "On the map, ✓ is right, ✗ is wrong, ○ is blank, and ↳ is wrong only because of an earlier slip. "
        "Choose any option to see what is behind it."
    )
    BINDINGS: ClassVar[Bindings] = [
        Binding("right", "step(1)", tooltip="Go to the next part", show=False, priority=True),
        Binding("left", "step(-1)", tooltip="Go to the part before", show=False, priority=True),
    ]

    def __init__(self, exam: Exam) -> None:
        super().__init__(exam.paper.title, exam, 0)
        assert exam.score
        self._score = exam.score
        self._carried = Static(id="carried")
        self._carried.styles.margin = (1, 0, 0, 0)
        self._feedback = Feedback()

    def compose_below(self) -> ComposeResult:
        yield from (self._carried, self._feedback)

    def on_mount(self) -> None:
        self.set_status(self._result())
        self.redraw()
        self.action_overview()

    def show_item(self, item: PaperPart) -> None:
        response = self.exam.response(self.position)
        self.show_part(item.variant, item.part, f"Question {item.label}", response, revealed=True)
        self._feedback.show(item.part, response)
        self._feedback.call_after_refresh(self.pane.scroll_home, immediate=True)  # start at the question
        self._carried.display = (slip := self._slip_behind(self.position)) is not None
        note = f"↳ This follows correctly from your slip in {slip}: the method here was right."
        self._carried.update(literal(note if slip else "", "bold $warning"))

    def sign(self, index: int) -> Content:
        if self._slip_behind(index):
            return literal("↳", "bold $warning")
        return tick_or_cross(self.exam.is_right(index)) if self.exam.response(index) else muted("○")

    def state(self, index: int) -> str:
        if slip := self._slip_behind(index):
            return f"follows from {slip}"
        return "right" if self.exam.is_right(index) else "wrong" if self.exam.response(index) else "blank"

    def standing(self) -> Content:
        minutes = counted(math.ceil(self.exam.sheet.seconds / 60), "minute")
        details = (
            f"The pass mark is {self._score.pass_mark:g}%. You took {minutes} of {self.exam.paper.minutes}."
        )
        if lost := total_points(self.exam.items[index].part for index in self._score.carried):
            details += f" Earlier slips cost you {counted(lost, 'more point')}."
        return self._result() + literal(f"\n{details}")

    def choose(self, option: Option) -> None:
        self._feedback.show(self.exam.items[self.position].part, self.exam.response(self.position), option)

    def _result(self) -> Content:
        return tick_or_cross(self._score.passed) + literal(f" {self._score}", "bold")

    def _slip_behind(self, index: int) -> str | None:
        earlier = self._score.carried.get(index)
        return None if earlier is None else self.exam.items[earlier].label
