"""spec/kmeans.md: follows every way of breaking ties, or tries every partition where the path is not bound."""
from itertools import product

from clusters import center_of, fixed_points, labels_of, nearest_centers, sse_of
from exact import AnyOf, squared_distance


def assignments(x, centers):
    return product(*(nearest_centers(row, centers) for row in x))


def ends_from(x, start, rounds):
    """Each (labels, centres) at which a path ends, or None if a cluster empties on some path."""
    ends, seen, waiting = set(), set(), [(tuple(map(tuple, start)), rounds)]
    while waiting:
        centers, left = state = waiting.pop()
        if state in seen:
            continue
        seen.add(state)
        for labels in assignments(x, centers):
            if len(set(labels)) < len(centers):
                return None
            moved = tuple(center_of(x, [i for i in range(len(x)) if labels[i] == j]) for j in range(len(centers)))
            if left == 1:
                ends |= {(last, moved) for last in (labels, *assignments(x, moved))}
            elif moved == centers:
                ends.add((labels, moved))
            else:
                waiting.append((moved, left and left - 1))
    return ends


def ends_from_anywhere(x, k, start, restarts):
    found = fixed_points(x, range(len(x)), k)
    if restarts:
        errors = [sum(sse_of(x, cluster) for cluster in clusters) for clusters in found]
        found = [clusters for clusters, error in zip(found, errors) if error == min(errors)]
    empty = [AnyOf(column) for column in zip(*x, *start)]
    return [
        (labels_of(clusters), [center_of(x, cluster) for cluster in clusters] + [empty] * (k - len(clusters)))
        for clusters in found
    ]


def fit(x, k, centers=(), maxIterations=None, restarts=None, seed=None):
    ends = (centers and ends_from(x, centers, maxIterations)) or ends_from_anywhere(x, k, centers, restarts)
    # The numbering is free, and turning it puts every centre at every position.
    return [
        {
            "labels": [(label - turn) % k for label in labels],
            "centers": [*means[turn:], *means[:turn]],
            "sse": sum(squared_distance(row, means[label]) for row, label in zip(x, labels)),
        }
        for labels, means in ends
        for turn in range(k)
    ]


OPERATIONS = {"kmeans.fit": fit}
