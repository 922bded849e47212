"""Has workers audit a bank's files, on all cores."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

from quizapp.audit.finding import Finding, errors_of
from quizapp.bank.catalogue import Bank, Entry
from quizapp.errors import QuizError
from quizapp.worker import process


class Checked(NamedTuple):
    question: str
    findings: list[Finding]
    best_guessers: dict[str, tuple[str, float]]  # by part: its name, and its edge over chance


def audit_all(bank: Bank, entries: list[Entry], count: int) -> Iterator[Checked]:
    threads = ThreadPoolExecutor(min(os.cpu_count() or 1, 32))  # each waits for a worker
    try:
        yield from threads.map(partial(audit_one, bank, count=count), entries)
    except BaseException:  # after Ctrl+C, nobody waits for the audits under way
        threads.shutdown(wait=False, cancel_futures=True)
        process.end_all()
        raise
    threads.shutdown()


def audit_one(
    bank: Bank, entry: Entry, count: int, on_seed: Callable[[int], None] = lambda _: None
) -> Checked:
    try:
        return Checked(*process.call("quizapp.audit.jobs:question", bank, entry, count, on_step=on_seed))
    except QuizError as error:
        return Checked(entry.id, errors_of(error), {})


def audit_companion(bank: Bank, path: Path) -> list[Finding]:
    try:
        return list(process.call("quizapp.audit.companions:audit_companion", bank, path))
    except QuizError as error:
        return errors_of(error)
