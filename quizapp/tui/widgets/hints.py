"""The hints taken so far. The latest is on top, so that a long ladder does not push the options away."""

from textual.containers import VerticalGroup

from quizapp.prose import Prose
from quizapp.tui.widgets.prose_view import ProseView


class Hints(VerticalGroup):
    def __init__(self) -> None:
        self._latest = ProseView(compact=True)
        self._earlier = ProseView(compact=True, id="earlier-hints")
        super().__init__(self._latest, self._earlier)
        self.display = False

    def add(self, hint: Prose) -> None:
        self._earlier.update(self._latest.prose + self._earlier.prose)
        self._earlier.display = bool(self._earlier.prose)
        self._latest.update(hint)
        self.display = True
        self.call_after_refresh(self._latest.scroll_visible, animate=False, immediate=True)

    def clear(self) -> None:
        self._latest.update(())
        self._earlier.update(())
        self.display = False
