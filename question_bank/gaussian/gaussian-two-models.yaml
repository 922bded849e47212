id: gaussian-two-models
title: Averaging two Gaussian models
topic: gaussian
order: 2

symbols:
  theta:
  x:

variables:
  # The reading lies k standard deviations from each model's mean, so the exponentials cancel in Bayes' rule.
  design: choice([[3, 1], [3, 2], [4, 1], [4, 3], [5, 1], [5, 4]])
  sd1: design[0]
  sd2: choice([2, 3, 4, 6])
  k: choice([-2, -1, 1, 2])
  a: randint(-2, 4)
  v0: sd1 design[1]
  r: sd1^2 - v0
  y: a + k sd1
  b: y + choice([-1, 1]) k sd2
  w: sd2^2
  p1: choice([1/3, 2/3, 1/4, 3/4])
  p2: 1 - p1
  K: v0/(v0 + r)
  m: a + K (y - a)
  v: v0 r/(v0 + r)
  total: v0 + r
  factor: sd2/sd1
  q: p1 factor/(p1 factor + p2)
require:
  - sd1 != sd2
  - b != a and b != m and q != 1/2

stem: |
  Two models describe a gauge's readings, with $p(M_1) = <<p1>>$ and $p(M_2) = <<p2>>$. The second parameter of a
  Gaussian is its variance.

  - $M_1$: given $\theta$, readings are independent $<<Normal(x | theta, r)>>$, with the prior $<<Normal(theta | a, v0)>>$.
  - $M_2$: readings are independent $<<Normal(x | b, w)>>$.

  The first reading is $x_1 = <<y>>$.

