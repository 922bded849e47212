"""All tuning of Python's garbage collector. Imports make many lasting objects that need no sweeping."""

import atexit
import gc


def tune_for_commands() -> None:
    gc.set_threshold(500_000)  # saves a tenth of the start-up time
    atexit.register(gc.freeze)  # skips the sweep at exit, which takes as long again


def tune_for_screens() -> None:
    """Call it after the imports. It cuts the longest pause between two keys from 150 ms to 16 ms."""
    gc.freeze()
    gc.set_threshold(50_000)
