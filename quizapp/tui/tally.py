"""A drill's score so far, in the forms that the drill and its summary show."""

from collections.abc import Sequence

from textual.content import Content

from quizapp.study.answer import Attempt
from quizapp.study.drill import Drill
from quizapp.tui.text import literal, mark

_LATEST = 8


def right_count(drill: Drill) -> int:
    return sum(attempt.answer.right for attempt in drill.attempts)


def tally(drill: Drill) -> Content:
    answered, right = len(drill.attempts), right_count(drill)
    pieces = [
        literal(f"{drill.unsaved} not saved", "bold $error") if drill.unsaved else None,
        literal(f"{answered} of {drill.length} done", "$text-muted") if drill.length else None,
        mark(True) + f" {right}  " + mark(False) + f" {answered - right}",
    ]
    return Content("   ").join(filter(None, pieces))


def farewell(drill: Drill) -> str:
    if not drill.attempts:
        return ""
    return f"{right_count(drill)} of {len(drill.attempts)} right. Saved."


def answer_line(attempt: Attempt) -> Content:
    answer = attempt.answer
    return Content.assemble(
        mark(answer.right), " ", literal(attempt.variant.title), literal(f" · {answer.part}", "$text-muted")
    )


def latest_answers(attempts: Sequence[Attempt]) -> Content:
    """With their keys, on which a later part often builds."""
    lines = [
        Content.assemble(
            answer_line(attempt),
            literal("\n  answer: ", "$text-muted"),
            literal(attempt.part.key.text, "$text-primary"),
        )
        for attempt in reversed(attempts[-_LATEST:])
    ]
    return Content("\n").join(lines) or literal("Your answers will be listed here.", "$text-muted")
