# See it as you write:   quizapp preview FILE
# Before handing it out: quizapp check FILE
id: my-question
title: Two balls from a bag
topic: probability

# Formulas, worked out in order, with fresh draws for every variant.
variables:
  red: randint(3, 9)
  blue: randint(2, 9)
  total: red + blue

# Markdown, with $LaTeX$ maths. <<A formula>> is replaced by this variant's value.
stem: |
  A bag holds <<red>> red balls and <<blue>> blue ones. You draw two, without putting the first back.

parts:
  both-red:
    ask: What is the probability that both are red?
    answer: (red/total) * (red - 1)/(total - 1)
    # The same by another route, from just what the stem shows. `check` compares the two on many variants.
    verify: binomial(red, 2) / binomial(red + blue, 2)
    # Each wrong option is a mistake, replayed. Give several, some too large and some too small.
    distractors:
      - mistake: swapped-counts
        with:  # the answer again, with these variables replaced
          red: blue
          blue: red
        why: That is the probability that both are blue.
      - mistake: put-back
        value: (red/total)^2  # or a formula of its own
        why: The first ball is gone, so the second draw is from <<total - 1>> balls.
      - mistake: same-total
        value: red (red - 1)/total^2
        why: The second draw has one ball fewer in all, not just one red ball fewer.
      - mistake: unordered-pairs
        value: answer/2
        why: This counts unordered pairs of red balls, but ordered pairs in all.
      - mistake: dropped-factor
        value: red/total
        why: That is only the probability that the first is red.
      - mistake: complement
        value: 1 - answer
        why: That is the probability of at least one blue ball.
    hints:
      - What is left in the bag once a red ball is out?
    solution: |
      Multiply the chance of a first red by that of a second: $<<steps(answer)>> = <<answer>>$.
