"""The marking that needs mathematics: typed answers, and errors carried forward."""

from collections.abc import Mapping
from typing import NamedTuple

from quizapp.bank.template import Template
from quizapp.errors import QuizError
from quizapp.formula.filling.bindings import Binding
from quizapp.formula.limits import PastLimit
from quizapp.grader.build import working_on
from quizapp.grader.dealing import deal
from quizapp.grader.parts import offer_for
from quizapp.grader.parts.protocol import Judge
from quizapp.prose import sentence
from quizapp.variant import Pick, Verdict


class _InDoubt(NamedTuple):
    """Where `verify` contradicts the key, nobody can say which answers are right."""

    usual: Judge
    reason: str

    def read(self, text: str) -> str:
        return self.usual.read(text)

    def judge(self, text: str) -> Verdict:
        return Verdict("unreadable", "", sentence(f"no answer can be marked, since {self.reason}"))


def judge_for(template: Template, pick: Pick, part_id: str, step: str | None = None) -> Judge:
    with working_on(template, pick):
        dealt = deal(template, pick)
        offer = dealt.offers.get(part_id)
        if not offer and pick.preset and part_id in template.standard.parts:  # the preset leaves it out
            offer = offer_for(dealt.scope, template.standard.parts[part_id])
        offer = offer or dealt.offer(part_id)
        judge = offer.judge(step)
        try:
            offer.verify()
        except PastLimit:
            raise
        except QuizError as error:
            return _InDoubt(judge, error.message)
        return judge


def carried_slips(template: Template, pick: Pick, chosen: Mapping[str, str]) -> dict[str, str]:
    """Finds answers that are wrong only because they follow from an earlier slip.

    `chosen` has an option's id for each part. The result names, for each such part, the earlier one.
    """
    carried: dict[str, str] = {}
    earlier: list[tuple[str, dict[str, Binding]]] = []
    with working_on(template):
        for part_id, offer in deal(template, pick).offers.items():
            if option_id := chosen.get(part_id):
                sources = (source for source, belief in earlier if offer.follows_from(option_id, belief))
                if source := next(sources, None):
                    carried[part_id] = source
                earlier += [(part_id, belief) for belief in offer.beliefs(option_id)]
    return carried
