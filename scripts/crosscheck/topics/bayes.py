"""spec/bayes.md: multiplies the prior by the likelihoods, with no logarithms."""
from fractions import Fraction
from math import prod

from mpmath import mp
from support import EPSILON, distinct, fraction, highest, mean, real, squared_deviations


def posteriors(x, y, queries, likelihoods):
    """`likelihoods` takes a class's columns and a query, and gives a factor for each feature."""
    classes = distinct(y)
    columns = {label: list(zip(*(row for row, own in zip(x, y) if own == label))) for label in classes}
    predictions, probabilities = [], []
    for query in queries:
        joint = {label: y.count(label) * prod(map(fraction, likelihoods(columns[label], query))) for label in classes}
        predictions.append(highest(joint, EPSILON * max(joint.values())))
        probabilities.append([joint[label] / sum(joint.values()) for label in classes])
    return {"predictions": predictions, "classes": classes, "probabilities": probabilities}


def gaussian(x, y, queries):
    def variance(column):
        return squared_deviations(column) / len(column)

    floor = Fraction(1e-9) * max(map(variance, zip(*x)))

    def densities(columns, query):
        for column, value in zip(columns, query):
            yield mp.npdf(real(value - mean(column)), 0, mp.sqrt(real(variance(column) + floor)))

    return posteriors(x, y, queries, densities)


def categorical(x, y, queries, smoothing=1):
    def frequencies(columns, query):
        for column, value, whole in zip(columns, query, zip(*x)):
            yield Fraction(column.count(value) + smoothing, len(column) + smoothing * len(set(whole)))

    return posteriors(x, y, queries, frequencies)


def multinomial(x, y, queries, smoothing=1):
    def powers(columns, query):
        totals = [sum(column) + smoothing for column in columns]
        for total, count in zip(totals, query):
            share = total / sum(totals)
            yield share**count if count.denominator == 1 else real(share) ** real(count)

    return posteriors(x, y, queries, powers)


OPERATIONS = {"gaussianBayes.fit": gaussian, "categoricalBayes.fit": categorical, "multinomialBayes.fit": multinomial}
