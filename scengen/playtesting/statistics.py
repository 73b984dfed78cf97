"""Telling a difference from noise."""

import numpy as np
from scipy.stats import binomtest, fisher_exact

SIGNIFICANT = 0.05


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """The 95% interval of a share."""
    if not trials:
        return 0, 1
    low, high = binomtest(successes, trials).proportion_ci(method="wilson")
    return float(low), float(high)


def fisher(first: tuple[int, int], second: tuple[int, int]) -> float:
    """The two-sided p-value that two series, each of successes and trials, have the same chance."""
    table = np.array([[successes, trials - successes] for successes, trials in (first, second)])
    return float(fisher_exact(table).pvalue)


def binomial(successes: int, trials: int, chance: float) -> float:
    """The two-sided p-value that a series has this chance."""
    return float(binomtest(successes, trials, min(1, chance)).pvalue)
