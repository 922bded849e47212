"""Which parts a class finds hardest, and which mistakes it makes most."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from quizapp.export.handed_in import Result
from quizapp.study.csv_format import csv_bytes


@dataclass
class ErrorRate:
    """How often something went wrong, out of how often it could have."""

    wrong: int = 0
    answers: int = 0
    students_wrong: set[str] = field(default_factory=set)
    students: set[str] = field(default_factory=set)

    def count(self, student: str, wrong: bool) -> None:
        self.answers += 1
        self.students.add(student)
        if wrong:
            self.wrong += 1
            self.students_wrong.add(student)

    @property
    def share(self) -> float:
        return self.wrong / self.answers

    @property
    def cells(self) -> tuple[int, int, int, int, int]:
        return round(100 * self.share), self.wrong, self.answers, len(self.students_wrong), len(self.students)


@dataclass(frozen=True)
class ClassReport:
    whole: ErrorRate
    parts: list[tuple[tuple[str, str], ErrorRate]]  # by question and part, the hardest first
    mistakes: list[tuple[str, ErrorRate]]  # the commonest first


def sum_up(results: Iterable[Result]) -> ClassReport:
    whole = ErrorRate()
    parts: defaultdict[tuple[str, str], ErrorRate] = defaultdict(ErrorRate)
    mistakes: defaultdict[str, ErrorRate] = defaultdict(ErrorRate)
    for result in results:
        whole.count(result.student_id, not result.right)
        parts[result.question, result.part].count(result.student_id, not result.right)
        for mistake in result.offered:
            mistakes[mistake].count(result.student_id, mistake in result.mistakes)
    made = [(mistake, rate) for mistake, rate in mistakes.items() if rate.wrong]
    return ClassReport(
        whole,
        sorted(parts.items(), key=lambda row: (-row[1].share, -row[1].wrong, row[0])),
        sorted(made, key=lambda row: (-row[1].wrong, -row[1].share, row[0])),
    )


def report_csv(report: ClassReport, mistake_title: Callable[[str], str]) -> bytes:
    names = ("kind", "question", "part", "mistake", "title")
    numbers = ("percent_wrong", "wrong", "answers", "students_wrong", "students")
    parts = [("part", *ids, "", "", *rate.cells) for ids, rate in report.parts]
    mistakes = [("mistake", "", "", name, mistake_title(name), *rate.cells) for name, rate in report.mistakes]
    return csv_bytes(names + numbers, parts + mistakes)
