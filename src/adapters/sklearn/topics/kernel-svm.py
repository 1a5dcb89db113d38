from sklearn.svm import SVC


def fit(input):
    model = SVC(
        kernel={"rbf": "rbf", "polynomial": "poly"}[input["kernel"]],
        C=input["c"],
        gamma=input["gamma"],
        degree=input.get("degree", 3),
        # The number that the polynomial kernel adds, which is 0 by default.
        coef0=1,
        # tol bounds the KKT violation, and at the default of 1e-3 a score can be off by more than that.
        tol=1e-6,
    ).fit(input["x"], input["y"])
    return {"predictions": model.predict(input["queries"]), "scores": model.decision_function(input["queries"])}


operations = {"kernelSvm.fit": {"accepts": ["degree"], "run": fit}}
