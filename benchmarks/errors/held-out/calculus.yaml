# Model-labelled: the wrong answers that students are known to give, written down without sight of the generator.
- template:
    id: power-times-sine-question
    symbols:
      x: {}
    variables:
      n: randint(2, 5)
      k: randint(2, 6)
    stem: Let $f(x) = <<x^n sin(k x)>>$.
    parts:
      p:
        ask: Find $f'(x)$.
        answer: n x^(n - 1) sin(k x) + k x^n cos(k x)
  set:
    n: 3
    k: 4
  errors:
  - what: forgets the inner derivative
    value: n x^(n - 1) sin(k x) + x^n cos(k x)
  - what: multiplies the derivatives
    value: n k x^(n - 1) cos(k x)
  - what: differentiates sine to minus cosine
    value: n x^(n - 1) sin(k x) - k x^n cos(k x)
- template:
    id: exponential-by-parts-question
    symbols:
      x: {}
    variables:
      k:
        value: randint(2, 6)
        means: the rate in the exponent
      v:
        value: exp(k x)/k
        means: the antiderivative of the exponential
      rest:
        value: exp(k x)/k^2
        means: the integral that remains after one round of parts
    stem: Let $f(x) = <<x exp(k x)>>$.
    parts:
      p:
        ask: Find an antiderivative of $f$.
        answer: x v - rest
        compare: plus-constant
  set:
    k: 3
  errors:
  - what: does not divide by k in the second integration
    value: x v - v
  - what: adds the remaining integral
    value: x v + rest
  - what: integrates each factor separately
    value: x^2 v/2
- template:
    id: tangent-to-cubic-question
    symbols:
      x: {}
    variables:
      a:
        value: randint(2, 4)
        means: the coefficient of the cube
      b:
        value: randint(1, 7)
        means: the coefficient of $x$
      x0:
        value: randint(2, 3)
        means: the $x$-coordinate of the point
      f:
        value: a x^3 + b x
        means: the function
      height:
        value: at(f, x, x0)
        means: the $y$-coordinate of the point
      derivative:
        value: diff(f, x)
        means: the derivative
      slope:
        value: at(derivative, x, x0)
        means: the gradient at the point
    stem: A curve has the equation $y = <<f>>$.
    parts:
      p:
        ask: Give $y$ in terms of $x$ on the tangent at $x = <<x0>>$.
        answer: slope (x - x0) + height
        show: expanded
  set:
    a: 2
    b: 5
    x0: 2
  errors:
  - what: uses the derivative without evaluating it
    value: derivative (x - x0) + height
  - what: uses the height as the intercept
    value: slope x + height
  - what: finds the normal
    value: -(x - x0)/slope + height
- template:
    id: square-definite-integral-question
    symbols:
      x: {}
    variables:
      a: randint(2, 6)
      lo: randint(1, 2)
      hi: randint(3, 6)
    stem: Let $I = <<integral(a x^2, x, lo, hi)>>$.
    parts:
      p:
        ask: Evaluate $I$.
        answer: integrate(a x^2, x, lo, hi)
  set:
    a: 6
    lo: 2
    hi: 5
  errors:
  - what: ignores the lower limit
    value: a hi^3/3
  - what: raises the power without dividing
    value: a (hi^3 - lo^3)
  - what: differentiates
    value: 2 a (hi - lo)
- template:
    id: inflating-balloon-question
    variables:
      flow:
        value: 10 randint(2, 12)
        means: the rate at which the volume grows
      r:
        value: randint(2, 8)
        means: the radius
      growth:
        value: 4 pi r^2
        means: the derivative of the volume with respect to the radius
    stem: Air enters a spherical balloon at <<flow>> cubic centimetres a second.
    parts:
      p:
        ask: How fast, in cm a second, is the radius growing when it is <<r>> cm?
        answer: flow/growth
  set:
    flow: 60
    r: 5
  errors:
  - what: multiplies the rates
    value: flow growth
  - what: uses the volume in place of its derivative
    value: flow/(4 pi r^3/3)
  - what: inverts the quotient
    value: growth/flow
