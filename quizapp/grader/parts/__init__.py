"""The kinds of part. Each has a file that implements `Offer`, and a line here."""

from quizapp.bank.template import PartTemplate
from quizapp.grader.parts.formula import FormulaOffer
from quizapp.grader.parts.protocol import Offer
from quizapp.grader.parts.statements import StatementOffer
from quizapp.grader.variants.scope import Scope

KINDS: dict[str, type[Offer]] = {"answer": FormulaOffer, "statements": StatementOffer}


def offer_for(scope: Scope, part: PartTemplate) -> Offer | None:
    """None if the part is not asked with these values."""
    return KINDS[part.kind](scope, part) if scope.holds(part.when) else None
