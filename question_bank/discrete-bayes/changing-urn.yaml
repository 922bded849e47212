id: changing-urn
title: Two draws from an urn that changes
topic: discrete-bayes
order: 2

variables:
  colours: shuffle(["red", "green", "blue", "white"])
  red: colours[0]
  other: colours[1]
  counts: shuffle([2, 3, 4, 5])
  r: counts[0]
  g: counts[1]
  n: r + g
  # What the first draw adds to its own colour and to the other colour.
  rule: choice([[-1, 1], [-1, 2], [0, 1], [0, 2]])
  own: rule[0]
  cross: rule[1]
  m: n + own + cross
  p: r/n
  # The chance that the second ball is `red`, after a first that is and after one that is not.
  same: (r + own)/m
  switch: (r + cross)/m
  # The chances of the four orders.
  rr: p same
  rg: p (1 - same)
  gr: (1 - p) switch
  gg: (1 - p) (1 - switch)
  # For `verify`: the urn ball by ball, with 1 for `red`, and the share of `red` after each first draw.
  urn: '[if(i < r, 1, 0) for i in range(0, r + g)]'
  after: >-
    [(sum(urn) - if(own == 0, 0, ball) + cross (1 - ball))/(len(urn) - if(own == 0, 0, 1) + cross) for ball in urn]

stem: |
  An urn holds <<r>> <<red>> balls and <<g>> <<other>> balls. One ball is drawn at random and <<if(own == 0, "put back", "kept out")>>,
  and <<plural(cross, "new ball")>> of the **other** colour <<if(cross == 1, "is", "are")>> added to the urn. Then a second ball is drawn at random.

