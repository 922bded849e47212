"""A part's steps, its ladder of hints and its worked solution, all made from its chain."""

from collections.abc import Iterator
from functools import cached_property

from quizapp.formula.filling.fill import bound_form
from quizapp.formula.nodes import Digits, Name, Node, Number, Shown, kind_of
from quizapp.formula.printing import Level, as_text, latex, printed
from quizapp.formula.tidying.decimals import digits_of, to_digits
from quizapp.formula.value.evaluate import rational
from quizapp.formula.value.numeric import size_of
from quizapp.grader.variants.scope import Scope
from quizapp.grader.variants.text import write
from quizapp.grader.working.chain import ANSWER, Chain, names_in
from quizapp.grader.working.wording import by_name, capitalised, equation, in_numbers, line_of, meaning_of
from quizapp.prose import Block, Equation, Line, Paragraph, Prose, Span
from quizapp.variant import Step

_LONGEST_VALUE = 60  # characters of LaTeX; a longer given, such as a list of data, is not repeated


class Teaching:
    def __init__(self, chain: Chain, scope: Scope, key: Node) -> None:
        self.chain, self.scope, self.key = chain, scope, key

    @cached_property
    def used(self) -> list[str]:
        return self.chain.used_in(self.scope)

    @cached_property
    def worked(self) -> list[str]:
        """The steps, and between them any number that the author named but gave no meaning."""
        return [
            name
            for name in self.used
            if name in self.chain.steps
            or (name in self.chain.formulas and name != ANSWER and kind_of(self.value(name)) == "number")
        ]

    def steps(self) -> tuple[Step, ...]:
        return tuple(
            Step(name, self.meaning(name), as_text(self.value(name)), self.working(name))
            for name in (self.used if self.chain.steps else ())
            if name in self.chain.steps
        )

    def hints(self) -> tuple[Prose, ...]:
        """For each step, what to find and then how. The last stops short of the answer."""
        ladder: list[Prose] = []
        steps = [name for name in self.worked if name in self.chain.steps]
        for index, name in enumerate(steps):
            ladder.append(
                (Paragraph(line_of("Next find " if index else "First find ", self.meaning(name), ".")),)
            )
            ladder.append(self.formula(name))
        return (*ladder, *filter(None, [self.formula(ANSWER)]))

    def solution(self) -> Prose:
        blocks = list(self.legend([name for name in self.used if name in self.chain.givens], "Given: "))
        for number, name in enumerate(names := [*self.worked, ANSWER], 1):
            fallback = "Put these together" if names[1:] else "Put in the numbers" if blocks else "The answer"
            title = self.meaning(name) or line_of(fallback if name == ANSWER else "Work out")
            title = tuple(Span(each.text, each.kind, True) for each in line_of(capitalised(title), ":"))
            *reasons, result = self.working(name)
            reason = next((each.spans for each in reasons if isinstance(each, Paragraph)), ())
            heading = (*title, *(line_of(" ", reason) if reason else ()))
            blocks += [
                Paragraph(heading, depth=1 if names[1:] else 0, marker=f"{number}." if names[1:] else ""),
                result,
            ]
        return tuple(blocks)

    def working(self, name: str) -> Prose:
        """The rule, the formula in letters and in numbers, and the result."""
        formula, value = self.chain.formulas[name], self.value(name)
        forms = [by_name(formula, self.scope), in_numbers(formula, self.scope), value]
        if name != ANSWER and kind_of(value) == "number":
            forms.insert(0, Name(name))
        if value.number is None and not isinstance(value, Shown) and (plain := _as_a_fraction(value)):
            forms.append(plain)
        if name == ANSWER and self.wants_decimals(value):
            forms.append(to_digits("significant", value, 3))
        return (*self.reason(name), Equation(equation(*forms)))

    def wants_decimals(self, value: Node) -> bool:
        """An exact result is hard to size up if it is irrational, or a fraction made from decimals."""
        if (
            size_of(value) is None
            or digits_of(value) is not None
            or _as_a_fraction(value) not in (None, value)
        ):
            return False
        givens = self.scope.values(self.chain.givens)
        return value.number is None or any(isinstance(each, Digits) for each in givens)

    def formula(self, name: str) -> Prose:
        """How to find a quantity, in letters."""
        letters = by_name(formula := self.chain.formulas[name], self.scope)
        if name == ANSWER and latex(letters) == latex(self.key):
            return self.reason(name)
        known = [each for each in names_in(formula.tree) if each in self.used]
        text = equation(*([] if name == ANSWER or kind_of(letters) != "number" else [Name(name)]), letters)
        opening = self.reason(name) or (
            Paragraph(line_of("Put them together as" if name == ANSWER and self.worked else "Use")),
        )
        return (*opening, Equation(text), *self.legend(known, "with "))

    def legend(self, names: list[str], opening: str) -> Iterator[Block]:
        """Says what letters stand for. A quantity that is still to be found keeps its value to itself."""
        items: list[Line] = []
        for name in names:
            value, meaning = self.value(name), self.meaning(name)
            if kind_of(value) not in ("number", "list"):
                continue
            letter = latex(Name(name))
            if name in self.chain.steps or len(latex(value)) > _LONGEST_VALUE:
                items += [line_of(Span(letter, "math"), ", ", meaning)] if meaning else []
                continue
            shown = Span(rf"{letter} = {printed(value).within(Level.SUM)}", "math")
            items.append(line_of(shown, ", ", meaning) if meaning else (shown,))
        if items:
            between = (piece for item in items for piece in ("; ", item))
            yield Paragraph(line_of(opening, *list(between)[1:], "."))

    def value(self, name: str) -> Node:
        return self.key if name == ANSWER else bound_form(self.scope.bindings[name])

    def meaning(self, name: str) -> Line:
        return meaning_of(name, self.chain, self.scope)

    def reason(self, name: str) -> Prose:
        return write(self.chain.meanings[name].because, self.scope) if name in self.chain.meanings else ()


def _as_a_fraction(form: Node) -> Node | None:
    """The value of a ratio of Gamma functions, or the like, if it is short."""
    if kind_of(form) != "number" or form.symbols or (number := rational(form)) is None:
        return None
    return Number(number) if len(str(number)) < 16 else None
