"""All the options that a part could offer in one variant: no two equal in value or in display."""

from dataclasses import dataclass, field
from functools import lru_cache

from quizapp.bank.template import Distractor, PartTemplate
from quizapp.errors import Blamable, QuizError, blaming
from quizapp.formula.equality.compare import covers, equal, fingerprint, surely_differ
from quizapp.formula.equality.sampling import points_for
from quizapp.formula.filling.bindings import Verbatim
from quizapp.formula.limits import PastLimit, Undefined
from quizapp.formula.nodes import CACHE_SIZE, Comparison, Digits, Node, Word, kind_of
from quizapp.formula.printing import latex
from quizapp.formula.tidying.decimals import digits_of, has_enough, rounds_to
from quizapp.formula.value.numeric import is_true
from quizapp.grader.mistakes.replay import Replayed, Route, displayed, pairs_of, replay, style_of
from quizapp.grader.variants.plots import look_alike, sketch_of
from quizapp.grader.variants.scope import Scope
from quizapp.grader.variants.text import spans_of, write_line
from quizapp.prose import Block, Paragraph, Plot, Span
from quizapp.typeset.plain import plain_line


@dataclass(slots=True, eq=False)
class Candidate:
    form: Node
    fingerprint: float
    routes: list[Route] = field(default_factory=list)  # none for the key
    content: Block = field(init=False)
    text: str = ""
    dropped: str = ""  # why it cannot be offered, though it can still be typed


class Pool:
    def __init__(self, scope: Scope, part: PartTemplate) -> None:
        assert part.answer
        self.scope, self.part = scope.answering(part), part
        self.answer, self.compare = part.answer, part.spec.compare
        try:
            answer = displayed(self.scope.form(part.answer, style_of(part)), part)
        except Undefined as error:
            raise QuizError(
                f"the answer is undefined for some draws ({error.message}); "
                "mend it, or rule them out with `require` or `when`",
                error.place or part.answer.place,
            ) from None
        except Blamable as error:
            raise error.at(part.answer.place) from None
        self.key = Candidate(answer, fingerprint(answer, self.compare))
        self.wrong: list[Candidate] = []
        self.singles: dict[Distractor, Replayed] = {}  # those that give a wrong answer
        self.useless: dict[Distractor, str] = {}  # the others, and why
        self._gather()
        with blaming(part.answer.place):
            self._show()
        self.usable = [candidate for candidate in self.wrong if not candidate.dropped]

    def find(self, form: Node) -> Candidate | None:
        mark = fingerprint(form, self.compare)
        for known in (self.key, *self.wrong):
            if surely_differ(mark, known.fingerprint) or not equal(form, known.form, self.compare):
                continue
            if known is not self.key or covers(form, known.form):
                return known
        return None

    def left_out(self) -> dict[Distractor, str]:
        """The single mistakes that cannot be offered, and why."""
        dropped = (each for each in self.wrong if each.dropped)
        return self.useless | {
            step: each.dropped for each in dropped for step, *rest in each.routes if not rest
        }

    def in_range(self, form: Node) -> bool:
        if not self.part.range:
            return True
        if kind_of(form) == "list":
            return all(map(self.in_range, form.meaning.args))
        ends = (self.scope.bound(self.part.range.above), form, self.scope.bound(self.part.range.below))
        chain = tuple(end for end in ends if end)
        inside = Comparison(("<",) * (len(chain) - 1), chain)
        try:
            return all(is_true(inside, point) for point in points_for(inside))
        except Undefined:
            return False

    def _gather(self) -> None:
        scope, part = self.scope, self.part
        for distractor in part.distractors:
            try:
                if not scope.holds(distractor.when):
                    raise Undefined("its `when` does not hold")
                replayed = replay(scope, part, (distractor,))
                self._add(replayed.form, (distractor,))
                self.singles[distractor] = replayed
            except Undefined as error:
                self.useless[distractor] = error.message
        for route in pairs_of(scope.template, scope.edition, part):
            if route[0] in self.singles and route[1] in self.singles:
                try:
                    self._add(replay(scope, part, route).form, route)
                except (Undefined, PastLimit):
                    continue

    def _add(self, form: Node, route: Route) -> None:
        known = self.find(form)
        if known is self.key:
            raise Undefined("it equals the answer")
        if known is None:
            self.wrong.append(Candidate(form, fingerprint(form, self.compare), [route]))
        elif len(known.routes[0]) == len(route):
            known.routes.append(route)

    def _show(self) -> None:
        shown: dict[str, Candidate] = {}
        for candidate in (self.key, *self.wrong):
            if self.part.shown_whole and len(candidate.routes[0] if candidate.routes else ()) > 1:
                candidate.dropped = "a preset shows its own list"
            elif candidate.routes and not self.part.shown_whole and not self.in_range(candidate.form):
                candidate.dropped = "it is out of `range`"
            candidate.content, candidate.text = self.display(candidate.form)
            if not candidate.dropped and (twin := self._twin(candidate, shown)):
                candidate.dropped = "it looks like " + (
                    "the answer" if twin is self.key else "another option"
                )
                if twin.routes and len(twin.routes[0]) == len(candidate.routes[0]):
                    twin.routes += candidate.routes
            if not candidate.dropped:
                shown[candidate.text] = candidate

    def display(self, form: Node) -> tuple[Block, str]:
        if self.part.sketch:
            return sketch_of(form, self.part.sketch, self.scope)
        if not self.part.wording:
            return _on_its_own(form)
        spans = write_line(self.part.wording, self.scope.knowing(answer=Verbatim(form)))
        return Paragraph(spans), plain_line(spans)

    def _twin(self, candidate: Candidate, shown: dict[str, Candidate]) -> Candidate | None:
        if isinstance(plot := candidate.content, Plot):
            for other in shown.values():
                if isinstance(other.content, Plot) and look_alike(plot, other.content):
                    return other
        if candidate is not self.key and _one_rounds_the_other(candidate.form, self.key.form):
            return self.key
        return shown.get(candidate.text)


@lru_cache(CACHE_SIZE)
def _on_its_own(form: Node) -> tuple[Block, str]:
    in_words = kind_of(form) == "word" or (form.args and all(isinstance(item, Word) for item in form.args))
    spans = spans_of(form) if in_words else (Span(latex(form), "math"),)
    return Paragraph(spans), plain_line(spans)


def _one_rounds_the_other(first: Node, second: Node) -> bool:
    """0.333 would be right if it were typed, so it cannot be wrong beside 1/3."""
    for rounded, other in (first, second), (second, first):
        digits = digits_of(rounded) if isinstance(rounded, Digits) else None
        if digits is not None and has_enough(digits) and rounds_to(other, digits):
            return True
    return False
