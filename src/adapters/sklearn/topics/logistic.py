import numpy as np
from sklearn.linear_model import LogisticRegression


def fit(input, l2):
    # The operation means the optimum. The default, L-BFGS to a gradient of 1e-4, promises nothing about the scores.
    model = LogisticRegression(C=1 / l2, solver="newton-cholesky", tol=1e-10, max_iter=1000)
    model.fit(input["x"], input["y"])
    return model, {
        "predictions": model.predict(input["queries"]),
        "classes": model.classes_,
        "probabilities": model.predict_proba(input["queries"]),
    }


def logistic(input):
    model, answer = fit(input, input["l2"])
    return {**answer, "weights": model.coef_[0], "bias": model.intercept_[0]}


def softmax(input):
    if len(set(input["y"])) > 2:
        model, answer = fit(input, input["l2"])
        return {**answer, "weights": model.coef_, "biases": model.intercept_}
    # Two classes get one vector, w₁ − w₀, on which the softmax penalty is half as strong.
    model, answer = fit(input, input["l2"] / 2)
    halves = np.array([-0.5, 0.5])
    return {**answer, "weights": np.outer(halves, model.coef_), "biases": halves * model.intercept_}


operations = {"logistic.fit": {"run": logistic}, "softmax.fit": {"run": softmax}}
