"""What follows an answer: right or wrong, the mistake behind it, and the worked solution."""

from msgspec.structs import replace
from textual.containers import VerticalGroup
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from quizapp.prose import Paragraph, Prose, Span
from quizapp.study.response import Lesson, Response, marked, right_response
from quizapp.tui.text import RIGHT, WRONG, literal
from quizapp.tui.widgets.options import label_of, labels_in
from quizapp.tui.widgets.prose_view import ProseView
from quizapp.variant import Mistake, Option, Part, Verdict, joined

_SOLUTION_LINES_SHOWN = 2


def advice_on(mistake: Mistake) -> Prose:
    match mistake.advice:
        case (Paragraph() as first, *rest):
            return (replace(first, marker="→"), *rest)
    return mistake.advice


def _lesson(lesson: Lesson) -> Prose:
    mistakes, ambiguous, why = lesson
    titles = joined([mistake.title for mistake in mistakes], ambiguous)
    heading = (Paragraph((Span(titles),), heading=True),) if titles else ()
    return (*heading, *why, *(block for mistake in mistakes for block in advice_on(mistake)))


def _both_answers(verdict: Verdict | None) -> Prose:
    if not verdict:
        return ()
    spans = (
        Span("You wrote "),
        Span(verdict.read_as, "math"),
        Span("\nThe answer is "),
        Span(verdict.answer, "math"),
    )
    return (Paragraph(spans),)


class Feedback(VerticalGroup):
    def __init__(self) -> None:
        self._verdict = Static(id="verdict")
        self._answers = ProseView(id="answers")
        self._lesson = ProseView(id="lesson", compact=True)
        self._solution = ProseView(id="solution")
        self._solution.border_title = " Worked solution "
        super().__init__(self._verdict, self._answers, self._lesson, self._solution)
        self.display = False

    def show(self, part: Part, response: Response, about: Option | None = None) -> None:
        """`about` is an option that the student asks about afterwards."""
        explained = Response.choosing(about.id) if about else response or right_response(part)
        marks, answers = marked(part, explained), _both_answers(explained.verdict)
        right = about.correct if about else marks.right
        key = f"  The answer is {labels_in(part, right_response(part))}."
        if about and explained != response:
            verdict = literal(f"Option {label_of(part, about)} is {'right' if right else 'wrong'}.", "bold")
        elif response:
            verdict = _verdict(right) + ("" if right or answers else key)
        else:
            verdict = literal("○ Not answered.", "bold $warning") + key
        lesson = tuple(block for each in marks.lessons for block in _lesson(each))
        self._verdict.update(verdict)
        self._lesson.set_class(right, "-right")
        for view, prose in (self._answers, answers), (self._lesson, lesson), (self._solution, part.solution):
            view.update(prose)
            view.display = bool(prose)
        self.display = True
        self.call_after_refresh(self._scroll_into_view)

    def _scroll_into_view(self) -> None:
        """Scrolls down until the options reach the top, and further if the mistake's explanation needs it."""
        if self.display and isinstance(pane := self.parent, Widget):
            region, room = self.virtual_region, pane.scrollable_content_region.height
            options_top = max((each.virtual_region.y for each in self.siblings if each.display), default=0)
            lesson_end = region.bottom - max(0, self._solution.outer_size.height - _SOLUTION_LINES_SHOWN)
            y = max(min(region.bottom - room, options_top), min(lesson_end - room, region.y))
            pane.scroll_to(y=y, immediate=True)


def _verdict(right: bool) -> Content:
    if right:
        return literal(f"{RIGHT} Right.", "bold $success")
    return literal(f"{WRONG} Wrong.", "bold $error")
