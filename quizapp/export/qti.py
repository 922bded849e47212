"""QTI 1.2 as Canvas reads it: one quiz, made of question groups."""

from collections.abc import Callable, Iterable, Sequence
from hashlib import sha256
from xml.etree.ElementTree import Element

from quizapp.export.files import zipped
from quizapp.export.groups import QuestionGroup
from quizapp.export.html import Html
from quizapp.export.items import Item, feedback, key_letter, letter
from quizapp.export.xml_tree import add, to_bytes

_RESPONSE = "response1"


def qti_zip(
    groups: Sequence[QuestionGroup],
    title: str,
    progress: Callable[[Sequence[QuestionGroup]], Iterable[QuestionGroup]] = iter,
) -> bytes:
    # Canvas overwrites a quiz that has the same id, so the id depends on the title and on every item.
    quiz_id = _ident(title, *(item.name for group in groups for item in group.items))
    html = Html("%24IMS-CC-FILEBASE%24/images/")
    assessment = _assessment(progress(groups), quiz_id, title, html)
    images = {f"images/{name}": image for name, image in html.images.items()}
    quiz_file, settings_file = f"{quiz_id}/{quiz_id}.xml", f"{quiz_id}/assessment_meta.xml"
    documents = {
        "imsmanifest.xml": _manifest(quiz_id, quiz_file, settings_file, images),
        quiz_file: assessment,
        settings_file: _settings(quiz_id, title, sum(group.points for group in groups)),
    }
    return zipped({name: to_bytes(root) for name, root in documents.items()} | images)


def _ident(*names: str) -> str:
    return "q" + sha256("\n".join(names).encode()).hexdigest()[:24]


def _manifest(quiz_id: str, quiz_file: str, settings_file: str, images: Iterable[str]) -> Element:
    manifest = Element("manifest", xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1")
    manifest.set("identifier", f"{quiz_id}_manifest")
    metadata = add(manifest, "metadata")
    add(metadata, "schema", "IMS Content")
    add(metadata, "schemaversion", "1.1.3")
    add(manifest, "organizations")
    resources = add(manifest, "resources")
    quiz = add(resources, "resource", identifier=quiz_id, type="imsqti_xmlv1p2")
    add(quiz, "file", href=quiz_file)
    add(quiz, "dependency", identifierref=_ident(settings_file))
    kinds = {settings_file: "associatedcontent/imscc_xmlv1p1/learning-application-resource"}
    for path, kind in (kinds | dict.fromkeys(images, "webcontent")).items():
        add(add(resources, "resource", identifier=_ident(path), type=kind, href=path), "file", href=path)
    return manifest


def _settings(quiz_id: str, title: str, points: float) -> Element:
    quiz = Element("quiz", xmlns="http://canvas.instructure.com/xsd/cccv1p0", identifier=quiz_id)
    add(quiz, "title", title)
    add(quiz, "quiz_type", "assignment")
    add(quiz, "points_possible", f"{points:g}")
    # The options are shuffled already, and "none of these" must stay last.
    add(quiz, "shuffle_answers", "false")
    add(quiz, "show_correct_answers", "true")
    add(quiz, "allowed_attempts", "1")
    add(quiz, "available", "false")
    return quiz


def _assessment(groups: Iterable[QuestionGroup], quiz_id: str, title: str, html: Html) -> Element:
    root = Element("questestinterop", xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2")
    whole = add(add(root, "assessment", ident=quiz_id, title=title), "section", ident="root_section")
    for group in groups:
        name = f"{group.variant.id} {group.name}"
        section = add(whole, "section", ident=_ident(quiz_id, name), title=name)
        selection = add(section, "selection_ordering/selection")
        add(selection, "selection_number", "1")
        add(selection, "selection_extension/points_per_item", str(group.points))
        for item in group.items:
            _add_item(section, item, _ident(quiz_id, item.name), html)
    return root


def _add_item(section: Element, item: Item, ident: str, html: Html) -> None:
    element = add(section, "item", ident=ident, title=item.name)
    options = {f"{ident}_{letter(at)}": option for at, option in enumerate(item.part.options)}
    metadata = add(element, "itemmetadata/qtimetadata")
    for label, entry in [
        ("question_type", "multiple_choice_question"),
        ("points_possible", str(item.part.points)),
        ("original_answer_ids", ",".join(options)),
    ]:
        field = add(metadata, "qtimetadatafield")
        add(field, "fieldlabel", label)
        add(field, "fieldentry", entry)

    presentation = add(element, "presentation")
    _add_html(presentation, html.prose(item.question))
    choices = add(add(presentation, "response_lid", ident=_RESPONSE, rcardinality="Single"), "render_choice")
    for option_id, option in options.items():
        _add_html(add(choices, "response_label", ident=option_id), html.option(option.content))

    rules = add(element, "resprocessing")
    add(rules, "outcomes/decvar", maxvalue="100", minvalue="0", varname="SCORE", vartype="Decimal")
    comments = {"general": item.part.solution} | {name: feedback(option) for name, option in options.items()}
    for name, comment in comments.items():
        if comment:
            rule = _add_rule(rules, name if name in options else None, go_on=True)
            add(rule, "displayfeedback", feedbacktype="Response", linkrefid=f"{name}_fb")
            _add_html(add(add(element, "itemfeedback", ident=f"{name}_fb"), "flow_mat"), html.prose(comment))
    scoring = _add_rule(rules, f"{ident}_{key_letter(item.part)}", go_on=False)
    add(scoring, "setvar", "100", action="Set", varname="SCORE")


def _add_rule(rules: Element, option_id: str | None, go_on: bool) -> Element:
    """A rule that fires when that option is chosen or, without an option, for any answer."""
    rule = add(rules, "respcondition")
    rule.set("continue", "Yes" if go_on else "No")
    if option_id:
        add(rule, "conditionvar/varequal", option_id, respident=_RESPONSE)
    else:
        add(rule, "conditionvar/other")
    return rule


def _add_html(parent: Element, html: str) -> None:
    add(parent, "material/mattext", html, texttype="text/html")
