"""One thing that `check` has to say."""

from typing import Literal, NamedTuple

from quizapp.errors import Place, QuizError, each_error, printable
from quizapp.variant import Pick


class Finding(NamedTuple):
    severity: Literal["error", "warning", "note"]  # a note asks for no change
    message: str
    place: Place | None
    pick: Pick | None = None  # the seed and preset that reproduce it

    def __str__(self) -> str:
        where = f"{self.place}: " if self.place else ""
        preset = f"preset {self.pick.preset}, " if self.pick and self.pick.preset else ""
        when = f" ({preset}seed {self.pick.seed})" if self.pick else ""
        return printable(f"{where}{self.severity}: {self.message}{when}")


def errors_of(error: QuizError, pick: Pick | None = None) -> list[Finding]:
    return [Finding("error", each.message, each.place, pick) for each in each_error(error)]
