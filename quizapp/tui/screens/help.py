"""The help, made from the keys that work on the screen below it."""

from typing import Any, ClassVar

from textual.binding import Binding
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Static

from quizapp.tui.keys import Bindings
from quizapp.tui.screens.dialogs import Reader
from quizapp.tui.text import literal


def keys_by_purpose(screen: Screen[Any]) -> dict[str, list[str]]:
    """Covers each binding that has a tooltip or a place in the footer; the rest are Textual's defaults."""
    purposes: dict[str, dict[str, None]] = {}
    for active in screen.active_bindings.values():
        binding = active.binding
        if purpose := binding.tooltip or (binding.description if binding.show else ""):
            purposes.setdefault(purpose, {})[screen.app.get_key_display(binding)] = None
    return {purpose: list(keys) for purpose, keys in purposes.items()}


class HelpScreen(Reader):
    BINDINGS: ClassVar[Bindings] = [Binding("question_mark,f1", "dismiss", show=False)]

    def __init__(self, screen: Screen[Any]) -> None:
        rows = {purpose: " ".join(keys) for purpose, keys in keys_by_purpose(screen).items()}
        width = max(map(len, rows.values()))
        lines = (literal(f"{keys:>{width}}  ", "bold $accent") + purpose for purpose, keys in rows.items())
        about = [Static(literal(screen.HELP), classes="about")] if screen.HELP else []
        super().__init__("Help", *about, Static(Content("\n").join(lines)))
