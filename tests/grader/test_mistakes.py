import pytest

from quizapp.errors import QuizError
from quizapp.grader.dealing import deal
from quizapp.grader.responses import carried_slips
from quizapp.typeset.plain import plain
from quizapp.variant import NONE_OF_THESE, Pick
from tests.support import part_of, shipped, template, variant


def question(answer, *distractors, variables="", keys="options: 2"):
    return (
        "id: q\nsymbols:\n  t: {above: 0, below: 1}\n  s: {above: 0}\n"
        f"variables:\n  h: 3\n  m: 2\n  n: h + m\n{variables}"
        f"parts:\n  p:\n    ask: What?\n    answer: {answer}\n    {keys}\n    distractors:\n"
        + "".join(f"      - {each}\n" for each in distractors)
    )


def offered(*arguments, **keywords):
    pool = deal(template(question(*arguments, **keywords)), Pick(0, None, (("h", "3"),))).offers["p"].pool
    own = [each for each in pool.wrong if each.score == 1 and (not each.dropped or "beside" in each.dropped)]
    return {
        pool.display(each.form)[1]: [[step.mistake.id for step in route] for route in each.routes]
        for each in own
    }


@pytest.mark.parametrize(
    ("rule", "answer", "result"),
    [
        ("binomial-coefficient", "t^h (1 - t)^m", "C(5, 3) t³(1 − t)²"),
        ("binomial-coefficient", "(1 - t)^m t", "C(3, 1) t(1 − t)²"),
        ("binomial-coefficient", "product(t^x (1 - t)^(1 - x) for x in [1, 0, 1])", "C(3, 2) t²(1 − t)"),
        ("binomial-coefficient", "(1/3)^h (2/3)^m", "40/243"),
        ("binomial-coefficient", "B(6, 4)/B(3, 2)", "C(5, 3) B(6, 4)/B(3, 2)"),
        ("binomial-coefficient", "t^h", None),
        ("swapped-powers", "12 t^m (1 - t)", "12t(1 − t)²"),
        ("swapped-powers", "t^h (1 - t)^0", "(1 − t)³"),
        ("swapped-powers", "(1 - t)^h", "t³"),
        ("swapped-powers", "0.1^h 0.9^m", "0.00729"),
        ("swapped-powers", "t^h s^m", "t²s³"),
        ("swapped-powers", "Beta(t | h, m)", "Beta(t | 2, 3)"),
        ("swapped-powers", "t^h + 2 t^m (1 - t)", "(1 − t)³ + 2t(1 − t)²"),
        ("swapped-powers", "h/n", None),
        ("bare-kernel", "Beta(t | 5, 7)", "t⁴(1 − t)⁶"),
        ("bare-kernel", "t^m (1 - t)/B(3, 2)", "t²(1 − t)"),
        ("bare-kernel", "Gamma(s | h, m)", "s² exp(−2s)"),
        ("bare-kernel", "Normal(s | 1, m)", "exp(−(s − 1)²/4)"),
        ("bare-kernel", "t^h", None),
    ],
)
def test_built_in_rule(rule, answer, result):
    texts = [text.replace(" ", "") for text in offered(answer, rule)]
    assert texts == ([result.replace(" ", "")] if result else [])


def test_rules_combine_on_plain_numbers_too():
    assert set(offered("(1/3)^h (2/3)^m", "binomial-coefficient", "swapped-powers")) == {
        "40/243",
        "8/243",
        "80/243",
    }


def test_with_replaces_at_once_and_later_variables_follow():
    assert offered("h^2/n + m", "{mistake: a, with: {h: m, m: h + 1}}") == {"14/3": [["a"]]}


def test_any_name_can_be_replaced():
    assert offered("self", "{mistake: a, with: {self: 4}}", variables="  self: 3\n") == {"4": [["a"]]}


def test_random_calls_keep_their_draws():
    source = question("r + h", "{mistake: a, with: {h: 4}}", variables="  r: randint(1, 1000 h) + h\n")
    part = variant(source).parts[0]
    assert [int(option.value) - int(part.key.value) for option in part.options if not option.correct] == [2]


def test_mistakes_combine():
    found = offered(
        "h/n", "{mistake: a, value: 1 - answer}", "{mistake: b, with: {m: 4}}", "{mistake: c, value: 1/9}"
    )
    assert found == {
        "2/5": [["a"]],
        "3/7": [["b"]],
        "1/9": [["c"]],
        "4/7": [["a", "b"]],
        "8/9": [["c", "a"]],
    }


