"""spec/lasso.md: tries every pattern of signs, and keeps the weights that meet the conditions for an optimum."""
from itertools import product

from exact import dot, mean, solutions


def optima(columns, y, l1, l2):
    for signs in product((0, 1, -1), repeat=len(columns)):
        gram = [[dot(a, b) + l2 * (j == k) for k, b in enumerate(columns)] for j, a in enumerate(columns)]
        # A weight with a sign has a pull of l1 times that sign, and any other weight is 0.
        matrix = [row if signs[j] else [int(j == k) for k in range(len(row))] for j, row in enumerate(gram)]
        right = [dot(column, y) - l1 * sign if sign else 0 for column, sign in zip(columns, signs)]
        for weights in solutions(matrix, right):
            pulls = [dot(column, y) - dot(row, weights) for column, row in zip(columns, gram)]
            if all(abs(pull) <= l1 and sign * weight >= 0 for pull, sign, weight in zip(pulls, signs, weights)):
                yield weights


def fit(x, y, l1, queries, l2=0):
    means = [mean(column) for column in zip(*x)]
    columns = [[value - center for value in column] for column, center in zip(zip(*x), means)]

    def answer(weights):
        bias = mean(y) - dot(weights, means)
        return {"predictions": [dot(weights, query) + bias for query in queries], "weights": weights, "bias": bias}

    return [answer(weights) for weights in optima(columns, y, l1, l2)]


OPERATIONS = {"lasso.fit": fit}
