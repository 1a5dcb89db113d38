"""What k-means and hierarchical clustering share. A cluster is a tuple of row positions."""
from exact import mean, nearest, sqrt, squared_distance

MOST_PARTITIONS = 20_000


def center_of(x, cluster):
    return tuple(mean(column) for column in zip(*(x[i] for i in cluster)))


def sse_of(x, cluster):
    center = center_of(x, cluster)
    return sum(squared_distance(x[i], center) for i in cluster)


def labels_of(clusters):
    return [label for _, label in sorted((i, label) for label, cluster in enumerate(clusters) for i in cluster)]


def nearest_centers(row, centers):
    return nearest({j: sqrt(squared_distance(row, center)) for j, center in enumerate(centers)})


def partitions(rows, most):
    """Every way to group the rows into at most that many clusters."""
    found = [[]]
    for i in rows:
        joined = [[*one[:j], (*one[j], i), *one[j + 1 :]] for one in found for j in range(len(one))]
        found = joined + [[*one, (i,)] for one in found if len(one) < most]
        if len(found) > MOST_PARTITIONS:
            raise ValueError("too many rows to try every partition")
    return found


def fixed_points(x, rows, most):
    def is_fixed(clusters):
        centers = [center_of(x, cluster) for cluster in clusters]
        return all(j in nearest_centers(x[i], centers) for j, cluster in enumerate(clusters) for i in cluster)

    return list(filter(is_fixed, partitions(rows, most)))
