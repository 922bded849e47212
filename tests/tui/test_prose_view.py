from textual.app import App

from quizapp.prose import Equation, Paragraph, Span, sentence
from quizapp.tui.widgets.prose_view import ProseView


class Host(App[None]):
    def __init__(self, prose):
        super().__init__()
        self.view = ProseView(prose)

    def compose(self):
        yield self.view


def painted(view):
    return [strip.text.strip() for strip in view.render_lines(view.size.region)]


async def test_it_reflows_when_the_window_changes():
    app = Host(sentence("one two [bold]three[/]"))
    async with app.run_test(size=(40, 10)) as pilot:
        assert painted(app.view) == ["one two [bold]three[/]"]
        await pilot.resize_terminal(15, 10)
        assert painted(app.view) == ["one two", "[bold]three[/]"]


async def test_its_height_follows_new_prose_and_the_compact_switch():
    app = Host(())
    async with app.run_test() as pilot:
        app.view.update((Equation(r"\frac{5}{12}"),))
        await pilot.pause()
        assert painted(app.view) == ["5", "──", "12"]
        app.view.compact = True
        await pilot.pause()
        assert painted(app.view) == ["5/12"]


async def test_maths_takes_its_colour_from_the_theme():
    app = Host((Paragraph((Span("x", "math"),)),))
    async with app.run_test() as pilot:
        for theme in ("textual-light", "nord"):
            app.theme = theme
            await pilot.pause()
            first, *_ = app.view.render_lines(app.view.size.region)[0]
            assert first.style.color.triplet.hex == app.theme_variables["text-primary"].lower()
