"""Whatever is done to the file, each use of it works or says why not. QUIZAPP_FUZZ_SEEDS=100 tries more."""

import os
import re
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from quizapp.bank.catalogue import Bank
from quizapp.cli.stats import _as_json, _as_text
from quizapp.errors import QuizError
from quizapp.study.csv_export import export_history
from quizapp.study.exam import handed_in, unfinished_exams
from quizapp.study.history import History
from quizapp.study.progress import load_progress
from tests.study.samples import START, attempt

SEEDS = range(int(os.environ.get("QUIZAPP_FUZZ_SEEDS", "1")))
DUMPS = sorted(Path(__file__).parent.glob("history-v*.sql"))
CELLS = [None, 0, -1, 2.5, "", "{}", "null", "[]", b"", b"\xff\x00"]
JSON_VALUES = [
    "null",
    "0",
    "-1",
    "99",
    "1e300",
    '""',
    '"x"',
    "{}",
    '"2027-03-01T09:00:00"',
    '"9999-12-31T23:59:59Z"',
]
BANK = Bank()


def damage_bytes(path, random):
    content = bytearray(path.read_bytes())
    used = [at for at, byte in enumerate(content) if byte]
    at = random.choice([random.choice(used), random.randrange(0, len(content), 4096) + random.randrange(120)])
    length = random.choice([1, 1, 1, 8, 600, 4096])
    content[at : at + length] = random.choice([random.randbytes(length), bytes(length), b""])
    path.write_bytes(content)


def damage_a_cell(path, random):
    with closing(sqlite3.connect(path)) as connection, connection:
        table = random.choice(["answers", "exams", "exams", "skills", "skills", "traps", "days", "student"])
        cursor = connection.execute(f"SELECT rowid, * FROM {table}")
        row, index = random.choice(cursor.fetchall()), random.randrange(1, len(cursor.description))
        value = random.choice(CELLS)
        fields = (
            list(re.finditer(r'(?<=":)("[^"]*"|[\w.]+)', row[index])) if isinstance(row[index], str) else []
        )
        if fields and random.random() < 0.8:
            start, end = random.choice(fields).span()
            value = row[index][:start] + random.choice(JSON_VALUES) + row[index][end:]
        column = cursor.description[index][0]
        if column != "turn":
            connection.execute(f"UPDATE OR IGNORE {table} SET {column} = ? WHERE rowid = ?", [value, row[0]])


def uses(folder):
    history = History()
    yield lambda: list(_as_text(BANK, load_progress(BANK, START), all_skills=True))
    yield lambda: _as_json(BANK, load_progress(BANK, START))
    yield lambda: export_history(folder / "out.csv", replace=True)
    yield lambda: [(exam.items[exam.sheet.position], exam.seconds_left) for exam in unfinished_exams()]
    yield lambda: [str(handed_in(score).score) for score in history.scores(9)]
    yield lambda: history.record(attempt("swapped"))
    yield history.reset


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("damage", [damage_bytes, damage_a_cell])
@pytest.mark.parametrize("dump", DUMPS, ids=lambda path: path.stem)
def test_any_damage_is_harmless_or_named(dump, damage, seed, tmp_path, monkeypatch):
    whole = tmp_path / "whole.sqlite3"
    with closing(sqlite3.connect(whole)) as connection:
        connection.executescript(dump.read_text(encoding="utf-8"))
    random, refusals = Random(seed), 0
    for number in range(25):
        (folder := tmp_path / str(number)).mkdir()
        monkeypatch.setenv("QUIZAPP_HOME", str(folder))
        path = History().database.path
        path.write_bytes(whole.read_bytes())
        damage(path, random)
        for use in uses(folder):
            before = path.read_bytes()
            try:
                use()
            except QuizError as error:
                assert re.search("is damaged|newer release", str(error))
                assert path.read_bytes() == before
                refusals += 1
    assert refusals
