"""A framed list whose rows each do something."""

from collections.abc import Callable, Iterable
from typing import ClassVar, NamedTuple

from rich.segment import Segment
from textual.binding import Binding
from textual.content import Content
from textual.strip import Strip
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from quizapp.tui.keys import Bindings
from quizapp.tui.text import Spread, literal


class Row(NamedTuple):
    label: Content
    note: Content | None = None  # at the right
    run: Callable[[], object] | None = None  # None makes it a heading
    topic: str | None = None  # the topic whose notes `n` opens


def heading(title: str, spaced: bool = True) -> list[Row]:
    return [Row(Content())] * spaced + [Row(literal(title))]


class _RowOption(Option):
    def __init__(self, row: Row) -> None:
        super().__init__(
            Spread(row.label, row.note, rule=bool(row.label) and not row.run), disabled=not row.run
        )
        self.row = row


class Menu(OptionList):
    BINDINGS: ClassVar[Bindings] = [
        Binding("enter", "select", "Open", tooltip="Open the highlighted row"),
        Binding("up", "cursor_up", tooltip="Move in the list", show=False),
        Binding("down", "cursor_down", tooltip="Move in the list", show=False),
    ]
    rows: tuple[Row, ...] = ()

    def fill(self, rows: Iterable[Row], highlighted: int | None = None) -> None:
        self.rows = tuple(rows)
        self.set_options(map(_RowOption, self.rows))
        self.highlighted = highlighted

    @property
    def row(self) -> Row | None:
        return None if self.highlighted is None else self.rows[self.highlighted]

    def render_line(self, y: int) -> Strip:
        """Puts a pointer on the highlighted row, for those who cannot see its colour."""
        line = super().render_line(y)
        if line and self.scroll_offset.y + y == self.highlighted and (self.has_focus or not self.can_focus):
            return Strip([Segment("❯", next(iter(line)).style)]) + line.crop(1)
        return line

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Textual fails to page through a list that has no room to show any row."""
        return action not in ("page_up", "page_down") or bool(self.scrollable_content_region)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        # By the time this arrives, later keys may have refilled the list or opened another screen.
        if self.screen.is_active and isinstance(event.option, _RowOption) and event.option.row.run:
            event.option.row.run()
