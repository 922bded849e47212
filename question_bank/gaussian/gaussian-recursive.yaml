id: gaussian-recursive
title: Updating one reading at a time
topic: gaussian
order: 3

symbols:
  theta:
  v:
    above: 0
  r:
    above: 0

variables:
  quantity: choice(["the offset of a clock", "the bias of a scale", "the error of a compass", "the tilt of a mast"])
  # The prior is worth n0 readings.
  n0: choice([1/3, 1/2, 2, 3, 4])
  unit: randint(2, 4)
  v0: unit max(1, 1/n0)
  noise: v0 n0
  m0: randint(-2, 5)
  K1: v0/(v0 + noise)
  x1: m0 + choice([-2, -1, 1, 2]) (v0 + noise)/unit
  m1: m0 + K1 (x1 - m0)
  K2: K1/(1 + K1)
  x2: m1 + choice([-1, 1]) randint(2, 6)
  shrink: 1 + randint(2, 6) max(1, 1/n0)
  target: v0/shrink
  K: v/(v + r)
  written_with: choice(["v", "r"])

stem: |
  Let $\theta$ be <<quantity>>, which does not change. Its Gaussian prior has mean $m_0 = <<m0>>$ and variance $v_0 = <<v0>>$.
  Readings are $x_n = \theta + \epsilon_n$, with independent Gaussian noise of mean 0 and variance <<noise>>.
  After $n$ readings the posterior has mean $m_n$ and variance $v_n$. The gain $K_n$ is defined by
  $m_n = m_{n-1} + K_n (x_n - m_{n-1})$.

