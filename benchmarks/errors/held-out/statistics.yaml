# Model-labelled: the wrong answers that students are known to give, written down without sight of the generator.
- template:
    id: sample-deviation-question
    variables:
      x1:
        value: randint(1, 4)
        means: the first reading
      x2:
        value: randint(5, 7)
        means: the second reading
      x3:
        value: randint(7, 10)
        means: the third reading
      x4:
        value: randint(11, 16)
        means: the fourth reading
      data: '[x1, x2, x3, x4]'
      n: len(data)
      mean:
        value: sum(data)/n
        means: the sample mean
      squares:
        value: sum((x - mean)^2 for x in data)
        means: the sum of squared deviations
      variance:
        value: squares/(n - 1)
        means: the sample variance
    stem: A sample of readings is <<data>>.
    parts:
      p:
        ask: Find the sample standard deviation.
        answer: sqrt(variance)
        show: decimal(2)
  set:
    x1: 3
    x2: 6
    x3: 8
    x4: 15
  errors:
  - what: divides by n
    value: sqrt(squares/n)
  - what: gives the variance
    value: variance
  - what: forgets to divide
    value: sqrt(squares)
- template:
    id: interval-for-mean-question
    variables:
      mean:
        value: randint(40, 90)
        means: the sample mean
      sigma:
        value: randint(6, 15)
        means: the population standard deviation
      n:
        value: choice([16, 25, 36, 64])
        means: the sample size
      se:
        value: sigma/sqrt(n)
        means: the standard error
      margin:
        value: 1.96 se
        means: the margin of error
    stem: A sample of <<n>> from a normal population with standard deviation <<sigma>> has mean <<mean>>.
    parts:
      p:
        ask: Give the ends of a 95% confidence interval for the population mean.
        answer: '[mean - margin, mean + margin]'
        show: decimal(2)
  set:
    mean: 72
    sigma: 12
    n: 36
  errors:
  - what: uses the standard deviation as the standard error
    value: '[mean - 1.96 sigma, mean + 1.96 sigma]'
  - what: uses the one-sided critical value
    value: '[mean - 1.645 se, mean + 1.645 se]'
  - what: divides by n in place of its root
    value: '[mean - 1.96 sigma/n, mean + 1.96 sigma/n]'
- template:
    id: two-classes-mean-question
    variables:
      n1:
        value: choice([10, 15, 20])
        means: the size of the first class
      n2:
        value: choice([25, 30, 40])
        means: the size of the second class
      m1:
        value: randint(50, 64)
        means: the mean of the first class
      m2:
        value: randint(68, 85)
        means: the mean of the second class
      marks:
        value: n1 m1 + n2 m2
        means: the total of all marks
      pupils:
        value: n1 + n2
        means: the number of pupils
    stem: A class of <<n1>> has a mean mark of <<m1>>, and a class of <<n2>> has a mean mark of <<m2>>.
    parts:
      p:
        ask: Find the mean mark of all the pupils.
        answer: marks/pupils
        show: decimal(1)
  set:
    n1: 10
    n2: 30
    m1: 60
    m2: 76
  errors:
  - what: averages the two means
    value: (m1 + m2)/2
  - what: divides the sum of the means by the number of pupils
    value: (m1 + m2)/pupils
  - what: swaps the weights
    value: (n2 m1 + n1 m2)/pupils
- template:
    id: proportion-test-statistic-question
    variables:
      p0: choice([0.2, 0.3, 0.4])
      n: choice([100, 150, 200])
      k: round(n p0, 0) + randint(8, 20)
    stem: 'In a random sample of <<n>> voters, <<k>> back a plan. You test $H_0: p = <<p0>>$.'
    parts:
      p:
        ask: Find the $z$ statistic, without a continuity correction.
        answer: (k/n - p0)/sqrt(p0 (1 - p0)/n)
        show: decimal(2)
  set:
    p0: 0.3
    n: 150
    k: 60
  errors:
  - what: uses the sample proportion in the standard error
    value: (k/n - p0)/sqrt((k/n) (1 - k/n)/n)
  - what: subtracts the wrong way round
    value: (p0 - k/n)/sqrt(p0 (1 - p0)/n)
  - what: forgets the square root
    value: (k/n - p0)/(p0 (1 - p0)/n)
- template:
    id: regression-from-summaries-question
    symbols:
      x: {}
    variables:
      r:
        value: choice([0.4, 0.6, 0.8])
        means: the correlation
      sx:
        value: choice([2, 4])
        means: the standard deviation of $x$
      sy:
        value: choice([5, 8, 10])
        means: the standard deviation of $y$
      mx:
        value: randint(8, 20)
        means: the mean of $x$
      my:
        value: randint(40, 70)
        means: the mean of $y$
      slope:
        value: r sy/sx
        means: the slope
      intercept:
        value: my - slope mx
        means: the intercept
    stem: $x$ has mean <<mx>> and standard deviation <<sx>>; $y$ has mean <<my>> and standard deviation <<sy>>. Their correlation is
      <<r>>.
    parts:
      p:
        ask: Give the least-squares prediction of $y$ from $x$.
        answer: intercept + slope x
  set:
    r: 0.6
    sx: 4
    sy: 10
    mx: 12
    my: 50
  errors:
  - what: inverts the ratio of standard deviations
    value: my + (r sx/sy) (x - mx)
  - what: uses the correlation as the slope
    value: my + r (x - mx)
  - what: uses the mean of y as the intercept
    value: my + slope x
