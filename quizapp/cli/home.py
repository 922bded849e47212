"""`quizapp` without a command"""

from quizapp.bank.catalogue import Bank
from quizapp.cli.terminal import require_terminal
from quizapp.tui.app import QuizApp


def open_home(bank: Bank) -> None:
    require_terminal()
    QuizApp(bank).launch()
