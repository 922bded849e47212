"""What to tell an author whose LaTeX cannot be read."""

from difflib import get_close_matches

from quizapp.errors import QuizError
from quizapp.typeset.symbols import MACROS

_STRAY = {
    "}": "a `}` closes nothing; remove it, or write `\\}` to show a brace",
    "&": "`&` belongs in a matrix, `cases` or `aligned`; write `\\&` to show one",
    "\\\\": "`\\\\` belongs in a matrix, `cases` or `aligned`; a macro starts with one backslash",
    "%": "`%` starts a comment in LaTeX; write `\\%`",
    "#": "`#` cannot stand in maths; write `\\#`",
    "$": "`$` cannot stand in maths; write `\\$`",
    "\\": "a backslash has no macro after it; remove it",
    "\\right": "`\\right` has no `\\left`; add one, or `\\left.` for no bracket",
    "\\end": "`\\end` has no `\\begin`; add one",
}
_UNCLOSED = {
    "}": "a `{` is never closed; add `}`",
    "]": "the `[` after `\\sqrt` is never closed; add `]`",
    "\\right": "`\\left` has no `\\right`; add one, or `\\right.` for no bracket",
    "\\end": "`\\begin` has no `\\end`; add one",
}
_OPERATOR_NAMES = """Beta Var Cov Corr Prob tr trace diag rank sign sgn erf logit lcm grad curl
    sech csch cosec arccot arcsec arccsc arcsinh arccosh arctanh"""
_INSTEAD = {
    "\\over": "\\frac{a}{b}",
    "\\choose": "\\binom{n}{k}",
    "\\argmax": "\\arg\\max",
    "\\argmin": "\\arg\\min",
    "\\rm": "\\mathrm{…}",
    "\\bf": "\\mathbf{…}",
    "\\cal": "\\mathcal{…}",
    "\\R": "\\mathbb{R}",
    "\\N": "\\mathbb{N}",
    "\\E": "\\mathbb{E}",
    "\\P": "\\mathbb{P}",
    "\\mathds": "\\mathbb{…}",
    "\\abs": "\\lvert x \\rvert",
    "\\norm": "\\lVert x \\rVert",
    "\\bold": "\\mathbf{…}",
    "\\pmod": "(\\operatorname{mod} n)",
    "\\subsetneq": "⊊",
    "\\dd": "\\mathrm{d}",
    "\\nleq": "\\not\\leq",
    "\\ngeq": "\\not\\geq",
    "\\infinity": "\\infty",
    "\\celsius": "\\degree\\mathrm{C}",
    "\\percent": "\\%",
    "\\dollar": "\\$",
    "\\ohm": "\\Omega",
    **dict.fromkeys(["\\SI", "\\si", "\\qty", "\\unit"], "9.8\\,\\mathrm{m/s^2}"),
    **dict.fromkeys(["\\sfrac", "\\nicefrac"], "\\tfrac{a}{b}"),
    **dict.fromkeys(["\\hspace", "\\phantom"], "\\quad"),
    **{f"\\{name}": f"\\operatorname{{{name}}}" for name in _OPERATOR_NAMES.split()},
}
_DECORATIONS = ("\\boxed", "\\fbox", "\\color", "\\textcolor", "\\cancel", "\\tag", "\\label", "\\nonumber")
_SHORTEST_TYPO = 4  # letters; a shorter name resembles too many macros for a guess to help


def unexpected(token: str, awaited: str = "") -> QuizError:
    """For a token that has no place here; `awaited` is what would close the innermost group."""
    if awaited and token in ("", "}", "\\right", "\\end"):
        return QuizError(_UNCLOSED[awaited])
    if token in _STRAY:
        return QuizError(_STRAY[token])
    if token.startswith("\\"):
        return QuizError(f"unknown LaTeX macro `{token[:40]}`; {_advice(token)}")
    return QuizError(f"the character U+{ord(token[0]):04X} cannot stand in maths; remove it")


def _advice(macro: str) -> str:
    if macro in _INSTEAD:
        return f"write `{_INSTEAD[macro]}`"
    if macro in _DECORATIONS:
        return "maths has no frames, colours, strokes or numbers here, so write the formula without it"
    if macro.lower() in MACROS and macro[2:].islower():
        return f"did you mean `{macro.lower()}`?"
    # Guess only for a likely typo. A real LaTeX macro that we lack can resemble one of ours by chance.
    alike = [known[1:] for known in MACROS if known[:2] == macro[:2] and abs(len(known) - len(macro)) < 2]
    if len(macro) > _SHORTEST_TYPO and (meant := get_close_matches(macro[1:], alike, 1, 0.75)):
        return f"did you mean `\\{meant[0]}`?"
    return "type the sign itself, or for a name write `\\operatorname{name}`"
