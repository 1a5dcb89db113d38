"""spec/forests.md: adds up every tree's allowed predictions, or says what holds whatever the hidden draws are."""
from collections import Counter
from fractions import Fraction
from math import comb, floor

from support import AnyOf, Bounded, distinct, highest, mean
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


def hidden_winners(x, y, query, maxSamples, trees, bootstrap=True, maxFeatures=1, samples=None, columns=None, **_):
    features = range(len(x[0]))
    if not columns and rounded_down(maxFeatures, len(features)) == len(features):
        features = [j for j in features if len({row[j] for row in x}) > 1]
    if len(set(y)) == 2 and features and not samples:
        for label in set(y):
            share = Fraction(sure_rows(x, y, query, label, features), len(x))
            miss = (1 - share) ** rounded_down(maxSamples, len(x)) if bootstrap else int(share == 0)
            half_miss = sum(comb(trees, n) * miss**n * (1 - miss) ** (trees - n) for n in range((trees + 1) // 2, trees + 1))
            if half_miss < 1e-12:
                return label
    return AnyOf(y)


def tallies(votes, classes):
    found = {()}
    for allowed in votes:
        found = {tuple(sorted((*tally, classes.index(label)))) for tally in found for label in allowed}
    return [Counter(classes[k] for k in tally) for tally in found]


def classify(x, y, queries, maxSamples=1, seed=None, **options):
    classes = distinct(y)
    if known := members(x, y, queries, "gini", **options):
        outcomes = [tallies(votes, classes) for votes in known]
        winners = [AnyOf(label for tally in one for label in highest(tally)) for one in outcomes]
        shares = [[AnyOf(Fraction(tally[label], options["trees"]) for tally in one) for label in classes] for one in outcomes]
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
