"""k-means and Gaussian naive Bayes, written from spec/kmeans.md and spec/bayes.md with the standard library."""

import math
import random
from statistics import fmean

name = "from-the-spec"
version = "1.0.0"

VARIANCE_FLOOR = 1e-9


def squared_distance(a, b):
    return sum((p - q) ** 2 for p, q in zip(a, b))


def assign(x, centers):
    return [min(range(len(centers)), key=lambda j: squared_distance(row, centers[j])) for row in x]


def update(x, labels, centers):
    """Moves each centre to the mean of its rows. An empty cluster's centre stays where it is."""
    clusters = [[row for row, label in zip(x, labels) if label == j] for j in range(len(centers))]
    return [[fmean(column) for column in zip(*rows)] or center for rows, center in zip(clusters, centers)]


def lloyd(x, centers, max_iterations):
    # Rounding can make tied labellings take turns, so any labelling seen before ends the loop.
    seen = set()
    while len(seen) < max_iterations:
        labels = tuple(assign(x, centers))
        centers = update(x, labels, centers)
        if labels in seen:
            break
        seen.add(labels)
    sse = sum(squared_distance(row, centers[label]) for row, label in zip(x, labels))
    return {"labels": labels, "centers": centers, "sse": sse}


def kmeans_fit(input):
    x, k = input["x"], input["k"]
    generator = random.Random(input.get("seed"))
    distinct_rows = sorted(set(map(tuple, x)))
    # With fewer than k distinct rows `sample` raises an error, which the spec allows.
    starts = [input.get("centers") or generator.sample(distinct_rows, k) for _ in range(input.get("restarts", 1))]
    runs = [lloyd(x, start, input.get("maxIterations", math.inf)) for start in starts]
    return min(runs, key=lambda run: run["sse"])


def variance(values):
    mean = fmean(values)
    return fmean((value - mean) ** 2 for value in values)


def log_density(value, mean, spread):
    return -((value - mean) ** 2 / spread + math.log(2 * math.pi * spread)) / 2


def posterior(scores):
    weights = [math.exp(score - max(scores)) for score in scores]
    return [weight / sum(weights) for weight in weights]


def gaussian_bayes_fit(input):
    x, y = input["x"], input["y"]
    classes = sorted(set(y))
    floor = VARIANCE_FLOOR * max(variance(column) for column in zip(*x))

    def scores_of(k):
        rows = [row for row, label in zip(x, y) if label == k]
        bells = [(fmean(column), variance(column) + floor) for column in zip(*rows)]
        log_prior = math.log(len(rows) / len(x))
        return [log_prior + sum(log_density(v, *bell) for v, bell in zip(query, bells)) for query in input["queries"]]

    scores = list(zip(*map(scores_of, classes)))
    return {
        "predictions": [classes[row.index(max(row))] for row in scores],
        "classes": classes,
        "probabilities": [posterior(row) for row in scores],
    }


operations = {
    "kmeans.fit": {"accepts": ["centers", "maxIterations", "restarts", "seed"], "run": kmeans_fit},
    "gaussianBayes.fit": {"run": gaussian_bayes_fit},
}
