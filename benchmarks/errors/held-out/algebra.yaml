# Model-labelled: the wrong answers that students are known to give, written down without sight of the generator.

- template:
    id: price-before-sale
    variables:
      cut:
        value: choice([10, 20, 25, 40])
        means: the percentage taken off
      sale:
        value: 36 randint(1, 6)
        means: the sale price
      multiplier:
        value: 1 - cut/100
        means: the share of the original price that is still paid
    stem: In a sale, all prices are cut by <<cut>>%. A coat now costs £<<sale>>.
    parts:
      p:
        ask: What did it cost before the sale, in pounds?
        answer: sale/multiplier
        show: decimal(2)
  set:
    cut: 20
    sale: 72
  errors:
    - what: adds the percentage of the sale price back on
      value: sale * (1 + cut/100)
    - what: takes the percentage off again
      value: sale * (1 - cut/100)
    - what: divides by the multiplier for an increase
      value: sale/(1 + cut/100)

- template:
    id: power-of-a-term
    symbols:
      x:
        above: 0
    variables:
      c: randint(2, 5)
      m: randint(4, 7)
      n: choice([3, 4])
    stem: Consider $(<<c>>x^{<<m>>})^{<<n>>}$.
    parts:
      p:
        ask: Write it without brackets.
        answer: c^n x^(m n)
  set:
    c: 2
    m: 5
    n: 3
  errors:
    - what: leaves the coefficient alone
      value: c x^(m n)
    - what: multiplies the coefficient by the power
      value: c n x^(m n)
    - what: adds the indices
      value: c^n x^(m + n)

- template:
    id: equation-with-a-bracket
    variables:
      a:
        value: randint(4, 7)
        means: the number outside the bracket
      b:
        value: randint(2, 6)
        means: the number subtracted in the bracket
      c:
        value: randint(2, 3)
        means: the coefficient of $x$ on the right
      d:
        value: randint(2, 12)
        means: the constant on the right
      xs:
        value: a - c
        means: the coefficient of $x$ once the $x$ terms are collected on the left
      numbers:
        value: d + a b
        means: the total of the constants once they are collected on the right
    stem: Consider the equation $<<a>>(x - <<b>>) = <<c>>x + <<d>>$.
    parts:
      p:
        ask: What is $x$?
        answer: numbers/xs
  set:
    a: 5
    b: 3
    c: 2
    d: 9
  errors:
    - what: multiplies only the first term in the bracket
      value: (d + b)/(a - c)
    - what: moves the constant across without changing its sign
      value: (d - a b)/(a - c)
    - what: moves the x term across without changing its sign
      value: (d + a b)/(a + c)

- template:
    id: negative-fractional-index
    variables:
      r: choice([2, 3, 4, 5])
      m: choice([2, 4])
      base: r^3
    stem: Do not use a calculator.
    parts:
      p:
        ask: What is the value of $<<base>>^{-<<m>>/3}$?
        answer: base^(-m/3)
  set:
    r: 3
    m: 2
  errors:
    - what: thinks a negative index makes the result negative
      value: -(r^m)
    - what: multiplies the base by the index
      value: -base m/3
    - what: ignores the minus in the index
      value: r^m
    - what: takes the negative reciprocal
      value: -1/r^m
