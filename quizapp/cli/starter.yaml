# See it as you write:   quizapp preview FILE
# Before handing it out: quizapp check FILE
id: my-question
title: Two balls from a bag
topic: probability

# The givens, drawn afresh for every variant, and then the steps of the working.
# The grader makes the wrong options, the hints and the solution from these, in the words of `means`.
variables:
  red:
    value: randint(3, 9)
    means: the number of red balls
  blue:
    value: randint(2, 9)
    means: the number of blue balls
  first:
    value: red/(red + blue)
    means: the chance of a first red
  second:
    value: (red - 1)/(red + blue - 1)
    means: the chance of a second red
    because: One red ball has left the bag.

# Markdown, with $LaTeX$ maths. <<A formula>> is replaced by this variant's value.
stem: |
  A bag holds <<red>> red balls and <<blue>> blue ones. You draw two, without putting the first back.

parts:
  both-red:
    ask: What is the probability that both are red?
    answer: first * second
    range: probability
    # Optional: the same by another route, from just what the stem shows. It catches a wrong key.
    verify: binomial(red, 2) / binomial(red + blue, 2)
