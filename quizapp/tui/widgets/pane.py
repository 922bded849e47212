"""A framed area that scrolls."""

from textual.containers import VerticalScroll
from textual.content import Content
from textual.widget import Widget

from quizapp.tui.text import literal


class Pane(VerticalScroll, can_focus=False, inherit_bindings=False):
    """Its lower edge shows a caption, and says when there is more to read."""

    MORE = "↓ more"
    _caption = Content()
    _edge = ""

    def __init__(self, *body: Widget, title: str = "", id: str | None = None, classes: str = "") -> None:
        super().__init__(*body, id=id, classes=classes)
        self.border_title = literal(title) if title else None

    def set_caption(self, caption: Content) -> None:
        self._caption = caption
        self._draw_caption()

    def on_mount(self) -> None:
        self.screen.screen_layout_refresh_signal.subscribe(
            self, lambda _: self._draw_caption(), immediate=True
        )

    def _draw_caption(self) -> None:
        more = literal(self.MORE, "bold $accent") if self.scroll_y < self.max_scroll_y else None
        edge = Content(" · ").join(filter(None, (more, self._caption)))
        if edge.plain != self._edge:
            self._edge = edge.plain
            self.border_subtitle = edge
