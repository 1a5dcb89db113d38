"""spec/kernel-svm.md: tries each row at 0, at c and on the margin, until the KKT conditions hold."""
from itertools import product

from mpmath import mp
from exact import ROUNDING, TAU, dot, fraction, highest, real, solutions, squared_distance


def optimum(gram, y, c):
    """Each row's α·y, and the least and the greatest optimal bias."""
    rows = range(len(y))
    for states in product((0, c, None), repeat=len(y)):
        # The unknowns are each α·y, and then b. A state of None puts the row on the margin.
        matrix = [gram[i] + [1] if states[i] is None else [int(i == j) for j in rows] + [0] for i in rows]
        right = [sign * (1 if state is None else state) for sign, state in zip(y, states)]
        for *signed, _ in solutions(matrix + [[1] * len(y) + [0]], right + [0])[:1]:
            if all(0 <= value * sign <= c for value, sign in zip(signed, y)):
                biases = [y[i] - dot(gram[i], signed) for i in rows]
                least = max(biases[i] for i in rows if signed[i] < max(0, y[i] * c))
                most = min(biases[i] for i in rows if signed[i] > min(0, y[i] * c))
                if least <= most:
                    return signed, {least, most}
    raise ArithmeticError("no active set is optimal")


def fit(x, y, c, kernel, gamma, queries, degree=3):
    def value(a, b):
        if kernel == "rbf":
            return fraction(mp.exp(-real(gamma * squared_distance(a, b))))
        return (gamma * dot(a, b) + 1) ** degree

    table = [[value(point, row) for row in x] for point in x + queries]
    signed, biases = optimum(table[: len(x)], y, c)

    def answer(bias):
        scores = [dot(values, signed) + bias for values in table]
        largest = abs(bias) + max(dot(map(abs, values), map(abs, signed)) for values in table)
        band = TAU * max(1, *map(abs, scores)) + 8 * ROUNDING * largest
        asked = scores[len(x) :]
        return {"predictions": [highest({-1: 0, 1: score}, band) for score in asked], "scores": asked}

    return [answer(bias) for bias in biases]


OPERATIONS = {"kernelSvm.fit": fit}
