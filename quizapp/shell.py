"""What a POSIX shell does with a command line and cmd.exe does not: quotes, `~` and wildcards."""

import glob
import os
import re
import shlex
import sys
from collections.abc import Iterable

from quizapp.errors import QuizError

_HOME = re.compile(r"^(--[\w-]+=|)(~(?:[/\\].*)?)$")


def command_line(words: Iterable[str]) -> str:
    """The words as they must be typed into this system's shell."""
    if sys.platform != "win32":
        return shlex.join(words)
    return " ".join(word if re.fullmatch(r"[\w.:=/\\+-]+", word) else _in_quotes(word) for word in words)


def _in_quotes(word: str) -> str:
    # Windows wants a quote doubled, and also any backslashes that come before a quote.
    return '"' + re.sub(r'(\\+)(?="|$)', r"\1\1", word).replace('"', '""') + '"'


def with_home_expanded(arguments: list[str]) -> list[str]:
    """Replaces the `~` of `~/x` and of `--output=~/x`. Whatever follows `--` stays as typed."""
    end = arguments.index("--") if "--" in arguments else len(arguments)
    return [_HOME.sub(_expanded, argument) for argument in arguments[:end]] + arguments[end:]


def _expanded(argument: re.Match[str]) -> str:
    return argument[1] + os.path.expanduser(argument[2])  # noqa: PTH111 - Path's raises without a home


def is_pattern(name: str) -> bool:
    return ("*" in name or "?" in name) and not os.path.lexists(name)


def matching_paths(name: str) -> list[str]:
    """The paths that the `*` and `?` in a name stand for. Any other name stands for itself."""
    if not is_pattern(name):
        return [name]
    # Square brackets are ordinary characters, as in `Downloads [old]`.
    if paths := sorted(glob.glob(name.replace("[", "[[]"))):  # noqa: PTH207 - Path's takes no absolute pattern
        return paths
    raise QuizError(f"nothing matches `{name}`")


def only_match(name: str) -> str:
    first, *others = matching_paths(name)
    if others:
        raise QuizError(f"`{name}` matches {len(others) + 1} files; name one, such as {first}")
    return first
