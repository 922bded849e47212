"""Holds the exports' maths against real MathJax: `python .ci/try_mathjax.py`. It needs Node.js and npm.

Every formula must typeset, and must show the letters, digits and words of its tree and no others.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unicodedata
from collections import Counter
from collections.abc import Iterator
from html import unescape
from pathlib import Path
from random import Random

from msgspec import Struct
from msgspec.structs import astuple

from quizapp.bank.catalogue import Bank
from quizapp.errors import QuizError
from quizapp.export.html import Html
from quizapp.grader.build import build_variant
from quizapp.prose import Equation, Span
from quizapp.typeset import symbols
from quizapp.typeset.latex import parse
from quizapp.typeset.tree import Atom
from quizapp.variant import Pick

MATHJAX = "mathjax-full@3.2.2"  # the release line that Anki and Moodle use
SETTINGS = [[], ["textmacros"]]  # extensions that a site may add; this one changes how \text is read
NESTINGS = 4000
BANK_SEEDS = range(3)

# In a shape, each ? stands for a formula.
SHAPES = [
    *(
        shape.replace("NAME", macro)
        for macros, shapes in [
            (symbols.FRACTIONS | symbols.BINOMIALS | symbols.STACKS, ["NAME{?}{?}", "NAME ? ?"]),
            (symbols.FONTS | symbols.NAMING_FONTS | set(symbols.ACCENTS), ["NAME{?}", "NAME ?"]),
            ({r"\sqrt", r"\not", r"\operatorname", r"\operatorname*"}, ["NAME{?}", "NAME ?", "NAME{?}_{?}"]),
            ({r"\underbrace", r"\overbrace"}, ["NAME{?}", "NAME{?}_{?}^{?}"]),
            (symbols.INVISIBLE, ["NAME ?", "? NAME | ?"]),
            (
                symbols.ENVIRONMENTS,
                [r"\begin{NAME}?\end{NAME}", r"\begin{NAME} ? & ? \\ ? & ? & ? \end{NAME}"],
            ),
        ]
        for macro in sorted(macros)
        for shape in shapes
    ),
    *(r"\sqrt[?]{?}", r"\left( ? \right.", r"\begin{cases} ? \\[4pt] ? \end{cases}"),
]
PLACES = [
    "?",
    "? ?",
    "{?}",
    "x^?",
    "?^2",
    "?_?",
    "?'",
    "{?}'_?^?",
    "{?^2}^3",
    "(?)",
    "[?)",
    "|?|",
    "- ?",
    "? = ?",
]
PLACES += [r"\left? x \right?", r"\left? \frac12 \right?", r"\not ?", r"\operatorname{?}", r"\mathbf{?}"]
PLACES += [r"\mathrm{a?}", r"\hat ?", r"\sqrt[?]{2}", r"\begin{aligned}? \\ ? \end{aligned}"]
WORDS = [
    "heads",
    r"50\% off",
    r"R\&D",
    r"\$1 \#2 a\_b",
    r"\{ a",
    r"b \}",
    "x^2 <b> [a] `q' é€硬币",
    " if ",
    "",
]
# Characters from many Unicode blocks, since MathJax treats each block in its own way.
CHARACTERS = [
    chr(code) for code in [*range(33, 0x400), *range(0x400, 0x1F700, 61), *range(0x2000, 0x2C00, 3)]
]
LEAVES = sorted({token.strip() or token for token in symbols.ATOMS} | {"12.5", "{}", "é", "⊊"})
LEAVES += [f"{macro}{{{words}}}" for macro in sorted(symbols.TEXTS) for words in WORDS]


def constructs() -> Iterator[str]:
    yield from (shape.replace("?", "x") for shape in SHAPES)
    yield from (place.replace("?", f"{leaf} ") for leaf in LEAVES for place in PLACES)
    yield from (form for each in CHARACTERS for form in (f"x {each}", f"\\text{{a{each}}}"))


def nestings() -> Iterator[str]:
    random = Random(0)

    def formula(depth: int) -> str:
        if depth == 0 or random.random() < 0.2:
            return f" {random.choice(LEAVES if random.random() < 0.6 else 'xy2+')} "
        return re.sub(r"\?", lambda _: formula(depth - 1), random.choice(random.choice([SHAPES, PLACES])))

    return (formula(random.randint(1, 4)) for _ in range(NESTINGS))


def bank_maths() -> Iterator[str]:
    bank = Bank()
    variants = [
        build_variant(bank.load(entry), Pick(seed)) for entry in bank.select(()) for seed in BANK_SEEDS
    ]
    for record in records((*variants, *bank.topics.values())):
        if isinstance(record, Equation):
            yield record.latex
        elif isinstance(record, Span) and record.kind == "math":
            yield record.text


def records(value: object) -> Iterator[Struct]:
    if isinstance(value, Struct):
        yield value
        value = astuple(value)
    for inner in value if isinstance(value, tuple) else ():
        yield from records(inner)


def is_accepted(latex: str) -> bool:
    try:
        parse(latex)
    except QuizError:
        return False
    return True


def exported(latex: str) -> list[tuple[str, ...]]:
    """The formulas that MathJax finds on the page: one in Moodle and Canvas, and maybe several in Anki."""
    pages = (unescape(Html("", narrow).prose((Equation(latex),))) for narrow in (False, True))
    return [tuple(re.findall(r"\\\((.*?) \\\)", page)) for page in pages]


def content(text: str) -> Counter[str]:
    """The characters that must survive. Fonts and the variants of Greek letters are folded away."""
    folded = unicodedata.normalize("NFKD", text.replace("∖", "\\"))
    return Counter(
        each
        for each in folded
        if unicodedata.category(each) in ("Lu", "Ll", "Lo", "Nd") or each in "%&#$€£\\"
    )


def expected(latex: str) -> Counter[str]:
    signs = (r"\top", r"\intercal")  # the tree holds a T for these
    atoms = [each for each in records(parse(latex)) if isinstance(each, Atom) and each.macro not in signs]
    return content("".join(atom.text[0] if atom.macro in (r"\Re", r"\Im") else atom.text for atom in atoms))


def faults(formulas: list[str], folder: str) -> Iterator[str]:
    forms = {latex: exported(latex) for latex in formulas}
    written = sorted({piece for pages in forms.values() for page in pages for piece in page})
    for extensions in SETTINGS:
        answer = subprocess.check_output(
            ["node", Path(__file__).with_name("mathjax.js"), *extensions],
            input=json.dumps(written).encode(),
            env=os.environ | {"NODE_PATH": str(Path(folder, "node_modules"))},
        )
        results = dict(zip(written, json.loads(answer), strict=True))
        for latex, pages in forms.items():
            for page in set(pages):
                shown = "".join(results[piece].get("shown", "") for piece in page)
                if errors := [results[piece]["error"] for piece in page if "error" in results[piece]]:
                    yield f"{latex}  became  {' '.join(page)}  and fails: {errors[0]}"
                elif content(shown) != expected(latex):
                    yield f"{latex}  became  {' '.join(page)}  and shows: {shown}"


def main() -> None:
    if not (shutil.which("node") and (npm := shutil.which("npm"))):
        sys.exit("This check needs Node.js and npm. On Debian: apt-get install nodejs npm")
    formulas = list(filter(is_accepted, dict.fromkeys([*constructs(), *nestings(), *bank_maths()])))
    used = {macro for latex in formulas for macro in re.findall(r"\\(?:[a-zA-Z]+|.)", latex)}
    assert used >= symbols.MACROS, f"add shapes for {symbols.MACROS - used}"
    with tempfile.TemporaryDirectory() as folder:
        options = ["--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts", "--loglevel=error"]
        subprocess.run([npm, "install", *options, "--prefix", folder, MATHJAX], check=True)
        found = sorted(set(faults(formulas, folder)), key=len)
    if found:
        sys.exit("\n".join([*found[:40], f"{len(found):,} faults in {len(formulas):,} formulas."]))
    print(f"MathJax typesets all {len(formulas):,} formulas.")


if __name__ == "__main__":
    main()
