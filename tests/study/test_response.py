import pytest
from msgspec.structs import replace

from quizapp.study.answer import make_attempt
from quizapp.study.response import BLANK, Response, marked
from quizapp.variant import Mistake, Verdict
from tests.study.samples import PART, START, VARIANT

TYPED = Response(typed="1-x", verdict=Verdict("wrong", "1 - x", (), (Mistake("swap", "Swapped"),)))


@pytest.mark.parametrize(
    ("response", "right", "proved"),
    [
        (BLANK, False, ()),
        (Response.choosing("key"), True, ()),
        (Response.choosing("swapped"), False, ("swap",)),
        (Response.choosing("either"), False, ()),
        (Response.choosing("key", "swapped", "both"), False, ("swap", "off-by-one")),
        (TYPED, False, ("swap",)),
    ],
)
def test_a_response_is_marked_and_comes_back_from_its_attempt(response, right, proved):
    attempt = make_attempt(VARIANT, PART, response, at=START, mode="drill")
    assert (attempt.answer.right, attempt.answer.mistakes, attempt.response) == (right, proved, response)


def test_a_part_with_two_keys_needs_both():
    part = replace(PART, options=tuple(replace(each, correct=at < 2) for at, each in enumerate(PART.options)))
    assert marked(part, Response.choosing("swapped", "key")).right
    assert not marked(part, Response.choosing("key")).right
