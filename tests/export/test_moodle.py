import re
from base64 import b64decode
from xml.etree import ElementTree

from moodle_xml_parser.parser import parse_bytes
from msgspec.structs import replace

from quizapp.export.moodle import moodle_xml
from quizapp.prose import Equation, Paragraph, Span, sentence
from tests.export.readers import Page
from tests.export.samples import AWKWARD, everything, groups_of, maths, part, variant

XML = moodle_xml(groups_of([everything(1), everything(2)]))
QUIZ = ElementTree.fromstring(XML)


def test_each_part_has_a_category_of_its_variants():
    assert [question.findtext("*/text") for question in QUIZ][:4] == [
        "$course$/top/quizapp/topic/sample/formula",
        "sample formula seed 1",
        "sample formula seed 2",
        "$course$/top/quizapp/topic/sample/sketch",
    ]


def test_none_of_these_stays_last():
    question = parse_bytes(XML)["multichoice"][0]
    assert (question.single, question.shuffle_answers, question.default_grade) == (True, False, 1.5)
    assert [option.score_fraction for option in question.options] == [0, 100, 0]
    assert question.options[-1].answer == "None of these"


def test_every_field_carries_the_plots_that_it_shows():
    with_plots = set()
    for field in QUIZ.iterfind(".//*[@format='html']"):
        files = {f"@@PLUGINFILE@@/{file.get('name')}": file.text for file in field.iterfind("file")}
        assert Page(field.findtext("text")).images == [*files]
        with_plots |= {
            (field.tag, ElementTree.fromstring(b64decode(text)).tag[-3:]) for text in files.values()
        }
    assert with_plots == {("questiontext", "svg"), ("answer", "svg"), ("generalfeedback", "svg")}


def test_text_feedback_and_hints_survive():
    question = QUIZ[-1]
    assert Page(question.findtext("questiontext/text")).text.count(AWKWARD) == 2
    assert [Page(text.text).text for text in question.iterfind("answer/text")] == ["plain", AWKWARD]
    feedback = [Page(text.text).text for text in question.iterfind("answer/feedback/text")]
    assert feedback == ["A slip. Reason 0 of words.", "Right."]
    assert question.findtext("hint/text") == "<p>Think.</p>"


def question_with(stem=(), why=()):
    asked = part("p")
    asked = replace(asked, options=(replace(asked.options[0], why=why), *asked.options[1:]))
    return ElementTree.fromstring(moodle_xml(groups_of([variant(asked, stem=stem)])))[1]


def test_no_text_becomes_an_emoticon():
    faces = [
        "(y)",
        "(n)",
        "(h)",
        "(heart)",
        "( )",
        ":)",
        ":(",
        ":o)",
        ":-)",
        ";-)",
        "8-)",
        "8-.",
        "B-)",
        ":-D",
    ]
    faces += [":-/", "xx-P", "|-.", "P-|", "V-.", "^-)", ":-I", ":-X", "8-o", ":-p"]
    words = " ".join(faces) + " &-) (y)-)"
    stem = (Paragraph((Span(words), Span("("), Span("n"), Span(")"), maths("p(y)"))),)
    source = question_with(stem).findtext("questiontext/text")
    assert [face for face in faces if face in source] == []
    assert Page(source).text.startswith(words + "(n)")


def test_feedback_keeps_its_layout_when_moodle_strips_its_paragraph_tags():
    why = (*sentence("Since"), Equation("x = 1"), *sentence("it follows."))
    source = question_with(why=why).findtext("answer/feedback/text")
    stripped = re.sub("<p>", "", source).replace("</p>", "<br>")
    assert Page(stripped).text.endswith("it follows.\n")  # a Page fails on a tag that is left open
