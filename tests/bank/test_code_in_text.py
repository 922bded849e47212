import pytest

from quizapp.prose import Code, Paragraph, Span
from tests.support import variant

QUESTION = """\
id: q
variables:
  n: 12
parts:
  p:
    ask: Which?
    answer: 1
    options: 2
    distractors:
      - {mistake: m, value: 2}
stem: |
"""


def stem(text):
    return variant(QUESTION + "".join(f"  {line}\n" for line in text.splitlines())).stem


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("df = <<n - 1>>", "df = 11"),
        ("x = << -n >>, y = <<n * 1.5e-20>>, z = <<n/8>>", "x = -12, y = 1.8e-19, z = 3/2"),
        ("c(<<[n, -1]>>) * $a * $b", "c(12, -1) * $a * $b"),
        ("cout << <<n>> << endl; 1<<<<n>>;", "cout << 12 << endl; 1<<12;"),
        ("print <<n>> times", "print 12 times"),
    ],
)
def test_formulas_are_filled_in(written, shown):
    assert stem(f"`{written}`") == (Paragraph((Span(shown, "code"),)),)
    for fence in ("```", "~~~"):
        assert stem(f"{fence}r\n{written}\n{fence}") == (Code(shown),)


@pytest.mark.parametrize(
    "code",
    [
        "x = 1 << n;",
        "y = x << n >> 1; z = x<<n>>1; (x << 2) >> 1",
        "cat <<EOF >> log",
        'cout << "n" << n; cin >> n;',
        "<<1, 2>> <<8>> <<unknown>> kernel<<<n>>>(a)",
    ],
)
def test_other_uses_of_the_brackets_stay(code):
    assert stem(f"`{code}`") == (Paragraph((Span(code, "code"),)),)
    assert stem(f"```\n{code}\n```") == (Code(code),)
