id: two-boxes
title: Which box did it come from?
topic: discrete-bayes
order: 1

variables:
  story: choice([["box", "marble"], ["jar", "button"], ["bag", "counter"], ["tin", "bead"]])
  box: story[0]
  thing: story[1]
  colours: shuffle(["red", "green", "blue", "white"])
  red: colours[0]
  other: colours[1]
  sizes: shuffle([3, 4, 5, 6])
  nA: sizes[0]
  nB: sizes[1]
  rA: randint(2, min(nA - 1, 3))
  rB: randint(1, nB - 2)
  wA: choice([1/3, 2/3, 2/5, 3/5])
  wB: 1 - wA
  pA: rA/nA
  pB: rB/nB
  total: wA pA + wB pB
  postA: wA pA/total
  asked: choice(["A", "B"])
  # The chance of the same colour again, with the first one kept out.
  againA: (rA - 1)/(nA - 1)
  againB: (rB - 1)/(nB - 1)
  # For `verify`: every item as its box, its chance of being drawn first, and 1 if it is `red`.
  items: >-
    [if(i < nA, ["A", wA/nA, if(i < rA, 1, 0)], ["B", (1 - wA)/nB, if(i - nA < rB, 1, 0)]) for i in range(0, nA + nB)]
require:
  - pA != pB

stem: |
  One <<box>>, A, holds <<rA>> <<red>> <<thing>>s and <<plural(nA - rA, join([other, thing], " "))>>.
  Another, B, holds <<plural(rB, join([red, thing], " "))>> and <<plural(nB - rB, join([other, thing], " "))>>.
  A friend secretly picks A with probability $<<wA>>$, and otherwise B. All draws are made at random from that one <<box>>.