parts:
  gain:
    ask: What is the first gain, $K_1$?
    answer: K1
    verify: integrate(theta normalize(Normal(m0 + 1 | theta, noise) Normal(theta | m0, v0), theta), theta, -oo, oo) - m0
    distractors:
      - mistake: swapped-weights
        value: 1 - answer
        why: That is the weight left on the old mean. Noisier readings must make the gain smaller.
      - mistake: sd-for-variance
        with:
          K1: v0^2/(v0^2 + noise^2)
        why: <<v0>> and <<noise>> are variances already, so they are not squared.
      - mistake: dropped-term
        value: v0/noise
        alone: true
        why: The denominator is the whole variance of the reading, $<<v0>> + <<noise>>$.
      - mistake: equal-weights
        value: 1/2
        alone: true
        why: The mean moves halfway only when the prior and the noise have the same variance.
      - mistake: off-by-one
        with:
          K1: K2
        why: That uses the variance after the first reading, so it is $K_2$. The first gain uses $v_0$.
      - mistake: ignored-prior
        value: 1
        alone: true
        why: A gain of 1 replaces the mean by the reading, as if the prior said nothing.
      - mistake: inverted-ratio
        value: 1/answer
        alone: true
        why: The ratio is upside down. A gain above 1 would move the mean past the reading.
      - mistake: dropped-factor
        value: 1/(v0 + noise)
        alone: true
        why: That is the precision of the predicted reading. The gain is that times $v_0 = <<v0>>$.
    hints:
      - The gain is the reading's share of the total precision.
    solution: |
      1. The new mean weights the old mean by its precision, $<<1/v0>>$, and the reading by $<<1/noise>>$.
      2. The gain is the reading's share of the two, which simplifies to
         $$K_1 = <<steps(v0/(v0 + noise))>> = <<answer>>$$

  variance-rule:
    ask: |
      In general, a reading with noise variance $r$ updates a belief of variance $v$, with the gain $K$.
      What is the new variance?
    answer: if(written_with == "v", (1 - K) v, K r)
    verify: integrate(theta^2 normalize(Normal(0 | theta, r) Normal(theta | 0, v), theta), theta, -oo, oo)
    show: letters
    typed: false
    distractors:
      - mistake: swapped-weights
        value: K v
        why: $K v$ is the amount by which the variance falls, and not what remains.
      - mistake: swapped-weights
        value: (1 - K) r
        why: The weight $1 - K$ goes with the old belief, and $K$ with the reading.
      - mistake: sign-error
        value: (1 + K) v
        why: That is more than $v$. A reading always lowers the variance.
      - mistake: noise-left-out
        value: (1 - K)^2 v
        why: That is only the old belief's share of the error. The reading's noise adds $K^2 r$.
      - mistake: dropped-term
        value: K^2 r
        why: That is only the noise's share of the error. The old belief adds $(1 - K)^2 v$.
      - mistake: variances-for-precisions
        value: v + K r
        why: That is more than $v$. A reading adds to the precision, so it lowers the variance.
      - mistake: variances-for-precisions
        value: (1 - K) v + K r
        why: Variances are not averaged as the means are. This is twice the new variance.
      - mistake: inverted-ratio
        value: r/K
        why: That is more than $r$. The new variance is below both $v$ and $r$.
      - mistake: dropped-factor
        value: v - K
        why: The variance falls by the fraction $K$ of itself, which is $K v$.
    hints:
      - Add the precisions, invert, and compare the result with the gain.
    solution: |
      1. Precisions add, so the new variance is $<<steps(1/(1/v + 1/r))>> = <<v r/(v + r)>>$.
      2. The gain is $K = <<K>>$, and $1 - K = <<r/(v + r)>>$.
      3. So the new variance is $(1 - K) v$, which equals $K r$.

  two-steps:
    points: 2
    ask: The readings are $x_1 = <<x1>>$ and $x_2 = <<x2>>$. What is $m_2$?
    answer: m1 + K2 (x2 - m1)
    verify: integrate(theta normalize(Normal(x1 | theta, noise) Normal(x2 | theta, noise) Normal(theta | m0, v0), theta), theta, -oo, oo)
    distractors:
      - mistake: stale-gain
        value: m1 + K1 (x2 - m1)
        why: This uses $K_1 = <<K1>>$ twice. The first reading lowers the variance, so $K_2 = <<K2>>$.
      - mistake: mean-not-updated
        value: m0 + K2 (x2 - m0)
        why: The second step starts from $m_1 = <<m1>>$, and not from the prior mean.
      - mistake: ignored-prior
        value: (x1 + x2)/2
        why: That is the mean of the readings alone. The prior mean, <<m0>>, still has weight.
      - mistake: swapped-weights
        value: m1 + (1 - K2) (x2 - m1)
        why: In the second step the reading has the weight $<<K2>>$, and the old mean has $<<1 - K2>>$.
      - mistake: off-by-one
        value: m1
        why: That is $m_1$. The second reading has still to be used.
      - mistake: equal-weights
        value: (m1 + x2)/2
        why: This moves halfway from $m_1 = <<m1>>$ to the second reading. The gain is only $<<K2>>$.
      - mistake: sample-as-one-reading
        value: m0 + K1 ((x1 + x2)/2 - m0)
        why: This treats the mean of the two readings as one reading. That mean has only half the noise variance.
    hints:
      - The posterior after $x_1$ is the prior for $x_2$. Recompute the gain from its variance.
    solution: |
      1. $K_1 = <<steps(v0/(v0 + noise))>> = <<K1>>$, so $m_1 = <<steps(m0 + K1 (x1 - m0))>> = <<m1>>$.
      2. $v_1 = (1 - K_1) v_0 = <<K1 noise>>$, so $K_2 = v_1/(v_1 + <<noise>>) = <<K2>>$.
      3. $m_2 = <<steps(m1 + K2 (x2 - m1))>> = <<answer>>$.

  readings-needed:
    ask: What is the smallest number $n$ of readings for which $v_n \le <<target>>$?
    answer: noise (1/target - 1/v0)
    verify: count([v0 noise/(noise + n v0) > target for n in range(0, 60)], true)
    range:
      above: 0
    distractors:
      - mistake: ignored-prior
        when: n0 > 1
        value: noise/target
        why: The prior already supplies a precision of $<<1/v0>>$, so the readings need only add the rest.
      - mistake: sign-error
        when: n0 > 1
        value: noise (1/target + 1/v0)
        why: The prior's precision is subtracted from the precision wanted, and not added to it.
      - mistake: off-by-one
        value: answer + 1
        alone: true
        why: After <<plural(answer, "reading")>> the variance is exactly $<<target>>$, which is enough.
      - mistake: off-by-one
        value: answer - 1
        alone: true
        why: After <<plural(answer - 1, "reading")>> the variance is $<<1/(1/v0 + (answer - 1)/noise)>>$, still too large.
      - mistake: dropped-factor
        value: shrink - 1
        why: That would do if each reading were as precise as the prior. Each adds $<<1/noise>>$ to the precision, not $<<1/v0>>$.
      - mistake: sd-for-variance
        value: n0^2 (shrink - 1)
        when: round(n0^2 (shrink - 1)) == n0^2 (shrink - 1)
        why: This squares the ratio of <<noise>> to <<v0>>. Both are variances already.
      - mistake: inverted-ratio
        value: (shrink - 1)/n0
        when: round((shrink - 1)/n0) == (shrink - 1)/n0
        why: This exchanges the prior variance, <<v0>>, and the noise variance, <<noise>>. Noisier readings must mean more of them.
      - mistake: limit-misjudged
        value: shrink
        why: The variance is not $v_0/n$. The precision starts at $<<1/v0>>$ and grows by $<<1/noise>>$ with each reading.
    hints:
      - Work with precisions. How much does each reading add?
    solution: |
      1. After $n$ readings the precision is $<<1/v0>> + \frac{n}{<<noise>>}$, whatever their values.
      2. It must reach $<<1/target>>$, so $n \ge <<noise>> \cdot \left(<<1/target>> - <<1/v0>>\right) = <<answer>>$.

  long-run:
    ask: Which statement is true as the number $n$ of readings grows without limit?
    statements:
      - text: The gain $K_n$ tends to 0.
        holds: true
        why: $K_n = v_{n-1}/(v_{n-1} + <<noise>>)$, and the variance tends to 0.
      - text: The posterior variance $v_n$ tends to 0.
        holds: true
        why: The precision grows by $<<1/noise>>$ with every reading, without limit.
      - text: The variance of the next reading, given the earlier ones, tends to <<noise>>.
        holds: true
        why: It is $v_n + <<noise>>$. The doubt about $\theta$ vanishes, but the noise stays.
      - text: The gap between $m_n$ and the mean of the readings tends to 0.
        holds: true
        why: The prior mean has the weight $v_n/v_0$, which tends to 0. The rest is on the mean of the readings.
      - text: The product $n v_n$ tends to <<noise>>.
        holds: true
        why: The precision is $<<1/v0>> + n/<<noise>>$, and its first term becomes negligible.
      - text: The weight of the prior mean in $m_n$ tends to 0.
        holds: true
        why: It is the prior's share of the precision, and the total precision grows without limit.
      - text: The rise in precision from one more reading stays at $<<1/noise>>$.
        holds: true
        why: Every reading adds its own precision, whatever came before.
      - text: The ratio $v_n/v_{n-1}$ tends to 1.
        holds: true
        why: It is $1 - K_n$, and the gain tends to 0.
      - text: The rise in precision from one more reading tends to 0.
        holds: false
        mistake: limit-misjudged
        why: Every reading adds $<<1/noise>>$. It is the fall in variance that tends to 0.
      - text: The ratio $v_n/v_{n-1}$ tends to 0.
        holds: false
        mistake: limit-misjudged
        why: It is $1 - K_n$, which tends to 1. The variance shrinks ever more slowly.
      - text: The gain $K_n$ tends to 1.
        holds: false
        mistake: swapped-weights
        why: It is the weight on the old mean, $1 - K_n$, that tends to 1. One more reading matters less and less.
      - text: The gain $K_n$ stays at $<<K1>>$.
        holds: false
        mistake: stale-gain
        why: That is only the first gain. The variance shrinks, and the gain with it.
      - text: The posterior variance $v_n$ tends to <<noise>>.
        holds: false
        mistake: spare-noise
        why: That is the limit for the next reading. The noise averages out, so the variance of $\theta$ tends to 0.
      - text: The variance of the next reading, given the earlier ones, tends to 0.
        holds: false
        mistake: noise-left-out
        why: Even with $\theta$ known, a reading has noise of variance <<noise>>.
      - text: The variance of the next reading, given the earlier ones, stays at <<v0 + noise>>.
        holds: false
        mistake: variance-not-updated
        why: That is the variance of the first reading. The part that comes from $\theta$ shrinks to 0.
      - text: The gap between $m_n$ and the latest reading tends to 0.
        holds: false
        mistake: limit-misjudged
        why: The mean settles near $\theta$, while the readings keep scattering with variance <<noise>>.
      - text: The product $n v_n$ tends to <<v0>>.
        holds: false
        mistake: limit-misjudged
        why: In the long run the noise sets the variance, and not the prior. The limit is <<noise>>.
      - text: The weight of the prior mean in $m_n$ tends to $<<1 - K1>>$.
        holds: false
        mistake: sample-as-one-reading
        why: That is its weight after one reading. Each further reading lowers it, towards 0.
      - text: The posterior precision $1/v_n$ tends to 0.
        holds: false
        mistake: precision-for-variance
        why: The variance tends to 0. The precision grows by $<<1/noise>>$ with every reading.
    hints:
      - Write down the precision after $n$ readings, and derive the rest from it.
    solution: |
      1. Each reading adds $<<1/noise>>$, so the precision is $<<1/v0>> + n/<<noise>>$. Then $v_n$ tends to 0,
         $n v_n$ to <<noise>> and $v_n/v_{n-1}$ to 1.
      2. The gain $v_{n-1}/(v_{n-1} + <<noise>>)$ tends to 0, and so does the prior mean's weight, $v_n/v_0$. So $m_n$
         approaches the mean of the readings.
      3. The next reading has the variance $v_n + <<noise>>$, which tends to <<noise>>.
