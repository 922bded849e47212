# Model-labelled: the wrong answers that students are known to give, written down without sight of the generator.
- template:
    id: cone-from-diameter-question
    variables:
      d:
        value: 2 randint(2, 8)
        means: the diameter of the base
      h:
        value: 3 randint(2, 6)
        means: the height
      r:
        value: d/2
        means: the radius of the base
      base:
        value: pi r^2
        means: the area of the base
    stem: A cone is <<h>> cm tall and its base has diameter <<d>> cm.
    parts:
      p:
        ask: Find its volume in cubic centimetres.
        answer: base h/3
  set:
    d: 10
    h: 12
  errors:
  - what: uses the diameter as the radius
    value: pi d^2 h/3
  - what: forgets the third
    value: base h
  - what: does not square the radius
    value: pi r h/3
- template:
    id: ladder-height-question
    variables:
      ladder: randint(7, 12)
      foot: randint(2, 5)
    stem: A ladder <<ladder>> m long leans on a vertical wall, with its foot <<foot>> m from the wall on level ground.
    parts:
      p:
        ask: How many metres up the wall does it reach?
        answer: sqrt(ladder^2 - foot^2)
  set:
    ladder: 9
    foot: 4
  errors:
  - what: adds the squares
    value: sqrt(ladder^2 + foot^2)
  - what: forgets the square root
    value: ladder^2 - foot^2
  - what: subtracts the lengths
    value: ladder - foot
- template:
    id: similar-jugs-question
    variables:
      small:
        value: choice([4, 6, 8])
        means: the height of the small jug
      large:
        value: choice([10, 12, 16])
        means: the height of the large jug
      holds:
        value: 40 randint(2, 8)
        means: the capacity of the small jug
      k:
        value: large/small
        means: the length scale factor
      factor:
        value: k^3
        means: the volume scale factor
    stem: Two similar jugs are <<small>> cm and <<large>> cm tall. The smaller holds <<holds>> ml.
    parts:
      p:
        ask: How many millilitres does the larger hold?
        answer: holds factor
  set:
    small: 8
    large: 12
    holds: 160
  errors:
  - what: scales the volume by the length factor
    value: holds k
  - what: uses the area factor
    value: holds k^2
  - what: multiplies the factor by three in place of cubing
    value: 3 k holds
- template:
    id: sector-perimeter-question
    variables:
      r:
        value: randint(4, 12)
        means: the radius
      angle:
        value: choice([40, 60, 80, 120, 150])
        means: the angle at the centre in degrees
      share:
        value: angle/360
        means: the fraction of a full circle
      arc:
        value: share 2 pi r
        means: the length of the arc
    stem: A sector has radius <<r>> cm and an angle of <<angle>> degrees.
    parts:
      p:
        ask: Find its perimeter in centimetres.
        answer: arc + 2 r
  set:
    r: 9
    angle: 80
  errors:
  - what: gives only the arc
    value: arc
  - what: finds the area
    value: share pi r^2
  - what: adds only one radius
    value: arc + r
- template:
    id: circle-centre-radius-question
    variables:
      a: randint(1, 5)
      b: randint(1, 5)
      c: randint(2, 15)
    stem: A circle has the equation $x^2 + y^2 - <<2 a>>x + <<2 b>>y - <<c>> = 0$.
    parts:
      p:
        ask: Give the two coordinates of its centre, then its radius.
        answer: '[a, -b, sqrt(a^2 + b^2 + c)]'
  set:
    a: 3
    b: 2
    c: 12
  errors:
  - what: signs of the centre reversed
    value: '[-a, b, sqrt(a^2 + b^2 + c)]'
  - what: gives the squared radius
    value: '[a, -b, a^2 + b^2 + c]'
  - what: takes the radius from the constant alone
    value: '[a, -b, sqrt(c)]'
