from sklearn.ensemble import AdaBoostClassifier, GradientBoostingRegressor

# Ties between splits are broken at random, and a failure should repeat.
REPEATABLE = {"random_state": 0}


def regress(input):
    model = GradientBoostingRegressor(
        n_estimators=input["rounds"], learning_rate=input["learningRate"], max_depth=input["maxDepth"], **REPEATABLE
    )
    return {"predictions": model.fit(input["x"], input["y"]).predict(input["queries"])}


def classify(input):
    model = AdaBoostClassifier(n_estimators=input["rounds"], **REPEATABLE).fit(input["x"], input["y"])
    # After an early stop, the rest of the errors is padding.
    return {"predictions": model.predict(input["queries"]), "errors": model.estimator_errors_[: len(model.estimators_)]}


operations = {
    "boosting.regress": {"run": regress},
    # The library documents its default weak learner as a decision tree of depth 1, which splits by Gini impurity.
    "adaboost.classify": {"conventions": {"stump": "gini"}, "run": classify},
}
