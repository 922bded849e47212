"""Numbers as people write them: in groups of digits, or with a decimal comma."""

import re

from quizapp.formula.reading.doubts import two_ways

_LEAD = r"[1-9]\d{0,2}"
_TAIL = r"(?P<tail>(?:[eE][-+]?\d+)?(?: ?\\?%)?)"


def _style(digits: str, grouping: str) -> tuple[re.Pattern[str], str]:
    return re.compile(rf"(?P<digits>{digits})(?!\d|\.\d){_TAIL}"), grouping


# Each is a pattern, and the sign that groups its digits.
_WITHOUT_COMMAS = [
    _style(rf"(?!\d+ [1-9]\d\d ?/){_LEAD}(?: \d{{3}})+(?:\.\d+)?", " "),  # not 3 125/200, a mixed number
    _style(r"\d+\.\d{3}(?: \d{3})+", " "),
    _style(rf"{_LEAD}(?:\.\d{{3}}){{2,}}", "."),
]
_WITH_COMMAS = [
    _style(rf"{_LEAD}(?:,\d{{3}})+(?:,\d{{3}}|\.\d+)", ","),
    _style(rf"{_LEAD}(?:\.\d{{3}})+,\d+", "."),
    _style(rf"{_LEAD}(?: \d{{3}})+,\d+", " "),
    _style(r"\d+,\d+", " "),
]


def long_number(text: str, start: int, commas: bool) -> tuple[str, int] | None:
    """The plain spelling and the end of a number that takes several tokens, if one starts here.

    `commas` says whether a comma can be part of a number here, as it cannot between arguments.
    """
    for pattern, grouping in (*_WITH_COMMAS, *_WITHOUT_COMMAS) if commas else _WITHOUT_COMMAS:
        if match := pattern.match(text, start):
            digits = match["digits"]
            if re.fullmatch(rf"{_LEAD},\d{{3}}", digits):
                raise two_ways(digits, digits.replace(",", "."), digits.replace(",", ""))
            return digits.replace(grouping, "").replace(",", ".") + match["tail"], match.end()
    return None


def with_times_signs(text: str, x_is_a_name: bool, x_is_in_key: bool) -> str:
    """Reads the letter in `2x10^6` and `3 x 4` as a times sign, where it cannot be the unknown."""
    if scientific := re.search(r"([\d.]+) ?[xX] ?(10(?:(?:\^|\*\*)[-+({]*\d+[)}]?|[⁻⁰¹²³⁴-⁹]+))", text):
        if x_is_in_key:
            front, power = scientific.groups()
            raise two_ways(scientific[0], f"{front}*{power}", f"{front}*x*{power}")
        text = re.sub(r"(?<=[\d.]) ?[xX] ?(?=10[\^*⁻⁰¹²³⁴-⁹])", "*", text)
    return text if x_is_a_name else re.sub(r"(?<=[\d)]) ?[xX] ?(?=[\d(])", "*", text)
