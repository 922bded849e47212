# Model-labelled: the wrong answers that students are known to give, written down without sight of the generator.

- template:
    id: compound-interest
    variables:
      deposit:
        value: 500 randint(2, 10)
        means: the amount deposited
      rate:
        value: randint(3, 8)
        means: the yearly interest rate, as a percentage
      years:
        value: randint(3, 8)
        means: the number of years
      growth:
        value: 1 + rate/100
        means: the multiplier for one year
    stem: £<<deposit>> is put in an account that pays <<rate>>% compound interest a year.
    parts:
      p:
        ask: How many pounds are in the account after <<years>> years?
        answer: deposit growth^years
        show: decimal(2)
  set:
    deposit: 2000
    rate: 5
    years: 4
  errors:
    - what: uses simple interest
      value: deposit * (1 + rate years/100)
    - what: gives only the interest
      value: deposit growth^years - deposit
    - what: divides the percentage by 10, as in 0.5 for 5%
      value: deposit * (1 + rate/10)^years
    - what: multiplies by the years instead of raising to them
      value: deposit growth years

- template:
    id: parallel-resistors
    variables:
      R1: choice([2, 3, 4])
      R2: choice([6, 10, 12])
    stem: Resistors of <<R1>> ohms and <<R2>> ohms are connected in parallel.
    parts:
      p:
        ask: What is their combined resistance, in ohms?
        answer: 1/(1/R1 + 1/R2)
        show: decimal(2)
  set:
    R1: 4
    R2: 6
  errors:
    - what: forgets the last reciprocal
      value: 1/R1 + 1/R2
    - what: adds them, as in series
      value: R1 + R2
    - what: averages them
      value: (R1 + R2)/2

- template:
    id: heating-a-gas
    variables:
      volume:
        value: choice([2, 3, 6])
        means: the first volume, in litres
      cold:
        value: choice([17, 27, 37])
        means: the first temperature, in degrees Celsius
      hot:
        value: choice([77, 87, 127])
        means: the second temperature, in degrees Celsius
      T1:
        value: cold + 273
        means: the first temperature, in kelvin
      T2:
        value: hot + 273
        means: the second temperature, in kelvin
    stem: An ideal gas fills <<volume>> litres at <<cold>> °C. It is heated to <<hot>> °C at constant pressure.
      Take 0 °C as 273 K.
    parts:
      p:
        ask: What is its new volume, in litres?
        answer: volume T2/T1
        show: decimal(2)
  set:
    volume: 3
    cold: 27
    hot: 87
  errors:
    - what: leaves the temperatures in Celsius
      value: volume hot/cold
    - what: turns the ratio upside down
      value: volume T1/T2
    - what: stays in Celsius and turns the ratio upside down
      value: volume cold/hot
