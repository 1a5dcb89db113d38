from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor


def operation(estimator):
    def run(input):
        options = {"metric": input["metric"]} if "metric" in input else {}
        model = estimator(n_neighbors=input["k"], **options).fit(input["x"], input["y"])
        return {"predictions": model.predict(input["queries"])}

    return {"accepts": ["metric"], "run": run}


operations = {"knn.classify": operation(KNeighborsClassifier), "knn.regress": operation(KNeighborsRegressor)}
