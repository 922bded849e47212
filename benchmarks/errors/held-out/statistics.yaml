# Model-labelled: the wrong answers that students are known to give, written down without sight of the generator.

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
