from sklearn.preprocessing import OneHotEncoder


def one_hot(input):
    values, queries = ([[value] for value in input[name]] for name in ("values", "queries"))
    # The operation gives an unseen value all zeros, and the default is to raise.
    encoder = OneHotEncoder(handle_unknown="ignore").fit(values)
    return {"categories": encoder.categories_[0], "indicators": encoder.transform(queries).toarray()}


operations = {"encode.oneHot": {"run": one_hot}}
