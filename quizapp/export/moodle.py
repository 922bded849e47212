"""Moodle XML: a category for each group, from which the teacher adds a random question."""

import re
from base64 import b64encode
from collections.abc import Callable, Iterable
from xml.etree.ElementTree import Element

from quizapp.export.groups import QuestionGroup
from quizapp.export.html import Html
from quizapp.export.items import Item, feedback
from quizapp.export.xml_tree import add, to_bytes
from quizapp.prose import Prose

# Moodle turns (y), (n), :-) and the like into icons, unless one of their characters is written as an entity.
_OF_AN_EMOTICON = re.compile(r"\((?=[a-z ]+\))|(?<=:)[()]|(?<=:o)\)|-(?=[][()|/.DIPXop])")


def moodle_xml(groups: Iterable[QuestionGroup]) -> bytes:
    quiz = Element("quiz")
    for group in groups:
        # Ids rather than titles: Moodle reads a slash as a level, and strips what looks like a tag.
        path = f"$course$/top/quizapp/{group.variant.topic}/{group.variant.id}/{group.name}"
        add(add(quiz, "question", type="category"), "category/text", path)
        for item in group.items:
            _add_question(quiz, item)
    return to_bytes(quiz)


def _add_question(quiz: Element, item: Item) -> None:
    question = add(quiz, "question", type="multichoice")
    add(question, "name/text", item.name)
    _add_html(question, "questiontext", item.question)
    _add_html(question, "generalfeedback", item.part.solution)
    add(question, "defaultgrade", str(item.part.points))
    add(question, "single", "true")
    # The options are shuffled already, and "none of these" must stay last.
    add(question, "shuffleanswers", "false")
    add(question, "answernumbering", "abc")
    for option in item.part.options:
        answer = _add_html(question, "answer", option.content, Html.option)
        answer.set("fraction", "100" if option.correct else "0")
        _add_html(answer, "feedback", feedback(option))
    for hint in item.part.hints:
        _add_html(question, "hint", hint)


def _add_html(
    parent: Element, tag: str, prose: Prose, render: Callable[[Html, Prose], str] = Html.prose
) -> Element:
    """Adds an HTML field with its own copy of each image, as Moodle shares none between fields."""
    html = Html("@@PLUGINFILE@@/")
    field = add(parent, tag, format="html")
    add(field, "text", _OF_AN_EMOTICON.sub(lambda found: f"&#{ord(found[0])};", render(html, prose)))
    for name, image in html.images.items():
        add(field, "file", b64encode(image).decode(), name=name, path="/", encoding="base64")
    return field
