"""spec/bayes.md: multiplies the prior by the likelihoods, and takes logarithms only to decide ties."""
from fractions import Fraction
from math import prod

from mpmath import mp
from exact import EPSILON, ROUNDING, AnyOf, distinct, mean, real, sqrt, squared_deviations


def posteriors(x, y, queries, likelihoods):
    """`likelihoods` takes a class's columns and a query, and gives its factors, each with its logarithm's allowed error."""
    classes = distinct(y)
    columns = [list(zip(*(row for row, own in zip(x, y) if own == label))) for label in classes]
    predictions, probabilities = [], []
    for query in queries:
        factors, errors = zip(*(zip(*likelihoods(own, query)) for own in columns))
        joint = [y.count(label) * prod(own) for label, own in zip(classes, factors)]
        scores = [(mp.log(real(one)), real(sum(own))) for one, own in zip(joint, errors)]
        surest = max(score - error for score, error in scores)
        predictions.append(AnyOf(label for label, (score, error) in zip(classes, scores) if score + error >= surest))
        probabilities.append([one / sum(joint) for one in joint])
    return {"predictions": predictions, "classes": classes, "probabilities": probabilities}


def gaussian(x, y, queries):
    def variance(column):
        return squared_deviations(column) / len(column)

    def blur(column, spread):
        return (len(column) + 4) * ROUNDING * max(map(abs, column)) / sqrt(spread)

    widest = max(zip(*x), key=variance)
    floor = Fraction(1e-9) * variance(widest)

    def densities(columns, query):
        for column, value in zip(columns, query):
            spread, offset = variance(column) + floor, value - mean(column)
            r = blur(column, spread) + blur(widest, variance(widest)) * floor / spread
            yield mp.npdf(real(offset), 0, mp.sqrt(real(spread))), (EPSILON + 2 * r + r**2) * (1 + offset**2 / spread)

    return posteriors(x, y, queries, densities)


def categorical(x, y, queries, smoothing=1):
    def frequencies(columns, query):
        yield 1, EPSILON
        for column, value, whole in zip(columns, query, zip(*x)):
            yield Fraction(column.count(value) + smoothing, len(column) + smoothing * len(set(whole))), EPSILON

    return posteriors(x, y, queries, frequencies)


def multinomial(x, y, queries, smoothing=1):
    def powers(columns, query):
        yield 1, EPSILON
        totals = [sum(column) + smoothing for column in columns]
        for total, count in zip(totals, query):
            yield real(total / sum(totals)) ** real(count), EPSILON * count

    return posteriors(x, y, queries, powers)


OPERATIONS = {"gaussianBayes.fit": gaussian, "categoricalBayes.fit": categorical, "multinomialBayes.fit": multinomial}
