"""Audits the files of a bank that are not questions: exam blueprints and explorers."""

from pathlib import Path

from quizapp.audit.finding import Finding, errors_of
from quizapp.bank.blueprint import load_blueprint
from quizapp.bank.catalogue import Bank
from quizapp.bank.explorer import load_explorer
from quizapp.bank.files import kind_of_file
from quizapp.errors import QuizError
from quizapp.grader.explore import scene
from quizapp.study.paper import draw_paper


def audit_companion(bank: Bank, path: Path) -> list[Finding]:
    try:
        if kind_of_file(path) == "exam":
            # A fault in one of its questions is reported when that question is audited.
            draw_paper(bank, load_blueprint(path), 0, on_fault=lambda _: None)
        else:
            explorer = load_explorer(path)
            start = {slider.name: slider.values[slider.start] for slider in explorer.sliders}
            for slider in explorer.sliders:
                for end in (slider.values[0], slider.values[-1]):
                    scene(explorer, start | {slider.name: end})
    except QuizError as error:
        return errors_of(error)
    return []
