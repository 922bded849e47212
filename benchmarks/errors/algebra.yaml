# Model-labelled: the wrong answers that students are known to give, written down without sight of the generator.

- template:
    id: add-fractions
    variables:
      a: choice([1, 2])
      b: choice([3, 5])
      c: choice([1, 3])
      d: choice([4, 7, 8])
    stem: Here are two fractions, $<<a/b>>$ and $<<c/d>>$.
    parts:
      p:
        ask: What is their sum, as a single fraction?
        answer: a/b + c/d
  set:
    a: 2
    b: 3
    c: 1
    d: 4
  errors:
    - what: adds the tops and adds the bottoms
      value: (a + c)/(b + d)
    - what: finds a common denominator but leaves the numerators as they were
      value: (a + c)/(b d)
    - what: scales each numerator by its own denominator
      value: (a b + c d)/(b d)

- template:
    id: square-a-bracket
    symbols:
      x: {}
    variables:
      a: randint(2, 5)
      b: randint(2, 7)
    stem: Consider $<<(a x - b)^2>>$.
    parts:
      p:
        ask: Expand and simplify it.
        answer: (a x - b)^2
        show: expanded
  set:
    a: 3
    b: 4
  errors:
    - what: squares each term and keeps the minus
      value: a^2 x^2 - b^2
    - what: squares each term, with no middle term
      value: a^2 x^2 + b^2
    - what: does not double the middle term
      value: a^2 x^2 - a b x + b^2
    - what: does not square the coefficient of x
      value: a x^2 - 2 a b x + b^2

- template:
    id: inequality-with-negative-coefficient
    symbols:
      x: {}
    variables:
      a:
        value: randint(2, 6)
        means: the size of the coefficient of $x$
      b:
        value: randint(2, 9)
        means: the constant on the left
      c:
        value: randint(11, 25)
        means: the constant on the right
      rest:
        value: c - b
        means: the right-hand side once the constant is moved across
      bound:
        value: rest/(-a)
        means: the value of $x$ at which both sides are equal
    stem: Consider the inequality $<<b>> - <<a>>x < <<c>>$.
    parts:
      p:
        ask: Solve it for $x$.
        answer: x > bound
  set:
    a: 3
    b: 5
    c: 17
  errors:
    - what: does not reverse the sign when dividing by a negative
      value: x < (b - c)/a
    - what: loses the minus in front of the x term
      value: x < (c - b)/a
    - what: reverses the sign but divides by the positive number
      value: x > (c - b)/a
    - what: moves the constant across without changing its sign
      value: x > -(c + b)/a

- template:
    id: percentage-rise
    variables:
      old:
        value: choice([40, 50, 80])
        means: the number of members last year
      new:
        value: choice([90, 96, 110, 120])
        means: the number of members this year
      rise:
        value: new - old
        means: the increase in members
    stem: A chess club had <<old>> members last year and has <<new>> this year.
    parts:
      p:
        ask: By what percentage has its membership grown?
        answer: 100 rise/old
        show: decimal(1)
  set:
    old: 40
    new: 96
  errors:
    - what: divides the change by the new value
      value: 100 (new - old)/new
    - what: gives the new value as a percentage of the old
      value: 100 new/old
    - what: gives the change itself as the percentage
      value: new - old
