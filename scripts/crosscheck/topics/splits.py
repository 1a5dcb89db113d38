"""spec/splits.md. Goldens hold only the sizes of the parts, so a part here is any list of an allowed size."""
from collections import Counter
from fractions import Fraction
from itertools import product
from math import ceil, floor


def roundings(rows, percent):
    return {way(quota) for quota in (Fraction(rows * percent, 100), rows * (percent / 100)) for way in (floor, ceil)}


def sizes(rows, percents):
    """One part takes the rest, and each other part has its quota, rounded."""
    for rest in range(len(percents)):
        for others in product(*(roundings(rows, percent) for i, percent in enumerate(percents) if i != rest)):
            if sum(others) <= rows:
                yield (*others[:rest], rows - sum(others), *others[rest:])


def parts(rows, tested):
    return {"test": range(tested), "train": range(rows - tested)}


def holdout(rows, testPercent, validationPercent=0, seed=None):
    percents = [100 - testPercent - validationPercent, testPercent] + [validationPercent] * (validationPercent > 0)
    return [dict(zip(("train", "test", "validation"), map(range, (*one, 0)))) for one in sizes(rows, percents)]


def stratified(y, testPercent, seed=None):
    def test_sizes(rows):
        return {tested for tested, _ in sizes(rows, [testPercent, 100 - testPercent])}

    by_class = set(map(sum, product(*map(test_sizes, Counter(y).values()))))
    return [parts(len(y), tested) for tested in by_class | test_sizes(len(y))]


def k_fold(rows, k, seed=None):
    """Any fold may take any number of the rows left over, and the next fold takes the others."""
    least, left = divmod(rows, k)

    def folds(taker, taken):
        extra = {taker: taken, (taker + 1) % k: left - taken}
        return [parts(rows, least + extra.get(fold, 0)) for fold in range(k)]

    return [{"folds": folds(taker, taken)} for taker in range(k) for taken in range(left + 1)]


def resample(y, method, seed=None):
    counts = Counter(y).values()
    return {"sample": range(len(counts) * {"oversample": max, "undersample": min}[method](counts))}


OPERATIONS = {
    "split.holdout": holdout,
    "split.stratified": stratified,
    "split.kFold": k_fold,
    "split.leaveOneOut": lambda rows: k_fold(rows, rows),
    "balance.resample": resample,
}
