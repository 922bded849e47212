"""What to tell a student whose answer is near the key, or is wrong in a way that no mistake explains."""

from quizapp.formula.equality.compare import Compare, covers, equal
from quizapp.formula.nodes import Node, kind_of
from quizapp.formula.tidying.decimals import ENOUGH_DIGITS
from quizapp.grader.marking.precision import Match, place_asked, rounding_in
from quizapp.grader.marking.values import plain_value
from quizapp.prose import counted


def on_digits(found: Match, key: Node, show: str | None) -> str:
    if found == Match.NEAR:
        return "this is too roughly rounded to judge; give more digits, or exact values"
    function, count = rounding_in(show) or ("decimal", -(place_asked(key, show) or 0))
    if function == "significant":
        wanted = counted(count, "significant digit")
    elif count > 0:
        wanted = counted(count, "decimal place")
    elif rounding_in(show):
        wanted = "the nearest whole number"
    else:
        wanted = f"at least {ENOUGH_DIGITS} significant digits"
    if found == Match.CUT_SHORT:
        return f"round the last digit, and do not cut it off; give {wanted}, or the exact value"
    return f"give {wanted}, or the exact value"


def on_order(key: Node) -> str:
    values = [value for item in key.meaning.args if (value := plain_value(item)) is not None]
    ascends = len(values) == len(key.meaning.args) and values == sorted(values)
    otherwise = "start with the smallest" if ascends else "try another"
    return f"these are the values in another order; follow the order of the question, or else {otherwise}"


def on_kind(form: Node, key: Node) -> str:
    kinds = {"number": "a number or a formula", "condition": "a condition such as x < 1"}
    wanted, given = (kinds.get(kind_of(each), f"a {kind_of(each)}") for each in (key, form))
    return f"the answer here is {wanted}, and this is {given}"


def why_wrong(form: Node, key: Node, compare: Compare) -> str:
    if kind_of(key) == "number" and form.symbols and key.symbols:
        if equal(form, key, compare):
            if not covers(form, key):
                return "This agrees with the answer where it is defined, but its domain is too small."
        elif equal(form, key, "proportional"):
            return "This has the right shape, but its constant factor is wrong."
    return "This is not the answer, nor the result of a mistake that we know."
