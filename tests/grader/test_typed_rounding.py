"""A typed decimal stands for the values that round to it."""

import random
from fractions import Fraction

import pytest

from tests.grader.marking import marked, table

NUMBERS = """
3/7 :: right :: 0.42857142857142855 ;; 0.4285714285714286 ;; 0.429 ;; 42.9% ;; 1 - 0.571 ;; 0.857/2
3/10 :: right :: 0.30000000000000004 ;; 0.29999999999999993
2/3 :: right :: 0.666666666 ;; 0.6666666 ;; 6.666666e-1
2/3 :: unreadable :: 0.666 ;; 0.66 ;; 0.6666 ;; 0.67 ;; 0.7
2/3 :: wrong :: 0.665 ;; 0.668 ;; 0.66666665 ;; 0.6670 ;; 667/1000 ;; 0.6666666666661234
-2/3 :: right :: -0.666666666 ;; -0.667
-2/3 :: wrong :: 0.667
20000/7 :: right :: 2857 ;; 2860 ;; 2.86e3 ;; 2.86*10^3
20000/7 :: unreadable :: 2900
2857 :: unreadable :: 2860
12 :: wrong :: 10 ;; 11.9
1000000 :: wrong :: 999999 ;; 999999.9
123456789012345 :: wrong :: 123456789012346 ;; 123456789012346.0
log(32)/log(2) :: right :: 5 ;; 5.00
1/270 :: unreadable :: 1.00 - 0.996
exp(-50) :: right :: 1.93e-22 ;; 1.9287498479639178e-22
exp(-50) :: wrong :: 0 ;; 0.000 ;; 1.95e-22
"""
FORMULAS = """
x/3 :: right :: 0.333x ;; x*0.33333333 ;; 0.500*0.667x ;; x - 0.667x ;; 0.3333333333333333x
x/3 :: unreadable :: 0.33x ;; 0.3x
x/3 :: wrong :: 0.334x ;; 0.333x + 0.0001 ;; 0.333x^1.001 ;; 0.333|x| ;; 100x/301 ;; 0.333x + 1e-12x^2
2 x/3 :: unreadable :: 0.666x
2 x/3 :: right :: 0.66666666x
t^2 :: wrong :: t^2.001 ;; t^1.999 ;; 1.001t^2
t^(1/3) :: right :: t^0.333
20000 x/7 :: right :: 2857x ;; 2.857*10^3 x
Normal(x | 13, 4/3) :: right :: N(13, 1.333) ;; N(13.0, 1.33) ;; 0.3455 exp(-0.375 (x-13)^2)
Normal(x | 13, 4/3) :: right :: exp(-(x-13)^2/(2*1.333))/sqrt(2 pi 1.333)
Normal(x | 13, 4/3) :: unreadable :: N(13, 1.3)
Normal(x | 13, 4/3) :: wrong :: N(13, 1.334) ;; N(13.01, 1.333) ;; N(13, 1.155)
Normal(x | 5401/3, 1/700) :: right :: N(1800.33, 0.00143) ;; N(1800.3333, 0.001429)
Normal(x | 5401/3, 1/700) :: wrong :: N(1800.35, 0.00143) ;; N(1800.33, 0.00145)
exp(-2 t/3)/sqrt(2) :: right :: exp(-0.6667 t)/1.414 ;; 0.707 e^(-t/1.5) ;; 0.7071*0.5134^t
exp(-2 t/3)/sqrt(2) :: wrong :: exp(-0.6667 t)/1.415
5 (1 - exp(-t/0.0003)) :: right :: 5 - 5exp(-3333.3t) ;; 5.00(1 - exp(-3.33e3 t))
5 (1 - exp(-t/0.0003)) :: wrong :: 5 - 5exp(-3334.3t)
(x - 1/3)(x + 2/7) :: right :: x^2 - 0.0476x - 0.0952 ;; (x - 0.333)(x + 0.286)
3 sin(100 pi t + pi/3) :: right :: 3 sin(314.2t + 1.047) ;; 1.5 sin(314.16t) + 2.598 cos(314.16t)
3 sin(100 pi t + pi/3) :: wrong :: 3 sin(314.3t + 1.047)
exp(-t/3) (cos(2 t/7)/3 + sin(2 t/7)/9) :: right :: exp(-0.333t)(0.333cos(0.286t) + 0.111sin(0.286t))
Normal(x | 9500/97, 1/970) :: right :: N(97.9, 0.00103)
(x - 1/3)^2 :: right :: (x - 0.333)(x - 0.3333)
Normal(x | 1800, 1/7)/3 + 2 Normal(x | 0, 2)/3 :: right :: 0.333 N(1800, 0.143) + 0.667 N(0, 2)
Normal(x | 1800, 1/7)/3 + 2 Normal(x | 0, 16/7)/3 :: wrong :: 0.667 N(0, 2.286)
sqrt(x - 2/3) :: right :: sqrt(x - 0.667) ;; (x - 0.667)^0.5
log(abs(x))/3 :: wrong :: 0.333 ln(x)
abs(x - 1/3) y :: right :: y |x - 0.333|
Beta(p | 7/3, 2)/3 + 2 Beta(p | 5, 1)/3 :: right :: 0.333 Beta(2.33, 2) + 0.667 Beta(5, 1)
if(x < 1/3, x/7, 1) :: right :: if(x < 0.333, 0.143x, 1)
if(x < 1/3, x/7, 1) :: wrong :: if(x < 0.335, 0.143x, 1)
[x/3, 2/3] :: right :: 0.333x, 0.6666666666666666
x < 1/3 :: right :: x < 0.333 ;; 0.3333 > x ;; -x > -0.333 ;; 3.00x < 1
x < 1/3 :: unreadable :: x < 0.33
x < 1/3 :: wrong :: x < 0.334 ;; x > 0.333
1/3 < x < sqrt(2) :: right :: 0.333 < x < 1.414 ;; x < 1.41 and x > 0.333
1/3 < x < sqrt(2) :: wrong :: 0.333 < x < 1.416
x^2 < 2 :: right :: |x| < 1.414 ;; -1.41 < x < 1.41
x^2 < 2 :: wrong :: |x| < 1.416 ;; x < 1.414
x^2 == 2 :: unreadable :: x = 1.414 or x = -1.414
x^2 == 2 :: wrong :: x = 1.414
exp(-log(2) t/5730) :: right :: exp(-t/8267) ;; 0.999879^t
x == log(2) :: right :: x = 0.693
x == log(2) :: wrong :: x = 0.695
y == x/3 + 2/7 :: right :: y = 0.333x + 0.286
(x - 900)^2 + (y + 40)^2 < 0.01 :: wrong :: (x-900)^2+(y+40)^2<0.02 ;; (x-900)^2+(y+40)^2<1/50
exp(-(x - 50000)^2/0.0002) + x :: wrong :: x ;; 2x
exp(-(x - 50000)^2/0.0002) + x :: right :: x + exp(-5000(x - 50000)^2)
(x - 900)^2 < 0.01 :: wrong :: (x-900)^2<0.0200
5000 * 1.004^n :: right :: 5000*1.00400^n ;; 5000 exp(0.00399n)
4000/3 * 1.05^n :: right :: 1333*1.05^n
(241/240)^n :: right :: 1.00417^n ;; (1 + 0.00417)^n
(4/3)^n :: right :: 1.33^n
(7/6)^n :: right :: 1.167^n
x/3 :: right :: 10.000x - 9.667x ;; 0.333(x - 3) + 1 ;; 0.333x + y - y
(x + 4/3)/(x + 5/3) :: right :: (x + 1.33)/(x + 1.67)
exp(-4 t/3) - exp(-5 t/3) :: right :: exp(-1.33t) - exp(-1.67t)
(x + 1/3)^2 - 1/9 :: right :: (x + 0.333)^2 - 0.111
Binomial(n | 20, 2/3) :: right :: Binomial(n | 20, 0.667)
1.05^n > 7/3 :: right :: 1.05^n > 2.33
"""
TOO_ROUGH = """
3 x/1000 :: unreadable :: 1.00x - 1.00x ;; 1.00x - x
sin(x)/1000 :: unreadable :: 1.00sin(x) - 1.00sin(x)
x/3 :: unreadable :: 10.0x - 9.70x ;; 10.0x - 9.63x ;; (10.0 - 9.70)x
x/3 + x^2 + 50 :: unreadable :: 10.0x + x^2 - 9.70x + 50 ;; 15.0x + x^2 - 5.00x - 9.70x + 50
x/3 + 301 y/30 :: unreadable :: 10.0(x + y) - 9.70x
x + 1/3 :: unreadable :: 10.0 + x - 9.70
exp(x/3) :: unreadable :: exp(10.0x - 9.70x) ;; exp(10.0x)/exp(9.70x)
5000 * 1.004^n :: unreadable :: 5000*1.00^n ;; 5000/1.00^n ;; 5000*2.01^n/2^n
1000 * 1.005^n :: unreadable :: 1000*1.01^n
0.9994^n :: unreadable :: 0.999^n
exp(x/500) :: unreadable :: 1.00^x
t^0.004 :: unreadable :: t^1.50/t^(3/2)
(x + 1.004)/(x + 1) :: unreadable :: (x + 1.00)/(x + 1)
Binomial(n | 20, 0.9994) :: unreadable :: Binomial(n | 20, 0.999)
x < 3 :: unreadable :: 10.0x < 9.70x + 1
x < 1/270 :: unreadable :: x < 1.00 - 0.996
x^2 < 9 :: unreadable :: 10.0|x| - 9.70|x| < 1
1.005^t > 2 :: unreadable :: 1.01^t > 2
y == x/3 :: unreadable :: y = 10.0x - 9.70x
if(x < 3, x, 1) :: unreadable :: if(10.0x - 9.70x < 1, x, 1)
"""


