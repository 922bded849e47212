import pytest

from quizapp.errors import QuizError
from quizapp.grader.responses import judge_for
from quizapp.variant import Pick
from tests.support import run, template, variant

# The answer forgets that a distance is never negative.
SOURCE = """\
id: distance
variables:
  start: randint(1, 9)
parts:
  p:
    ask: How far is <<start>> from 7.5?
    answer: 7.5 - start
    verify: abs(start - 7.5)
    options: 2
    distractors:
      - mistake: added
        value: 7.5 + start
"""


def test_a_variant_that_verify_contradicts_is_neither_built_nor_marked():
    assert variant(SOURCE, start=2).parts[0].key.text == "5.5"
    with pytest.raises(QuizError, match=r"q\.yaml:8: `verify` disagrees"):
        variant(SOURCE, start=9)
    judge = judge_for(template(SOURCE), Pick(0, None, (("start", "9"),)), "p")
    assert {judge.judge(text).verdict for text in ("1.5", "-1.5")} == {"unreadable"}


def test_an_export_with_such_a_variant_is_refused(tmp_path):
    (tmp_path / "q.yaml").write_text(SOURCE)
    output = tmp_path / "q.xml"
    result = run(
        "export", tmp_path / "q.yaml", "--format", "moodle", "--count", 40, "--seed", 0, "--output", output
    )
    assert result.status == 1 and "`verify` disagrees" in result.err and not output.exists()