parts:
  first-draw:
    ask: What is the probability that the first <<thing>> drawn is <<red>>?
    answer: total
    verify: sum(x[1] x[2] for x in items)
    range: &probability
      above: 0
      below: 1
    distractors:
      - mistake: pooled-counts
        value: (rA + rB)/(nA + nB)
        why: That tips all <<nA + nB>> <<thing>>s together. Here the <<box>> is picked first, with its own probability.
      - &equal
        mistake: equal-weights
        with:
          wA: 1/2
        why: That treats A and B as equally probable, but A is picked with probability $<<wA>>$.
      - &swapped
        mistake: swapped-weights
        with:
          wA: wB
        why: The probability $<<wA>>$ belongs to A, and $<<wB>>$ to B.
      - mistake: complement
        value: 1 - answer
        why: That is the probability of <<other>>.
      - mistake: dropped-term
        value: wA pA
        alone: true
        why: That is the probability of A and <<red>> together. The route through B adds $<<wB pB>>$.
      - mistake: ignored-prior
        value: pA + pB
        alone: true
        why: Each share of <<red>> must be multiplied by the probability of its <<box>> before they are added.
      - mistake: odds-for-probability
        with:
          pA: rA/(nA - rA)
          pB: rB/(nB - rB)
        alone: true
        why: That divides the <<red>> <<thing>>s by the <<other>> ones. Divide by all that the <<box>> holds.
    hints:
      - There are two routes to <<red>>, one through each <<box>>. Multiply along each, then add.
    solution: |
      1. The chance of <<red>> is $<<pA>>$ from A and $<<pB>>$ from B.
      2. Weight each by the probability of its <<box>> and add:
         $$p(\text{<<red>>}) = <<wA>> \cdot <<pA>> + <<wB>> \cdot <<pB>> = <<answer>>$$

  which-box:
    ask: The first <<thing>> drawn is <<red>>. What is the probability that the <<box>> is <<asked>>?
    answer: if(asked == "A", postA, 1 - postA)
    verify: sum(if(x[0] == asked, x[1] x[2], 0) for x in items)/sum(x[1] x[2] for x in items)
    range: *probability
    distractors:
      - mistake: likelihood-for-posterior
        value: if(asked == "A", pA, pB)
        alone: true
        why: That is $p(\text{<<red>>} \mid \text{<<asked>>})$. The question has the condition the other way round.
      - mistake: not-normalised
        value: if(asked == "A", wA pA, wB pB)
        alone: true
        why: That is the probability of <<asked>> and <<red>> together. Divide by $p(\text{<<red>>}) = <<total>>$.
      - mistake: ignored-prior
        with:
          wA: 1/2
        why: That treats A and B as equally probable beforehand, but A is picked with probability $<<wA>>$.
      - mistake: ignored-data
        value: if(asked == "A", wA, wB)
        alone: true
        why: That is the probability before the draw. The shares of <<red>> differ, so the colour is evidence.
      - mistake: pooled-counts
        value: if(asked == "A", rA, rB)/(rA + rB)
        alone: true
        why: That is the share of all <<red>> <<thing>>s that are in <<asked>>. They are not all equally likely to be drawn.
      - mistake: complement
        value: 1 - answer
        why: That is the probability of the other <<box>>.
      - *swapped
      - mistake: odds-for-probability
        value: answer/(1 - answer)
        alone: true
        why: Those are the odds on <<asked>>. For a probability, divide by the sum of both routes.
      - mistake: double-counted
        with:
          postA: wA^2 pA/(wA^2 pA + wB^2 pB)
        alone: true
        why: This multiplies each route by the probability of its <<box>> twice. The routes are $<<wA pA>>$ and $<<wB pB>>$.
      - mistake: dropped-factor
        with:
          postA: if(asked == "A", pA/(pA + wB pB), wA pA/(wA pA + pB))
        alone: true
        why: The route through <<asked>> needs the probability of that <<box>>, $<<if(asked == "A", wA, wB)>>$, as a factor too.
    hints:
      - Find the probability of each route to <<red>>. What share of their sum goes through <<asked>>?
    solution: |
      1. The route through A has probability $<<wA>> \cdot <<pA>> = <<wA pA>>$, and that through B has $<<wB>> \cdot <<pB>> = <<wB pB>>$.
      2. Their sum is $p(\text{<<red>>}) = <<total>>$.
      3. Divide the route through <<asked>> by the sum: $p(\text{<<asked>>} \mid \text{<<red>>}) = <<answer>>$.

  both-draws:
    points: 2
    ask: Two <<thing>>s are drawn, and the first is **not** put back. What is the probability that both are <<red>>?
    answer: wA pA againA + wB pB againB
    verify: wA binomial(rA, 2)/binomial(nA, 2) + (1 - wA) if(rB > 1, binomial(rB, 2), 0)/binomial(nB, 2)
    range: *probability
    distractors:
      - mistake: replacement-mixed-up
        with:
          againA: pA
          againB: pB
        why: That puts the first <<thing>> back. Without it, the second draw has the chance $<<againA>>$ in A and $<<againB>>$ in B.
      - mistake: replacement-mixed-up
        with:
          againA: (rA - 1)/nA
          againB: (rB - 1)/nB
        why: After the first draw the total is one less too, <<nA - 1>> in A and <<nB - 1>> in B.
      - mistake: assumed-independent
        value: total^2
        alone: true
        why: That squares the probability for one draw, as if the <<thing>> were put back and the <<box>> picked afresh.
      - mistake: double-counted
        value: wA^2 pA againA + wB^2 pB againB
        why: The <<box>> is picked once, so its probability appears once on each route.
      - mistake: dropped-term
        value: wA pA againA
        alone: true
        why: That is the route through A alone. The route through B adds $<<wB pB againB>>$.
      - *equal
      - *swapped
      - mistake: dropped-factor
        value: wA againA + wB againB
        alone: true
        why: That has the second draw alone. Each route also needs the first draw's chance, $<<pA>>$ in A and $<<pB>>$ in B.
      - mistake: dropped-factor
        value: total
        alone: true
        why: That is the probability for the first draw alone. The second must be <<red>> as well.
    hints:
      - Work out the probability of two <<red>> <<thing>>s within each <<box>> first.
    solution: |
      1. Within A, two <<red>> draws have probability $<<pA>> \cdot <<againA>> = <<pA againA>>$. Within B, they have $<<pB>> \cdot <<againB>> = <<pB againB>>$.
      2. The <<box>> is picked once, so weight these and add:
         $$<<wA>> \cdot <<pA againA>> + <<wB>> \cdot <<pB againB>> = <<answer>>$$

  next-draw:
    points: 2
    ask: The first <<thing>> drawn is <<red>>, and it **is** put back. What is the probability that the second is <<red>> too?
    answer: postA pA + (1 - postA) pB
    verify: >-
      sum(x[1] x[2] sum(if(y[0] == x[0], y[2], 0) for y in items)/if(x[0] == "A", nA, nB) for x in items)
      /sum(x[1] x[2] for x in items)
    range: *probability
    distractors:
      - mistake: assumed-independent
        value: total
        alone: true
        why: The draws are independent only given the <<box>>. The first colour moves the probability of A from $<<wA>>$ to $<<postA>>$.
      - mistake: joint-for-conditional
        value: answer total
        alone: true
        why: That is the probability that both are <<red>>. The first is known, so divide by its probability, $<<total>>$.
      - mistake: replacement-mixed-up
        value: postA againA + (1 - postA) againB
        alone: true
        why: That keeps the first <<thing>> out. It is put back, so the chances stay $<<pA>>$ in A and $<<pB>>$ in B.
      - mistake: swapped-weights
        with:
          postA: 1 - postA
        why: After the first draw it is A that has probability $<<postA>>$, and B has $<<1 - postA>>$.
      - mistake: ignored-prior
        with:
          wA: 1/2
        why: That treats A and B as equally probable beforehand, but A is picked with probability $<<wA>>$.
      - mistake: plug-in
        when: postA != 1/2
        value: if(postA > 1/2, pA, pB)
        alone: true
        why: That takes the more probable <<box>> as certain. The other still has probability $<<min(postA, 1 - postA)>>$.
      - mistake: double-counted
        with:
          postA: wA pA^2/(wA pA^2 + wB pB^2)
        alone: true
        why: That updates the probability of each <<box>> on two <<red>> draws. Only one has been seen.
      - mistake: complement
        value: 1 - answer
        why: That is the probability that the second is <<other>>.
    hints:
      - The first draw tells you something about the <<box>>. Update on it, then predict.
    solution: |
      1. The routes to a first <<red>> have probabilities $<<wA pA>>$ through A and $<<wB pB>>$ through B. Normalised, they give
         $p(\text{A} \mid \text{<<red>>}) = <<postA>>$ and $p(\text{B} \mid \text{<<red>>}) = <<1 - postA>>$.
      2. The contents are as before, so average the chances $<<pA>>$ and $<<pB>>$ with these new weights:
         $$<<postA>> \cdot <<pA>> + <<1 - postA>> \cdot <<pB>> = <<answer>>$$
