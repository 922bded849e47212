# Model-labelled: the wrong answers that students are known to give, written down without sight of the generator.

- template:
    id: average-speed-there-and-back
    variables:
      distance:
        value: choice([60, 120, 180])
        means: the distance each way
      out:
        value: choice([30, 40])
        means: the speed on the way out
      back:
        value: choice([60, 90])
        means: the speed on the way back
      time:
        value: distance/out + distance/back
        means: the total time, in hours
    stem: A van drives <<distance>> km to a depot at <<out>> km/h, and straight back at <<back>> km/h.
    parts:
      p:
        ask: What is its average speed for the round trip, in km/h?
        answer: 2 distance/time
        show: decimal(1)
  set:
    distance: 120
    out: 40
    back: 60
  errors:
    - what: averages the two speeds
      value: (out + back)/2
    - what: uses the distance one way
      value: distance/time
    - what: adds the speeds
      value: out + back

- template:
    id: concentration-of-a-solution
    variables:
      mass:
        value: choice([2, 4, 6, 8])
        means: the mass of sodium hydroxide, in grams
      molar:
        value: 40
        means: the molar mass, in grams per mole
      volume:
        value: choice([200, 250, 500])
        means: the volume, in cubic centimetres
      moles:
        value: mass/molar
        means: the amount of sodium hydroxide, in moles
      litres:
        value: volume/1000
        means: the volume, in cubic decimetres
    stem: A technician dissolves <<mass>> g of sodium hydroxide (<<molar>> g/mol) to make <<volume>> cm³ of solution.
    parts:
      p:
        ask: What is the concentration, in mol/dm³?
        answer: moles/litres
        show: significant(3)
  set:
    mass: 6
    volume: 250
  errors:
    - what: leaves the volume in cubic centimetres
      value: moles/volume
    - what: does not convert the mass to moles
      value: mass/litres
    - what: multiplies the moles by the volume
      value: moles litres
    - what: divides the molar mass by the mass
      value: (molar/mass)/litres

- template:
    id: kinetic-energy-of-a-ball
    variables:
      grams: choice([150, 200, 400])
      speed: choice([6, 10, 12, 20])
    stem: A ball of mass <<grams>> g moves at <<speed>> m/s.
    parts:
      p:
        ask: What is its kinetic energy, in joules?
        answer: (grams/1000) speed^2/2
        show: decimal(1)
  set:
    grams: 400
    speed: 12
  errors:
    - what: leaves the mass in grams
      value: grams speed^2/2
    - what: does not square the speed
      value: (grams/1000) speed/2
    - what: forgets the half
      value: (grams/1000) speed^2
    - what: squares the mass along with the speed
      value: (grams speed/1000)^2/2
