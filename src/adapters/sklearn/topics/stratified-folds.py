from sklearn.model_selection import StratifiedKFold


def stratified_k_fold(input):
    # shuffle: the operation shuffles when it is seeded, and the default never does.
    splitter = StratifiedKFold(input["k"], shuffle="seed" in input, random_state=input.get("seed"))
    return {"folds": [{"train": train, "test": test} for train, test in splitter.split(input["y"], input["y"])]}


operations = {"split.stratifiedKFold": {"accepts": ["seed"], "run": stratified_k_fold}}
