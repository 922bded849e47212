"""The slips of calculus. Each differentiates or integrates a filled-in formula by a rule that is wrong."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from fractions import Fraction
from functools import partial

from quizapp.bank.text import Expression, Maths
from quizapp.errors import QuizError
from quizapp.formula.calculus.integrals import is_quick
from quizapp.formula.calculus.operations import differentiate
from quizapp.formula.equality.compare import check_defined, equal
from quizapp.formula.equality.edges import holds_symbol
from quizapp.formula.filling.fill import Filler
from quizapp.formula.limits import Undefined
from quizapp.formula.nodes import (
    INFINITY,
    ONE,
    ZERO,
    Call,
    Constant,
    E,
    Name,
    Negative,
    Node,
    Number,
    Power,
    Product,
    Quotient,
    Sum,
    Symbol,
    Worked,
    call,
    difference,
    has_matrix,
    is_call,
    kind_of,
    product_of,
)
from quizapp.formula.reading.parser import parse
from quizapp.formula.tidying.fold import fold, substitute, untouched
from quizapp.formula.tidying.textbook import tidied
from quizapp.grader.mistakes.edits import Context, Edit, plus, replaced
from quizapp.grader.working.chain import names_in

_DERIVATIVE_FAULTS = {
    "chain-rule-forgotten": (
        0.95,
        "differentiates the outer function, but does not multiply by the inner one's derivative",
    ),
    "product-of-derivatives": (
        0.95,
        "multiplies the derivatives of the factors. The product rule gives u′v + uv′",
    ),
    "quotient-of-derivatives": (0.9, "divides the derivatives. The quotient rule gives (u′v − uv′)/v²"),
    "quotient-rule-reversed": (0.85, "has the top of the quotient rule the wrong way round: it is u′v − uv′"),
    "quotient-rule-added": (0.6, "adds the terms of the quotient rule, whose top is u′v − uv′"),
    "denominator-not-squared": (0.55, "does not square the denominator in the quotient rule"),
    "second-factor-not-differentiated": (0.6, "has only u′v of the product rule, which is u′v + uv′"),
    "first-factor-not-differentiated": (0.55, "has only uv′ of the product rule, which is u′v + uv′"),
    "product-rule-subtracted": (0.35, "subtracts the terms of the product rule, which is u′v + uv′"),
    "inside-replaced": (
        0.5,
        "differentiates the inner function in place. It stays as it is, and its derivative multiplies",
    ),
    "outer-function-kept": (
        0.45,
        "multiplies by the inner derivative, but does not differentiate the outer function",
    ),
    "power-not-lowered": (0.65, "brings the exponent down, but does not lower it by 1"),
    "exponent-not-brought-down": (0.65, "lowers the exponent, but does not multiply by it"),
    "power-raised": (0.35, "raises the exponent by 1, which differentiating lowers"),
    "power-rule-on-exponential": (
        0.6,
        "uses the power rule, which does not hold when the variable is in the exponent",
    ),
    "sign-of-trig-derivative": (0.7, "has the wrong sign: sin gives cos, and cos gives −sin"),
    "constant-kept": (0.5, "keeps a constant term, whose derivative is 0"),
}
_INTEGRAL_FAULTS = {
    "not-divided-by-new-power": (0.75, "raises the power by 1, but does not divide by the new power"),
    "divided-by-old-power": (0.55, "divides by the old power, and not by the new one"),
    "inner-factor-forgotten": (0.9, "does not divide by the factor of the variable inside the function"),
    "inner-factor-multiplied": (
        0.7,
        "multiplies by the factor inside the function, as for a derivative, instead of dividing",
    ),
    "sign-of-trig-integral": (0.7, "has the wrong sign: the integral of cos is sin, and that of sin is −cos"),
    "lower-limit-ignored": (
        0.8,
        "takes the antiderivative at the upper limit alone, as if it were 0 at the lower one",
    ),
    "limits-added": (0.35, "adds the antiderivative's values at the limits, which must be subtracted"),
    "constant-not-integrated": (
        0.4,
        "leaves a constant term as it is, but c integrates to c times the variable",
    ),
}
_SLOW = ("integrate", "integral", "normalize", "summation")
_OPERATORS = r"\\frac\{(\\mathrm\{d\}|d)\}\{[^}]*\}?\w?\}|\\int|(\\[,;] *| )(\\mathrm\{d\}|d)\w\s*$"
_NO_FIT = "this slip does not fit the shape of the integrand"
_U = Symbol("the inner function")


def in_calculus(piece: Node, context: Context) -> Iterator[Edit]:
    if not is_call(piece, "diff", "integrate", "integral", "normalize", "at") or not isinstance(
        piece.args[1], Name
    ):
        return
    body, variable, *ends = piece.args
    x = context.value(variable) or Symbol(piece.args[1].name)
    body = replaced(body, variable, x) if isinstance(x, Symbol) else body
    if is_call(piece, "diff"):
        for fault, (weight, story) in _DERIVATIVE_FAULTS.items():
            yield Edit(fault, weight, Worked(partial(_derivative, fault), (body, x)), story)
        yield Edit(
            "integrated-for-differentiated",
            0.3,
            Worked(partial(_integral, ""), (body, x)),
            "integrates instead of differentiating",
        )
        yield Edit("not-differentiated", 0.2, body, "uses the function itself, and not its derivative")
    elif is_call(piece, "normalize"):
        yield Edit(
            "not-normalised",
            0.85,
            body,
            "has the right shape, but is not divided by its total, so it is no density",
        )
    elif is_call(piece, "at") and is_call(inner := context.opened(piece.args[0]), "diff"):
        wrong = piece.with_args((inner.args[0], *piece.args[1:]))
        yield Edit(
            "value-for-slope",
            0.75,
            wrong,
            "puts {0} into the function itself, and not into its derivative",
            (ends[0],),
        )
    elif not is_call(piece, "at"):
        for fault, (weight, story) in _INTEGRAL_FAULTS.items() if is_call(piece, "integrate") else ():
            yield Edit(fault, weight, Worked(partial(_integral, fault), (body, x, *ends)), story)
        yield Edit(
            "limits-swapped", 0.5, Negative(piece), "subtracts the upper limit's value from the lower one's"
        )
        for name, weight, function, story in (
            (
                "not-integrated",
                0.6,
                piece.args[0],
                "puts the limits into the integrand, and not into its antiderivative",
            ),
            (
                "differentiated-for-integrated",
                0.55,
                call("diff", piece.args[0], variable),
                "differentiates instead of integrating",
            ),
        ):
            low, high = (call("at", function, variable, end) for end in ends)
            yield Edit(name, weight, difference(high, low), story)


def by_hand(answer: Node, context: Context) -> Iterator[Edit]:
    """For an answer that the author wrote out, and that is a derivative or an integral of what is shown."""
    key = context.value(answer)
    if not key or len(key.symbols) != 1 or kind_of(key) != "number" or has_matrix(key):
        return
    (x,) = key.symbols
    for function in _displayed(context):
        if (shown := context.value(function)) and shown.symbols == key.symbols and kind_of(shown) == "number":
            with suppress(QuizError):
                if context.asks("deriv|differenti|slope|gradient|′|dy|d/d") and equal(
                    differentiate(shown, x), key
                ):
                    yield from in_calculus(call("diff", function, Name(x.name)), context)
                    return
                if context.asks("integra|antideriv|∫") and equal(differentiate(key, x), shown):
                    for fault, (weight, story) in _INTEGRAL_FAULTS.items():
                        yield Edit(
                            fault, weight, Worked(partial(_integral, fault), (function, Name(x.name))), story
                        )
                    wrong = call("diff", function, Name(x.name))
                    yield Edit(
                        "differentiated-for-integrated", 0.6, wrong, "differentiates instead of integrating"
                    )
                    return


def _displayed(context: Context) -> Iterator[Node]:
    """The formulas of the stem and the `ask`: those inserted whole, and those in LaTeX around inserts."""
    found: list[Expression | Maths] = []
    for text in filter(None, (context.sample.edition.stem, context.part.ask)):
        text.fill(lambda each: found.append(each) or (), lambda each: found.append(each) or "", lambda _: "")  # type: ignore[func-returns-value]
    for each in found:
        if isinstance(each, Expression):
            yield each.tree
            continue
        slots = {f"slot{index}": formula.tree for index, formula in enumerate(each.formulas)}
        source = each.pieces[0] + "".join(
            f"({name}){piece}" for name, piece in zip(slots, each.pieces[1:], strict=True)
        )
        for side in re.sub(_OPERATORS, " ", source).split("="):
            with suppress(QuizError):
                tree = parse(side, {*slots, *context.sample.template.symbols}).tree
                for name, inserted in slots.items():
                    tree = replaced(tree, Name(name), inserted)
                yield tree


def _derivative(fault: str, filler: Filler, body: Node, x: Node) -> Node:
    form, symbol = filler.plain(body), filler.plain(x)
    assert isinstance(symbol, Symbol)
    return tidied(_Derivative(fault, symbol).of(form), form)


class _Derivative:
    def __init__(self, fault: str, x: Symbol) -> None:
        self.fault, self.x = fault, x

    def of(self, form: Node) -> Node:
        form = form.meaning
        if not holds_symbol(form, self.x):
            return form if self.fault == "constant-kept" else ZERO
        match form:
            case Sum() | Negative():
                return form.map(self.of)
            case Product(factors):
                u, *rest = (each for each in factors if holds_symbol(each, self.x))
                constants = (each for each in factors if not holds_symbol(each, self.x))
                return Product((*constants, self.of_product(u, product_of(rest)) if rest else self.of(u)))
            case Quotient(top, bottom) if not holds_symbol(bottom, self.x):
                return Quotient(self.of(top), bottom)
            case Quotient(top, bottom) if not holds_symbol(top, self.x):
                inner, power = bottom.args if isinstance(bottom, Power) else (bottom, ONE)
                return Product((top, self.of(Power(inner, fold(Negative(power))))))
            case Quotient(top, bottom):
                return self.of_quotient(top, bottom)
            case Call("sqrt", (inner,)):
                return self.of(Power(inner, Number(Fraction(1, 2))))
            case Call("exp", (inner,)):
                return self.chained(Power(E, _U), inner)
            case Power(base, exponent) if not holds_symbol(exponent, self.x):
                return self.chained(Power(_U, exponent), base)
            case Power(base, exponent) if not holds_symbol(base, self.x):
                return self.chained(Power(base, _U), exponent)
            case Call(function, (inner,)):
                return self.chained(call(function, _U), inner)
        return differentiate(form, self.x)

    def of_product(self, u: Node, v: Node) -> Node:
        first, second = Product((self.of(u), v)), Product((u, self.of(v)))
        return {
            "product-of-derivatives": Product((self.of(u), self.of(v))),
            "second-factor-not-differentiated": first,
            "first-factor-not-differentiated": second,
            "product-rule-subtracted": difference(first, second),
        }.get(self.fault, Sum((first, second)))

    def of_quotient(self, u: Node, v: Node) -> Node:
        first, second, square = Product((self.inner(u), v)), Product((u, self.inner(v))), Power(v, Number(2))
        return {
            "quotient-of-derivatives": Quotient(self.inner(u), self.inner(v)),
            "quotient-rule-reversed": Quotient(difference(second, first), square),
            "quotient-rule-added": Quotient(Sum((first, second)), square),
            "denominator-not-squared": Quotient(difference(first, second), v),
        }.get(self.fault, Quotient(difference(first, second), square))

    def inner(self, form: Node) -> Node:
        return differentiate(form, self.x)

    def chained(self, outer: Node, inner: Node) -> Node:
        slope, factor, is_composite = (
            differentiate(outer, _U),
            self.inner(inner),
            not isinstance(inner, Symbol),
        )
        match self.fault, outer:
            case "chain-rule-forgotten", _:
                factor = ONE
            case "inside-replaced", _ if is_composite:
                inner, factor = factor, ONE
            case "outer-function-kept", _ if is_composite:
                slope = outer
            case "power-not-lowered", Power(Symbol(), exponent):
                slope = Product((exponent, outer))
            case "exponent-not-brought-down", Power(Symbol(), exponent):
                slope = Power(_U, plus(exponent, -1))
            case "power-raised", Power(Symbol(), exponent):
                slope = Product((exponent, Power(_U, plus(exponent, 1))))
            case "power-rule-on-exponential", Power(base, Symbol()):
                slope, factor = Product((_U, Power(base, plus(_U, -1)))), ONE
            case "sign-of-trig-derivative", Call("sin" | "cos"):
                slope = Negative(slope)
        return Product((factor, substitute(slope, _U.name, inner, untouched)))


def _integral(fault: str, filler: Filler, body: Node, x: Node, *ends: Node) -> Node:
    form, symbol = filler.plain(body), filler.plain(x)
    assert isinstance(symbol, Symbol)
    result = _antiderivative(fault, form, symbol)
    if ends:
        low, high = (substitute(result, symbol.name, filler.plain(end), untouched) for end in ends)
        result = {"lower-limit-ignored": high, "limits-added": Sum((high, low))}.get(
            fault, difference(high, low)
        )
    return tidied(check_defined(result), form)


def _antiderivative(fault: str, form: Node, x: Symbol) -> Node:
    """For sums of powers, exponentials, sines and cosines of something linear."""
    form = form.meaning
    if not holds_symbol(form, x):
        return form if fault == "constant-not-integrated" else Product((form, x))
    match form:
        case Sum() | Negative():
            return form.map(lambda term: _antiderivative(fault, term, x))
        case Product(factors) if sum(holds_symbol(each, x) for each in factors) == 1:
            return form.map(lambda each: _antiderivative(fault, each, x) if holds_symbol(each, x) else each)
        case Quotient(top, bottom) if not holds_symbol(bottom, x):
            return Quotient(_antiderivative(fault, top, x), bottom)
        case Quotient(top, Power(base, exponent)) if not holds_symbol(top, x):
            return Product((top, _antiderivative(fault, Power(base, Negative(exponent)), x)))
        case Quotient(top, inner) if not holds_symbol(top, x):
            outer: Node = Product((top, call("log", call("abs", inner))))
        case Call("sqrt", (inner,)):
            return _antiderivative(fault, Power(inner, Number(Fraction(1, 2))), x)
        case Symbol():
            return _antiderivative(fault, Power(form, ONE), x)
        case Power(inner, exponent) if not holds_symbol(exponent, x):
            divisor = {"not-divided-by-new-power": ONE, "divided-by-old-power": exponent}.get(
                fault, plus(exponent, 1)
            )
            outer = Quotient(Power(inner, plus(exponent, 1)), divisor)
        case Call("exp", (inner,)) | Power(Constant("e"), inner):
            outer = form
        case Call("sin" | "cos" as function, (inner,)):
            outer = call("cos" if function == "sin" else "sin", inner)
            outer = Negative(outer) if (function == "sin") != (fault == "sign-of-trig-integral") else outer
        case _:
            raise Undefined(_NO_FIT)
    if holds_symbol(slope := differentiate(inner, x), x):
        raise Undefined(_NO_FIT)
    scaled = {"inner-factor-forgotten": outer, "inner-factor-multiplied": Product((slope, outer))}
    return scaled.get(fault, Quotient(outer, slope))


def is_slow(tree: Node) -> bool:
    return any(is_call(piece, *_SLOW) for piece in tree.walk())


def without_slow_calculus(formula: Expression, right: Node, changed: Collection[str]) -> Expression:
    """A slip can turn an easy integral into one that SymPy never finishes. Such a slip has no result."""
    as_before = {piece for piece in right.walk() if set(changed).isdisjoint(names_in(piece))}

    def guarded(piece: Node) -> Node:
        if piece in as_before:
            return piece
        return Worked(_if_quick, (piece,)) if is_call(piece, *_SLOW) else piece.map(guarded)

    return formula._replace(tree=guarded(formula.tree))


def _if_quick(filler: Filler, piece: Node) -> Node:
    return _QuickFiller(filler.bindings, filler.style).fill(piece)


class _QuickFiller(Filler):
    def calculus(self, tree: Call) -> Node:
        body, variable, *ends = tree.args
        if (
            tree.function in _SLOW
            and isinstance(variable, Name)
            and isinstance(x := self.unknown(variable), Symbol)
        ):
            low, high = (
                map(self.plain, ends) if ends else (x.above or Negative(INFINITY), x.below or INFINITY)
            )
            if tree.function == "summation" or (x.integer and not ends):
                is_easy = low.number is not None and high.number is not None
            else:
                is_easy = is_quick(check_defined(self.knowing(variable.name, x).plain(body)), x, low, high)
            if not is_easy:
                raise Undefined("this slip leads to an integral or a sum that is hard to work out")
        return super().calculus(tree)