@pytest.mark.parametrize(("key", "verdict", "text"), table(TOO_ROUGH))
def test_rounding_that_changes_the_formula_is_not_counted(key, verdict, text):
    found, message = marked(text, key)
    assert found == verdict and "too roughly rounded" in message, message


@pytest.mark.parametrize(("key", "verdict", "text"), table(NUMBERS) + table(FORMULAS))
def test_verdict(key, verdict, text):
    found, message = marked(text, key)
    assert found == verdict, message


@pytest.mark.parametrize(
    ("key", "show", "text", "verdict"),
    [
        ("20000/7", "significant(3)", "2860", "right"),
        ("20000/7", "significant(3)", "2.86e3", "right"),
        ("20000/7", "significant(2)", "2900", "right"),
        ("20000/7", "significant(4)", "2860", "unreadable"),
        ("20000/7", "significant(3)", "2857.14", "right"),
        ("20000/7", "decimal(2)", "2857.1", "unreadable"),
        ("20000/7", "decimal(2)", "2000 + 857.1", "unreadable"),
        ("20000/7", "decimal(0)", "2857", "right"),
        ("2/3", "decimal(4)", "0.667", "unreadable"),
        ("2/3", "decimal(6)", "0.666666", "unreadable"),
        ("2/3", "decimal(2)", "0.666666666", "right"),
        ("2.4996", "decimal(2)", "2.5", "unreadable"),
        ("5/2", "decimal(2)", "2.5", "right"),
        ("1/3000", "decimal(2)", "0.00", "right"),
        ("[1/3, 2/3]", "decimal(1)", "0.3, 0.7", "right"),
        ("decimal(1/3, 1) x", "steps", "x*0.3", "right"),
    ],
)
def test_the_part_sets_the_digits(key, show, text, verdict):
    assert marked(text, key, show=show)[0] == verdict


