"""The named distributions. Each is defined here alone, in the formula language itself."""

from typing import NamedTuple


class Distribution(NamedTuple):
    parameters: tuple[tuple[str, ...], ...]  # the names that each may be given by; formulas use the first
    density: str  # of the variable `x`
    valid: str  # a condition on the parameters
    support: str  # a condition on `x`, outside which the density is 0
    mean: str
    discrete: bool = False
    mirrored: str | None = None  # its parameters with the two outcomes exchanged
    latex: str | None = None  # if it is not printed by its name
    alias: str | None = None
    function: str | None = None  # what a student who types it without a variable may mean instead


DISTRIBUTIONS = {
    "Beta": Distribution(
        (("alpha", "a"), ("beta", "b")),
        "x^(alpha - 1) (1 - x)^(beta - 1) / B(alpha, beta)",
        "alpha > 0 and beta > 0",
        "0 <= x <= 1",
        "alpha/(alpha + beta)",
        mirrored="[beta, alpha]",
        function="B",
    ),
    "Bernoulli": Distribution(
        (("p", "mu", "theta"),),
        "p^x (1 - p)^(1 - x)",
        "0 <= p <= 1",
        "0 <= x <= 1",
        "p",
        discrete=True,
        mirrored="[1 - p]",
    ),
    "Binomial": Distribution(
        (("n",), ("p", "mu", "theta")),
        "binomial(n, x) p^x (1 - p)^(n - x)",
        "0 <= p <= 1 and n >= 0",
        "0 <= x <= n",
        "n p",
        discrete=True,
        mirrored="[n, 1 - p]",
        function="binomial",
    ),
    "Normal": Distribution(
        (("mean", "mu", "m"), ("variance", "var", "v")),
        "exp(-(x - mean)^2 / (2 variance)) / sqrt(2 pi variance)",
        "variance > 0",
        "true",
        "mean",
        latex=r"\mathcal{N}",
        alias="N",
    ),
    "Gamma": Distribution(
        (("shape", "alpha", "a"), ("rate", "beta", "b")),
        "rate^shape x^(shape - 1) exp(-rate x) / Gamma(shape)",
        "shape > 0 and rate > 0",
        "0 <= x",
        "shape/rate",
    ),
    "Poisson": Distribution(
        (("rate", "lambda"),), "rate^x exp(-rate) / x!", "rate > 0", "0 <= x", "rate", discrete=True
    ),
}
