"""spec/svm.md: tries active sets until the primal and dual objectives are equal, which proves both optimal."""
from itertools import combinations

from exact import ROUNDING, TAU, Bounded, dot, highest, solutions


def candidates(x, y, c):
    """Multipliers that are c on some rows, put a few more on the margin, and are 0 elsewhere."""
    rows = range(len(x))
    gram = [[y[i] * y[j] * dot(x[i], x[j]) for j in rows] for i in rows]
    for capped in (subset for size in range(len(x) + 1) for subset in combinations(rows, size)):
        others = [i for i in rows if i not in capped]
        # Some optimum has no more rows strictly between 0 and c than the plane has parameters.
        for free in (subset for size in range(len(x[0]) + 2) for subset in combinations(others, size)):
            matrix = [[gram[i][j] for j in free] + [y[i]] for i in free] + [[y[j] for j in free] + [0]]
            right = [1 - c * sum(gram[i][j] for j in capped) for i in free] + [-c * sum(y[j] for j in capped)]
            for solution in solutions(matrix, right)[:1]:
                alphas = dict(zip(free, solution)) | dict.fromkeys(capped, c)
                if all(0 <= alpha <= c for alpha in alphas.values()):
                    yield [alphas.get(i, 0) for i in rows]


def optimum(x, y, c):
    for alphas in candidates(x, y, c):
        weights = [sum(alpha * sign * value for alpha, sign, value in zip(alphas, y, column)) for column in zip(*x)]
        scores = [dot(weights, row) for row in x]
        # The hinge loss is piecewise linear in b, so its best values end where some row is on the margin.
        corners = {sign - score for sign, score in zip(y, scores)}
        losses = {bias: sum(max(0, 1 - sign * (score + bias)) for sign, score in zip(y, scores)) for bias in corners}
        biases = [bias for bias in corners if dot(weights, weights) + c * losses[bias] == sum(alphas)]
        if biases:
            return alphas, weights, biases
    raise ArithmeticError("no active set is optimal")


def fit(x, y, c, queries):
    alphas, weights, biases = optimum(x, y, c)

    def answer(bias):
        widest = max(abs(dot(weights, row) + bias) for row in x + queries)
        largest = abs(bias) + max(dot(map(abs, weights), map(abs, row)) for row in x + queries)
        band = TAU * max(1, widest) + 8 * ROUNDING * largest
        scores = [dot(weights, query) + bias for query in queries]
        return {
            "predictions": [highest({-1: 0, 1: score}, band) for score in scores],
            "scores": scores,
            "weights": weights,
            "bias": bias,
            "alphas": [Bounded([alpha]) for alpha in alphas],
        }

    return [answer(bias) for bias in biases]


OPERATIONS = {"svm.fit": fit}
