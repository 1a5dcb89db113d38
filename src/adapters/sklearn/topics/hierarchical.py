from sklearn.cluster import AgglomerativeClustering, BisectingKMeans


def agglomerative(input):
    # compute_distances: without it the heights are not kept.
    model = AgglomerativeClustering(n_clusters=input["k"], linkage=input["linkage"], compute_distances=True)
    model.fit(input["x"])
    return {"labels": model.labels_, "heights": model.distances_}


def divisive(input):
    # tol=0: each split runs to a fixed point, and the default stops once the centres move little.
    model = BisectingKMeans(n_clusters=input["k"], tol=0, random_state=input.get("seed")).fit(input["x"])
    return {"labels": model.labels_, "sse": model.inertia_}


operations = {"agglomerative.fit": {"run": agglomerative}, "divisive.fit": {"accepts": ["seed"], "run": divisive}}
