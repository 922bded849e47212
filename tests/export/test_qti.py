import io
import zipfile
from xml.etree import ElementTree

from quizapp.export.qti import qti_zip
from tests.export.readers import Page, qti_groups
from tests.export.samples import AWKWARD, everything, groups_of


def package(*seeds):
    return qti_zip(groups_of([*map(everything, seeds)]), AWKWARD + "\0")


def test_each_group_draws_one_variant_of_a_part():
    groups = qti_groups(package(1, 2))
    assert [(points, [item.points for item in items]) for points, items in groups] == [
        (1.5, [1.5, 1.5]),
        (1, [1, 1]),
        (1, [1, 1]),
    ]


def test_an_answer_brings_its_score_its_feedback_and_the_solution():
    (_, [formula]), (_, [sketch]), (_, [words]) = qti_groups(package(1))
    assert formula.options[-1] == "None of these"
    assert len({Page(option).images[0] for option in sketch.options}) == 4
    assert [Page(option).text for option in words.options] == ["plain", AWKWARD]
    assert words.scores == [0, 100]
    assert [[Page(html).text for html in shown] for shown in words.feedback] == [
        ["Worked out.", "A slip. Reason 0 of words."],
        ["Worked out.", "Right."],
    ]


def test_the_quiz_is_unshuffled_and_does_not_replace_another():
    def settings(content):
        archive = zipfile.ZipFile(io.BytesIO(content))
        (name,) = (name for name in archive.namelist() if name.endswith("/assessment_meta.xml"))
        return ElementTree.fromstring(archive.read(name))

    quiz = settings(package(1))
    found = [quiz.findtext(f"{{*}}{tag}") for tag in ("title", "shuffle_answers", "points_possible")]
    assert found == [AWKWARD + "\ufffd", "false", "3.5"]
    assert quiz.get("identifier") != settings(package(2)).get("identifier")
