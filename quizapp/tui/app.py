"""The application: the bank, the theme, and the keys that work everywhere."""

import asyncio
import gc
import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from threading import Event
from typing import Any, ClassVar, TypeVar

from textual.app import App
from textual.binding import Binding
from textual.screen import Screen

from quizapp.bank.catalogue import Bank
from quizapp.errors import QuizError
from quizapp.settings import change_settings, load_settings
from quizapp.study.history import History
from quizapp.tui.page import QUIT, Bindings, Page
from quizapp.tui.themes import DARK, LIGHT, TALL, WIDE

Result = TypeVar("Result")

_LINES_REPORTED = 2


def _home() -> Screen[Any]:
    from quizapp.tui.home import HomeScreen

    return HomeScreen()


def _warm_up() -> None:
    """Loads SymPy and the scheduler while the student is choosing, then resumes garbage collection."""
    for module in "quizapp.grader.build", "fsrs":
        import_module(module)
    gc.set_threshold(50_000)  # screens do make cycles, and one sweep must stay shorter than a key press
    if not gc.isenabled():
        gc.freeze()  # a full collection would otherwise walk all of SymPy between two keys
        gc.enable()


class QuizApp(App[None], inherit_bindings=False):
    TITLE = "quizapp"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (WIDE, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (TALL, "-tall")]  # noqa: RUF012
    BINDINGS: ClassVar[Bindings] = [
        Binding("escape", "screen.back", "Back", tooltip="Go back"),
        Binding("ctrl+t", "switch_theme", tooltip="Switch between light and dark", show=False),
        Binding("question_mark,f1", "help", "Help", tooltip="Show this help"),
        QUIT,
        Binding("ctrl+c", "quit", show=False),
    ]

    def __init__(self, bank: Bank, first_screen: Callable[[], Screen[Any]] = _home) -> None:
        # Under NO_COLOR, Textual would otherwise paint in greys over the terminal's own background.
        super().__init__(ansi_color="NO_COLOR" in os.environ)
        self.bank = bank
        self.farewell = ""  # for the terminal, once the screen is gone
        self._first_screen = first_screen
        self._background = ThreadPoolExecutor(1)
        self._make_way = Event()
        self.animation_level = "none"
        self.register_theme(DARK)
        self.register_theme(LIGHT)
        theme = LIGHT.name if load_settings().theme == LIGHT.name else DARK.name
        self.set_reactive(App.theme, "ansi-dark" if self.no_color else theme)
        self.stylesheet.set_variables(self.get_css_variables())  # assigning `theme` would parse it all twice

    def launch(self) -> None:
        """Runs until the user quits. A failure is raised once the terminal is back to normal."""
        self.run()
        if self._exception:
            raise self._exception
        if self.farewell:
            print(self.farewell, file=sys.stderr)

    def _fatal_error(self) -> None:
        self.panic()  # without Textual's traceback, which would print the answer among the locals

    def on_mount(self) -> None:
        if sys.platform != "win32" and not self.is_headless:
            for number in signal.SIGHUP, signal.SIGTERM:  # a closed terminal, a shutdown
                asyncio.get_running_loop().add_signal_handler(number, self._end_by_signal, number)
        self.call_later(self._open_first_screen)  # while the app mounts, it would be drawn once for nothing

    async def _open_first_screen(self) -> None:
        await self.push_screen(self._first_screen())
        self.screen.call_after_refresh(self._background.submit, _warm_up)

    def on_unmount(self) -> None:
        self._make_way.set()
        self._background.shutdown()  # waits, since a job may be saving an answer
        self.farewell = History().save_on_quitting() or self.farewell

    def _end_by_signal(self, number: int) -> None:
        """Saves without drawing anything, since the terminal may be gone."""
        try:
            for screen in self.screen_stack:
                if isinstance(screen, Page):
                    screen.save_on_quitting()
            self.on_unmount()
        finally:
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)

    def in_background(self, job: Callable[[], Result]) -> asyncio.Future[Result]:
        """Jobs run one at a time, in order, so neither the grader nor a drill needs a lock."""
        self._make_way.set()
        return asyncio.get_running_loop().run_in_executor(self._background, job)

    def without_fail(self, job: Callable[[], Result]) -> asyncio.Future[Result]:
        """A background job that runs even if the app quits before its turn."""
        return asyncio.shield(self.in_background(job))

    def in_spare_time(self, job: Callable[[Event], None]) -> None:
        """For work that nobody waits for. The event is set when it should make way for another job."""
        self._make_way.set()
        self._make_way = Event()
        self._background.submit(job, self._make_way)

    def get_key_display(self, binding: Binding) -> str:
        """Spelt out, since not everyone reads ⏎ or ^q."""
        if binding.key == "enter" or binding.key.startswith("ctrl+"):
            return binding.key_display or binding.key
        shown = super().get_key_display(binding)
        return shown.upper() if shown[1:].isdigit() else shown

    def go_back(self) -> None:
        """To the screen below, or home if a command opened this one directly."""
        if len(self.screen_stack) > 2:  # Textual keeps a blank screen at the bottom
            self.pop_screen()
        else:
            self.switch_screen(_home())

    def close_boxes_over(self, screen: Screen[Any]) -> None:
        while self.screen is not screen:
            self.pop_screen()

    def report(self, error: QuizError) -> None:
        """A newer message takes the place of an older one, so that they never bury the question."""
        lines = list(dict.fromkeys(str(error).splitlines()))
        if len(lines) > _LINES_REPORTED + 1:
            lines[_LINES_REPORTED:] = [
                f"…and {len(lines) - _LINES_REPORTED} more; `quizapp check` lists them"
            ]
        self.clear_notifications()
        self.notify("\n".join(lines), severity="error", timeout=10, markup=False)

    def action_help(self) -> None:
        from quizapp.tui.help import HelpScreen

        self.push_screen(HelpScreen(self.screen))

    def action_switch_theme(self) -> None:
        if self.no_color:
            return
        self.theme = LIGHT.name if self.current_theme.dark else DARK.name
        try:
            change_settings(theme=self.theme)
        except QuizError as error:
            self.report(error)