parts:
  posterior:
    ask: What is the posterior $p(\theta \mid x_1, M_1)$?
    answer: Normal(theta | m, v)
    verify: normalize(Normal(y | theta, r) Normal(theta | a, v0), theta)
    distractors:
      - mistake: swapped-weights
        with:
          K: 1 - K
        why: The reading has the weight $<<K>>$, its share of the precision. This gives that weight to the prior mean.
      - mistake: equal-weights
        with:
          K: 1/2
        why: The mean is halfway only for equal variances. Here the <<if(v0 < r, "prior", "reading")>> is more precise.
      - mistake: mean-not-updated
        with:
          m: a
        why: The mean does not stay at $<<a>>$. It moves towards the reading, $<<y>>$.
      - mistake: variance-not-updated
        with:
          v: v0
        why: <<v0>> is the prior's variance. The reading makes it smaller.
      - mistake: variances-for-precisions
        with:
          v: v0 + r
        why: This adds the variances <<v0>> and <<r>>. In an update it is the precisions that add.
      - mistake: precision-for-variance
        with:
          v: 1/v
        why: $<<1/v>>$ is the posterior precision. The variance is one over that.
    hints:
      - Add the precisions of the prior and the reading, and use them as weights for the mean.
    solution: |
      1. Precisions add: $<<steps(1/v0 + 1/r)>> = <<1/v>>$, so the variance is <<v>>.
      2. Weight the prior mean and the reading by their precisions: $<<steps(v (a/v0 + y/r))>> = <<m>>$.
      3. So $p(\theta \mid x_1, M_1) = <<answer>>$.

  evidence:
    ask: What is the evidence $p(x_1 \mid M_1)$?
    answer: exp(-(y - a)^2/(2 total))/sqrt(2 pi total)
    verify: integrate(Normal(y | theta, r) Normal(theta | a, v0), theta, -oo, oo)
    distractors:
      - mistake: plug-in
        with:
          total: r
        why: That is the likelihood at $\theta = <<a>>$. Integrating over $\theta$ adds its variance, <<v0>>, to the noise's.
      - mistake: noise-left-out
        with:
          total: v0
        why: That is the prior density of $\theta$ at $<<y>>$. A reading also has noise of variance <<r>>.
      - mistake: sd-for-variance
        with:
          total: sd1
        why: <<sd1>> is the standard deviation of a reading. The formula takes its variance, <<total>>.
      - mistake: gaussian-exponent
        value: exp(-(y - a)^2/total)/sqrt(2 pi total)
        why: The squared distance, <<(y - a)^2>>, is divided by twice the variance, <<2 total>>.
      - mistake: gaussian-constant
        value: exp(-(y - a)^2/(2 total))/sqrt(2 pi)
        why: The variance, <<total>>, belongs under the root as well.
      - mistake: dropped-factor
        value: exp(-(y - a)^2/(2 total))/steps(sqrt(value(2 total)))  # one root, as in the key
        alone: true
        why: The constant is $1/\sqrt{2 \pi v}$, and this leaves out $\pi$.
      - mistake: posterior-for-evidence
        value: exp(-(y - m)^2/(2 (v + r)))/sqrt(2 pi (v + r))
        alone: true
        why: This averages over the posterior, which has used $x_1$ already. The evidence averages over the prior.
      - mistake: mean-left-out
        value: exp(-y^2/(2 total))/sqrt(2 pi total)
        why: The distance is measured from the prior mean, $<<a>>$, and not from 0.
    hints:
      - Under $M_1$ a reading is $\theta$ plus independent noise. Find its density, then put in $<<y>>$.
    solution: |
      1. Under $M_1$ a reading is $\theta$ plus independent noise, so it has mean $<<a>>$ and variance
         $<<v0>> + <<r>> = <<total>>$.
      2. The reading lies at a distance of <<abs(y - a)>> from that mean, so
         $$p(x_1 \mid M_1) = <<Normal(y | a, total)>> = <<answer>>$$

  average:
    ask: Before any reading is taken, what is the density $p(x)$ of the first one, averaged over both models?
    answer: p1 Normal(x | a, total) + p2 Normal(x | b, w)
    verify: integrate((p1 Normal(x | theta, r) + p2 Normal(x | b, w)) Normal(theta | a, v0), theta, -oo, oo)
    distractors:
      - mistake: swapped-weights
        with:
          p1: p2
        why: $M_1$ has the probability $<<p1>>$, so that is the weight of the term with mean $<<a>>$.
      - mistake: equal-weights
        with:
          p1: 1/2
        why: The models are not equally probable. Their weights are $<<p1>>$ and $<<p2>>$.
      - mistake: plug-in
        with:
          total: r
        why: That treats $\theta$ as known in $M_1$. Its prior variance, <<v0>>, adds to that of the noise.
      - mistake: noise-left-out
        with:
          total: v0
        why: The variance <<v0>> is that of $\theta$ alone. A reading under $M_1$ also has noise of variance <<r>>.
      - mistake: mixture-as-gaussian
        value: Normal(x | p1 a + p2 b, p1 total + p2 w)
        alone: true
        why: This averages the parameters. It is the densities that are averaged, and the result is not one Gaussian.
      - mistake: ignored-prior
        value: Normal(x | a, total) + Normal(x | b, w)
        why: Each term needs the probability of its model. Without those the sum integrates to 2.
    hints:
      - Use the sum rule, $p(x) = p(M_1) \, p(x \mid M_1) + p(M_2) \, p(x \mid M_2)$.
    solution: |
      1. Under $M_1$ a reading is $\theta$ plus independent noise, so the variances add:
         $p(x \mid M_1) = <<Normal(x | a, total)>>$.
      2. $M_2$ has no unknown, so $p(x \mid M_2) = <<Normal(x | b, w)>>$.
      3. Weight each density by the probability of its model:
         $$p(x) = <<answer>>$$

  model-posterior:
    points: 2
    ask: What is the posterior probability $p(M_1 \mid x_1)$?
    answer: q
    verify: 1/(1 + p2 Normal(y | b, w)/(p1 integrate(Normal(y | theta, r) Normal(theta | a, v0), theta, -oo, oo)))
    range:
      above: 0
      below: 1
    distractors:
      - mistake: complement
        value: 1 - answer
        why: That is the posterior probability of $M_2$.
      - mistake: ignored-prior
        with:
          p1: 1/2
        why: That compares the evidences alone. They must be weighted by $<<p1>>$ and $<<p2>>$.
      - mistake: gaussian-constant
        with:
          factor: 1
        alone: true
        why: That is the prior. The two exponentials are equal, but the constants in front of them are not.
      - mistake: sd-for-variance
        with:
          factor: factor^2
        why: A Gaussian's constant has the root of the variance, so the evidences are in the ratio $<<factor>>$, not $<<factor^2>>$.
      - mistake: inverted-ratio
        with:
          factor: 1/factor
        why: The standard deviation divides the density, so the narrower model, $M_<<if(sd1 < sd2, 1, 2)>>$, has the higher evidence here.
      - mistake: odds-for-probability
        value: answer/(1 - answer)
        alone: true
        why: Those are the posterior odds on $M_1$. Divide by one plus the odds to get a probability.
      - mistake: swapped-weights
        with:
          p1: p2
        why: The prior probability of $M_1$ is $<<p1>>$, not $<<p2>>$.
    hints:
      - Write out both evidences. How many standard deviations is $x_1$ from each model's mean?
    solution: |
      1. Under $M_1$ a reading has variance $<<v0>> + <<r>> = <<total>>$. The evidences are $<<Normal(y | a, total)>>$
         and $<<Normal(y | b, w)>>$.
      2. Both have the factor $<<exp(-k^2/2)/sqrt(2 pi)>>$, which cancels. What remains is one over each standard
         deviation, $<<1/sd1>>$ and $<<1/sd2>>$.
      3. Multiply by the priors and normalise:
         $$p(M_1 \mid x_1) = \frac{<<p1/sd1>>}{<<p1/sd1>> + <<p2/sd2>>} = <<answer>>$$

  next-mean:
    points: 2
    ask: Averaged over both models, what is the expected value of the second reading, given $x_1$?
    answer: q m + (1 - q) b
    verify: |
      (p1 integrate(theta Normal(y | theta, r) Normal(theta | a, v0), theta, -oo, oo) + p2 b Normal(y | b, w))
      / (p1 integrate(Normal(y | theta, r) Normal(theta | a, v0), theta, -oo, oo) + p2 Normal(y | b, w))
    distractors:
      - mistake: prior-model-weights
        with:
          q: p1
        why: These are the prior weights. The reading has changed the probability of $M_1$ to $<<q>>$.
      - mistake: mean-not-updated
        with:
          m: a
        why: The reading also changes the prediction within $M_1$, from $<<a>>$ to $<<m>>$.
      - mistake: swapped-weights
        with:
          q: 1 - q
        why: The weight $<<q>>$ goes with $M_1$, which predicts $<<m>>$.
      - mistake: equal-weights
        with:
          q: 1/2
        why: That is the plain average of the predictions. Their weights are $<<q>>$ and $<<1 - q>>$.
      - mistake: ignored-prior
        with:
          m: y
        why: This lets $M_1$ predict the first reading again. Its prior pulls that prediction to $<<m>>$.
      - mistake: dropped-term
        value: q m
        alone: true
        why: That is the term for $M_1$ alone. $M_2$ adds $<<steps((1 - q) b)>>$.
      - mistake: best-model-only
        value: if(q > 1/2, m, b)
        alone: true
        why: That is the prediction of the more probable model alone. The other still has the weight $<<min(q, 1 - q)>>$.
    hints:
      - The reading changes both the probabilities of the models and what $M_1$ predicts.
      - In the ratio of the two evidences, the exponentials cancel.
    solution: |
      1. The evidences are $<<Normal(y | a, total)>>$ and $<<Normal(y | b, w)>>$. Their exponentials are equal, so they
         are in the ratio $<<1/sd1>>$ to $<<1/sd2>>$. With the priors, $p(M_1 \mid x_1) = <<q>>$.
      2. $M_1$ predicts the posterior mean of $\theta$, which is $<<steps(v (a/v0 + y/r))>> = <<m>>$.
         $M_2$ has nothing to learn, and predicts $<<b>>$.
      3. The average is $<<q>> \cdot <<m>> + <<1 - q>> \cdot <<b>> = <<answer>>$.
