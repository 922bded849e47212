# Model-labelled: the wrong answers that students are known to give, written down without sight of the generator.

- template:
    id: circle-area-from-diameter
    variables:
      d:
        value: 2 randint(3, 12)
        means: the diameter
      r:
        value: d/2
        means: the radius
    stem: A circular pond is <<d>> m across.
    parts:
      p:
        ask: What is its area in square metres, in terms of $\pi$?
        answer: pi r^2
  set:
    d: 10
  errors:
    - what: uses the diameter as the radius
      value: pi d^2
    - what: finds the circumference
      value: pi d
    - what: squares pi along with the radius
      value: (pi d/2)^2

- template:
    id: hypotenuse-from-opposite
    variables:
      angle: choice([25, 35, 40, 55, 65])
      side: randint(5, 15)
    stem: A right-angled triangle has an angle of <<angle>>°. The side opposite that angle is <<side>> cm long.
    parts:
      p:
        ask: How long is the hypotenuse, in centimetres?
        answer: side/sin(angle pi/180)
        show: decimal(1)
  set:
    angle: 40
    side: 8
  errors:
    - what: multiplies by the sine instead of dividing
      value: side sin(angle pi/180)
    - what: uses the cosine
      value: side/cos(angle pi/180)
    - what: has the calculator in radians
      value: side/sin(angle)
    - what: uses the tangent
      value: side/tan(angle pi/180)

- template:
    id: cosine-rule-side
    variables:
      b:
        value: randint(4, 7)
        means: the length of $AC$
      c:
        value: randint(8, 12)
        means: the length of $AB$
      angle:
        value: choice([40, 50, 70, 80])
        means: the angle at $A$, in degrees
      square:
        value: b^2 + c^2 - 2 b c cos(angle pi/180)
        means: the square of $BC$
        because: This is the cosine rule.
    stem: In triangle $ABC$, $AC$ is <<b>> cm, $AB$ is <<c>> cm and the angle at $A$ is <<angle>>°.
    parts:
      p:
        ask: How long is $BC$, in centimetres?
        answer: sqrt(square)
        show: decimal(2)
  set:
    b: 5
    c: 8
    angle: 50
  errors:
    - what: subtracts before multiplying by the cosine
      value: sqrt((b^2 + c^2 - 2 b c) cos(angle pi/180))
    - what: forgets the square root
      value: b^2 + c^2 - 2 b c cos(angle pi/180)
    - what: uses Pythagoras with no right angle
      value: sqrt(b^2 + c^2)
    - what: has the calculator in radians
      value: sqrt(b^2 + c^2 - 2 b c cos(angle))

- template:
    id: sector-perimeter
    variables:
      r:
        value: randint(5, 12)
        means: the radius
      angle:
        value: choice([40, 60, 80, 120, 150])
        means: the angle of the sector, in degrees
      share:
        value: angle/360
        means: the sector's share of the full circle
      arc:
        value: share * 2 pi r
        means: the length of the arc
    stem: A sector of a circle has radius <<r>> cm and angle <<angle>>°.
    parts:
      p:
        ask: What is its perimeter, in centimetres?
        answer: arc + 2 r
        show: decimal(1)
  set:
    r: 9
    angle: 80
  errors:
    - what: gives the arc without the two radii
      value: 2 pi r angle/360
    - what: finds the area of the sector
      value: pi r^2 angle/360
    - what: uses the radius for the diameter in the arc
      value: pi r angle/360 + 2 r
    - what: adds only one radius
      value: 2 pi r angle/360 + r
