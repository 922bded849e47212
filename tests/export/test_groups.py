from msgspec.structs import replace

from quizapp.export.groups import question_groups
from quizapp.prose import sentence
from tests.export.samples import part, variant


def seeds_by_group(make, part_ids, count):
    groups = question_groups([make(seed) for seed in range(count * len(part_ids))], part_ids, make)
    return {group.name: [item.variant.pick.seed for item in group.items] for group in groups}


def without_variables(*parts, stem=()):
    return lambda seed: replace(variant(*parts, seed=seed, stem=stem), variables={})


def test_each_part_takes_the_next_seeds_and_one_that_is_never_asked_has_no_group():
    groups = seeds_by_group(lambda seed: variant(part("a"), part("b", contents="uv"), seed=seed), "abc", 2)
    assert groups == {"a": [0, 1], "b": [2, 3]}


def test_a_seed_that_repeats_another_parts_variables_is_replaced():
    def make(seed):
        return replace(
            variant(part("a"), part("b", contents="uv"), seed=seed), variables={"n": 0 if seed == 2 else seed}
        )

    assert seeds_by_group(make, "ab", 2) == {"a": [0, 1], "b": [3, 4]}


def test_a_key_is_not_quoted_elsewhere_even_when_other_numbers_differ():
    def make(seed):
        key = f"{seed % 2 + 5}/12" if seed < 3 else f"{seed}/13"
        mean = replace(part("a", f"The mean, after {seed} tosses?", ["1", key]), typable=True)
        return variant(mean, replace(part("b"), solution=sentence(f"The mean is {key}.")), seed=seed)

    assert seeds_by_group(make, "ab", 2) == {"a": [0, 1], "b": [3, 4]}


def test_fixed_parts_that_state_each_others_keys_share_a_group():
    mean = part("mean", contents=["1", "5/12"])
    odds = part("odds", "The mean is 5/12. What are the odds?", ["1", "5/7"], points=2)
    bet = replace(part("bet", "Would you bet?", ["No", "Yes"]), hints=(sentence("The odds are 5/7."),))
    other = part("other", "Is it 15/12, 5/12.5 or 0.5/7?", ["Maybe", "Never"])
    make = without_variables(mean, other, odds, bet)
    joined, alone = question_groups([*map(make, range(4))], ["mean", "other", "odds", "bet"], make)
    assert (joined.name, len(joined.items), joined.points, alone.name) == (
        "mean or odds or bet",
        3,
        2,
        "other",
    )


def test_parts_on_the_fixed_numbers_of_one_stem_share_a_group():
    parts = part("a", contents="xy"), part("b", contents="uv")
    assert [*seeds_by_group(without_variables(*parts, stem=sentence("Of 7 tosses…")), "ab", 1)] == ["a or b"]
    assert [*seeds_by_group(without_variables(*parts, stem=sentence("On priors.")), "ab", 1)] == ["a", "b"]


def test_a_part_with_little_choice_chooses_first():
    def make(seed):
        asked = [part("a"), part("b", contents="uv")] if seed % 2 == 0 or seed == 1 else [part("a")]
        return replace(variant(*asked, seed=seed), variables={"n": len(asked)})

    assert seeds_by_group(make, "ab", 1) == {"a": [3], "b": [1]}
