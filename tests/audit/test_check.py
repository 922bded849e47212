import re

import pytest

from tests.support import run

GOOD = """\
id: q
variables:
  n: randint(3, 60)
parts:
  p:
    ask: What is the square of <<n>>?
    answer: n^2
    verify: sum(2 k + 1 for k in range(0, n))
    options: 2
    distractors:
      - mistake: low
        value: answer - 1
        why: Too low.
      - mistake: high
        value: answer + 1
        why: Too high.
    solution: It is <<answer>>.
"""
STATEMENTS = """\
  s:
    ask: Which?
    options: 2
    statements:
      - {text: Small., holds: n < 50, why: Look.}
      - {text: Huge., holds: false, why: Look.}
"""
TOO_FEW = """\
  w:
    ask: Which side?
    answer: "heads"
"""


def test_a_sound_template_is_clear(check):
    assert check(GOOD, "--strict")[:2] == (0, "Checked 1 question on 200 variants each: all clear.\n")


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("answer: n^2", "answer: if(n > 50, n, n^2)", 8, "`verify` disagrees"),
        ("answer: n^2", "answer: n^2 + 0/max(0, 50 - n)", 7, "the answer is undefined for some draws"),
        ("parts:", "require: n > 60\nparts:", 4, "cannot be met"),
        ("parts:\n", f"parts:\n{TOO_FEW}", 6, "too few distinct options"),
        ("is <<answer>>", "is <<1/max(0, 50 - n)>>", 17, "divides by zero"),
        ("answer: n^2", "answer: n^9^9^9", 7, "limit"),
        ("parts:\n", f"parts:\n{STATEMENTS}", 6, "no true statement"),
        ("id: q", "presets:\n  old:\n    set: {n: many}\nid: q", 3, "cannot set `n`"),
        (
            "id: q",
            "presets:\n  old:\n    parts: {p: {distractors: [{mistake: m, value: n n}]}}\nid: q",
            3,
            "equals",
        ),
    ],
)
def test_error(check, old, new, line, message):
    result = check(GOOD.replace(old, new))
    assert result.status == 1
    assert re.search(rf"q\.yaml:{line}: error: .*{re.escape(message)}.*seed \d+\)", result.out)


def test_the_seed_reproduces_the_fault(check, tmp_path):
    seed = re.search(
        r"seed (\d+)", check(GOOD.replace("answer: n^2", "answer: n^2 + 0/(n - 7)"), "--count", 400).out
    )[1]
    assert "undefined" in run("show", tmp_path / "q.yaml", "--seed", seed).err


def test_one_fault_does_not_hide_another(check):
    result = check(
        GOOD
        + TOO_FEW
        + STATEMENTS
        + GOOD[GOOD.index("  p:") :].replace("  p:", "  z:").replace("+ 1 for", "for")
    )
    assert all(message in result.out for message in ("too few", "no true statement", "disagrees"))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("answer + 1", "n n", "`high` is never usable: it equals the answer"),
        ("parts:", "require: n > 50\nparts:", "most draws are rejected"),
        ("3, 60", "3, 5", "few distinct variants: 3"),
        ("        why: Too low.\n", "", "no explanation"),
        ("answer - 1", "answer + 2", "guessable: picking the smallest number is right 100%"),
    ],
)
def test_warning(check, old, new, message):
    result = check(GOOD.replace(old, new))
    assert result.status == 0 and message in result.out
    assert check(GOOD.replace(old, new), "--strict").status == 1


def test_a_fault_in_text_or_one_formula_hides_no_others(check):
    broken = GOOD.replace("It is", r"$\foo$").replace("+ 1 for", "for") + STATEMENTS.replace("false", "flase")
    lines = check(broken).out.splitlines()
    assert len(lines) == 4 and "disagrees" in lines[0] and "foo" in lines[1] and "flase" in lines[2]


def test_a_folder_is_checked_whole(tmp_path):
    (tmp_path / "a.yaml").write_text(GOOD)
    (tmp_path / "b.yaml").write_text(GOOD.replace("id: q", "id: b").replace("+ 1 for", "for"))
    (tmp_path / "c.yaml").write_text("id: [")
    (tmp_path / "d.exam.yaml").write_text("title: Mock\nminutes: soon")
    (tmp_path / "e.explore.yaml").write_text("sliders: 3")
    result = run("check", tmp_path, "--count", 10)
    assert result.status == 1
    assert set(re.findall(r"(\w)[.a-z]*\.yaml:\d+: error", result.out)) == set("bcde")


@pytest.mark.parametrize(
    "answer", ["n/10^5\n    show: decimal(2)", "decimal(n/10^5, 2)", "[1, -n/10^5]\n    show: decimal"]
)
def test_an_answer_that_rounds_to_nothing(check, answer):
    text = GOOD.replace("n^2", answer).replace("    verify: sum(2 k + 1 for k in range(0, n))\n", "")
    result = check(text.replace("answer - 1", "1").replace("answer + 1", "2"), "--count", 10)
    assert result.status == 1 and re.search(r"q.yaml:7: error: .* shows as 0\.000?, though", result.out)


def test_an_answer_that_is_zero_may_show_so(check):
    text = GOOD.replace("n^2", "sin(pi n)\n    show: decimal(2)")
    assert check(text.replace("sum(2 k + 1 for k in range(0, n))", "0"), "--count", 10).status == 0
