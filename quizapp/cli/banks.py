"""`quizapp banks`"""

from pathlib import Path

import click

from quizapp.cli.options import ignoring_bank
from quizapp.errors import QuizError, printable
from quizapp.settings import change_settings, load_settings
from quizapp.shell import matching_paths


@click.command("banks")
@click.option("--add", "added", multiple=True, metavar="FOLDER", help="Save a bank.")
@click.option("--remove", "removed", multiple=True, metavar="FOLDER", help="Forget a bank.")
@ignoring_bank
def command(added: tuple[str, ...], removed: tuple[str, ...]) -> None:
    """List the saved banks, which every command uses. Forgetting one leaves its files alone."""
    saved = dict.fromkeys(load_settings().banks)
    for folder in (Path(path) for name in added for path in matching_paths(name)):
        if not folder.is_dir():
            raise QuizError(f"the bank {folder} is not a folder")
        saved[str(folder.resolve())] = None
    for folder in (Path(path) for name in removed for path in matching_paths(name)):
        if str(folder.resolve()) not in saved:
            raise QuizError(f"{folder} is not a saved bank; `quizapp banks` lists them")
        del saved[str(folder.resolve())]
    if added or removed:
        change_settings(banks=tuple(saved))
    for name in saved:
        click.echo(printable(name))
    if not saved:
        click.echo("No banks are saved. `quizapp banks --add FOLDER` saves one.", err=True)
