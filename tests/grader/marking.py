"""One-part questions for the tests of typed answers."""

import json
from functools import cache

from quizapp.grader.responses import judge_for
from quizapp.typeset.plain import plain
from quizapp.variant import Pick
from tests.support import template

SYMBOLS = {
    "x": {},
    "y": {},
    "t": {"above": 0},
    "p": {"above": 0, "below": 1},
    "n": {"integer": True, "above": 0},
}


def question(answer, slip="-77777", symbols=SYMBOLS, variables=None, stem="A question.", **keys):
    part = {"ask": "What?", "options": 2, "typed": True, "answer": answer, **keys}
    part["distractors"] = [{"mistake": "slip", "value": slip}]
    fields = {
        "id": "q",
        "symbols": symbols,
        "variables": variables or {},
        "stem": stem,
        "parts": {"it": part},
    }
    return template(json.dumps(fields, ensure_ascii=False))


@cache
def _judge(fields):
    return judge_for(question(**json.loads(fields)), Pick(0), "it")


def marked(text, answer, **keys):
    """The verdict and its message."""
    verdict = _judge(json.dumps({"answer": answer, **keys})).judge(text)
    return verdict.verdict, plain(verdict.message)


def table(rows):
    """Rows of `key :: verdict :: answer ;; answer`, as one case for each answer."""
    cells = [[cell.strip() for cell in row.split(" :: ")] for row in rows.strip().splitlines()]
    return [(key, verdict, text.strip()) for key, verdict, texts in cells for text in texts.split(" ;; ")]
