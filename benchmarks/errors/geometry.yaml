# Model-labelled: the wrong answers that students are known to give, written down without sight of the generator.

- template:
    id: ladder-height
    variables:
      ladder:
        value: randint(6, 10)
        means: the length of the ladder
      foot:
        value: randint(2, 4)
        means: the distance from the wall to the foot of the ladder
      square:
        value: ladder^2 - foot^2
        means: the square of the height reached
        because: The ladder is the hypotenuse of a right-angled triangle.
    stem: A ladder <<ladder>> m long leans on a vertical wall. Its foot is on level ground, <<foot>> m from the
      wall.
    parts:
      p:
        ask: How far up the wall does it reach, in metres?
        answer: sqrt(square)
        show: decimal(2)
  set:
    ladder: 7
    foot: 3
  errors:
    - what: adds the squares, as for a hypotenuse
      value: sqrt(ladder^2 + foot^2)
    - what: forgets the square root
      value: ladder^2 - foot^2
    - what: subtracts the lengths without squaring
      value: ladder - foot

- template:
    id: similar-solids-volume
    variables:
      small:
        value: choice([2, 4, 6])
        means: the height of the small jug
      large:
        value: choice([12, 18, 24])
        means: the height of the large jug
      volume:
        value: 10 randint(2, 9)
        means: the capacity of the small jug
      k:
        value: large/small
        means: the scale factor for lengths
      factor:
        value: k^3
        means: the scale factor for volumes
    stem: Two jugs are mathematically similar. One is <<small>> cm tall and holds <<volume>> ml. The other is <<large>>
      cm tall.
    parts:
      p:
        ask: How many millilitres does the larger jug hold?
        answer: volume factor
  set:
    small: 4
    large: 12
    volume: 50
  errors:
    - what: scales the volume by the length factor
      value: volume large/small
    - what: scales the volume by the area factor
      value: volume * (large/small)^2
    - what: adds the difference in height
      value: volume + large - small

- template:
    id: polygon-interior-angle
    variables:
      n: choice([5, 8, 9, 10, 12])
    stem: A regular polygon has <<n>> sides.
    parts:
      p:
        ask: What is the size of each interior angle, in degrees?
        answer: 180 (n - 2)/n
  set:
    n: 8
  errors:
    - what: gives the exterior angle
      value: 360/n
    - what: gives the sum of the interior angles
      value: 180 (n - 2)
    - what: takes the exterior angle from 360
      value: 360 - 360/n

- template:
    id: perpendicular-gradient
    variables:
      x1:
        value: randint(1, 3)
        means: the $x$-coordinate of $A$
      y1:
        value: randint(1, 4)
        means: the $y$-coordinate of $A$
      x2:
        value: randint(4, 7)
        means: the $x$-coordinate of $B$
      y2:
        value: randint(8, 12)
        means: the $y$-coordinate of $B$
      m:
        value: (y2 - y1)/(x2 - x1)
        means: the gradient of $AB$
    stem: A line passes through $A(<<x1>>, <<y1>>)$ and $B(<<x2>>, <<y2>>)$.
    parts:
      p:
        ask: What is the gradient of a line perpendicular to it?
        answer: -1/m
  set:
    x1: 1
    y1: 2
    x2: 5
    y2: 8
  errors:
    - what: changes the sign but takes no reciprocal
      value: -(y2 - y1)/(x2 - x1)
    - what: takes the reciprocal but keeps the sign
      value: (x2 - x1)/(y2 - y1)
    - what: gives the gradient of the line itself
      value: (y2 - y1)/(x2 - x1)
