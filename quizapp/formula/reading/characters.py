"""One spelling for what keyboards, word processors and LaTeX write in many ways."""

import re
import unicodedata
from collections.abc import Collection

_LOOK_ALIKES = {
    character: plain
    for plain, characters in {
        "-": "−–—‐‑‒﹣➖",
        "^": "ˆ˄‸⌃",
        "*": "✕✖⨯•・⁎",
        "/": "∕⧸",
        "'": "′’‘´ʼ",
        "|": "│ǀ",
        "!": "ǃ",
        ".": "。٫",
        ",": "、",
        "(": "〔",
        ")": "〕",
        "[": "【",
        "]": "】",
        "≤": "≦⩽",
        "≥": "≧⩾",
        "~": "∼",
        "°": "º˚",
        "Δ": "∆",
        r"\sqrt[3]": "∛",
        r"\sqrt[4]": "∜",
        "": "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\u2061\ufeff",
        " ": "\u2062",
    }.items()
    for character in characters
} | dict(zip("аеорсхуАВЕКМНОРСТХοΑΒΕΗΚΜΝΟΡΤΧ", "aeopcxyABEKMHOPCTXoABEHKMNOPTX", strict=True))
# Unicode's tags for a character that only restyles another. Raised and lowered ones mean more than that.
_RESTYLED = ("<wide>", "<narrow>", "<small>", "<font>")
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in {
        r"^\\[(\[](.*)\\[)\]]$": r"\1",  # the delimiters of maths
        r"\{,\}": ",",
        r"\\([_{}])": r"\1",
        r"(?<!\\)\\[,;: ]": " ",
        r"\\left\s*\|": "(abs(",
        r"\\right\s*\|": "))",
        r"\\infty(?![a-zA-Z])": "∞",
        r"\\approx(?![a-zA-Z])": "≈",
        r"\\sim(?![a-zA-Z])": "~",
        r"\\propto(?![a-zA-Z])": "∝",
        r"\\(?:operatorname|math(?:rm|cal|it)|text)\s*\{\s*(\w+)\s*\}": r" \1",
        r"_\{\s*\\?(\w+)\}": r"_{\1}",
        r"(?<![\w)⁾])([²³⁴⁵⁶⁷⁸⁹ⁿ])√": lambda root: rf"\sqrt[{unicodedata.normalize('NFKC', root[1])}]",
        r"(?<=[α-ωΑ-Ω])[ᵢⱼₖₘₙₜₓ]+": lambda index: f"_{unicodedata.normalize('NFKC', index[0])} ",
        r"(?<![\w.])\d{1,3}(?:['_]\d{3})+(?!\d)": lambda number: re.sub("['_]", "", number[0]),
        r"\s+": " ",
    }.items()
]


def respelt(text: str, names: Collection[str]) -> str:
    """The letters of the author's `names` stay as they are, since those may well be Cyrillic."""
    if not text.isascii():
        kept = "".join(names)
        text = "".join(each if each.isascii() or each in kept else _plain(each) for each in text)
    text = text.strip().strip("$")
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)  # type: ignore[call-overload]
    return text.strip()


def _plain(character: str) -> str:
    if character.isdecimal():
        return str(int(character))
    if unicodedata.decomposition(character).startswith(_RESTYLED):
        character = unicodedata.normalize("NFKC", character)
    return _LOOK_ALIKES.get(character, character)
