from sklearn.decomposition import PCA


def pca(input):
    model = PCA(input["k"]).fit(input["x"])
    scores = model.transform(input["queries"])
    return {
        "reconstructions": model.inverse_transform(scores),
        "variances": model.explained_variance_,
        "components": model.components_,
        "scores": scores,
    }


operations = {"pca.fit": pca}
