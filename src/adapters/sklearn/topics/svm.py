import numpy as np
from sklearn.svm import SVC


def fit(input):
    # tol bounds the KKT violation, and at the default of 1e-3 a score can be off by more than that.
    model = SVC(kernel="linear", C=input["c"], tol=1e-6).fit(input["x"], input["y"])
    alphas = np.zeros(len(input["y"]))
    alphas[model.support_] = np.abs(model.dual_coef_[0])
    return {
        "predictions": model.predict(input["queries"]),
        "scores": model.decision_function(input["queries"]),
        "weights": model.coef_[0],
        "bias": model.intercept_[0],
        "alphas": alphas,
    }


operations = {"svm.fit": {"run": fit}}
