"""spec/forests.md: adds up every tree's allowed predictions, or says what holds whatever the hidden draws are."""
from fractions import Fraction
from math import floor

from exact import AnyOf, Bounded, distinct, mean
from topics.trees import predictions


def rounded_down(share, count):
    return max(1, floor(share * count))


def members(x, y, queries, criterion, trees, maxDepth=None, samples=None, columns=None, bootstrap=True, maxFeatures=1):
    """For each query, what each tree may predict. None if the draws are hidden."""
    if (bootstrap and not samples) or rounded_down(maxFeatures, len(x[0])) < len(x[0]):
        return None
    draws = zip(samples or [None] * trees, columns or [None] * trees)
    return list(zip(*(predictions(x, y, queries, criterion, rows, max_depth=maxDepth, columns=own) for rows, own in draws)))


def importances(x):
    return [0 if len(set(column)) == 1 else Bounded([0, 1]) for column in zip(*x)]


def sure_rows(x, y, query, label, columns):
    """How many rows of the class are no farther from the other class than the query, in columns that all separate."""
    own, other = ([row for row, one in zip(x, y) if (one == label) == wanted] for wanted in (True, False))
    sure = own
    for j in columns:
        sign = 1 if own[0][j] > other[0][j] else -1
        if min(sign * row[j] for row in own) <= max(sign * row[j] for row in other):
            return 0
        sure = [row for row in sure if sign * row[j] <= sign * query[j]]
    return len(sure)


def hidden_winners(x, y, query, maxSamples, trees, bootstrap=True, maxFeatures=None, samples=None, columns=None, **_):
    features = [j for j, column in enumerate(zip(*x)) if maxFeatures or len(set(column)) > 1]
    if len(set(y)) == 2 and features and not samples and not columns:
        for label in set(y):
            share = Fraction(sure_rows(x, y, query, label, features), len(x))
            miss = (1 - share) ** rounded_down(maxSamples, len(x)) if bootstrap else int(share == 0)
            if miss < Fraction(1, 2) and (4 * miss * (1 - miss)) ** (trees / 2) < 1e-12:
                return label
    return AnyOf(y)


def vote_range(votes, label):
    return sum(allowed == {label} for allowed in votes), sum(label in allowed for allowed in votes)


def known_winners(votes, classes):
    def best_lead(label, rival):
        return sum(max((vote == label) - (vote == rival) for vote in allowed) for allowed in votes)

    return AnyOf(label for label in classes if all(best_lead(label, rival) >= 0 for rival in classes))


def classify(x, y, queries, maxSamples=1, seed=None, **options):
    classes = distinct(y)
    if known := members(x, y, queries, "gini", **options):
        winners = [known_winners(votes, classes) for votes in known]
        shares = [[AnyOf(Fraction(n, len(votes)) for n in vote_range(votes, label)) for label in classes] for votes in known]
    else:
        winners = [hidden_winners(x, y, query, maxSamples, **options) for query in queries]
        shares = [[Bounded([0, 1]) for _ in classes] for _ in queries]
    return {"predictions": winners, "classes": classes, "probabilities": shares, "importances": importances(x)}


def regress(x, y, queries, maxSamples=1, seed=None, **options):
    if known := members(x, y, queries, "squared", **options):
        means = [AnyOf(mean(map(end, allowed)) for end in (min, max)) for allowed in known]
    else:
        means = [AnyOf([min(y), max(y)]) for _ in queries]
    return {"predictions": means, "importances": importances(x)}


OPERATIONS = {"forest.classify": classify, "forest.regress": regress}
