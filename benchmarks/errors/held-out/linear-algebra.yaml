# Model-labelled: the wrong answers that students are known to give, written down without sight of the generator.
- template:
    id: two-by-two-inverse-question
    variables:
      a:
        value: randint(4, 7)
        means: the top left entry
      b:
        value: randint(1, 3)
        means: the top right entry
      c:
        value: randint(2, 3)
        means: the bottom left entry
      d:
        value: randint(3, 6)
        means: the bottom right entry
      D:
        value: a d - b c
        means: the determinant
      adj:
        value: matrix([[d, -b], [-c, a]])
        means: the adjugate
    stem: Let $A = <<matrix([[a, b], [c, d]])>>$.
    parts:
      p:
        ask: Find $A^{-1}$.
        answer: adj/D
  set:
    a: 4
    b: 1
    c: 2
    d: 3
  errors:
  - what: forgets to divide by the determinant
    value: adj
  - what: does not swap the diagonal
    value: matrix([[a, -b], [-c, d]])/D
  - what: does not negate the other entries
    value: matrix([[d, b], [c, a]])/D
- template:
    id: two-by-two-product-question
    variables:
      a: randint(1, 5)
      b: randint(2, 5)
      c: randint(2, 6)
      d: randint(1, 6)
      P: matrix([[a, b], [1, -2]])
      Q: matrix([[3, c], [-1, d]])
    stem: Let $P = <<P>>$ and $Q = <<Q>>$.
    parts:
      p:
        ask: Find $PQ$.
        answer: P Q
  set:
    a: 2
    b: 3
    c: 4
    d: 5
  errors:
  - what: multiplies entry by entry
    value: matrix([[3 a, b c], [-1, -2 d]])
  - what: multiplies in the other order
    value: Q P
  - what: multiplies rows by rows
    value: P transpose(Q)
- template:
    id: determinant-of-scaled-inverse-question
    variables:
      n: randint(3, 4)
      k: randint(2, 4)
      d: choice([3, 5, 7])
    stem: $A$ is a $<<n>> \times <<n>>$ matrix with determinant <<d>>.
    parts:
      p:
        ask: Find $\det(<<k>>A^{-1})$.
        answer: k^n/d
  set:
    n: 3
    k: 2
    d: 5
  errors:
  - what: takes the scalar out once
    value: k/d
  - what: inverts the scalar too
    value: 1/(k^n d)
  - what: ignores the inverse
    value: k^n d
- template:
    id: projection-onto-vector-question
    variables:
      u1:
        value: randint(2, 6)
        means: the first entry of $u$
      u2:
        value: randint(1, 6)
        means: the second entry of $u$
      w1:
        value: randint(1, 4)
        means: the first entry of $w$
      w2:
        value: randint(2, 5)
        means: the second entry of $w$
      u: matrix([u1, u2])
      w: matrix([w1, w2])
      dot:
        value: u1 w1 + u2 w2
        means: the dot product
      square:
        value: w1^2 + w2^2
        means: the squared length of $w$
    stem: Let $u = <<u>>$ and $w = <<w>>$.
    parts:
      p:
        ask: Find the orthogonal projection of $u$ onto $w$.
        answer: (dot/square) w
  set:
    u1: 5
    u2: 2
    w1: 3
    w2: 4
  errors:
  - what: divides by the length, not its square
    value: (dot/sqrt(square)) w
  - what: projects w onto u
    value: (dot/(u1^2 + u2^2)) u
  - what: multiplies the coefficient by the wrong vector
    value: (dot/square) u
- template:
    id: two-by-two-eigenvalues-question
    variables:
      a:
        value: randint(2, 7)
        means: the top left entry
      b:
        value: randint(1, 6)
        means: the top right entry
      c:
        value: randint(1, 4)
        means: the bottom left entry
      d:
        value: a + c - b
        means: the bottom right entry
      T:
        value: a + d
        means: the trace
      D:
        value: a d - b c
        means: the determinant
      gap:
        value: sqrt(T^2 - 4 D)
        means: the square root of the discriminant
    stem: Let $A = <<matrix([[a, b], [c, d]])>>$.
    parts:
      p:
        ask: Find the eigenvalues of $A$, the smaller first.
        answer: '[(T - gap)/2, (T + gap)/2]'
  set:
    a: 7
    b: 6
    c: 1
  errors:
  - what: reads off the diagonal
    value: '[min(a, d), max(a, d)]'
  - what: signs of the roots reversed
    value: '[(-T - gap)/2, (-T + gap)/2]'
  - what: adds bc in the characteristic polynomial
    value: '[(T - sqrt(T^2 - 4 (a d + b c)))/2, (T + sqrt(T^2 - 4 (a d + b c)))/2]'
