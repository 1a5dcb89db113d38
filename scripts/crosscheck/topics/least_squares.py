"""spec/least-squares.md and spec/multi-output.md: the normal equations, in fractions."""
from exact import AnyOf, dot, solutions


def minimisers(rows, y):
    columns = list(zip(*rows))
    return solutions([[dot(a, b) for b in columns] for a in columns], [dot(column, y) for column in columns])


def fit(x, y, queries, intercept=True):
    planes = minimisers([[*row, 1] for row in x], y) if intercept else [[*weights, 0] for weights in minimisers(x, y)]
    *weights, bias = map(AnyOf, zip(*planes))
    predictions = [AnyOf(dot(plane, [*query, 1]) for plane in planes) for query in queries]
    return {"predictions": predictions, "weights": weights, "bias": bias}


def polynomial(x, y, degree, queries):
    def powers(value):
        return [value**power for power in range(degree + 1)]

    (coefficients,) = minimisers(map(powers, x), y)
    return {"predictions": [dot(coefficients, powers(query)) for query in queries], "coefficients": coefficients}


def multi_output(x, y, queries, intercept=True):
    fits = [fit(x, targets, queries, intercept) for targets in zip(*y)]
    return {
        "predictions": list(zip(*(one["predictions"] for one in fits))),
        "weights": [one["weights"] for one in fits],
        "bias": [one["bias"] for one in fits],
    }


OPERATIONS = {"leastSquares.fit": fit, "polynomial.fit": polynomial, "leastSquares.multiOutput": multi_output}
