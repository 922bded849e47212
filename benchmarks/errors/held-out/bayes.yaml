# Model-labelled: the wrong answers that students are known to give, written down without sight of the generator.
- template:
    id: flagged-email-question
    variables:
      spam:
        value: choice([0.1, 0.2, 0.3])
        means: the share of emails that are spam
      hit:
        value: choice([0.8, 0.9, 0.95])
        means: the chance that spam is flagged
      alarm:
        value: choice([0.05, 0.1, 0.15])
        means: the chance that a genuine email is flagged
      joint:
        value: spam hit
        means: the chance of being spam and flagged
      flagged:
        value: joint + (1 - spam) alarm
        means: the chance of being flagged
    stem: A share <<spam>> of emails are spam. A filter flags <<hit>> of spam and <<alarm>> of genuine emails.
    parts:
      p:
        ask: An email is flagged. What is the probability that it is spam?
        answer: joint/flagged
        range: probability
  set:
    spam: 0.2
    hit: 0.9
    alarm: 0.15
  errors:
  - what: gives the likelihood as the posterior
    value: hit
  - what: does not normalise
    value: joint
  - what: ignores the base rate
    value: hit/(hit + alarm)
- template:
    id: drawing-pin-posterior-question
    symbols:
      mu:
        above: 0
        below: 1
    variables:
      a: randint(2, 5)
      b: randint(2, 5)
      n: randint(9, 14)
      k: randint(3, 8)
    stem: A drawing pin lands point up with probability $\mu$, whose prior is $<<Beta(mu | a, b)>>$. It lands point up in <<k>> of <<n>>
      throws.
    parts:
      p:
        ask: What is the posterior of $\mu$?
        answer: Beta(mu | a + k, b + n - k)
  set:
    a: 3
    b: 2
    n: 10
    k: 7
  errors:
  - what: adds all the throws to the second parameter
    value: Beta(mu | a + k, b + n)
  - what: reads the exponents as the parameters
    value: Beta(mu | a + k - 1, b + n - k - 1)
  - what: swaps successes and failures
    value: Beta(mu | a + n - k, b + k)
- template:
    id: next-seed-sprouts-question
    variables:
      a:
        value: randint(2, 5)
        means: the prior count of successes
      b:
        value: randint(2, 6)
        means: the prior count of failures
      up:
        value: randint(4, 9)
        means: the number of seeds that sprouted
      down:
        value: randint(1, 4)
        means: the number of seeds that failed
      a_n:
        value: a + up
        means: the first posterior parameter
      b_n:
        value: b + down
        means: the second posterior parameter
    stem: The chance that a seed sprouts has a Beta(<<a>>, <<b>>) prior. Of the seeds sown, <<up>> sprouted and <<down>> did not.
    parts:
      p:
        ask: What is the predictive probability that the next seed sprouts?
        answer: a_n/(a_n + b_n)
        range: probability
  set:
    a: 2
    b: 4
    up: 7
    down: 2
  errors:
  - what: gives the maximum likelihood estimate
    value: up/(up + down)
  - what: gives the posterior mode
    value: (a_n - 1)/(a_n + b_n - 2)
  - what: gives the prior mean
    value: a/(a + b)
- template:
    id: fair-or-unknown-coin-question
    variables:
      h:
        value: randint(3, 6)
        means: the number of heads
      t:
        value: randint(1, 2)
        means: the number of tails
      fair:
        value: (1/2)^(h + t)
        means: the evidence for the fair coin
      free:
        value: B(h + 1, t + 1)
        means: the evidence for the unknown coin
    stem: Under $M_0$ a coin is fair. Under $M_1$ its chance of heads is uniform on $(0, 1)$. A particular sequence of tosses has <<plural(h,
      "head")>> and <<plural(t, "tail")>>.
    parts:
      p:
        ask: Find the Bayes factor in favour of $M_1$.
        answer: free/fair
        show: decimal(3)
  set:
    h: 4
    t: 1
  errors:
  - what: uses the maximised likelihood as the evidence
    value: (h/(h + t))^h (t/(h + t))^t/fair
  - what: inverts the ratio
    value: fair/free
  - what: uses the exponents as the arguments of the Beta function
    value: B(h, t)/fair
- template:
    id: gaussian-mean-posterior-question
    symbols:
      mu: {}
    variables:
      m0:
        value: randint(1, 6)
        means: the prior mean
      v0:
        value: choice([2, 4, 9])
        means: the prior variance
      noise:
        value: choice([3, 6, 8])
        means: the noise variance
      n:
        value: randint(3, 8)
        means: the number of observations
      xbar:
        value: randint(8, 14)
        means: the sample mean
      precision:
        value: 1/v0 + n/noise
        means: the posterior precision
      centre:
        value: (m0/v0 + n xbar/noise)/precision
        means: the posterior mean
      spread:
        value: 1/precision
        means: the posterior variance
    stem: The prior of $\mu$ is Gaussian with mean <<m0>> and variance <<v0>>. You see <<n>> independent Gaussian observations with
      mean $\mu$ and variance <<noise>>. Their average is <<xbar>>.
    parts:
      p:
        ask: What is the posterior of $\mu$?
        answer: Normal(mu | centre, spread)
  set:
    m0: 2
    v0: 4
    noise: 6
    n: 3
    xbar: 10
  errors:
  - what: treats the average as one observation
    value: Normal(mu | (m0/v0 + xbar/noise)/(1/v0 + 1/noise), 1/(1/v0 + 1/noise))
  - what: gives the precision as the variance
    value: Normal(mu | centre, precision)
  - what: ignores the prior
    value: Normal(mu | xbar, noise/n)
