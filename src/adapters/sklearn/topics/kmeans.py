from sklearn.cluster import KMeans

OPTIONS = {"centers": "init", "maxIterations": "max_iter", "restarts": "n_init", "seed": "random_state"}


def fit(input):
    options = {theirs: input[ours] for ours, theirs in OPTIONS.items() if ours in input}
    # tol=0: the operation runs to a fixed point, and the default stops once the centres move little.
    model = KMeans(n_clusters=input["k"], tol=0, **options).fit(input["x"])
    return {"labels": model.labels_, "centers": model.cluster_centers_, "sse": model.inertia_}


operations = {"kmeans.fit": {"accepts": list(OPTIONS), "run": fit}}
