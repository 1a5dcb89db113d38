"""spec/knn.md: tries every allowed choice of neighbours."""
from collections import Counter
from itertools import combinations

from exact import EPSILON, AnyOf, highest, mean, sqrt, squared_distance

METRICS = {
    "euclidean": lambda row, query: sqrt(squared_distance(row, query)),
    "manhattan": lambda row, query: sum(abs(a - b) for a, b in zip(row, query)),
}


def choices(x, y, k, query, metric):
    distances = [METRICS[metric](row, query) for row in x]
    last = sorted(distances)[k - 1]
    certain = [target for target, d in zip(y, distances) if d * (1 + EPSILON) < last]
    tied = [target for target, d in zip(y, distances) if last <= d * (1 + EPSILON) and d <= last * (1 + EPSILON)]
    return [[*certain, *taken] for taken in combinations(tied, k - len(certain))]


def classify(x, y, k, queries, metric="euclidean"):
    def winners(query):
        return AnyOf(label for votes in choices(x, y, k, query, metric) for label in highest(Counter(votes)))

    return {"predictions": [winners(query) for query in queries]}


def regress(x, y, k, queries, metric="euclidean"):
    return {"predictions": [AnyOf(map(mean, choices(x, y, k, query, metric))) for query in queries]}


OPERATIONS = {"knn.classify": classify, "knn.regress": regress}
