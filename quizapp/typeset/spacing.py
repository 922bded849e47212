"""Where a space goes between two pieces of maths, on one line or on several."""

from typing import get_args

from quizapp.typeset.tree import Kind

Gaps = dict[Kind, dict[Kind, str]]  # `gaps[before][after]` is a space or nothing

_CLOSED: set[Kind] = {"number", "letter", "spaced", "symbol", "bracket", "fraction", "root"}
FACTOR_STARTS = frozenset[Kind]({*_CLOSED, "differential", "word", "function", "operator", "call"})
FACTOR_ENDS = frozenset[Kind]({*_CLOSED, "word", "call", "raised", "lowered", "caret", "postfix", "close"})
_OWN_SPACE: set[Kind] = {"edge", "thin", "wide"}
_NAMED: set[Kind] = {"operator", "function"}
_INFIX: set[Kind] = {"binary", "relation", "bar"}


def _is_apart(before: Kind, after: Kind, tight: bool) -> bool:
    if before in _OWN_SPACE or after in _OWN_SPACE or before == "open" or after in ("close", "comma"):
        return False
    if before in _INFIX or after in _INFIX or before == "comma":
        return not tight
    if after not in FACTOR_STARTS:
        return before in FACTOR_ENDS if after == "dots" else after == "sign" and before in _NAMED
    if before in ("function", "word"):
        return after != "bracket"
    if before in ("operator", "call", "caret", "root", "dots"):
        return True
    if before not in FACTOR_ENDS:
        return False
    if after in ("word", "function", "operator", "call", "differential"):
        return True
    if after == "number":
        return before != "symbol"
    return before in ("spaced", "lowered", "postfix") and after in ("letter", "spaced")


def _gaps(tight: bool) -> Gaps:
    kinds = get_args(Kind)
    return {before: {after: " " * _is_apart(before, after, tight) for after in kinds} for before in kinds}


ROOMY = _gaps(tight=False)
TIGHT = _gaps(tight=True)  # in subscripts and superscripts
