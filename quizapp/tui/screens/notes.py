"""A topic's one-page note, and the box that shows it or a formula sheet."""

from typing import ClassVar

from textual.binding import Binding

from quizapp.bank.catalogue import Bank
from quizapp.prose import Prose, sentence
from quizapp.tui.keys import Bindings
from quizapp.tui.screens.dialogs import Reader
from quizapp.tui.widgets.prose_view import ProseView


def titled_note(bank: Bank, topic: str) -> tuple[str, Prose]:
    """Works for a topic that has left the bank too, since an old answer may belong to one."""
    title = bank.topics[topic].title if topic in bank.topics else topic
    return f"Notes · {title}", bank.note(topic) or sentence("This topic has no notes.")


class NotesScreen(Reader):
    BINDINGS: ClassVar[Bindings] = [Binding("n,f3", "dismiss", show=False)]

    def __init__(self, title: str, note: Prose) -> None:
        super().__init__(title, ProseView(note))
