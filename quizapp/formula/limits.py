"""How much a formula may ask for, so that a stranger's file or a typed answer cannot hang the app."""

import math
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from quizapp.errors import Blamable, QuizError

MAX_CHARACTERS = 50_000
MAX_NESTING = 40
MAX_DEPTH = 120  # of a tree whose variables are filled in
MAX_TERMS = 300_000
MAX_LIST = 10_000
MAX_DIGITS = 20_000
MAX_BITS = int(MAX_DIGITS * math.log2(10))
MAX_MATRIX = 6
MAX_SECONDS = 3
_BYTES_A_SECOND = 30_000_000  # memory counts as work, which bounds it without asking the system

# Python's own cap on printing integers is below MAX_DIGITS.
sys.set_int_max_str_digits(4 * MAX_DIGITS)


class Undefined(QuizError):
    """A formula has no value for these numbers. A wrong option is then dropped; a key is at fault."""


class Pole(Undefined):
    """It is undefined because it is infinite at just this place, as 1/x is at 0."""


class PastLimit(QuizError):
    """A formula asks for more than the limits allow."""


class TooLarge(PastLimit):
    def __init__(self) -> None:
        super().__init__(f"a number here would pass the limit of {MAX_DIGITS:,} digits")


class _OutOfTime(Blamable):
    """Not an Exception, which SymPy would swallow."""


_deadlines: dict[int, float] = {}  # by thread, in CPU time, so that a busy machine refuses nothing
_lock = threading.Lock()
_watchdog = threading.Thread()


@contextmanager
def limited_work() -> Iterator[None]:
    """Ends work that the size limits did not foresee. Windows has no alarm signal, so a thread watches."""
    global _watchdog
    thread = threading.get_ident()
    if thread in _deadlines:
        yield
        return
    with _lock:
        if not _watchdog.is_alive():
            _watchdog = threading.Thread(target=_watch, daemon=True)
            _watchdog.start()
        _deadlines[thread] = time.process_time() + MAX_SECONDS
    try:
        try:
            yield
        finally:
            with _lock:
                del _deadlines[thread]
    except (_OutOfTime, RecursionError, MemoryError) as stop:
        _deadlines.pop(thread, None)
        raise PastLimit(
            f"this passes the limit on work ({MAX_SECONDS} seconds); simplify it or use smaller numbers",
            getattr(stop, "place", None),
        ) from None
    except Exception as error:
        # SymPy has no error type of its own for what it cannot do. Our own bugs are not hidden here.
        *_, (frame, _) = traceback.walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__", "").partition(".")[0] not in ("sympy", "mpmath"):
            raise
        raise QuizError("SymPy cannot work out this formula; write it another way") from error


def charge(seconds: float) -> None:
    """Counts work that another process did against the running limit."""
    thread = threading.get_ident()
    with _lock:
        if thread in _deadlines:
            _deadlines[thread] -= seconds
    if time.process_time() > _deadlines.get(thread, math.inf):
        raise _OutOfTime


def charge_bytes(size: int) -> None:
    if size > 1000:
        charge(size / _BYTES_A_SECOND)


def _watch() -> None:
    while True:
        time.sleep(0.1)
        with _lock:
            for thread, deadline in list(_deadlines.items()):
                if time.process_time() > deadline:
                    import ctypes

                    _deadlines[thread] = time.process_time() + 1  # time to unwind before a second try
                    ctypes.pythonapi.PyThreadState_SetAsyncExc(
                        ctypes.c_ulong(thread), ctypes.py_object(_OutOfTime)
                    )
