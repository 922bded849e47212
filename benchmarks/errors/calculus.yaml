# Model-labelled: the wrong answers that students are known to give, written down without sight of the generator.

- template:
    id: chain-rule-power
    symbols:
      x: {}
    variables:
      a:
        value: randint(2, 5)
        means: the coefficient of $x^2$
      b:
        value: randint(1, 7)
        means: the constant in the bracket
      n:
        value: randint(3, 6)
        means: the power
      inner:
        value: a x^2 + b
        means: the inner function
      slope:
        value: diff(inner, x)
        means: the derivative of the inner function
    stem: Let $y = <<inner^n>>$.
    parts:
      p:
        ask: What is $dy/dx$?
        answer: n inner^(n - 1) slope
  set:
    a: 3
    b: 2
    n: 4
  errors:
    - what: forgets the derivative of the inside
      value: n * (a x^2 + b)^(n - 1)
    - what: differentiates the inside in place
      value: n * (2 a x)^(n - 1)
    - what: does not lower the power
      value: 2 a n x * (a x^2 + b)^n
    - what: does not bring the power down
      value: 2 a x * (a x^2 + b)^(n - 1)

- template:
    id: integrate-a-sine
    symbols:
      x: {}
    variables:
      a: randint(2, 9)
      k: randint(2, 5)
    stem: Let $f(x) = <<a sin(k x)>>$.
    parts:
      p:
        ask: Find an antiderivative of $f$.
        answer: -a cos(k x)/k
        compare: plus-constant
  set:
    a: 6
    k: 3
  errors:
    - what: loses the minus sign
      value: a cos(k x)/k
    - what: does not divide by the inner coefficient
      value: -a cos(k x)
    - what: multiplies by the inner coefficient
      value: -a k cos(k x)
    - what: differentiates
      value: a k cos(k x)

- template:
    id: quotient-rule
    symbols:
      x:
        above: 0
    variables:
      a:
        value: randint(2, 5)
        means: the coefficient of $x$ on top
      b:
        value: randint(1, 3)
        means: the constant on top
      c:
        value: randint(2, 3)
        means: the coefficient of $x$ underneath
      d:
        value: choice([5, 7])
        means: the constant underneath
      u:
        value: a x + b
        means: the numerator
      w:
        value: c x + d
        means: the denominator
      top:
        value: a w - c u
        means: the numerator of the derivative
        because: By the quotient rule.
    stem: Let $y = <<u/w>>$ for $x > 0$.
    parts:
      p:
        ask: What is $dy/dx$?
        answer: top/w^2
        show: factored
  set:
    a: 3
    b: 1
    c: 2
    d: 5
  errors:
    - what: reverses the terms on top
      value: (b c - a d)/(c x + d)^2
    - what: divides the two derivatives
      value: a/c
    - what: does not carry the minus through the second bracket
      value: (a d + b c)/(c x + d)^2
    - what: adds, as in the product rule
      value: (a * (c x + d) + c * (a x + b))/(c x + d)^2

- template:
    id: differentiate-a-logarithm
    symbols:
      x:
        above: 0
    variables:
      a: randint(2, 7)
      b: randint(1, 9)
    stem: Let $y = <<ln(a x + b)>>$ for $x > 0$.
    parts:
      p:
        ask: What is $dy/dx$?
        answer: diff(ln(a x + b), x)
  set:
    a: 5
    b: 3
  errors:
    - what: forgets the derivative of the inside
      value: 1/(a x + b)
    - what: splits the logarithm of a sum, or takes every logarithm to give 1/x
      value: 1/x
    - what: divides by the inner coefficient
      value: 1/(a * (a x + b))
    - what: keeps the logarithm
      value: a ln(a x + b)
