# Model-labelled: the wrong answers that students are known to give, written down without sight of the generator.

- template:
    id: two-reds-without-replacement
    variables:
      red:
        value: randint(3, 7)
        means: the number of red counters
      blue:
        value: randint(3, 8)
        means: the number of blue counters
      total:
        value: red + blue
        means: the number of counters in the bag
      first:
        value: red/total
        means: the chance that the first counter is red
      second:
        value: (red - 1)/(total - 1)
        means: the chance that the second is red, given that the first was
    stem: A bag holds <<red>> red and <<blue>> blue counters. Two are taken at random, without replacement.
    parts:
      p:
        ask: What is the probability that both are red?
        answer: first second
        range: probability
  set:
    red: 5
    blue: 4
  errors:
    - what: treats the first counter as replaced
      value: (red/total)^2
    - what: reduces the reds but not the total
      value: red * (red - 1)/total^2
    - what: adds the two probabilities
      value: red/total + (red - 1)/(total - 1)
    - what: reduces the total but not the reds
      value: red^2/(total * (total - 1))

- template:
    id: choose-a-committee
    variables:
      n: randint(7, 12)
      k: randint(3, 4)
    stem: A club of <<n>> people picks <<k>> of its members to form a committee. There are no separate roles.
    parts:
      p:
        ask: How many different committees are possible?
        answer: binomial(n, k)
        show: value
  set:
    n: 9
    k: 4
  errors:
    - what: counts ordered selections
      value: factorial(n)/factorial(n - k)
    - what: multiplies the two numbers
      value: n k
    - what: counts ordered selections with repeats
      value: n^k
    - what: leaves the other factorial out of the denominator
      value: factorial(n)/factorial(k)

- template:
    id: either-of-two-independent
    variables:
      bus:
        value: choice([0.2, 0.3, 0.4])
        means: the chance that the bus is late
      train:
        value: choice([0.1, 0.15, 0.25])
        means: the chance that the train is late
      both:
        value: bus train
        means: the chance that both are late
        because: The two are independent.
    stem: A bus is late with probability <<bus>>. Independently, a train is late with probability <<train>>.
    parts:
      p:
        ask: What is the probability that the bus or the train, or both, are late?
        answer: bus + train - both
        range: probability
  set:
    bus: 0.3
    train: 0.25
  errors:
    - what: adds without removing the overlap
      value: bus + train
    - what: multiplies, as for both
      value: bus train
    - what: finds exactly one late
      value: bus + train - 2 bus train

- template:
    id: arrange-beads
    variables:
      red: randint(3, 5)
      blue: randint(2, 4)
    stem: A child has <<red>> identical red beads, <<blue>> identical blue beads and one white bead.
    parts:
      p:
        ask: In how many different ways can all the beads be laid in a row?
        answer: factorial(red + blue + 1)/(factorial(red) factorial(blue))
  set:
    red: 4
    blue: 3
  errors:
    - what: treats all the beads as different
      value: factorial(red + blue + 1)
    - what: divides by the counts and not their factorials
      value: factorial(red + blue + 1)/(red blue)
    - what: adds the factorials in the denominator
      value: factorial(red + blue + 1)/(factorial(red) + factorial(blue))
    - what: multiplies the arrangements within each colour
      value: factorial(red) factorial(blue)
