"""SymPy's general methods, for what has no closed form of ours. They are slow, and sometimes wrong."""

import sympy

from quizapp.formula.calculus.sympy_process import ask_sympy
from quizapp.formula.limits import MAX_SECONDS, PastLimit, Undefined, charge
from quizapp.formula.value.arithmetic import Value, checked


def by_sympy(function: str, *arguments: Value) -> Value:
    result, seconds = ask_sympy(function, arguments, MAX_SECONDS)
    charge(seconds)
    what = "integral" if function == "integrate" else "sum"
    if result is None or result.has(sympy.Integral, sympy.Sum):
        raise PastLimit(
            f"SymPy finds no closed form for this {what} within the limit of {MAX_SECONDS} seconds; "
            "write the result yourself, or give its symbols narrower domains"
        )
    if result.has(sympy.AccumBounds, sympy.oo, -sympy.oo, sympy.zoo, sympy.nan):
        raise Undefined(f"the {what} does not converge")
    return checked(result.replace(sympy.erfc, lambda inner: 1 - sympy.erf(inner)))