def test_a_known_mistake_is_never_right():
    assert marked("950", "949.608", slip="950", show="decimal(2)")[0] == "wrong"
    assert marked("950", "949.608", slip="950")[0] == "unreadable"
    assert marked("0.333x", "x/3", slip="0.333 x")[0] == "unreadable"
    assert marked("0.417", "5/12", slip="0.4171")[0] == "unreadable"
    assert marked("0.4167", "5/12", slip="0.4171")[0] == "right"


def test_the_numbers_of_the_question_are_not_roundings():
    assert marked("1000*1.05^9", "1000 * 1.05^10", stem="It grows by 5% a year.")[0] == "wrong"
    assert marked("0.2*0.9", "0.17", stem="The rates are $0.2$ and 0.1.")[0] == "wrong"
    assert marked("0.2*0.9", "0.17")[0] == "unreadable"


def test_a_rounded_mistake_is_named():
    assert marked("N(13, 0.667)", "Normal(x | 13, 4/3)", slip="Normal(x | 13, 2/3)") == ("wrong", "Slip.")


@pytest.mark.parametrize(
    ("key", "compare", "text", "verdict"),
    [
        ("p^2 (1 - p)", "proportional", "p^2 (p - 1)", "wrong"),
        ("p^2 (1 - p)", "proportional", "-Beta(3, 2)", "wrong"),
        ("x^2 (1 - x)", "proportional", "x^2 (x - 1)", "unreadable"),
        ("t^(4/3) exp(-t/7)", "proportional", "5 t^1.333 exp(-0.143t)", "right"),
        ("t^(4/3) exp(-t/7)", "proportional", "-t^1.333 exp(-0.143t)", "wrong"),
        ("t^(4/3) exp(-t/7)", "proportional", "t^1.333 exp(-0.144t)", "wrong"),
        ("x^3/3", "plus-constant", "0.333x^3 + 7.25", "right"),
        ("x^3/3", "plus-constant", "0.334x^3", "wrong"),
    ],
)
def test_a_free_constant(key, compare, text, verdict):
    assert marked(text, key, compare=compare, slip="x^9")[0] == verdict


@pytest.mark.parametrize("seed", range(24))
def test_roundings_at_any_scale_are_right_and_their_neighbours_are_not(seed):
    chance = random.Random(seed)
    shape = ["{} x + {}", "{} exp(-{} t)", "Normal(x | {}, {})", "{}/(t + {})"][seed % 4]
    values = [Fraction(chance.randint(1, 96), 97) * Fraction(10) ** chance.randint(-3, 4) for _ in "ab"]
    key = shape.format(*(f"({each})" for each in values))
    typed = [f"{float(each):.3e}" for each in values]
    assert marked(shape.format(*typed), key)[0] == "right"
    typed[seed // 4 % 2] = f"{float(values[seed // 4 % 2]) * 1.003:.3e}"
    assert marked(shape.format(*typed), key)[0] == "wrong"
