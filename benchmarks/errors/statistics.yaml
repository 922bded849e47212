# Model-labelled: the wrong answers that students are known to give, written down without sight of the generator.

- template:
    id: sample-variance
    variables:
      data:
        value: choices([2, 3, 5, 6, 8, 9, 11, 14], 5)
        means: the observations
      n:
        value: len(data)
        means: the sample size
      mean:
        value: sum(data)/n
        means: the sample mean
      squares:
        value: sum((y - mean)^2 for y in data)
        means: the sum of squared deviations from the mean
    stem: A random sample gives the values <<data>>.
    parts:
      p:
        ask: What is the sample variance $s^2$, the unbiased estimate of the population variance?
        answer: squares/(n - 1)
        show: decimal(2)
  set:
    data: [2, 5, 8, 9, 11]
  errors:
    - what: divides by n
      value: squares/n
    - what: gives the standard deviation
      value: sqrt(squares/(n - 1))
    - what: does not divide
      value: squares
    - what: does not square the deviations
      value: sum(abs(y - mean) for y in data)/(n - 1)

- template:
    id: z-for-a-sample-mean
    variables:
      mu:
        value: choice([250, 400, 500])
        means: the claimed mean
      sigma:
        value: choice([8, 12, 20])
        means: the population standard deviation
      n:
        value: choice([16, 25, 36])
        means: the sample size
      short: randint(3, 7)
      xbar:
        value: mu - short
        means: the sample mean
      se:
        value: sigma/sqrt(n)
        means: the standard error of the mean
    stem: Packets are said to weigh <<mu>> g on average, with standard deviation <<sigma>> g. A random sample of
      <<n>> has mean <<xbar>> g.
    parts:
      p:
        ask: What is the $z$ statistic for testing the claimed mean?
        answer: (xbar - mu)/se
        show: decimal(2)
  set:
    mu: 500
    sigma: 12
    n: 36
    short: 5
  errors:
    - what: divides by the standard deviation, not the standard error
      value: (xbar - mu)/sigma
    - what: subtracts the wrong way round
      value: (mu - xbar)/se
    - what: divides the standard deviation by n, not its root
      value: (xbar - mu)/(sigma/n)

- template:
    id: confidence-interval-for-mean
    variables:
      xbar:
        value: randint(40, 80)
        means: the sample mean
      sigma:
        value: choice([6, 8, 15])
        means: the population standard deviation
      n:
        value: choice([16, 25, 100])
        means: the sample size
      se:
        value: sigma/sqrt(n)
        means: the standard error of the mean
      margin:
        value: 1.96 se
        means: the margin of error
        because: 95% of a normal distribution lies within 1.96 standard deviations of its mean.
    stem: Journey times are normal with standard deviation <<sigma>> minutes. A random sample of <<n>> has mean
      <<xbar>> minutes.
    parts:
      p:
        ask: What are the lower and upper bounds of the 95% confidence interval for the mean?
        answer: '[xbar - margin, xbar + margin]'
        show: decimal(2)
  set:
    xbar: 62
    sigma: 8
    n: 25
  errors:
    - what: uses the standard deviation, not the standard error
      value: '[xbar - 1.96 sigma, xbar + 1.96 sigma]'
    - what: uses the one-tailed value 1.645
      value: '[xbar - 1.645 se, xbar + 1.645 se]'
    - what: divides by n, not its root
      value: '[xbar - 1.96 sigma/n, xbar + 1.96 sigma/n]'
    - what: leaves out the critical value
      value: '[xbar - se, xbar + se]'

- template:
    id: spread-of-a-difference
    variables:
      sx: randint(7, 12)
      sy: randint(2, 6)
    stem: $X$ and $Y$ are independent, with standard deviations <<sx>> and <<sy>>.
    parts:
      p:
        ask: What is the standard deviation of $X - Y$?
        answer: sqrt(sx^2 + sy^2)
        show: decimal(2)
  set:
    sx: 8
    sy: 5
  errors:
    - what: subtracts the standard deviations
      value: sx - sy
    - what: subtracts the variances
      value: sqrt(sx^2 - sy^2)
    - what: adds the standard deviations
      value: sx + sy
    - what: gives the variance
      value: sx^2 + sy^2

- template:
    id: mean-of-two-classes
    variables:
      n1:
        value: choice([10, 12, 15])
        means: the size of the first class
      n2:
        value: choice([20, 25, 30])
        means: the size of the second class
      m1:
        value: randint(50, 62)
        means: the mean mark of the first class
      m2:
        value: randint(68, 80)
        means: the mean mark of the second class
      marks:
        value: n1 m1 + n2 m2
        means: the total of all the marks
      pupils:
        value: n1 + n2
        means: the number of pupils in all
    stem: A class of <<n1>> has a mean mark of <<m1>>. Another class, of <<n2>>, has a mean mark of <<m2>>.
    parts:
      p:
        ask: What is the mean mark of all the pupils together?
        answer: marks/pupils
        show: decimal(1)
  set:
    n1: 10
    n2: 30
    m1: 56
    m2: 72
  errors:
    - what: averages the two means
      value: (m1 + m2)/2
    - what: divides the sum of the means by the number of pupils
      value: (m1 + m2)/(n1 + n2)
    - what: divides the total by the number of classes
      value: (n1 m1 + n2 m2)/2

- template:
    id: variance-of-linear-function
    variables:
      variance: randint(3, 9)
      a: randint(2, 5)
      b: randint(2, 9)
    stem: A random variable $X$ has variance <<variance>>.
    parts:
      p:
        ask: What is the variance of $<<a>>X + <<b>>$?
        answer: a^2 variance
  set:
    variance: 5
    a: 3
    b: 4
  errors:
    - what: transforms the variance like a mean
      value: a variance + b
    - what: does not square the multiplier
      value: a variance
    - what: adds the constant
      value: a^2 variance + b

- template:
    id: standard-error-of-proportion
    variables:
      n:
        value: choice([100, 200, 400])
        means: the number of people asked
      'yes':
        value: randint(25, 45)
        means: the number who said yes
      share:
        value: yes/n
        means: the sample proportion
      variance:
        value: share * (1 - share)/n
        means: the estimated variance of the sample proportion
    stem: In a random sample of <<n>> voters, <<yes>> say that they will vote by post.
    parts:
      p:
        ask: What is the standard error of the sample proportion?
        answer: sqrt(variance)
        show: significant(3)
  set:
    n: 200
    'yes': 44
  errors:
    - what: forgets the square root
      value: share * (1 - share)/n
    - what: leaves n outside the root
      value: sqrt(share * (1 - share))/n
    - what: gives the standard deviation of the count
      value: sqrt(n share * (1 - share))
    - what: divides by the number who said yes
      value: sqrt(share * (1 - share)/yes)

- template:
    id: median-of-unsorted-list
    variables:
      data: shuffle([3, 4, 4, 7, 9, 12, 15, 26])
      ordered: sorted(data)
    stem: Eight patients waited <<data>> minutes.
    parts:
      p:
        ask: What is the median wait, in minutes?
        answer: (ordered[3] + ordered[4])/2
  set:
    data: [12, 4, 7, 26, 3, 15, 4, 9]
  errors:
    - what: takes the middle without sorting
      value: (data[3] + data[4])/2
    - what: gives the mean
      value: sum(data)/8
    - what: takes the fourth of the eight values
      value: ordered[3]
    - what: gives the position of the median
      value: (len(data) + 1)/2
