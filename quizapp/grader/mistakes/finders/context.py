"""What a slip can know of a piece beyond its shape: the words around it, and a typical value."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import combinations

from quizapp.bank.template import PartTemplate
from quizapp.bank.text import Expression
from quizapp.errors import QuizError
from quizapp.formula.nodes import (
    Name,
    Node,
    Symbol,
    has_matrix,
    kind_of,
)
from quizapp.formula.reading.parser import parse
from quizapp.formula.value.numeric import size_of
from quizapp.grader.mistakes.finders.edits import is_same, outline, replaced
from quizapp.grader.variants.scope import Scope
from quizapp.grader.variants.text import write
from quizapp.grader.working.chain import ANSWER, Chain, names_in, with_tree
from quizapp.typeset.plain import plain

_OPERATORS = r"\\frac\{(\\mathrm\{d\}|d)\}\{[^}]*\}?\w?\}|\\int|(\\[,;] *| )(\\mathrm\{d\}|d)\w\s*$"


_CHANCE = re.compile(r"probab|chance|likel|prior|posterior|evidence|at random|odds|\bp ?\(")


class Context:
    def __init__(self, chain: Chain, sample: Scope, part: PartTemplate) -> None:
        self.chain, self.sample, self.part = chain, sample, part
        self.ask = plain(write(part.ask, sample)).lower()
        self.text = " ".join(
            (plain(write(sample.edition.stem, sample)), self.ask, *sample.template.words.values())
        )
        self.text = self.text.lower()
        self.has_prior = bool(re.search("prior|posterior", self.text))
        self.is_about_chance = bool(_CHANCE.search(self.text))

    def value(self, piece: Node) -> Node | None:
        """None if it has none of its own, as inside a loop."""
        if not all(name in self.sample.bindings for name in names_in(piece)):
            return None
        try:
            return self.sample.form(with_tree(self.chain.formulas[ANSWER], piece, self.chain.names))
        except QuizError:
            return None

    def number(self, piece: Node) -> float | None:
        return size_of(form) if (form := self.value(piece)) else None

    def is_probability(self, piece: Node) -> bool:
        if not (self.is_about_chance and names_in(piece)):
            return False
        if isinstance(form := self.value(piece), Symbol):
            return bool(form.below and form.below.number == 1)
        return 0 < (self.number(piece) or 0) < 1

    def is_whole(self, piece: Node) -> bool:
        return bool((form := self.value(piece)) and isinstance(form.number, int))

    def is_matrix(self, piece: Node) -> bool:
        return bool((form := self.value(piece)) and has_matrix(form))

    def is_formula(self, piece: Node) -> bool:
        """Not a word, a list or a condition."""
        return kind_of(self.value(piece) or piece) == "number"

    def has_symbols(self, piece: Node) -> bool:
        return bool((self.value(piece) or piece).symbols)

    def says(self, piece: Node, pattern: str) -> bool:
        """Whether a quantity's name or meaning matches."""
        if not isinstance(piece, Name):
            return False
        words = f"{piece.name.replace('_', ' ')} | {self.sample.template.words.get(piece.name, '')}"
        return bool(re.search(pattern, words.lower()))

    def are_alike(self, first: Node, second: Node) -> bool:
        """Whether two names are quantities of one sort, which a student could take for each other."""
        if not (isinstance(first, Name) and isinstance(second, Name)):
            return False
        if (first.name in self.chain.givens) != (second.name in self.chain.givens):
            return False
        if self.is_probability(first) != self.is_probability(second):
            return False
        variables = self.sample.template.variables
        shapes = [outline(variables[each.name].tree) for each in (first, second) if each.name in variables]
        return len(shapes) == 2 and shapes[0] == shapes[1]

    @cached_property
    def displayed(self) -> list[Node]:
        return list(displayed_formulas(self.sample, self.part))

    @cached_property
    def unneeded(self) -> list[Name]:
        """Numbers that the question shows, but that the answer does not depend on."""
        texts = filter(None, (self.sample.edition.stem, self.part.ask))
        shown = dict.fromkeys(name for text in texts for name in text.names)
        names = [Name(each) for each in shown if each not in self.chain.distance and each != ANSWER]
        return [each for each in names if self.number(each) is not None][:4]

    @cached_property
    def twins(self) -> list[tuple[Name, Name]]:
        """Pairs that are alike, and also named, described or made alike, as the two counts of a coin are."""
        template = self.sample.template
        names = [
            Name(each) for each in (*self.chain.givens, *self.chain.formulas) if each in template.variables
        ]

        def is_twin(first: str, second: str) -> bool:
            trees = [template.variables[each].tree for each in (first, second)]
            words = [
                set(template.words.get(each, "").split()) - {"the", "of", "a"} for each in (first, second)
            ]
            if all(words):
                return len(words[0] & words[1]) >= len(words[0] | words[1]) / 2
            is_numbered = len(first) > 1 and first[:-1] == second[:-1]
            return (
                is_numbered
                or is_same(*trees)
                or (bool(names_in(trees[0])) and not template.variables[first].random)
            )

        pairs = combinations([each for each in names[:20] if self.is_formula(each)], 2)
        return [pair for pair in pairs if self.are_alike(*pair) and is_twin(pair[0].name, pair[1].name)]

    def asks(self, pattern: str) -> bool:
        return bool(re.search(pattern, self.ask))

    def opened(self, piece: Node) -> Node:
        """The formula behind a name, if the student works it out."""
        while isinstance(piece, Name) and piece.name in self.chain.formulas:
            piece = self.chain.formulas[piece.name].tree
        return piece


def displayed_formulas(scope: Scope, part: PartTemplate) -> Iterator[Node]:
    """The formulas of the stem and the `ask`: those inserted whole, and those in LaTeX around inserts."""
    for each in (slot for text in (scope.edition.stem, part.ask) if text for slot in text.slots()):
        if isinstance(each, Expression):
            yield each.tree
            continue
        slots = {f"slot{index}": formula.tree for index, formula in enumerate(each.formulas)}
        source = each.pieces[0] + "".join(
            f"({name}){piece}" for name, piece in zip(slots, each.pieces[1:], strict=True)
        )
        for side in re.sub(_OPERATORS, " ", source).split("="):
            with suppress(QuizError):
                tree = parse(side, {*slots, *scope.template.symbols}).tree
                for name, inserted in slots.items():
                    tree = replaced(tree, Name(name), inserted)
                yield tree
