"""What a name can stand for. Most stand for a form; these are the other cases."""

from typing import NamedTuple

from quizapp.errors import Place
from quizapp.formula.nodes import Node


class Deferred(NamedTuple):
    """A formula that is filled in where it is used, in the style asked for there, as `answer` is."""

    tree: Node
    names: tuple[str, ...]
    values: tuple["Binding", ...]


class Verbatim(NamedTuple):
    """A form that shows as itself, even where other names show as letters."""

    form: Node


class Failed(NamedTuple):
    """A value that is undefined, which is a fault only if it is used."""

    message: str
    place: Place | None


Binding = Node | Deferred | Verbatim | Failed
