"""Input that can be read two ways.

Where neither reading is the usual one, it is refused. Where one is, that one is taken and the other is kept
as a `Doubt`, so that a student who meant the other is not marked wrong.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from quizapp.errors import QuizError

_MOST_TRIED = 6


class Doubt(NamedTuple):
    start: int
    end: int
    taken: str  # this stretch of the text, written so that it has just the usual reading
    other: str

    def refusal(self, text: str) -> QuizError:
        return two_ways(text[self.start : self.end], self.taken, self.other)


def two_ways(typed: str, first: str, second: str) -> QuizError:
    return QuizError(f"`{typed}` can be read two ways; write `{first}` or `{second}`")


def other_readings(text: str, doubts: Sequence[Doubt]) -> Iterator[tuple[str, Doubt]]:
    """The text with each doubt decided the other way, and then with all of them."""
    for doubt in doubts[:_MOST_TRIED]:
        yield text[: doubt.start] + doubt.other + text[doubt.end :], doubt
    if len(doubts) > 1:
        untouched = len(text)
        for doubt in sorted(doubts, reverse=True):
            if doubt.end <= untouched:
                text, untouched = text[: doubt.start] + doubt.other + text[doubt.end :], doubt.start
        yield text, doubts[0]
