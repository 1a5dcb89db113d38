"""What the topics share: ways to state a freedom, and arithmetic on fractions."""
from fractions import Fraction
from math import isqrt

from mpmath import mp

# Enough for a difference quotient to find a derivative that is smaller than any double.
mp.dps = 620

EPSILON = Fraction(1, 10**9)
TAU = Fraction(1, 10**3)
ROUNDING = Fraction(1, 2**53)
NEGLIGIBLE = mp.mpf("1e-1000")


class AnyOf(frozenset):
    """Stands in an answer where each of these values is right. For a range of numbers, its two ends."""


class Bounded(AnyOf):
    """Right values of which a golden holds only a bound, even if there is just one."""


def real(number):
    return mp.mpf(number.numerator) / number.denominator if isinstance(number, (int, Fraction)) else number


def fraction(number):
    if isinstance(number, (int, Fraction)):
        return Fraction(number)
    # A far query's probability would make a fraction of millions of digits.
    return Fraction(mp.nstr(number, 80) if abs(number) > NEGLIGIBLE else 0)


def sqrt(square):
    """Exact where the root is a fraction, and otherwise right to 80 digits."""
    scale = 10**80
    return Fraction(isqrt(square.numerator * square.denominator * scale**2), square.denominator * scale)


def distinct(values):
    return list(dict.fromkeys(values))


def mean(values):
    values = list(values)
    return Fraction(sum(values), len(values))


def squared_deviations(values):
    center = mean(values)
    return sum((value - center) ** 2 for value in values)


def dot(left, right):
    return sum(a * b for a, b in zip(left, right, strict=True))


def squared_distance(left, right):
    return sum((a - b) ** 2 for a, b in zip(left, right, strict=True))


def softmax(scores):
    powers = [mp.exp(score) for score in scores]
    return [power / sum(powers) for power in powers]


def highest(scores, band=0):
    """The keys of a dict whose scores are within the band of the highest."""
    top = max(scores.values())
    return AnyOf(key for key, score in scores.items() if score >= top - band)


def nearest(distances):
    """The keys of a dict whose distances are tied for the least."""
    return highest({key: -distance for key, distance in distances.items()}, EPSILON * min(distances.values()))


def solutions(matrix, right):
    """Gauss-Jordan elimination. Gives no solution, the only one, or one and then another for each free unknown."""
    rows = [[Fraction(value) for value in (*row, last)] for row, last in zip(matrix, right, strict=True)]
    unknowns = range(len(matrix[0]))
    pivots = {}
    for column in unknowns:
        pivot = next((i for i, row in enumerate(rows) if row[column] and i not in pivots.values()), None)
        if pivot is not None:
            pivots[column] = pivot
            unit = [value / rows[pivot][column] for value in rows[pivot]]
            rows = [unit if i == pivot else [a - row[column] * b for a, b in zip(row, unit)] for i, row in enumerate(rows)]
    if any(row[-1] for i, row in enumerate(rows) if i not in pivots.values()):
        return []

    def with_one_at(free):
        solved = {j: rows[i][-1] - (0 if free is None else rows[i][free]) for j, i in pivots.items()}
        return [solved.get(j, int(j == free)) for j in unknowns]

    return [with_one_at(free) for free in (None, *unknowns) if free not in pivots]
