# The recipes expect a prior Beta(mu | alpha, beta), N1 outcomes called `one`, N0 others, and a posterior Beta(mu | a, b).

pseudo-counts-left-out:
  title: Prior's pseudo-counts left out
  advice: Each parameter of a Beta posterior is a sum of the prior's parameter and an observed count.
  with: {alpha: 0, beta: 0}
  why: That uses the observed counts alone. The prior adds <<alpha>> and <<beta>> to them.
observed-counts-left-out:
  title: Observed counts left out
  advice: Once data are observed, add their counts to the prior's parameters before you predict.
  with: {N1: 0, N0: 0}
  why: That uses the prior alone. The data add <<N1>> and <<N0>> to its parameters.
failures-not-counted:
  title: Only one outcome counted
  advice: Every trial is data. One outcome raises the power of $\mu$, and the other that of $1 - \mu$.
  when: N1 > 0
  with: {N0: 0}
  why: That counts only the <<one>>. The other outcome came up <<plural(N0, "time")>>, which adds <<N0>> to the power of $1 - \mu$.
counts-lowered:
  title: 1 taken from the counts
  advice: The $-1$ in a Beta density's exponents goes with its parameters. A likelihood's exponents are the counts themselves.
  when: N1 > 0 and N0 > 0
  with: {N1: N1 - 1, N0: N0 - 1}
  why: The $-1$ in the exponents belongs to the Beta density. In the likelihood each outcome gives one whole factor.
kernel-integral-misread:
  title: Exponents put into the Beta function
  advice: The integral of $\mu^r (1 - \mu)^s$ from 0 to 1 is $B(r + 1, s + 1)$.
  with: {a: a - 1, b: b - 1}
  why: The kernel has the exponents <<a - 1>> and <<b - 1>>. Its integral takes one more than each, <<a>> and <<b>>.
fair-coin:
  title: Fair coin assumed
  advice: The bias is the unknown. Work it out from the prior and the data.
miscounted-orders:
  title: Orders miscounted
  advice: With $y$ of one kind among $n$ trials there are $\binom{n}{y}$ orders. The total goes on top.
order-matters:
  title: Order thought to matter
  advice: Independent trials reach the posterior through their totals alone, in any order and any batches.
bound-as-count:
  title: Bound read as an exact count
  advice: List every count that fits the report, and give each its own term in the likelihood.
bound-on-parameter:
  title: Bound on the data put on the parameter
  advice: Data make a value of the parameter less plausible. They rule it out only where the likelihood is 0.
posterior-for-evidence:
  title: Data used to predict themselves
  advice: The probability of some data comes from what was known before they were seen.
outcome-for-parameter:
  title: Outcome confused with its parameter
  advice: More data pin down the parameter, but the next outcome stays random. Check which one is asked about.
spread-misjudged:
  title: Change of variance misjudged
  advice: Write a Beta variance as $m (1 - m) / (a + b + 1)$, with $m$ the mean, and see how both parts move.
edge-behaviour:
  title: Ends of a density misread
  advice: Look at each exponent. A positive one takes the density to 0 at its end, and a negative one to infinity.
mode-out-of-range:
  title: Mode formula used out of its range
  advice: $(a - 1) / (a + b - 2)$ is a peak inside $(0, 1)$ only when both $a$ and $b$ exceed 1.
total-for-increase:
  title: Total given for the increase
  advice: Subtract what is there already from what is needed in all.
dependence-misread:
  title: Dependence between trials misread
  advice: Given the parameter, trials are independent. Without it, use the product rule with its conditions.
pull-misjudged:
  title: Pull of prior and data misjudged
  advice: The posterior mean lies between the prior mean and the observed share. Compare those two first.
order-for-count:
  title: Chance of an order given for a count
  advice: Say which event is asked about. A count is all of its orders together.
stale-prior:
  title: Last posterior not used as the prior
  advice: Each batch starts from the posterior that the batches before it left.
urn-for-update:
  title: Updating taken for emptying an urn
  advice: An observed outcome adds 1 to its parameter and to the total. Nothing is used up.
