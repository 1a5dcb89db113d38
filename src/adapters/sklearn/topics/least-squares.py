import numpy as np
from sklearn.linear_model import LinearRegression
from sklearn.preprocessing import PolynomialFeatures


def linear(input):
    model = LinearRegression(fit_intercept=input.get("intercept", True)).fit(input["x"], input["y"])
    return {"predictions": model.predict(input["queries"]), "weights": model.coef_, "bias": model.intercept_}


def several(input):
    output = linear(input)
    # With no intercept, scikit-learn gives one 0 for all outputs.
    return {**output, "bias": np.broadcast_to(output["bias"], len(input["y"][0]))}


def polynomial(input):
    x, queries = (np.reshape(input[name], (-1, 1)) for name in ("x", "queries"))
    powers = PolynomialFeatures(input["degree"]).fit(x)
    model = LinearRegression().fit(powers.transform(x), input["y"])
    # The constant term is shared between the intercept and the column of ones.
    coefficients = [model.intercept_ + model.coef_[0], *model.coef_[1:]]
    return {"predictions": model.predict(powers.transform(queries)), "coefficients": coefficients}


operations = {
    "leastSquares.fit": {"accepts": ["intercept"], "run": linear},
    "leastSquares.multiOutput": {"accepts": ["intercept"], "run": several},
    "polynomial.fit": {"run": polynomial},
}
