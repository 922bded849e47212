# Model-labelled: the wrong answers that students are known to give, written down without sight of the generator.

- template:
    id: matrix-product
    variables:
      a: randint(1, 4)
      b: randint(1, 5)
      c: randint(1, 5)
      d: randint(2, 6)
      f: randint(1, 6)
      g: randint(-3, -1)
      h: randint(1, 4)
      k: randint(2, 6)
      P: matrix([[a, b], [c, d]])
      Q: matrix([[f, g], [h, k]])
    stem: Let $P = <<P>>$ and $Q = <<Q>>$.
    parts:
      p:
        ask: What is $PQ$?
        answer: P Q
  set:
    a: 2
    b: 3
    c: 1
    d: 4
    f: 5
    g: -1
    h: 2
    k: 3
  errors:
    - what: multiplies entry by entry
      value: matrix([[a f, b g], [c h, d k]])
    - what: multiplies in the other order
      value: Q P
    - what: multiplies rows by rows
      value: P transpose(Q)

- template:
    id: determinant-with-a-negative
    variables:
      a:
        value: randint(2, 6)
        means: the top left entry
      b:
        value: randint(-5, -2)
        means: the top right entry
      c:
        value: randint(2, 7)
        means: the bottom left entry
      d:
        value: randint(2, 7)
        means: the bottom right entry
      leading:
        value: a d
        means: the product along the leading diagonal
      other:
        value: b c
        means: the product along the other diagonal
    stem: Let $A = <<matrix([[a, b], [c, d]])>>$.
    parts:
      p:
        ask: What is the determinant of $A$?
        answer: leading - other
  set:
    a: 3
    b: -2
    c: 4
    d: 5
  errors:
    - what: mishandles the double negative, or adds the products
      value: a d + b c
    - what: subtracts the wrong way round
      value: b c - a d
    - what: gives the reciprocal, as used in the inverse
      value: 1/(a d - b c)

- template:
    id: eigenvalues-of-symmetric
    variables:
      a:
        value: randint(4, 9)
        means: each diagonal entry
      b:
        value: randint(2, 3)
        means: each off-diagonal entry
      tr:
        value: 2 a
        means: the trace
      D:
        value: a^2 - b^2
        means: the determinant
      gap:
        value: sqrt(tr^2 - 4 D)
        means: the square root of the characteristic equation's discriminant
    stem: Let $A = <<matrix([[a, b], [b, a]])>>$.
    parts:
      p:
        ask: What are the eigenvalues of $A$, the smaller first?
        answer: '[(tr - gap)/2, (tr + gap)/2]'
  set:
    a: 5
    b: 2
  errors:
    - what: reads them off the diagonal
      value: '[a, a]'
    - what: reads the roots from the factors with the wrong signs
      value: '[-a - b, b - a]'
    - what: forgets to square the off-diagonal entry
      value: '[a - sqrt(b), a + sqrt(b)]'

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
