"""How far an exponent, a root or a function reaches when it is typed without brackets."""

from collections.abc import Collection

from quizapp.errors import QuizError
from quizapp.formula.nodes import E, Negative, Node, Power, call, product_of
from quizapp.formula.reading.cursor import CLOSERS
from quizapp.formula.reading.doubts import Doubt
from quizapp.formula.reading.parser import STARTS_A_FACTOR, Parser
from quizapp.formula.reading.words import FUNCTION_NAMES
from quizapp.formula.vocabulary import LOGARITHMS, TRIGONOMETRIC


class ReachParser(Parser):
    def __init__(self, text: str, names: Collection[str]) -> None:
        super().__init__(text, names)
        self.doubts: list[Doubt] = []

    @property
    def read_to(self) -> int:
        return self.tokens[self.position - 1].end

    def at_function(self, ahead: int = 0) -> bool:
        name = self.tokens[self.position + ahead].text
        return name in FUNCTION_NAMES and name not in self.names

    def power(self) -> Node:
        start, is_root = self.next.start, self.next.kind == "√"
        inside = self.next.end
        base = self.suffixed()
        if is_root and (doubt := self.wider(start, inside, over_brackets=True)):
            self.doubts.append(doubt)
        if not self.take("^"):
            return base
        inside = self.next.start
        exponent = self.nested(lambda: self.signed(self.power), self.bar_closes)
        grows = base is E or base.number is not None  # so an unknown is likely to be in the exponent
        if doubt := self.wider(start, inside, over_brackets=grows):
            size = (exponent.inner if isinstance(exponent, Negative) else exponent).number
            like_e_2x = grows and size is not None and self.next.text in self.names and self.touching()
            like_x_1_2 = exponent.number == 1 and self.next.kind == "/"
            if like_e_2x or like_x_1_2:
                raise doubt.refusal(self.text)
            self.doubts.append(doubt)
        return Power(base, exponent)

    def wider(self, start: int, inside: int, over_brackets: bool) -> Doubt | None:
        """The reading in which what began at `inside` also takes in the next few tokens."""
        last = self.tokens[self.position - 1]
        if last.kind not in ("name", "number"):
            return None
        at = self.position
        if self.next.kind in ("+", "-") and last.kind == "name" and self.touching():  # as in p^n-k
            at += 1
        elif self.next.kind == "/" and not over_brackets and self.tokens[at + 1].kind != "number":
            return None
        end, depth = self.read_to, 0
        for ahead, token in enumerate(self.tokens[at:-1], at - self.position):
            joins = token.kind in ("name", "number", "/", "^") or (token.kind == "(" and over_brackets)
            spaced = ahead and token.start > self.tokens[self.position + ahead - 1].end
            if not depth and (not joins or spaced or self.at_function(ahead)):
                break
            depth += (token.kind in CLOSERS) - (token.kind in CLOSERS.values())
            if not depth and token.kind not in ("/", "^"):
                end = token.end
        if end == self.read_to:
            return None
        head, read, rest = (
            self.text[start:inside],
            self.text[inside : self.read_to],
            self.text[self.read_to : end],
        )
        return Doubt(start, end, f"{head}({read.strip()}){rest}", f"{head}({read.strip()}{rest})")

    def loosely_applied(self, name: str) -> Node:
        """`ln|x|`, `sin 2x` and `cos^2 x`."""
        start = self.tokens[self.position - 1].start
        if name in TRIGONOMETRIC and self.take("^"):
            exponent = self.nested(lambda: self.signed(self.atom))
            if not isinstance(exponent.number, int):
                inverse = name if f"arc{name}" in FUNCTION_NAMES else "sin"
                raise QuizError(
                    f"write a power of `{name}` as `{name}(x)^2`, and an inverse as `arc{inverse}(x)`"
                )
            return Power(call(name, self.argument(name, start)), exponent)
        return call(name, self.argument(name, start))

    def argument(self, name: str, start: int) -> Node:
        """That of a function whose name, which began at `start`, has just been read."""
        if self.next.kind in CLOSERS or (self.next.kind == "|" and name in LOGARITHMS):
            return self.nested(self.atom)
        if self.next.kind not in STARTS_A_FACTOR or self.at_function():
            raise QuizError(f"`{name}` needs an argument in round brackets: `{name}(…)`")
        inside, is_numeral = self.next.start, self.next.kind in ("number", r"\frac")
        factors = [self.nested(self.power, self.bar_closes)]
        in_degrees = self.text[self.next.start : self.next.end] in ("°", r"^\circ")
        if in_degrees or (
            is_numeral and self.next.kind == "name" and self.touching() and not self.at_function()
        ):
            factors.append(self.nested(self.power, self.bar_closes))
        self.refuse_open_end(name, start)
        if isinstance(factors[-1], Power):
            head, (base, _, exponent) = (
                self.text[start:inside].strip(),
                self.text[inside : self.read_to].partition("^"),
            )
            if exponent:
                taken, other = f"{head}({base}^{exponent})", f"{head}({base})^{exponent}"
                self.doubts.append(Doubt(start, self.read_to, taken, other))
        elif doubt := self.wider(start, inside, over_brackets=False):
            self.doubts.append(doubt)
        return product_of(factors)

    def refuse_open_end(self, name: str, start: int) -> None:
        """In `sin x y` and `ln x / 2` the argument may go on. In `sin x cos x` it plainly does not."""
        has_sign = self.next.kind in ("*", "/")
        if (has_sign or self.next.kind in STARTS_A_FACTOR) and not self.at_function(has_sign):
            typed = self.text[start : self.tokens[self.position + has_sign].end]
            raise QuizError(f"`{typed}` can be read two ways; put the argument in brackets: `{name}(…)`")
