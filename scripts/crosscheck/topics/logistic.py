"""spec/logistic.md: Newton's method at high precision. Logistic regression is softmax with one class held at 0."""
from mpmath import mp
from exact import ROUNDING, TAU, distinct, dot, highest, real, softmax


def optimum(rows, targets, l2, free):
    """One plane a class, whose last entry is the bias. Only the (class, column) pairs in `free` move from 0."""
    width, classes = len(rows[0]), max(targets) + 1
    penalties = [0 if j == width - 1 else l2 for _, j in free]

    def planes_at(point):
        entries = dict(zip(free, point))
        return [[entries.get((k, j), 0) for j in range(width)] for k in range(classes)]

    def chances_at(point):
        planes = planes_at(point)
        return [softmax([dot(plane, row) for plane in planes]) for row in rows]

    def objective(point):
        entropy = -sum(mp.log(chances[target]) for chances, target in zip(chances_at(point), targets))
        return entropy + sum(penalty * value**2 for penalty, value in zip(penalties, point)) / 2

    point = mp.zeros(len(free), 1)
    for _ in range(200):
        fitted = list(zip(rows, chances_at(point), targets))
        gradient = [sum((p[k] - (k == target)) * row[j] for row, p, target in fitted) for k, j in free]
        hessian = [
            [sum(p[k] * ((k == l) - p[l]) * row[i] * row[j] for row, p, _ in fitted) for l, i in free] for k, j in free
        ]
        step = mp.lu_solve(mp.matrix(hessian) + mp.diag(penalties), mp.matrix(gradient) + mp.diag(penalties) * point)
        if mp.norm(step) < 1e-45:
            return planes_at(point - step)
        before = objective(point)
        while objective(point - step) > before:
            step /= 2
        point -= step
    raise ArithmeticError("Newton's method did not converge")


@mp.workdps(130)
def fit(x, y, l2, queries, is_free):
    classes = distinct(y)
    rows, queries = ([[*map(real, row), 1] for row in table] for table in (x, queries))
    free = [(k, j) for k in range(len(classes)) for j in range(len(rows[0])) if is_free(k, j == len(x[0]))]
    planes = optimum(rows, [classes.index(label) for label in y], real(l2), free)

    def scores(row):
        return [dot(plane, row) for plane in planes]

    widest = max(max(scores(row)) - min(scores(row)) for row in rows + queries)
    largest = max(dot(map(abs, plane), map(abs, row)) for plane in planes for row in rows + queries)
    band = real(TAU) * max(1, widest) + 8 * real(ROUNDING) * largest
    return {
        "predictions": [highest(dict(zip(classes, scores(query))), band) for query in queries],
        "classes": classes,
        "probabilities": [softmax(scores(query)) for query in queries],
    }


OPERATIONS = {
    "logistic.fit": lambda **given: fit(**given, is_free=lambda k, is_bias: k == 1),
    # Adding one number to every bias changes nothing, so the first is held at 0.
    "softmax.fit": lambda **given: fit(**given, is_free=lambda k, is_bias: k > 0 or not is_bias),
}
