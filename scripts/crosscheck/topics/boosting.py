"""spec/boosting.md: follows every course. A course keeps the least and the most that each query may have reached."""
from fractions import Fraction
from itertools import product

from exact import EPSILON, AnyOf, distinct, highest, mean
from topics.trees import chooser, questions


def allowed_trees(choices, residuals, rows, depth=0):
    """Each tree is a function from a row to the values of the leaves that it may reach."""
    may_stop, splits = choices(rows, depth)
    if may_stop:
        yield lambda row: [mean(residuals[i] for i in rows)]
    for ask, sides in splits:
        for below in product(*(allowed_trees(choices, residuals, side, depth + 1) for side in sides)):
            yield lambda row, ask=ask, below=below: [value for side in ask(row) for value in below[side](row)]


def regress(x, y, queries, rounds, learningRate, maxDepth):
    def steps(residuals, ranges):
        for tree in allowed_trees(chooser(x, residuals, "squared", maxDepth), residuals, tuple(range(len(x)))):
            left = tuple(residual - learningRate * tree(row)[0] for residual, row in zip(residuals, x))
            added = [[learningRate * value for value in tree(query)] for query in queries]
            yield left, tuple((low + min(one), high + max(one)) for (low, high), one in zip(ranges, added))

    start = mean(y)
    courses = {(tuple(target - start for target in y), ((start, start),) * len(queries))}
    for _ in range(rounds):
        courses = {after for course in courses for after in steps(*course)}
    return [{"predictions": list(map(AnyOf, ranges))} for _, ranges in courses]


def adaboost(x, y, queries, rounds):
    """A vote is kept as the odds exp(2·Σ α·h), which is a fraction."""
    negative, positive = distinct(y)
    signs = [1 if label == positive else -1 for label in y]
    stumps = [lambda row: [-1], lambda row: [1]] + [
        lambda row, ask=ask, says=says: [says[side] for side in ask(row)]
        for ask in questions(x, range(len(x)), range(len(x[0])))
        for says in ((-1, 1), (1, -1))
    ]
    wrong = {stump: [stump(row) != [sign] for row, sign in zip(x, signs)] for stump in stumps}

    def steps(weights, errors, ranges):
        if errors and errors[-1] in (0, Fraction(1, 2)):
            yield weights, errors, ranges
            return
        costs = {stump: sum(weight for weight, is_wrong in zip(weights, wrong[stump]) if is_wrong) for stump in stumps}
        for stump in highest({stump: -cost for stump, cost in costs.items()}, EPSILON):
            error, says = costs[stump], [(min(stump(query)), max(stump(query))) for query in queries]
            if error == 0:
                yield weights, (*errors, error), tuple((Fraction(2) ** low, Fraction(2) ** high) for low, high in says)
                continue
            odds = (1 - error) / error
            yield (
                tuple(weight / (2 * (error if is_wrong else 1 - error)) for weight, is_wrong in zip(weights, wrong[stump])),
                (*errors, error),
                tuple((low * odds**least, high * odds**most) for (low, high), (least, most) in zip(ranges, says)),
            )

    def winners(ends):
        return AnyOf(label for odds in ends for label in highest({negative: 1, positive: odds}, EPSILON))

    courses = {((Fraction(1, len(x)),) * len(x), (), ((1, 1),) * len(queries))}
    for _ in range(rounds):
        courses = {after for course in courses for after in steps(*course)}
    return [{"predictions": list(map(winners, ranges)), "errors": errors} for _, errors, ranges in courses]


OPERATIONS = {"boosting.regress": regress, "adaboost.classify": adaboost}
