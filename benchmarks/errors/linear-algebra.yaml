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
