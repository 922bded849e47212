"""Finding a question by any words of its title, id or topic."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container
from textual.widgets import Input

from quizapp.bank.catalogue import Bank, Entry
from quizapp.prose import counted
from quizapp.tui.keys import Bindings
from quizapp.tui.screens.page import Dialog
from quizapp.tui.text import literal
from quizapp.tui.widgets.key_bar import KeyBar
from quizapp.tui.widgets.menu import Menu, Row

_MOST_SHOWN = 100


class FindScreen(Dialog[None]):
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[Bindings] = [
        Binding("up", "move('cursor_up')", show=False),
        Binding("down", "move('cursor_down')", show=False),
    ]

    def __init__(self, bank: Bank, row_of: Callable[[Entry], Row]) -> None:
        super().__init__()
        self._row_of = row_of
        self._words = [
            (f"{entry.title} {entry.id} {entry.topic} {bank.topics[entry.topic].title}".casefold(), entry)
            for entry in bank.entries.values()
        ]
        self._found = Menu()
        self._found.can_focus = False
        self._box = Container(Input(placeholder="Title, id or topic", compact=True), self._found, id="find")
        self._box.border_title = "Find a question"

    def compose(self) -> ComposeResult:
        yield self._box
        yield KeyBar()

    def on_mount(self) -> None:
        self._list("")

    def on_input_changed(self, event: Input.Changed) -> None:
        self._list(event.value)

    def on_input_submitted(self) -> None:
        self._found.action_select()

    async def action_move(self, action: str) -> None:
        await self._found.run_action(action)

    def _list(self, query: str) -> None:
        wanted = query.casefold().split()
        found = [entry for words, entry in self._words if all(word in words for word in wanted)]
        self._found.fill(map(self._closing_first, map(self._row_of, found[:_MOST_SHOWN])), highlighted=0)
        self._box.border_subtitle = literal(counted(len(found), "question"))

    def _closing_first(self, row: Row) -> Row:
        def run() -> None:
            self.dismiss()
            if row.run:
                row.run()

        return row._replace(run=run)
