"""What one whole process costs, against Y: the CPU time of `python -c "import sympy"` in the same run."""

import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import psutil

QUIZAPP = ("-m", "quizapp")


class Cost(NamedTuple):
    cpu: float  # with that of its workers
    wall: float
    megabytes: float  # likewise


class Python(subprocess.Popen[bytes]):
    def __init__(self, arguments: Iterable[object], streams: int, **environment: object) -> None:
        self._started = time.perf_counter()
        super().__init__(
            [sys.executable, *map(str, arguments)],
            stdin=streams,
            stdout=streams,
            stderr=streams,
            env=os.environ | {name: str(value) for name, value in environment.items()},
        )
        self._process = psutil.Process(self.pid)
        self._most_bytes = 0
        threading.Thread(target=self._watch_memory, daemon=True).start()

    def _watch_memory(self) -> None:
        """The system records only the largest single process, so the sum is sampled."""
        while self.returncode is None:
            with suppress(psutil.Error):
                family = [self._process, *self._process.children(recursive=True)]
                self._most_bytes = max(self._most_bytes, sum(each.memory_info().rss for each in family))
            time.sleep(0.05)

    def cut_short(self) -> Cost:
        """Kills it. Its workers' time is then not added to its own, and so is read first."""
        workers = sum(sum(each.cpu_times()[:2]) for each in self._process.children(recursive=True))
        os.kill(self.pid, signal.SIGKILL)  # Popen.kill might reap it, and lose its CPU time
        spent = self.reap()
        return spent._replace(cpu=spent.cpu + workers)

    def reap(self) -> Cost:
        """Waits for its end. In seconds."""
        _, status, usage = os.wait4(self.pid, 0)
        self.returncode = os.waitstatus_to_exitcode(status)
        most_bytes = max(self._most_bytes, usage.ru_maxrss * (1 if sys.platform == "darwin" else 2**10))
        return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - self._started, most_bytes / 2**20)


def cost(arguments: Iterable[object], **environment: object) -> Cost:
    process = Python(arguments, subprocess.DEVNULL, **environment)
    spent = process.reap()
    if process.returncode:
        raise RuntimeError(f"{process.args} ended with {process.returncode}")
    return spent


def command(*arguments: object, **environment: object) -> Callable[[], Cost]:
    return partial(cost, (*QUIZAPP, *arguments), **environment)


def import_sympy() -> Cost:
    return cost(["-c", "import sympy"])


def best(*cases: Callable[[], Cost], repeats: int = 3) -> list[Cost]:
    """The best run of each case. They take turns, so that a busy spell slows them all."""
    rounds = [[case() for case in cases] for _ in range(repeats)]
    return [Cost(*map(min, zip(*runs, strict=True))) for runs in zip(*rounds, strict=True)]


def in_y(*arguments: object, repeats: int = 3, **environment: object) -> Cost:
    """A quizapp command, with its times in Y."""
    ours, y = best(command(*arguments, **environment), import_sympy, repeats=repeats)
    return Cost(ours.cpu / y.cpu, ours.wall / y.cpu, ours.megabytes)
