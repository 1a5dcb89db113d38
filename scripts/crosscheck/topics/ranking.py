"""spec/ranking.md."""
from fractions import Fraction

from exact import mean


def ranking(actual, scores, positive):
    positives = [score for score, name in zip(scores, actual) if name == positive]
    negatives = [score for score, name in zip(scores, actual) if name != positive]

    def precision(threshold):
        return Fraction(sum(score >= threshold for score in positives), sum(score >= threshold for score in scores))

    return {
        "rocAuc": mean(Fraction(1, 2) if a == b else int(a > b) for a in positives for b in negatives),
        "averagePrecision": sum(precision(one) * positives.count(one) / len(positives) for one in set(scores)),
    }


OPERATIONS = {"metrics.ranking": ranking}
