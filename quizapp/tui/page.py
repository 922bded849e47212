"""What every screen shares: the top bar, the footer, scrolling panes and the common keys."""

from typing import TYPE_CHECKING, ClassVar, TypeVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen, Screen
from textual.widgets import Static

from quizapp.tui.key_bar import KeyBar
from quizapp.tui.text import Spread, literal
from quizapp.tui.themes import TALL, WIDE

if TYPE_CHECKING:
    from quizapp.tui.app import QuizApp

Bindings = list[BindingType]
Result = TypeVar("Result")

# A letter comes with a function key, which the footer shows in its place while an answer is being typed.
# Priority keeps keys in order when they arrive faster than the screen is drawn.
NOTES = Binding("n,f3", "notes", "Notes", tooltip="Open the notes on this topic", priority=True)
QUIT = Binding("q,ctrl+q", "app.quit", "Quit", tooltip="Quit; every answer is saved as you give it")
SCROLLING: Bindings = [
    Binding("up", "scroll_pane('up')", tooltip="Scroll a line", show=False),
    Binding("down", "scroll_pane('down')", tooltip="Scroll a line", show=False),
    Binding("pageup", "scroll_pane('page_up')", tooltip="Scroll a page", show=False),
    Binding("pagedown", "scroll_pane('page_down')", tooltip="Scroll a page", show=False),
]


class Pane(VerticalScroll, can_focus=False, inherit_bindings=False):
    """A framed area whose lower edge shows a caption, and says when there is more to read."""

    MORE = "↓ more"
    _caption = Content()
    _edge = ""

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


class _Scrolling(Screen[Result]):
    """The scroll keys move the pane with the id `main`, wherever the focus is."""

    if TYPE_CHECKING:
        app: "QuizApp"

    @on(events.ScreenResume)
    def _style_once(self, event: events.ScreenResume) -> None:
        if not self.stack_updates:  # a new screen has only just been styled
            event.refresh_styles = False

    async def action_scroll_pane(self, direction: str) -> None:
        for pane in self.query("#main"):
            await pane.run_action(direction if direction.startswith("page") else f"scroll_{direction}")


class Page(_Scrolling[None]):
    """A whole screen. Subclasses supply `compose_body`."""

    BINDINGS: ClassVar[Bindings] = SCROLLING

    def __init__(self, heading: str) -> None:
        super().__init__()
        # Textual sets these only after the first layout, which would be drawn twice and flicker.
        width, height = self.app.size
        self.add_class(
            "-wide" if width >= WIDE else "-narrow", "-tall" if height >= TALL else "-short", update=False
        )
        self.heading = heading
        self._bar = Static(id="top-bar")
        self.set_status(Content())

    def compose(self) -> ComposeResult:
        yield self._bar
        yield from self.compose_body()
        yield KeyBar()

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError

    def set_status(self, status: Content) -> None:
        """Shows `status` at the right of the top bar."""
        name = literal("quizapp", "bold $primary") + literal(" › ", "$text-muted")
        self._bar.update(Spread(name + literal(self.heading, "bold"), status), layout=False)

    def save_on_quitting(self) -> None:
        """For a screen that holds unsaved work."""

    def action_back(self) -> None:
        self.app.go_back()


class Dialog(_Scrolling[Result], ModalScreen[Result]):
    """A box over the screen below."""

    BINDINGS: ClassVar[Bindings] = [Binding("escape", "dismiss", "Close"), QUIT, *SCROLLING]
