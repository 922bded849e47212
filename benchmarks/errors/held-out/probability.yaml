# Model-labelled: the wrong answers that students are known to give, written down without sight of the generator.
- template:
    id: one-sock-of-each-question
    variables:
      black:
        value: randint(3, 8)
        means: the number of black socks
      white:
        value: randint(2, 7)
        means: the number of white socks
      total:
        value: black + white
        means: the number of socks
      ordered:
        value: (black/total) (white/(total - 1))
        means: the chance of black and then white
    stem: A drawer holds <<black>> black and <<white>> white socks. You take two at random, without replacement.
    parts:
      p:
        ask: What is the probability of one of each colour?
        answer: 2 ordered
        range: probability
  set:
    black: 5
    white: 3
  errors:
  - what: counts only one order
    value: ordered
  - what: draws with replacement
    value: 2 black white/total^2
  - what: one order and with replacement
    value: black white/total^2
- template:
    id: at-least-one-faulty-question
    variables:
      q:
        value: choice([0.05, 0.1, 0.15])
        means: the chance that a bulb is faulty
      n:
        value: randint(3, 6)
        means: the number of bulbs
      none:
        value: (1 - q)^n
        means: the chance that no bulb is faulty
    stem: Each of <<n>> bulbs is faulty with probability <<q>>, independently.
    parts:
      p:
        ask: What is the probability that at least one is faulty?
        answer: 1 - none
        range: probability
  set:
    q: 0.1
    n: 4
  errors:
  - what: adds the probabilities
    value: n q
  - what: forgets the final complement
    value: none
  - what: finds exactly one
    value: n q (1 - q)^(n - 1)
- template:
    id: free-throws-question
    variables:
      n: randint(5, 8)
      k: randint(2, 4)
      q: choice([0.6, 0.7, 0.8])
    stem: A player scores each of <<n>> free throws with probability <<q>>, independently.
    parts:
      p:
        ask: What is the probability of scoring exactly <<k>>?
        answer: binomial(n, k) q^k (1 - q)^(n - k)
        range: probability
        show: decimal(4)
  set:
    n: 6
    k: 4
    q: 0.7
  errors:
  - what: omits the binomial coefficient
    value: q^k (1 - q)^(n - k)
  - what: swaps success and failure
    value: binomial(n, k) (1 - q)^k q^(n - k)
  - what: counts only the successes
    value: q^k
- template:
    id: music-given-drama-question
    variables:
      total:
        value: choice([50, 60, 80])
        means: the number of pupils
      music:
        value: randint(20, 28)
        means: the number who take music
      drama:
        value: randint(13, 19)
        means: the number who take drama
      both:
        value: randint(4, 10)
        means: the number who take both
      joint:
        value: both/total
        means: the chance of taking both
      condition:
        value: drama/total
        means: the chance of taking drama
    stem: Of <<total>> pupils, <<music>> take music, <<drama>> take drama and <<both>> take both.
    parts:
      p:
        ask: A pupil chosen at random takes drama. What is the probability that they take music?
        answer: joint/condition
        range: probability
  set:
    total: 60
    music: 25
    drama: 18
    both: 7
  errors:
  - what: gives the joint probability
    value: joint
  - what: reverses the condition
    value: both/music
  - what: ignores the condition
    value: music/total
- template:
    id: variance-of-difference-question
    variables:
      a: randint(2, 5)
      b: randint(2, 4)
      vx: randint(3, 9)
      vy: randint(2, 6)
    stem: $X$ and $Y$ are independent, with variances <<vx>> and <<vy>>.
    parts:
      p:
        ask: Find the variance of $<<a>>X - <<b>>Y$.
        answer: a^2 vx + b^2 vy
  set:
    a: 3
    b: 2
    vx: 4
    vy: 5
  errors:
  - what: subtracts the variances
    value: a^2 vx - b^2 vy
  - what: treats variance as linear
    value: a vx - b vy
  - what: adds but does not square the coefficients
    value: a vx + b vy
