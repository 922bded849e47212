"""Judges a typed formula against the key and the known mistakes."""

from decimal import Decimal

import sympy

from quizapp.errors import QuizError
from quizapp.formula.equality.compare import check_defined, equal
from quizapp.formula.filling.fill import Filler
from quizapp.formula.limits import Undefined, limited_work
from quizapp.formula.nodes import Density, List, Node, Number, difference, has_matrix, kind_of
from quizapp.formula.printing import latex
from quizapp.formula.reading.typed import TypedParser
from quizapp.formula.tidying.decimals import ENOUGH_DIGITS, digits_of, has_enough, rounds_to
from quizapp.formula.value.evaluate import at, exact
from quizapp.grader.options.choosing import mistakes_of, why
from quizapp.grader.options.pool import Candidate, Pool
from quizapp.prose import Prose, sentence
from quizapp.variant import Verdict


class FormulaJudge:
    def __init__(self, *pools: Pool) -> None:
        """The first has the key. Any other only adds mistakes."""
        self.pools, self.key = pools, pools[0].key.form
        scope = pools[0].scope
        self.symbols = {name: scope.symbol(name) for name in scope.template.symbols}
        self.variable = _variable_of(self.key.meaning)

    def read(self, text: str) -> str:
        with limited_work():
            return latex(self._as_typed(text))

    def judge(self, text: str) -> Verdict:
        read_as = ""
        try:
            with limited_work():
                form = self._as_typed(text)
                read_as = latex(form)
                return self._verdict(check_defined(form), read_as)
        except Undefined as error:
            return Verdict("unreadable", read_as, sentence(f"This is undefined: {error.message}."))
        except QuizError as error:
            return Verdict("unreadable", read_as, sentence(str(error)))

    def _as_typed(self, text: str) -> Node:
        formula = TypedParser(text, self.symbols, self.variable, kind_of(self.key)).formula()
        return Filler(self.symbols, "steps").fill(formula.tree)

    def _verdict(self, form: Node, read_as: str) -> Verdict:
        def verdict(right: bool, message: Prose) -> Verdict:
            return Verdict("right" if right else "wrong", read_as, message, answer=latex(self.key))

        first = self.pools[0]
        if kind_of(form) != kind_of(self.key):
            raise QuizError(f"the answer here is {_described(self.key)}, and this is {_described(form)}")
        if first.find(form) is first.key and (first.compare != "equal" or not _slightly_off(form, self.key)):
            return verdict(True, ())
        exactly = [(pool, each) for pool in self.pools if (each := pool.find(form)) and each is not pool.key]
        if _is_rounded(form.meaning, self.key, bool(exactly)):
            return verdict(True, sentence("Correctly rounded."))
        if found := exactly or self._rounded_mistakes(digits_of(form)):
            pool, candidate = min(found, key=lambda each: len(each[1].routes[0]))
            mistakes, ambiguous = mistakes_of(candidate)
            return Verdict("wrong", read_as, why(pool, candidate), mistakes, ambiguous, latex(self.key))
        if form.symbols and self.key.symbols and equal(form, self.key, "proportional"):
            return verdict(False, sentence("This has the right shape, but its constant factor is wrong."))
        return verdict(False, sentence("This is not the answer, nor the result of a mistake that we know."))

    def _rounded_mistakes(self, digits: Decimal | None) -> list[tuple[Pool, Candidate]]:
        return [
            (pool, each)
            for pool in self.pools
            for each in (pool.wrong if digits is not None else ())
            if digits == digits_of(each.form)
            or (digits and has_enough(digits) and rounds_to(each.form, digits))
        ]


def _is_rounded(form: Node, key: Node, is_known_slip: bool) -> bool:
    """Whether it is the key, correctly rounded. Raises if it would be, but for too few digits."""
    if isinstance(form, List):
        keys = key.meaning.args
        if len(keys) != len(form.args):
            return False
        pairs = [pair for pair in zip(form.args, keys, strict=True) if not equal(*pair)]
        near = all((digits := digits_of(item)) is not None and rounds_to(its, digits) for item, its in pairs)
        return near and all(_is_rounded(*pair, is_known_slip) for pair in pairs)
    if (digits := digits_of(form)) is None:
        return False
    if not rounds_to(key, digits):
        return False
    if has_enough(digits) or digits == digits_of(key):
        return True
    # A short whole number is meant exactly if it is a known slip, or far from the answer.
    if isinstance(form, Number) and (is_known_slip or digits <= 1):
        return False
    raise QuizError(f"give at least {ENOUGH_DIGITS} significant digits, or the exact value")


def _variable_of(answer: Node) -> str | None:
    inner = answer.args[0] if isinstance(answer, Density) and answer.args[0].symbols else answer
    names = {symbol.name for symbol in inner.symbols}
    return names.pop() if len(names) == 1 else None


def _described(form: Node) -> str:
    kinds = {"number": "a number or a formula", "condition": "a condition such as x < 1"}
    return kinds.get(kind_of(form), f"a {kind_of(form)}")


def _slightly_off(form: Node, key: Node) -> bool:
    """Irrational values are compared to many digits, not all; this catches a term too small to show there."""
    if kind_of(form) != "number" or has_matrix(form) or has_matrix(key):
        return False
    try:
        if at(form).is_Rational and at(key).is_Rational:
            return False
        gap = exact(difference(form, key))
    except Undefined:
        return False
    return bool(gap != 0 and not gap.has(sympy.Float) and not gap.has(sympy.Add))
