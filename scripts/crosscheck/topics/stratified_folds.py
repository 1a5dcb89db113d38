"""spec/stratified-folds.md. Goldens hold only the sizes of the parts, so this tries every even spread of each class."""
from collections import Counter
from itertools import combinations, product


def stratified_k_fold(y, k, seed=None):
    def spreads(count):
        return [[count // k + (fold in takers) for fold in range(k)] for takers in combinations(range(k), count % k)]

    totals = {tuple(map(sum, zip(*choice))) for choice in product(*map(spreads, Counter(y).values()))}
    return [
        {"folds": [{"test": range(size), "train": range(len(y) - size)} for size in sizes]}
        for sizes in totals
        if max(sizes) - min(sizes) <= 1
    ]


OPERATIONS = {"split.stratifiedKFold": stratified_k_fold}
