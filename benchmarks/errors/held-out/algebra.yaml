# Model-labelled: the wrong answers that students are known to give, written down without sight of the generator.
- template:
    id: negative-coefficient-inequality-question
    symbols:
      x: {}
    variables:
      a: randint(2, 6)
      b: randint(2, 9)
      c: randint(10, 25)
    stem: Consider the inequality $<<b - a x>> > <<c>>$.
    parts:
      p:
        ask: Solve it for $x$.
        answer: x < (b - c)/a
  set:
    a: 3
    b: 5
    c: 17
  errors:
  - what: does not reverse the sign when dividing by a negative
    value: x > (b - c)/a
  - what: drops the minus sign of the coefficient
    value: x > (c - b)/a
  - what: moves the constant across without changing its sign
    value: x < -(c + b)/a
- template:
    id: subtract-brackets-question
    symbols:
      x: {}
    variables:
      a: randint(2, 7)
      b: randint(2, 5)
      c: randint(2, 7)
    stem: Let $E = (x + <<a>>)^2 - <<b>>(x - <<c>>)$.
    parts:
      p:
        ask: Expand and simplify $E$.
        answer: (x + a)^2 - b (x - c)
        show: expanded
  set:
    a: 4
    b: 3
    c: 5
  errors:
  - what: minus not applied to the second term of the bracket
    value: (x + a)^2 - b x - b c
  - what: squares term by term
    value: x^2 + a^2 - b (x - c)
  - what: multiplies only the first term of the bracket
    value: (x + a)^2 - b x - c
- template:
    id: quadratic-formula-roots-question
    variables:
      a:
        value: randint(2, 4)
        means: the leading coefficient
      b:
        value: randint(5, 9)
        means: the coefficient of $x$
      c:
        value: -randint(1, 6)
        means: the constant term
      disc:
        value: b^2 - 4 a c
        means: the discriminant
    stem: Consider the equation $<<a>>x^2 + <<b>>x - <<-c>> = 0$.
    parts:
      p:
        ask: Find both solutions, the smaller first.
        answer: '[(-b - sqrt(disc))/(2 a), (-b + sqrt(disc))/(2 a)]'
  set:
    a: 2
    b: 7
    c: -3
  errors:
  - what: uses b in place of minus b
    value: '[(b - sqrt(disc))/(2 a), (b + sqrt(disc))/(2 a)]'
  - what: loses the sign of c in the discriminant
    value: '[(-b - sqrt(b^2 + 4 a c))/(2 a), (-b + sqrt(b^2 + 4 a c))/(2 a)]'
  - what: divides only the root by 2a
    value: '[-b - sqrt(disc)/(2 a), -b + sqrt(disc)/(2 a)]'
- template:
    id: perpendicular-line-question
    symbols:
      x: {}
    variables:
      m:
        value: randint(2, 5)
        means: the gradient of the given line
      c:
        value: randint(1, 9)
        means: the intercept of the given line
      x0:
        value: randint(2, 8)
        means: the $x$-coordinate of the point
      y0:
        value: randint(2, 9)
        means: the $y$-coordinate of the point
      slope:
        value: -1/m
        means: the gradient of the perpendicular
      intercept:
        value: y0 - slope x0
        means: the intercept of the perpendicular
    stem: The line $L$ passes through $(<<x0>>, <<y0>>)$ and is perpendicular to $y = <<m x + c>>$.
    parts:
      p:
        ask: Give $y$ in terms of $x$ on $L$.
        answer: slope x + intercept
  set:
    m: 2
    c: 3
    x0: 4
    y0: 7
  errors:
  - what: takes the reciprocal without changing the sign
    value: (x - x0)/m + y0
  - what: keeps the same gradient
    value: m (x - x0) + y0
  - what: changes the sign without taking the reciprocal
    value: -m (x - x0) + y0
- template:
    id: theatre-seats-question
    variables:
      first:
        value: randint(12, 24)
        means: the number of seats in the first row
      d:
        value: randint(2, 5)
        means: the extra seats in each row
      n:
        value: randint(10, 25)
        means: the number of rows
      last:
        value: first + (n - 1) d
        means: the number of seats in the last row
    stem: A theatre has <<n>> rows. The first has <<first>> seats, and each row has <<d>> more than the one before.
    parts:
      p:
        ask: How many seats are there in all?
        answer: n (first + last)/2
  set:
    first: 18
    d: 3
    n: 20
  errors:
  - what: uses n steps in place of n - 1
    value: n (2 first + n d)/2
  - what: gives the nth term, not the sum
    value: last
  - what: forgets to halve
    value: n (first + last)
