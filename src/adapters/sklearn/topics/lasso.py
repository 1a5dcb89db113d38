from sklearn.linear_model import ElasticNet


def fit(input):
    l1, l2 = input["l1"], input.get("l2", 0)
    model = ElasticNet(
        # It averages the squared error over the rows, and takes the penalties as their total and l1's share of it.
        alpha=(l1 + l2) / len(input["y"]),
        l1_ratio=l1 / (l1 + l2) if l2 else 1,
        # tol bounds the gap in the objective, and at the default of 1e-4 a prediction can be off by its square root.
        tol=1e-10,
        max_iter=100_000,
    ).fit(input["x"], input["y"])
    return {"predictions": model.predict(input["queries"]), "weights": model.coef_, "bias": model.intercept_}


operations = {"lasso.fit": {"accepts": ["l2"], "run": fit}}
