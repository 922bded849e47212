"""The formulas that a question displays, in its stem and its `ask`."""

import re
from collections.abc import Collection, Iterator

from quizapp.formula.reading.words import function_named
from quizapp.prose import Equation, Line, Paragraph, Prose, Table

_LAYOUT = r"\\(?:begin|end)\{align\w*\*?\}|\\q?quad|\\\\|&|\\text\{[^{}]*\}(?<!\{ and \})(?<!\{ or \})"
_PUNCTUATION = r"[?:]|\.(?!\d)"


def formulas_in(prose: Prose, names: Collection[str]) -> Iterator[str]:
    """Stretches of text that may each be a formula. An equation comes whole, and then side by side."""
    for stretch in _stretches(prose, names):
        for clause in re.split(f"{_LAYOUT}|{_PUNCTUATION}", stretch):
            sides = re.split(r"(?<![<>!])=|\\approx|\\equiv|\\propto", clause)
            for formula in (clause, *sides) if len(sides) > 1 else sides:
                if formula := re.sub(r"^[ ,;]+|(?:\\?[ ,;])+$", "", formula):
                    yield formula


def _stretches(prose: Prose, names: Collection[str]) -> Iterator[str]:
    for block in prose:
        if isinstance(block, Equation):
            yield block.latex
        elif isinstance(block, Paragraph):
            yield from _in_line(block.spans, names)
        elif isinstance(block, Table):
            yield from (each for row in block.rows for cell in row for each in _in_line(cell, names))


def _in_line(line: Line, names: Collection[str]) -> Iterator[str]:
    """Its maths, and what stands between its words, as in "What is 12 × 13?"."""

    def unless_maths(word: re.Match[str]) -> str:
        return word[0] if word[0] in names or function_named(word[0]) == word[0] else "\n"

    yield from (span.text for span in line if span.kind == "math")
    texts = (
        span.text if span.kind == "math" else re.sub(r"[^\W\d]{2,}", unless_maths, span.text) for span in line
    )
    yield from "".join(texts).split("\n")
