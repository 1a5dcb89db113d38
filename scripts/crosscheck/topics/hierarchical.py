"""spec/hierarchical.md: every allowed sequence of merges or splits, with each linkage taken from its definition."""
from fractions import Fraction
from functools import cache
from itertools import combinations

from clusters import center_of, fixed_points, labels_of, sse_of
from exact import EPSILON, highest, mean, nearest, sqrt, squared_distance


def agglomerative(x, linkage, k):
    @cache
    def distance(a, b):
        if linkage == "ward":
            weight = Fraction(2 * len(a) * len(b), len(a) + len(b))
            return sqrt(weight * squared_distance(center_of(x, a), center_of(x, b)))
        pairs = [sqrt(squared_distance(x[i], x[j])) for i in a for j in b]
        return {"single": min, "complete": max, "average": mean}[linkage](pairs)

    def merges(clusters, heights, cut):
        for a, b in nearest({pair: distance(*pair) for pair in combinations(clusters, 2)}):
            merged = clusters - {a, b} | {tuple(sorted(a + b))}
            yield merged, (*heights, distance(a, b)), merged if len(merged) == k else cut

    alone = frozenset((i,) for i in range(len(x)))
    states = {(alone, (), alone)}
    for _ in x[1:]:
        states = {after for state in states for after in merges(*state)}
    return [{"labels": labels_of(cut), "heights": heights} for _, heights, cut in states]


def divisive(x, k, seed=None):
    def splits(clusters):
        roots = {cluster: sqrt(sse_of(x, cluster)) for cluster in clusters}
        if not any(roots.values()):
            yield clusters
        for cluster in highest(roots, EPSILON * max(roots.values())):
            for sides in fixed_points(x, cluster, 2):
                if len(sides) == 2:
                    yield clusters - {cluster} | set(sides)

    states = {frozenset([tuple(range(len(x)))])}
    for _ in range(k - 1):
        states = {after for clusters in states for after in splits(clusters)}
    return [{"labels": labels_of(clusters), "sse": sum(sse_of(x, one) for one in clusters)} for clusters in states]


OPERATIONS = {"agglomerative.fit": agglomerative, "divisive.fit": divisive}
