# Model-labelled: the wrong answers that students are known to give, written down without sight of the generator.

- template:
    id: beta-posterior
    symbols:
      theta:
        above: 0
        below: 1
    variables:
      a:
        value: randint(2, 5)
        means: the prior's first parameter
      b:
        value: randint(2, 6)
        means: the prior's second parameter
      n:
        value: randint(10, 16)
        means: the number of seeds sown
      k:
        value: randint(6, 9)
        means: the number of seeds that sprouted
      failures:
        value: n - k
        means: the number of seeds that did not sprout
    stem: Seeds sprout independently with probability $\theta$, whose prior is $<<Beta(theta | a, b)>>$. Of <<n>>
      seeds sown, <<k>> sprout.
    parts:
      p:
        ask: What is the posterior density of $\theta$?
        answer: Beta(theta | a + k, b + failures)
  set:
    a: 3
    b: 2
    n: 12
    k: 8
  errors:
    - what: adds all the trials to the second parameter
      value: Beta(theta | a + k, b + n)
    - what: reads the kernel's exponents as the parameters
      value: Beta(theta | a + k - 1, b + n - k - 1)
    - what: exchanges successes and failures
      value: Beta(theta | a + n - k, b + k)
    - what: ignores the prior
      value: Beta(theta | k, n - k)

- template:
    id: gaussian-posterior-mean
    variables:
      m0:
        value: randint(8, 12)
        means: the prior mean
      v0:
        value: choice([2, 4, 5])
        means: the prior variance
      noise:
        value: choice([9, 16, 25])
        means: the variance of one measurement
      n:
        value: randint(3, 8)
        means: the number of measurements
      xbar:
        value: randint(14, 20)
        means: the mean of the measurements
      precision:
        value: 1/v0 + n/noise
        means: the posterior precision
        because: The precisions of the prior and of the data add.
      weighted:
        value: m0/v0 + n xbar/noise
        means: the precision-weighted sum of the two means
    stem: An unknown $\mu$ has a Gaussian prior with mean <<m0>> and variance <<v0>>. You take <<n>> independent
      Gaussian measurements of it, each with variance <<noise>>. Their mean is <<xbar>>.
    parts:
      p:
        ask: What is the posterior mean of $\mu$?
        answer: weighted/precision
        show: decimal(2)
  set:
    m0: 10
    v0: 4
    noise: 9
    n: 6
    xbar: 16
  errors:
    - what: treats the sample mean as one measurement
      value: (m0/v0 + xbar/noise)/(1/v0 + 1/noise)
    - what: weights each mean by its own variance
      value: (m0 v0 + xbar noise/n)/(v0 + noise/n)
    - what: averages the prior mean and the sample mean
      value: (m0 + xbar)/2
    - what: gives the sample mean
      value: xbar

- template:
    id: likelihood-of-a-sequence
    symbols:
      theta:
        above: 0
        below: 1
    variables:
      ones: randint(4, 7)
      zeros: randint(2, 3)
    stem: Independent Bernoulli trials each succeed with probability $\theta$. You see <<ones>> successes followed
      by <<zeros>> failures.
    parts:
      p:
        ask: What is the probability of exactly this sequence, as a function of $\theta$?
        answer: theta^ones (1 - theta)^zeros
  set:
    ones: 5
    zeros: 3
  errors:
    - what: includes the binomial coefficient
      value: binomial(ones + zeros, ones) theta^ones (1 - theta)^zeros
    - what: leaves out the failures
      value: theta^ones
    - what: adds the trials' probabilities
      value: ones theta + zeros * (1 - theta)
    - what: lowers the exponents by one, as in a Beta density
      value: theta^(ones - 1) (1 - theta)^(zeros - 1)

- template:
    id: poisson-rate-posterior
    symbols:
      r:
        above: 0
    variables:
      a:
        value: randint(2, 5)
        means: the prior shape
      b:
        value: randint(1, 3)
        means: the prior rate
      days:
        value: randint(4, 7)
        means: the number of days observed
      calls:
        value: randint(15, 35)
        means: the total number of calls
      shape:
        value: a + calls
        means: the posterior shape
      rate:
        value: b + days
        means: the posterior rate
    stem: Daily calls to a helpline are Poisson with mean $r$. The prior for $r$ is Gamma with shape <<a>> and rate
      <<b>>. In <<days>> days there are <<calls>> calls.
    parts:
      p:
        ask: What is the posterior density of $r$?
        answer: Gamma(r | shape, rate)
  set:
    a: 3
    b: 2
    days: 5
    calls: 20
  errors:
    - what: adds the days to the shape and the calls to the rate
      value: Gamma(r | a + days, b + calls)
    - what: treats the total as one observation
      value: Gamma(r | a + calls, b + 1)
    - what: adds the mean count, not the total
      value: Gamma(r | a + calls/days, b + days)
    - what: reads the kernel's exponent as the shape
      value: Gamma(r | a + calls - 1, b + days)
