"""Draws until every part that is asked has enough distinct options."""

from typing import NamedTuple

from quizapp.bank.template import Template
from quizapp.errors import BadChoice, QuizError, did_you_mean
from quizapp.grader.parts import offer_for
from quizapp.grader.parts.protocol import Offer
from quizapp.grader.variants.drawing import Drawer
from quizapp.grader.variants.scope import Scope
from quizapp.prose import counted
from quizapp.variant import Pick

DEFAULT_OPTIONS = 4
MAX_REDRAWS = 200
_REDRAWS_WHEN_PINNED = 25


class TooFewOptions(QuizError):
    pass


class NothingToAsk(QuizError):
    pass


class Deal(NamedTuple):
    """A variant before its options are chosen and its text is written."""

    scope: Scope
    offers: dict[str, Offer]  # by part, for those asked
    attempts: int

    def offer(self, part_id: str) -> Offer:
        if part_id not in self.offers:
            advice = did_you_mean(part_id, self.offers) or f"; it has {', '.join(self.offers)}"
            raise BadChoice(f"this variant of `{self.scope.template.id}` has no part `{part_id}`{advice}")
        return self.offers[part_id]


def wrong_options_wanted(offer: Offer) -> int:
    """Counting "none of these" as one."""
    part = offer.part
    if part.shown_whole and not part.spec.options:
        return offer.wrong_count + part.spec.none_of_these
    return (part.spec.options or DEFAULT_OPTIONS) - 1


def deal(template: Template, pick: Pick) -> Deal:
    drawer = Drawer(template, pick)
    lenient = bool(drawer.pins)
    shortfalls: list[tuple[int, Deal]] = []
    for _ in range(1 if not drawer.is_free else _REDRAWS_WHEN_PINNED if lenient else MAX_REDRAWS):
        scope, offers, missing = drawer.draw(), {}, 0
        for part_id in scope.edition.asked:
            if offer := offer_for(scope, scope.edition.parts[part_id]):
                offers[part_id] = offer
                missing += max(0, wrong_options_wanted(offer) - offer.wrong_count)
                if missing and not lenient:
                    break
        if offers and not missing:
            return Deal(scope, offers, drawer.attempts)
        if offers:
            shortfalls.append((missing, Deal(scope, offers, drawer.attempts)))
    if not shortfalls:
        raise NothingToAsk("no part is left to ask, since no `when` holds", drawer.edition.place)
    if lenient:
        return min(shortfalls, key=lambda each: each[0])[1]
    # Blames the last part of the draw that got furthest.
    _, furthest = max(shortfalls, key=lambda each: (len(each[1].offers), -each[0]))
    raise _too_few(furthest.offers.popitem()[1])


def _too_few(offer: Offer) -> TooFewOptions:
    part = offer.part
    found, wanted = offer.wrong_count + 1, wrong_options_wanted(offer) + 1
    fix = f"add {offer.sources}" + (
        f", or write `options: {found}`" if found > 1 else " that differ from the key"
    )
    return TooFewOptions(
        f"part `{part.id}` has too few distinct options however often it is redrawn: "
        f"{counted(found, 'option')} where {wanted} are needed; {fix}{offer.why_too_few()}",
        part.spec.place,
    )
