import numpy as np
from sklearn.linear_model import LinearRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler


def linear(input):
    model = LinearRegression(fit_intercept=input.get("intercept", True)).fit(input["x"], input["y"])
    return {"predictions": model.predict(input["queries"]), "weights": model.coef_, "bias": model.intercept_}


def several(input):
    output = linear(input)
    # With no intercept, scikit-learn gives one 0 for all outputs.
    return {**output, "bias": np.broadcast_to(output["bias"], len(input["y"][0]))}


def polynomial(input):
    x, queries = (np.reshape(input[name], (-1, 1)) for name in ("x", "queries"))
    # The library leaves it to its user to put a polynomial fit together, and raw powers of x would be our own mistake.
    model = make_pipeline(StandardScaler(), PolynomialFeatures(input["degree"]), LinearRegression())
    return {"predictions": model.fit(x, input["y"]).predict(queries)}


operations = {
    "leastSquares.fit": {"accepts": ["intercept"], "run": linear},
    "leastSquares.multiOutput": {"accepts": ["intercept"], "run": several},
    "polynomial.fit": {"run": polynomial},
}
