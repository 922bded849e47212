"""A variant as its author wants to see it: with every distractor, and why any was left out."""

from quizapp.bank.template import Template
from quizapp.errors import QuizError
from quizapp.grader.build import finish, working_on
from quizapp.grader.dealing import deal
from quizapp.grader.parts.protocol import Offer
from quizapp.variant import Part, Pick
from quizapp.views import PartSurvey, Survey


def survey(template: Template, pick: Pick) -> Survey:
    with working_on(template):
        dealt = deal(template, pick)
        variant = finish(dealt, pick)
        return Survey(variant, {part.id: _survey_part(part, dealt.offers[part.id]) for part in variant.parts})


def _survey_part(part: Part, offer: Offer) -> PartSurvey:
    shown = {option.id for option in part.options}
    unshown = [each for each in offer.possible() if each.option.id not in shown]
    try:
        return PartSurvey(unshown, offer.verify())
    except QuizError as error:
        return PartSurvey(unshown, False, error.message)
