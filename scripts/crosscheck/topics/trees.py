"""spec/trees.md: scores every split of a node from the definitions, and follows each of the best."""
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import pairwise

from mpmath import mp
from exact import EPSILON, AnyOf, fraction, highest, mean, squared_deviations


@cache
def ln(count):
    return fraction(mp.log(count))


IMPURITIES = {
    "gini": lambda y: len(y) - Fraction(sum(count**2 for count in Counter(y).values()), len(y)),
    "entropy": lambda y: sum(count * (ln(len(y)) - ln(count)) for count in Counter(y).values()),
    "squared": squared_deviations,
}


def questions(x, rows, columns, categorical=()):
    """Each takes a row to the sides, 0 and 1, that it may go to: both, where it lies inside a threshold's gap."""
    for j in columns:
        values = sorted({x[i][j] for i in rows})
        if j not in categorical:
            for low, high in pairwise(values):
                yield lambda row, j=j, low=low, high=high: [0] * (row[j] < high) + [1] * (row[j] > low)
        elif len(values) > 1:
            for value in values:
                yield lambda row, j=j, value=value: [int(row[j] != value)]


def chooser(x, y, criterion, max_depth=None, categorical=(), columns=None):
    """Gives a function from a node to whether it may be a leaf, and to its best splits as (question, sides)."""

    def impurity(rows):
        return IMPURITIES[criterion]([y[i] for i in rows])

    @cache
    def choices(rows, depth):
        gains, whole = {}, impurity(rows)
        if whole and depth != max_depth:
            for ask in questions(x, rows, columns or range(len(x[0])), categorical):
                sides = tuple(tuple(i for i in rows if ask(x[i]) == [side]) for side in (0, 1))
                gains[ask, sides] = whole - sum(map(impurity, sides))
        if not gains:
            return True, []
        return max(gains.values()) <= EPSILON * whole, highest(gains, EPSILON * whole)

    return choices


def predictions(x, y, queries, criterion, sample=None, **options):
    """For each query, all that some allowed tree predicts."""
    choices = chooser(x, y, criterion, **options)

    def leaf_values(rows):
        targets = [y[i] for i in rows]
        return [mean(targets)] if criterion == "squared" else highest(Counter(targets))

    @cache
    def reached(query, rows, depth):
        may_stop, splits = choices(rows, depth)
        below = [reached(query, sides[side], depth + 1) for ask, sides in splits for side in ask(query)]
        return AnyOf(set(leaf_values(rows) if may_stop else []).union(*below))

    return [reached(tuple(query), tuple(sample or range(len(x))), 0) for query in queries]


def classify(x, y, queries, maxDepth=None, categorical=(), criterion="gini"):
    return {"predictions": predictions(x, y, queries, criterion, max_depth=maxDepth, categorical=categorical)}


OPERATIONS = {"tree.classify": classify, "tree.regress": lambda **given: classify(**given, criterion="squared")}
