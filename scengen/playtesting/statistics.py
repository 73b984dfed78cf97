"""Telling a difference from noise."""

import math

SIGNIFICANT = 0.05
_Z = 1.96


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """The 95% interval of a share."""
    if not trials:
        return 0, 1
    middle = (successes + _Z**2 / 2) / (trials + _Z**2)
    half = _Z * math.sqrt(successes * (trials - successes) / trials + _Z**2 / 4) / (trials + _Z**2)
    return max(0, middle - half), min(1, middle + half)


def fisher(first: tuple[int, int], second: tuple[int, int]) -> float:
    """The two-sided p-value that two series, each of successes and trials, have the same chance."""
    total = first[0] + second[0]
    ways = [math.comb(first[1], n) * math.comb(second[1], total - n) for n in range(total + 1)]
    return sum(each for each in ways if each <= ways[first[0]]) / sum(ways)


def binomial(successes: int, trials: int, chance: float) -> float:
    """The two-sided p-value that a series has this chance."""
    from scipy.stats import binomtest  # slow to import

    return float(binomtest(successes, trials, min(1, chance)).pvalue)
