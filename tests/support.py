"""Short ways to reach the engine from a test."""

import contextlib
import io
import json
from textwrap import dedent
from typing import NamedTuple

from quizapp.bank.catalogue import Bank
from quizapp.bank.loader import build_template, read_spec
from quizapp.bank.yaml_file import parse_yaml
from quizapp.cli import main
from quizapp.formula.equality.compare import check_defined
from quizapp.formula.filling.fill import filled
from quizapp.formula.limits import limited_work
from quizapp.formula.nodes import ONE, ZERO, Number, Symbol
from quizapp.formula.reading.parser import parse
from quizapp.grader.build import build_variant
from quizapp.variant import Pick

BANK = Bank()
SYMBOLS = {
    "mu": Symbol("mu", ZERO, ONE),
    "x": Symbol("x"),
    "z": Symbol("z"),
    "y": Symbol("y", ZERO),
    "k": Symbol("k", Number(-1), Number(11), integer=True),
    "W": Symbol("W", shape=(2, 2)),
    "S": Symbol("S", shape=(2, 2), symmetric=True),
}


def form(text, **variables):
    names = SYMBOLS | {name: form(str(value)) for name, value in variables.items()}
    with limited_work():
        formula = parse(text, names)
        return check_defined(
            filled(formula.tree, formula.names, tuple(names[name] for name in formula.names))
        )


def template(text):
    content = text if isinstance(text, bytes) else dedent(text).lstrip("\n").encode()
    return build_template(read_spec(parse_yaml(content, "q.yaml")), BANK.mistake)


def with_variable(folder, formula):
    """The file of a small question, which has this formula on line 5."""
    path = folder / "q.yaml"
    path.write_text(
        f'id: q\nsymbols:\n  x: {{}}\nvariables:\n  v: "{formula}"\nstem: <<v>>\nparts:\n'
        "  p: {ask: What, answer: 1, options: 2, distractors: [{mistake: m, value: 2}]}\n"
    )
    return path


def shipped(question):
    return BANK.load(BANK.question(question))


def variant(source, seed=0, preset=None, **pins):
    source = source if not isinstance(source, str) else template(source) if ":" in source else shipped(source)
    pinned = tuple((name, str(value)) for name, value in pins.items())
    return build_variant(source, Pick(seed, preset, pinned), values=True)


def part_of(built, part_id):
    return next(part for part in built.parts if part.id == part_id)


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def records(self):
        return [json.loads(line) for line in self.out.splitlines()]


def run(*arguments):
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        try:
            main([str(argument) for argument in arguments])
        except SystemExit as stop:
            return Run(stop.code, out.getvalue(), err.getvalue())
    raise AssertionError("the command did not exit")
