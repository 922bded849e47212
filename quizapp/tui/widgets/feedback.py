"""What follows an answer: right or wrong, the mistake behind it, and the worked solution."""

from msgspec.structs import replace
from textual.containers import VerticalGroup
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from quizapp.prose import Paragraph, Prose, Span
from quizapp.study.answer import Attempt
from quizapp.tui.text import RIGHT, WRONG, literal
from quizapp.tui.widgets.options import label_of
from quizapp.tui.widgets.prose_view import ProseView
from quizapp.variant import Mistake, Option, Part, Verdict, joined

_SOLUTION_LINES_SHOWN = 2


def advice_on(mistake: Mistake) -> Prose:
    match mistake.advice:
        case (Paragraph() as first, *rest):
            return (replace(first, marker="→"), *rest)
    return mistake.advice


def _lesson(mistakes: tuple[Mistake, ...], ambiguous: bool, why: Prose) -> Prose:
    titles = joined([mistake.title for mistake in mistakes], ambiguous)
    heading = (Paragraph((Span(titles),), heading=True),) if titles else ()
    return (*heading, *why, *(block for mistake in mistakes for block in advice_on(mistake)))


def _both_answers(verdict: Verdict) -> Prose:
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

    def show_attempt(self, attempt: Attempt, about: Option | None = None) -> None:
        """`about` is an option that the student asks about afterwards."""
        if attempt.verdict and not about:
            self._show_typed(attempt.part, attempt.verdict)
        else:
            self.show_choice(attempt.part, attempt.chosen, about)

    def show_choice(self, part: Part, chosen: Option | None, about: Option | None = None) -> None:
        """`chosen` is None if the student gave no answer."""
        key = f"  The answer is {label_of(part, part.key)}."
        if about and about != chosen:
            verdict = literal(
                f"Option {label_of(part, about)} is {'right' if about.correct else 'wrong'}.", "bold"
            )
        elif chosen:
            verdict = _verdict(chosen.correct) + ("" if chosen.correct else key)
        else:
            verdict = literal("○ Not answered.", "bold $warning") + key
        shown = about or chosen or part.key
        self._show(part, verdict, shown.correct, _lesson(shown.mistakes, shown.ambiguous, shown.why))

    def _show_typed(self, part: Part, verdict: Verdict) -> None:
        right = verdict.verdict == "right"
        lesson = _lesson(verdict.mistakes, verdict.ambiguous, verdict.message)
        self._show(part, _verdict(right), right, lesson, _both_answers(verdict))

    def _show(self, part: Part, verdict: Content, right: bool, lesson: Prose, answers: Prose = ()) -> None:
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
