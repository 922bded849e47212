"""A part whose answer is a formula, and whose wrong options are mistakes replayed on it."""

from collections.abc import Hashable, Iterator
from functools import cached_property, lru_cache
from random import Random
from typing import TYPE_CHECKING

from quizapp.bank.template import PartTemplate
from quizapp.errors import AlreadyReported, BadChoice, QuizError
from quizapp.formula.equality.compare import equal
from quizapp.formula.filling.bindings import Binding, Verbatim
from quizapp.formula.limits import PastLimit, Undefined
from quizapp.formula.nodes import CACHE_SIZE, Matrix, Node, Word, has_matrix, kind_of
from quizapp.formula.printing import as_text
from quizapp.formula.tidying.supports import with_supports
from quizapp.formula.value.arithmetic import Held
from quizapp.formula.value.evaluate import exact
from quizapp.grader.mistakes.replay import replacements
from quizapp.grader.options import choosing
from quizapp.grader.options.choosing import look_of, option_id, option_of
from quizapp.grader.options.cues import Look
from quizapp.grader.options.pool import Candidate, Pool
from quizapp.grader.parts.protocol import Judge, Offer, Remark
from quizapp.grader.variants.scope import Scope
from quizapp.variant import Option, Part
from quizapp.views import Possible

if TYPE_CHECKING:
    from quizapp.grader.marking.typed import FormulaJudge


class FormulaOffer(Offer):
    sources = "distractors"
    better_sources = "mistakes that look like the answer"

    def __init__(self, scope: Scope, part: PartTemplate) -> None:
        self.pool = Pool(scope, part)
        self.part, self.scope, self.wrong_count = part, self.pool.scope, len(self.pool.usable)
        self.key = self.pool.key
        plain = kind_of(self.key.form) == "number" and not (part.wording or part.sketch)
        wanted = plain if part.spec.typed is None else part.spec.typed
        self.typable = wanted and not _holds_words_or_matrices(self.key.form)

    @cached_property
    def by_id(self) -> dict[str, Candidate]:
        return {option_id(self.pool, each): each for each in (self.key, *self.pool.usable)}

    def choose(self, wanted: int, random: Random, beside: tuple[Look, ...]) -> list[Option]:
        return choosing.choose(self.pool, wanted, random, beside)

    def possible(self) -> list[Possible]:
        return [Possible(option_of(self.pool, each), each.dropped) for each in self.pool.wrong] + [
            Possible(Option("", (), "", mistakes=(each.mistake,)), reason)
            for each, reason in self.pool.useless.items()
        ]

    def identity(self, shown: Part) -> Hashable:
        return self.key.text

    def unusable(self) -> dict[Hashable, Remark]:
        usable = {route[0] for each in self.pool.usable for route in each.routes if len(route) == 1}
        return {
            each: Remark(
                "warning",
                f"the distractor `{each.mistake.id}` is never usable: {reason}; mend or remove it",
                each.place,
            )
            for each, reason in self.pool.left_out().items()
            if each not in usable
        }

    @staticmethod
    def missing_text(part: PartTemplate) -> Iterator[Remark]:
        for each in part.distractors:
            if not (each.why or each.rule):
                yield Remark("warning", "this option has no explanation; add a `why`", each.place)
        if not part.solution:
            yield Remark("warning", f"part `{part.id}` has no solution; add a `solution`", part.spec.place)

    def why_too_few(self) -> str:
        return "".join(
            f". `{each.mistake.id}` is dropped: {why}" for each, why in self.pool.left_out().items()
        )

    def remarks(self) -> Iterator[Remark]:
        part, pool = self.part, self.pool
        try:
            self.verify()
        except AlreadyReported:
            pass
        except PastLimit:
            raise
        except QuizError as error:
            yield Remark("error", error.message, error.place or part.spec.place)
        if not pool.in_range(self.key.form):
            message = f"the part's own `range` leaves out its answer, {self.key.text[:200]}; check both"
            yield Remark("warning", message, pool.answer.place)
        if self.typable and (fault := _judge_of(pool).fault_with_key()):
            yield Remark(
                "error", f"{fault}; write the answer another way, or set `typed: false`", pool.answer.place
            )
        shown = {candidate.routes[0][0] for candidate in pool.usable}
        for distractor in part.distractors if part.shown_whole else ():
            if distractor not in shown:
                reason = pool.useless.get(distractor, "it equals another option")
                message = f"the preset cannot show `{distractor.mistake.id}`: {reason}; mend or remove it"
                yield Remark("error", message, distractor.place)

    def verify(self) -> bool:
        if not (verify := self.part.verify):
            return False
        try:
            if equal(self.scope.form(verify, "unseen"), self.key.form, self.pool.compare):
                return True
            other = as_text(self.scope.form(verify))
        except QuizError as error:
            error.message = f"`verify` cannot be worked out: {error.message}"
            raise
        raise QuizError(
            f"`verify` disagrees with the answer of part `{self.part.id}`: it gives {other[:200]}, "
            f"and the answer is {self.key.text[:200]}; one of them is wrong",
            verify.place,
        )

    def look(self, option: Option) -> Look:
        return look_of(self.by_id[option.id]) if option.id in self.by_id else Look(option.text)

    def value(self, option: Option) -> str | None:
        if self.part.sketch or option.id not in self.by_id:
            return None
        return _as_sympy_prints(self.by_id[option.id].form.meaning)

    def judge(self) -> Judge:
        if isinstance(self.key.form.meaning, Matrix):
            raise BadChoice(f"the answer of part `{self.part.id}` is a matrix, which cannot be typed")
        # A preset shows its own options, but a student can make any of the part's usual mistakes.
        usual = self.scope.template.standard.parts[self.part.id]
        if usual is not self.part and usual.answer and self.scope.holds(usual.when):
            other = Pool(self.scope, usual)
            if self.pool.find(other.key.form) is self.key:
                return _judge_of(self.pool, other)
        return _judge_of(self.pool)

    def beliefs(self, option_id: str) -> list[dict[str, Binding]]:
        if not (chosen := self.by_id.get(option_id)):
            return []
        name = self.part.name
        result: dict[str, Binding] = (
            {} if name in self.scope.template.variables else {name: Verbatim(chosen.form)}
        )
        return [replacements(self.scope, self.part, route) | result for route in chosen.routes]

    def follows_from(self, option_id: str, belief: dict[str, Binding]) -> bool:
        try:
            found = self.pool.find(self.scope.replaying(belief, self.part).form(self.pool.answer))
        except Undefined:
            return False
        return found is not None and found is not self.key and found is self.by_id.get(option_id)


def _judge_of(*pools: Pool) -> "FormulaJudge":
    from quizapp.grader.marking.typed import FormulaJudge  # slow to load, and most commands judge nothing

    return FormulaJudge(*pools)


@lru_cache(5000)
def _holds_words_or_matrices(form: Node) -> bool:
    return any(isinstance(piece, Word) for piece in form.walk()) or has_matrix(form)


@lru_cache(CACHE_SIZE)
def _as_sympy_prints(form: Node) -> str | None:
    if kind_of(form) in ("list", "word") or (form.symbols and has_matrix(form)):
        return None
    value = exact(with_supports(form))
    # SymPy's printer is slow, and prints a rational just as Python does.
    if value.is_Rational:
        return f"{value.p}/{value.q}" if value.q != 1 else str(value.p)
    return str(value).replace(Held.__name__, "")