@pytest.mark.parametrize("second", ["with: {m: 7}", "with: {n: 11}", "value: 2 answer, alone: true"])
def test_pairs_that_are_skipped(second):
    assert len(offered("h/n + m", "{mistake: a, with: {m: 4}}", f"{{mistake: b, {second}}}")) == 2


def test_mistakes_with_one_value_are_one_option_that_proves_neither():
    source = question(
        "h/n", "{mistake: a, value: 4/10, why: First.}", "{mistake: b, value: m/n, why: Second.}"
    )
    (option,) = (each for each in variant(source).parts[0].options if not each.correct)
    assert [mistake.id for mistake in option.mistakes] == ["a"] and option.ambiguous
    assert plain(option.why) == "First."


@pytest.mark.parametrize(
    ("answer", "value", "keys"),
    [
        ("h/n", "6/10", ""),
        ("Beta(t | h, m)", "Beta(t | 0, 3)", ""),
        ("h/n", "n/h", "range: {above: 0, below: 1}"),
        ("1/3", "0.333", ""),
        ("sin(t)^2", "-cos(t)^2", "compare: plus-constant"),
        ("1/3", "0.334", "show: decimal(2)"),
        ("Beta(t | h, m)", "t^2 (1 - t)", "compare: proportional"),
        ("Beta(t | 30, 20)", "Beta(t | 30.5, 20)", "sketch: {x: t}"),
    ],
)
def test_dropped(answer, value, keys):
    assert offered(answer, f"{{mistake: a, value: '{value}'}}", keys=keys) == {}


@pytest.mark.parametrize(("show", "texts"), [("steps", {"3/5", "2/5"}), ("letters", {"h/n", "m/(m + m)"})])
def test_show_applies_to_every_option(show, texts):
    change = "{h: m, m: h}" if show == "steps" else "{h: m}"
    part = variant(
        question("h/n", f"{{mistake: a, with: {change}}}", keys=f"options: 2\n    show: {show}")
    ).parts[0]
    assert {option.text for option in part.options} == texts


def test_too_few_options_is_an_error_only_if_their_number_is_set_and_no_value_is_pinned():
    source = question('"heads"', '{mistake: a, value: "tails"}', keys="options: 4")
    with pytest.raises(QuizError, match="2 options where 4 are needed"):
        variant(source)
    assert len(variant(source, h=9).parts[0].options) == 2
    assert len(variant(source.replace("options: 4", "")).parts[0].options) == 2


def test_none_of_these_stands_last_and_is_sometimes_right():
    distractors = [f"{{mistake: m{step}, value: answer + {step}}}" for step in (1, 2, 4)]
    source = template(question("h", *distractors, keys="none_of_these: true"))
    parts = [variant(source, seed).parts[0] for seed in range(200)]
    for part in parts:
        assert len(part.options) == 4 and part.options[-1].id == NONE_OF_THESE
        assert part.options[-1].correct != ("3" in [option.text for option in part.options])
    assert 30 < sum(part.options[-1].correct for part in parts) < 70


@pytest.mark.parametrize("find", ["true", "false"])
def test_statements(find):
    statements = "".join(f"      - text: S{n}\n        holds: {n} < 4\n" for n in range(8))
    source = template(
        f"id: q\nparts:\n  p:\n    ask: Which?\n    find: {find}\n    statements:\n{statements}"
    )
    parts = [variant(source, seed).parts[0] for seed in range(30)]
    assert all(
        ((option.text < "S4") == (find == "true")) == option.correct for p in parts for option in p.options
    )
    assert len({part.key.text for part in parts}) == 4


def test_a_later_answer_that_follows_from_an_earlier_slip():
    def swapped(built, part):
        options = part_of(built, part).options
        return next(
            (each.id for each in options if [m.id for m in each.mistakes] == ["swapped-counts"]), None
        )

    variants = (variant("coin-sequence", seed) for seed in range(200))
    built = next(each for each in variants if swapped(each, "posterior") and swapped(each, "predictive"))
    chosen = {part: swapped(built, part) for part in ("posterior", "predictive")}
    assert carried_slips(shipped("coin-sequence"), built.pick, chosen) == {"predictive": "posterior"}
    assert carried_slips(shipped("coin-sequence"), built.pick, chosen | {"posterior": "key"}) == {}
