"""The speed of typesetting in the terminal."""

import time
from collections.abc import Iterator
from timeit import repeat

from benchmarks.figure import Figure
from quizapp.typeset.one_line import one_line

SIX_GAMMAS = (
    r"\frac{\Gamma\left(4\right) \Gamma\left(5\right) \Gamma\left(6\right)}"
    r"{\Gamma\left(2\right) \Gamma\left(3\right) \Gamma\left(10\right)}"
)


def figures() -> Iterator[Figure]:
    def typeset() -> None:
        one_line.cache_clear()
        one_line(SIX_GAMMAS)

    seconds = min(repeat(typeset, timer=time.process_time, number=1000)) / 1000
    yield Figure("Six Gamma functions, from LaTeX to one line of Unicode", 1e6 * seconds, "µs")
