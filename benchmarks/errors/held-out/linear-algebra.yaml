# Model-labelled: the wrong answers that students are known to give, written down without sight of the generator.

- template:
    id: inverse-of-two-by-two
    variables:
      a:
        value: randint(4, 6)
        means: the top left entry
      b:
        value: randint(1, 3)
        means: the top right entry
      c:
        value: randint(1, 2)
        means: the bottom left entry
      d:
        value: randint(2, 7)
        means: the bottom right entry
      D:
        value: a d - b c
        means: the determinant
      adjugate:
        value: matrix([[d, -b], [-c, a]])
        means: the adjugate
        because: Exchange the diagonal entries and change the signs of the other two.
    stem: Let $A = <<matrix([[a, b], [c, d]])>>$.
    parts:
      p:
        ask: What is $A^{-1}$?
        answer: adjugate/D
  set:
    a: 4
    b: 3
    c: 2
    d: 5
  errors:
    - what: does not divide by the determinant
      value: matrix([[d, -b], [-c, a]])
    - what: changes the signs but does not exchange the diagonal
      value: matrix([[a, -b], [-c, d]])/D
    - what: exchanges and negates the wrong pairs
      value: matrix([[-a, c], [b, -d]])/D
    - what: takes the reciprocal of each entry
      value: matrix([[1/a, 1/b], [1/c, 1/d]])

- template:
    id: determinant-of-a-multiple
    variables:
      n: randint(3, 4)
      k: choice([2, 4, 5])
      D: randint(3, 7)
    stem: $A$ is a $<<n>> \times <<n>>$ matrix with determinant <<D>>.
    parts:
      p:
        ask: What is the determinant of $<<k>>A$?
        answer: k^n D
  set:
    n: 3
    k: 2
    D: 5
  errors:
    - what: multiplies the determinant by the scalar once
      value: k D
    - what: squares the scalar, as for a 2 by 2 matrix
      value: k^2 D
    - what: multiplies by the size instead of raising to it
      value: k n D

- template:
    id: angle-between-vectors
    variables:
      a:
        value: randint(1, 4)
        means: the first component of $u$
      b:
        value: randint(2, 5)
        means: the second component of $u$
      c:
        value: randint(5, 8)
        means: the first component of $v$
      d:
        value: randint(-3, -1)
        means: the second component of $v$
      dot:
        value: a c + b d
        means: the dot product
      lengths:
        value: sqrt(a^2 + b^2) sqrt(c^2 + d^2)
        means: the product of the two lengths
    stem: Let $u = <<matrix([a, b])>>$ and $v = <<matrix([c, d])>>$.
    parts:
      p:
        ask: What is the cosine of the angle between $u$ and $v$?
        answer: dot/lengths
        show: decimal(3)
  set:
    a: 3
    b: 4
    c: 5
    d: -2
  errors:
    - what: forgets the square roots in the lengths
      value: dot/((a^2 + b^2) * (c^2 + d^2))
    - what: takes the square of the negative component as negative
      value: dot/(sqrt(a^2 + b^2) sqrt(c^2 - d^2))
    - what: gives the dot product
      value: dot
    - what: adds the lengths
      value: dot/(sqrt(a^2 + b^2) + sqrt(c^2 + d^2))
