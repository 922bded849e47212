"""Values given with `--set` or by a preset."""

import re
from functools import lru_cache
from typing import NamedTuple

from quizapp.bank.template import Edition, Template
from quizapp.errors import UNPRINTABLE, BadChoice, Place, QuizError, did_you_mean
from quizapp.formula.equality.compare import equal
from quizapp.formula.filling.fill import filled
from quizapp.formula.filling.lists import listed
from quizapp.formula.limits import MAX_CHARACTERS, PastLimit
from quizapp.formula.nodes import (
    Digits,
    Name,
    Negative,
    Node,
    Number,
    Quotient,
    Truth,
    Word,
    is_call,
    kind_of,
)
from quizapp.formula.printing import as_text
from quizapp.formula.reading.lexer import plain_name
from quizapp.formula.reading.parser import parse

_LIST_ITEM = re.compile(r"""\s*("[^"]*"|'[^']*'|[^][,]+)""")
_KINDS = {
    "number": "a number",
    "word": "a word",
    "list": "a list such as [0, 1, 1]",
    "condition": "true or false",
}


class Pin(NamedTuple):
    name: str
    text: str
    place: Place | None = None  # of a preset's line
    derived: bool = False  # then it cannot be set, only waited for

    def fault(self, problem: str) -> QuizError:
        return BadChoice(f"cannot set `{self.name}` to `{self.text[:40]}`: {problem}", self.place)

    def value_like(self, usual: Node | None, words: frozenset[str] = frozenset()) -> Node:
        """Read as the kind of value that the variable usually has, so a word `1` stays a word."""
        return _value_like(self, usual and kind_of(usual), words)


def read_pins(template: Template, edition: Edition, given: tuple[tuple[str, str], ...]) -> dict[str, Pin]:
    pins = {name: Pin(name, literal.text, literal.place) for name, literal in edition.pins.items()}
    for typed, text in given:
        name = plain_name(typed)
        if name not in template.variables:
            advice = (
                did_you_mean(name, template.variables)
                or f"; it has {', '.join(template.variables) or 'none'}"
            )
            raise BadChoice(f"`{template.id}` has no variable `{name}`{advice}")
        pins[name] = Pin(name, text)
    for name, pin in list(pins.items()):
        if UNPRINTABLE.search(pin.text) or len(pin.text) > MAX_CHARACTERS:
            raise pin.fault(f"a value is printable text of at most {MAX_CHARACTERS:,} characters")
        pins[name] = pin._replace(derived=_is_derived(template, name))
        # The stem may state the length of a list, so that follows the list.
        tree = template.variables[name].tree
        if is_call(tree, "choices") and isinstance(tree.args[1], Name):
            length = tree.args[1].name
            if length in template.variables and length not in pins and not _is_derived(template, length):
                pins[length] = Pin(length, str(len(pin.value_like(listed([])).args)), pin.place)
    return pins


def could_give(function: str, args: tuple[Node, ...], value: Node) -> bool:
    """Whether this random call could have drawn `value`, leaving aside which items a list holds."""
    match function:
        case "randint":
            low, middle, high = (each.meaning.number for each in (args[0], value, args[1]))
            return low is None or middle is None or high is None or low <= middle <= high
        case "choice":
            return any(equal(item, value) for item in args[0].meaning.args)
        case "choices":
            return equal(args[1], Number(len(value.args)))
    return sorted(map(as_text, args[0].meaning.args)) == sorted(map(as_text, value.args))


def _is_derived(template: Template, name: str) -> bool:
    expression = template.variables[name]
    return bool(expression.names) and not expression.random


@lru_cache(256)
def _value_like(pin: Pin, kind: str | None, words: frozenset[str]) -> Node:
    text = pin.text.strip()
    if kind == "list" and not text.startswith("["):
        if "," not in text:
            raise pin.fault(f"it takes {_KINDS[kind]}")
        text = f"[{text[1:-1] if text[:1] + text[-1:] == '()' else text}]"
    try:
        if text.startswith("[") and text not in words:
            source = _LIST_ITEM.sub(lambda item: _as_formula(item[1].strip(), words), text)
        else:
            source = _as_formula(text, words)
        value = filled(parse(source).tree, (), ())
    except QuizError as error:
        raise pin.fault(error.message) from None
    if kind == "word" and not words and kind_of(value) != "list":
        return Word(text.strip("\"'"))
    if kind and kind_of(value) != kind and not (words and kind_of(value) in ("word", "number")):
        raise pin.fault(f"it takes {_KINDS[kind]}")
    return value


def _as_formula(item: str, words: frozenset[str]) -> str:
    """A pinned word needs no quotes, so whatever is not a plain number or a truth value gets them here."""
    if len(item) > 1 and item[0] == item[-1] and item[0] in "\"'":
        item = item[1:-1]
    if not item or (item not in words and _is_plain(item.lower())):
        return item.lower()
    return f"“{item}”" if '"' in item else f'"{item}"'


def _is_plain(text: str) -> bool:
    try:
        pieces = parse(text).tree.walk()
    except PastLimit:
        raise
    except QuizError:
        return False
    return all(isinstance(piece, Number | Digits | Negative | Quotient | Truth) for piece in pieces)
