from sklearn.ensemble import RandomForestClassifier, RandomForestRegressor

OPTIONS = {
    "maxDepth": "max_depth",
    "bootstrap": "bootstrap",
    "maxSamples": "max_samples",
    "maxFeatures": "max_features",
    "seed": "random_state",
}


def fit(estimator, input):
    # max_features: the operation's default is every feature, and the classifier's is their square root.
    options = {"max_features": 1.0} | {theirs: input[ours] for ours, theirs in OPTIONS.items() if ours in input}
    model = estimator(n_estimators=input["trees"], **options).fit(input["x"], input["y"])
    return model, {
        "predictions": model.predict(input["queries"]),
        "members": [tree.predict(input["queries"]) for tree in model.estimators_],
        "samples": model.estimators_samples_,
        "importances": model.feature_importances_,
    }


def classify(input):
    model, output = fit(RandomForestClassifier, input)
    return output | {
        "classes": model.classes_,
        "probabilities": model.predict_proba(input["queries"]),
        # The trees inside a forest predict positions in its classes.
        "members": [model.classes_[positions.astype(int)] for positions in output["members"]],
    }


def regress(input):
    return fit(RandomForestRegressor, input)[1]


operations = {
    # The library documents that it averages its trees' probabilities.
    "forest.classify": {"accepts": list(OPTIONS), "conventions": {"voting": "soft"}, "run": classify},
    "forest.regress": {"accepts": list(OPTIONS), "run": regress},
}