parts:
  second-draw:
    ask: What is the probability that the second ball is <<red>>?
    answer: rr + gr
    verify: sum(after)/len(urn)
    range: &probability
      above: 0
      below: 1
    distractors:
      - mistake: assumed-independent
        value: p
        alone: true
        why: That is the chance for the first ball. The urn has changed by the second draw.
      - mistake: equal-weights
        with:
          p: 1/2
        why: That is the plain average of $<<same>>$ and $<<switch>>$. The first ball is <<red>> with probability $<<p>>$.
      - &swapped
        mistake: swapped-weights
        with:
          p: 1 - p
        why: The first ball is <<red>> with probability $<<p>>$, and <<other>> with $<<1 - p>>$.
      - mistake: dropped-term
        value: gr
        alone: true
        why: That is the order <<other>>, <<red>> alone. The order <<red>>, <<red>> adds $<<rr>>$.
      - mistake: complement
        value: 1 - answer
        why: That is the probability that the second ball is <<other>>.
      - &replacement
        mistake: replacement-mixed-up
        with:
          own: -1 - own
        why: The first ball is <<if(own == 0, "put back", "kept out")>>, so the urn holds <<m>> balls at the second draw.
      - mistake: ignored-prior
        value: same + switch
        alone: true
        why: The chances $<<same>>$ and $<<switch>>$ must each be multiplied by the probability of their first draw.
    hints:
      - Write down what the urn holds after each possible first draw.
    solution: |
      1. After a first <<red>> ball, <<r + own>> of the <<m>> balls <<if(r + own == 1, "is", "are")>> <<red>>. After a first <<other>> ball, <<r + cross>> are.
      2. Weight each case by the probability of its first draw and add:
         $$<<p>> \cdot <<same>> + <<1 - p>> \cdot <<switch>> = <<answer>>$$

  two-colours:
    ask: What is the probability that the two balls drawn differ in colour?
    answer: rg + gr
    verify: sum(if(urn[i] == 1, 1 - after[i], after[i]) for i in range(0, r + g))/len(urn)
    range: *probability
    distractors:
      - mistake: dropped-term
        value: rg
        alone: true
        why: That is the order <<red>>, <<other>> alone. The opposite order adds $<<gr>>$.
      - mistake: complement
        value: 1 - answer
        why: That is the probability that the colours are the same.
      - mistake: assumed-independent
        value: 2 p (1 - p)
        alone: true
        why: That draws both balls from the original urn. The first draw changes what it holds.
      - mistake: binomial-coefficient
        value: 2 max(rg, gr)
        alone: true
        why: That doubles the probability of one order. Here the orders differ, with $<<rg>>$ and $<<gr>>$.
      - mistake: equal-weights
        with:
          p: 1/2
        why: That takes the first colours as equally probable. The first ball is <<red>> with probability $<<p>>$.
      - *swapped
      - *replacement
    hints:
      - Two orders give different colours. Find each with the product rule.
    solution: |
      1. After a first <<red>> ball, <<g + cross>> of the <<m>> balls are <<other>>. That order has probability $<<p>> \cdot <<1 - same>> = <<rg>>$.
      2. After a first <<other>> ball, <<r + cross>> of the <<m>> balls are <<red>>. That order has probability $<<1 - p>> \cdot <<switch>> = <<gr>>$.
      3. The orders exclude each other, so add them: $<<rg>> + <<gr>> = <<answer>>$.

  looking-back:
    points: 2
    ask: You did not see the first ball. The second is <<red>>. What is the probability that the first was <<red>> too?
    answer: rr/(rr + gr)
    verify: sum(urn[i] after[i] for i in range(0, r + g))/sum(after)
    range: *probability
    distractors:
      - mistake: later-draw-ignored
        value: p
        alone: true
        why: That is the probability before the second ball is seen. It cannot change the first, but it is evidence about it.
      - mistake: likelihood-for-posterior
        value: same
        alone: true
        why: That is the chance of a <<red>> second ball given a <<red>> first. The question has the condition the other way round.
      - mistake: not-normalised
        value: rr
        alone: true
        why: That is the probability that both are <<red>>. Divide by that of a <<red>> second ball, $<<rr + gr>>$.
      - mistake: ignored-prior
        with:
          p: 1/2
        why: That takes the first colours as equally probable. The first ball is <<red>> with probability $<<p>>$.
      - mistake: complement
        value: 1 - answer
        why: That is the probability that the first was <<other>>.
      - mistake: odds-for-probability
        value: rr/gr
        alone: true
        why: Those are the odds of <<red>> against <<other>> for the first ball. Divide by the sum of both orders.
      - *replacement
    hints:
      - Bayes' rule works in either direction of time.
      - Two orders end in <<red>>. What share of their probability starts with <<red>>?
    solution: |
      1. The order <<red>>, <<red>> has probability $<<p>> \cdot <<same>> = <<rr>>$.
      2. The order <<other>>, <<red>> has probability $<<1 - p>> \cdot <<switch>> = <<gr>>$.
      3. Only these end in <<red>>. Divide the first by their sum, $<<rr + gr>>$, to get $<<answer>>$.

  at-least-one:
    points: 2
    ask: |
      You ask someone who saw both draws whether at least one ball was <<red>>. The truthful answer is yes.
      What is the probability that both were <<red>>?
    answer: rr/(1 - gg)
    verify: sum(urn[i] after[i] for i in range(0, r + g))/sum(if(urn[i] == 1, 1, after[i]) for i in range(0, r + g))
    range: *probability
    distractors:
      - mistake: wrong-condition
        value: same
        why: That is given that the first ball was <<red>>. "At least one" also allows the order <<other>>, <<red>>.
      - mistake: wrong-condition
        value: rr/(rr + gr)
        alone: true
        why: That is given that the second ball was <<red>>. "At least one" also allows the order <<red>>, <<other>>.
      - mistake: joint-for-conditional
        value: rr
        why: That is the probability before the answer is heard. Divide by the probability of a yes, $<<1 - gg>>$.
      - mistake: double-counted
        value: rr/(p + rr + gr)
        why: Adding the chances of a <<red>> first and a <<red>> second ball counts the order <<red>>, <<red>> twice.
      - mistake: odds-for-probability
        value: rr/(rg + gr)
        alone: true
        why: That divides by the probability of exactly one <<red>> ball. "At least one" includes both being <<red>>.
      - mistake: dropped-factor
        value: same/(1 - gg)
        alone: true
        why: On top, $<<same>>$ is the second draw alone. Two <<red>> balls need the first draw's $<<p>>$ as well.
      - *replacement
    hints:
      - List the four orders with their probabilities, and strike out the one that the answer rules out.
    solution: |
      1. Two <<red>> balls have probability $<<p>> \cdot <<same>> = <<rr>>$.
      2. A yes rules out only two <<other>> balls, which have probability $<<1 - p>> \cdot <<1 - switch>> = <<gg>>$. So a yes has probability $<<1 - gg>>$.
      3. Divide the first result by the second to get $<<answer>>$.
