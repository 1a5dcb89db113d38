from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

OPTIONS = {"maxDepth": "max_depth", "criterion": "criterion"}


def run_with(estimator):
    def run(input):
        options = {theirs: input[ours] for ours, theirs in OPTIONS.items() if ours in input}
        # random_state: ties between splits are broken at random, and a failure should repeat.
        model = estimator(random_state=0, **options).fit(input["x"], input["y"])
        return {"predictions": model.predict(input["queries"])}

    return run


# The library rounds features to float32 but keeps targets in float64, so float32 is not declared: that would excuse
# the targets' errors too.
operations = {
    "tree.classify": {"accepts": list(OPTIONS), "run": run_with(DecisionTreeClassifier)},
    "tree.regress": {"accepts": ["maxDepth"], "run": run_with(DecisionTreeRegressor)},
}
