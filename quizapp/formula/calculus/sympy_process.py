"""SymPy's general integrator, in a process of its own that ends itself when it takes too long.

Run as a script, this file is that process. It imports nothing of quizapp, so that it starts quickly.
"""

import atexit
import faulthandler
import pickle
import subprocess
import sys
import threading
import time
from typing import Any

import sympy

_lock = threading.Lock()
_running: list["subprocess.Popen[bytes]"] = []


def ask_sympy(function: str, arguments: tuple[Any, ...], seconds: float) -> tuple[Any, float]:
    """The result, or None if SymPy fails or runs out of time; and the CPU time that it took."""
    with _lock:
        process = _running.pop() if _running else _start()
        assert process.stdin and process.stdout
        try:
            pickle.dump((function, arguments, seconds), process.stdin)
            process.stdin.flush()
            result: tuple[Any, float] = pickle.load(process.stdout)
        except (EOFError, OSError):
            process.communicate()
            return None, 0
        _running.append(process)
        return result


def _start() -> "subprocess.Popen[bytes]":
    # -P keeps folders that a stranger may have filled off the import path.
    pipe, quiet = subprocess.PIPE, subprocess.DEVNULL
    return subprocess.Popen([sys.executable, "-P", __file__], stdin=pipe, stdout=pipe, stderr=quiet)


@atexit.register
def _stop() -> None:
    while _running:
        _running.pop().communicate()


def _serve() -> None:
    while True:
        function, arguments, seconds = pickle.load(sys.stdin.buffer)
        faulthandler.dump_traceback_later(seconds, exit=True)  # works even inside one huge multiplication
        start = time.process_time()
        result = getattr(sympy, function)(*arguments)
        faulthandler.cancel_dump_traceback_later()
        pickle.dump((result, time.process_time() - start), sys.stdout.buffer)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve()
