"""The audit of one template, as a worker does it."""

from collections.abc import Iterator

from quizapp.audit.auditor import audit
from quizapp.audit.whole_bank import Checked
from quizapp.bank.catalogue import Bank, Entry
from quizapp.worker import serving


def question(bank: Bank, entry: Entry, count: int) -> Checked:
    report = audit(bank, entry, count, _with_steps)
    best_guessers = {part: (best.name, best.edge) for part, (best, *_) in report.guessers.items()}
    return Checked(report.question, report.findings, best_guessers)


def _with_steps(seeds: range) -> Iterator[int]:
    for seed in seeds:
        yield seed
        serving.step(seed)
