"""The grammar as a student types it: freer in spelling, and with no lists, draws or calculus."""

import re
from collections.abc import Collection

from quizapp.errors import QuizError, did_you_mean
from quizapp.formula.distributions import DISTRIBUTIONS
from quizapp.formula.limits import PastLimit
from quizapp.formula.nodes import ZERO, List, Name, Node, call
from quizapp.formula.reading.cursor import CLOSERS
from quizapp.formula.reading.lexer import Token, literal_number
from quizapp.formula.reading.parser import Parser
from quizapp.formula.vocabulary import ALIASES, CHOOSING, CONSTANTS, ELEMENTARY, MATRICES, UNEVALUATED

MAX_TYPED = 2000
_ALLOWED = [*ELEMENTARY, *UNEVALUATED, *CHOOSING, *DISTRIBUTIONS, *MATRICES]
_SPELLINGS = {name.lower(): name for name in _ALLOWED[::-1]} | ALIASES | {"choose": "binomial"}


class TypedParser(Parser):
    has_lists = False

    def __init__(self, text: str, symbols: Collection[str], variable: str | None, kind: str) -> None:
        """`variable` is that of a bare `Beta(5, 7)`; `kind` is that of the right answer."""
        if len(text) > MAX_TYPED:
            raise PastLimit(f"an answer may be at most {MAX_TYPED:,} characters long")
        text = text.strip().strip("$").replace("{,}", ",")
        text = re.sub(r"['′](?=[^=]*=)", "", text)  # of a label, as in f'(x) = …
        if re.fullmatch(r"-?\d{1,3}(,\d{3})+\.\d+", text):
            text = text.replace(",", "")
        super().__init__(text, symbols)
        self.variable = variable
        self.several = self.comma_separates = kind == "list"
        self.locals = set()
        self.spellings = {_bare(name).lower(): name for name in symbols} | {
            _bare(name): name for name in symbols
        }
        self.tokens = [piece for token in self.tokens for piece in self.split(token)]
        equals = [at for at, depth in enumerate(self.depths()) if not depth and self.tokens[at].kind == "="]
        if equals and kind == "condition":
            for at in equals:
                self.tokens[at] = self.tokens[at]._replace(kind="==")
        elif len(equals) == 1 and self.next.kind == "name" and self.next.text.lower() not in _SPELLINGS:
            self.position = equals[0] + 1  # past a label, as in `p(D) = 1/42`

    def split(self, token: Token) -> list[Token]:
        """Respells a symbol, and reads `xy` as a product if those are symbols."""
        bare = _bare(token.text)
        if token.kind != "name" or token.text in self.names or bare in (*_ALLOWED, *ALIASES, *CONSTANTS):
            return [token]
        if bare.lower() in _SPELLINGS and self.text[token.end :].lstrip().startswith("("):
            return [token]
        if symbol := self.spellings.get(bare) or self.spellings.get(bare.lower()):
            return [token._replace(text=symbol)]
        pieces = re.findall("|".join(sorted([*self.names, "pi", "e"], key=len, reverse=True)), token.text)
        return [token._replace(text=piece) for piece in pieces] if "".join(pieces) == token.text else [token]

    def whole(self) -> Node:
        if not self.several:
            return self.expression()
        depths = self.depths()
        enclosed = self.next.kind in CLOSERS and 0 not in depths[self.position : -2]
        return self.bracketed(self.separated) if enclosed else self.separated()

    def depths(self) -> list[int]:
        depths = [0]
        for token in self.tokens:
            depths.append(depths[-1] + (token.kind in CLOSERS) - (token.kind in CLOSERS.values()))
        return depths[1:]

    def separated(self) -> Node:
        items = [self.expression()]
        while self.take(",") or self.take(";"):
            items.append(self.expression())
        return List(tuple(items))

    def atom(self) -> Node:
        if self.next.kind == "word":
            raise QuizError("quotes have no meaning in an answer")
        return super().atom()

    def numeral(self) -> Node:
        first = self.advance()
        if self.comma_separates or self.next.kind != "," or not first.text.isdigit():
            return literal_number(first.text)
        digits = self.tokens[self.position + 1]
        if digits.kind != "number" or digits.start != first.end + 1 or "." in digits.text:
            return literal_number(first.text)
        if re.fullmatch(r"[1-9]\d{0,2},\d{3}", typed := f"{first.text},{digits.text}"):
            raise QuizError(
                f"`{typed}` can be read two ways; "
                f"write `{typed.replace(',', '.')}` or `{typed.replace(',', '')}`"
            )
        self.position += 2
        return literal_number(f"{first.text}.{digits.text}")

    def named(self, name: str) -> Node:
        function = name if name in _ALLOWED else _SPELLINGS.get(name) or _SPELLINGS.get(name.lower())
        if function and self.next.kind in CLOSERS and (name not in self.names or self.commas_ahead()):
            return self.applied(function)
        if name in self.names:
            return Name(name)
        if name.lower() in CONSTANTS and name != "E":
            return CONSTANTS[name.lower()]
        if name in ELEMENTARY:
            return self.loosely_applied(name)
        if self.several:
            raise QuizError(
                f"unknown name `{name}`; give just the values, in order, with commas between them"
            )
        advice = did_you_mean(name, [*self.names, *(_ALLOWED if self.next.kind == "(" and name[2:] else ())])
        allowed = f"numbers and `{self.variable}`" if self.variable else "numbers and the question's unknowns"
        raise QuizError(f"unknown name `{name}`{advice or f'; write only {allowed}, and no units'}")

    def commas_ahead(self) -> list[str]:
        """The separators directly inside the bracket that opens here."""
        depths = self.depths()[self.position :]
        found = []
        for token, depth in zip(self.tokens[self.position :], depths, strict=True):
            if depth < depths[0]:
                break
            if depth == depths[0] and token.kind in (",", "|", ";"):
                found.append(token.kind)
        return found

    def applied(self, name: str) -> Node:
        separators = self.commas_ahead()
        outer, self.comma_separates = self.comma_separates, name not in ELEMENTARY
        if name == "binomial" and {"|", ";"} & set(separators):
            name = "Binomial"
        if name in DISTRIBUTIONS and separators == [","] * (len(DISTRIBUTIONS[name].parameters) - 1):
            result = self.bracketed(lambda: self.without_variable(name))
        else:
            result = super().applied(name)
        self.comma_separates = outer
        return result

    def without_variable(self, name: str) -> Node:
        if self.variable:
            return self.distribution(name, Name(self.variable))
        if function := DISTRIBUTIONS[name].function:
            return call(function, *self.distribution(name, ZERO).args[1:])
        raise QuizError(f"say what `{name}(…)` is a distribution of, as in `{name}(x | …)`")


def _bare(name: str) -> str:
    return name.replace("_", "")
