from sklearn.model_selection import KFold, LeaveOneOut, train_test_split


def folds_of(splitter, rows):
    return {"folds": [{"train": train, "test": test} for train, test in splitter.split(range(rows))]}


def k_fold(input):
    # shuffle: the operation shuffles when it is seeded, and the default never does.
    splitter = KFold(input["k"], shuffle="seed" in input, random_state=input.get("seed"))
    return folds_of(splitter, input["rows"])


def leave_one_out(input):
    return folds_of(LeaveOneOut(), input["rows"])


def split(input, rows, stratify=None):
    train, test = train_test_split(
        range(rows), test_size=input["testPercent"] / 100, random_state=input.get("seed"), stratify=stratify
    )
    return {"train": train, "test": test}


operations = {
    "split.kFold": {"accepts": ["seed"], "run": k_fold},
    "split.leaveOneOut": leave_one_out,
    "split.holdout": {"accepts": ["seed"], "run": lambda input: split(input, input["rows"])},
    "split.stratified": {"accepts": ["seed"], "run": lambda input: split(input, len(input["y"]), input["y"])},
}
