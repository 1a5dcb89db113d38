"""spec/metrics.md and spec/regression-metrics.md."""
from collections import Counter
from fractions import Fraction

from exact import AnyOf, distinct, mean, sqrt, squared_deviations, squared_distance

UNDEFINED = AnyOf([None, 0])


def ratio(count, total):
    return Fraction(count, total) if total else UNDEFINED


def f1(true_positives, errors):
    return ratio(2 * true_positives, 2 * true_positives + errors) if true_positives else UNDEFINED


def confusion(actual, predicted):
    labels, counts = distinct(actual + predicted), Counter(zip(actual, predicted))
    return {"labels": labels, "matrix": [[counts[row, column] for column in labels] for row in labels]}


def binary(actual, predicted, positive):
    counts = Counter((a == positive, p == positive) for a, p in zip(actual, predicted))
    tp, fn, fp, tn = counts[True, True], counts[True, False], counts[False, True], counts[False, False]
    return {
        "accuracy": ratio(tp + tn, len(actual)),
        "precision": ratio(tp, tp + fp),
        "recall": ratio(tp, tp + fn),
        "specificity": ratio(tn, tn + fp),
        "f1": f1(tp, fp + fn),
        "negativePredictiveValue": ratio(tn, tn + fn),
        "falseOmissionRate": ratio(fn, fn + tn),
    }


def multiclass(actual, predicted):
    labels = distinct(actual + predicted)
    scores = {label: binary(actual, predicted, label) for label in labels}
    right = sum(a == p for a, p in zip(actual, predicted))

    def average(metric, over):
        return mean(0 if scores[label][metric] is UNDEFINED else scores[label][metric] for label in over)

    return {
        "labels": labels,
        **{metric: [scores[label][metric] for label in labels] for metric in ("precision", "recall", "f1")},
        "accuracy": ratio(right, len(actual)),
        "balancedAccuracy": average("recall", set(actual)),
        "macroPrecision": average("precision", labels),
        "macroRecall": average("recall", labels),
        "macroF1": average("f1", labels),
        "weightedF1": average("f1", actual),
        "microF1": f1(right, 2 * (len(actual) - right)),
    }


def regression(actual, predicted):
    error, spread = squared_distance(actual, predicted), squared_deviations(actual)
    answer = {
        "meanAbsoluteError": mean(abs(a - p) for a, p in zip(actual, predicted)),
        "meanSquaredError": error / len(actual),
        "rootMeanSquaredError": sqrt(error / len(actual)),
    }
    if spread:
        answer["r2"] = 1 - error / spread
    if spreads := spread * squared_deviations(predicted):
        covariance = sum((a - mean(actual)) * (p - mean(predicted)) for a, p in zip(actual, predicted))
        answer["correlation"] = covariance / sqrt(spreads)
    return answer


OPERATIONS = {
    "metrics.confusion": confusion,
    "metrics.binary": binary,
    "metrics.multiclass": multiclass,
    "metrics.regression": regression,
}
