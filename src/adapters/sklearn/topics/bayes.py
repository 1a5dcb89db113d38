import numpy as np
from sklearn.naive_bayes import CategoricalNB, GaussianNB, MultinomialNB
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OrdinalEncoder


def classify(model, x, y, queries):
    model.fit(x, y)
    return {
        "predictions": model.predict(queries),
        "classes": model.classes_,
        "probabilities": model.predict_proba(queries),
    }


def gaussian(input):
    return classify(GaussianNB(), input["x"], input["y"], input["queries"])


def categorical(input):
    # CategoricalNB takes codes, and its documentation points to OrdinalEncoder for making them.
    model = make_pipeline(OrdinalEncoder(), CategoricalNB(alpha=input.get("smoothing", 1.0)))
    x, queries = (np.array(input[name], dtype=object) for name in ("x", "queries"))
    return classify(model, x, input["y"], queries)


def multinomial(input):
    return classify(MultinomialNB(alpha=input.get("smoothing", 1.0)), input["x"], input["y"], input["queries"])


operations = {
    "gaussianBayes.fit": {"run": gaussian},
    "categoricalBayes.fit": {"accepts": ["smoothing"], "run": categorical},
    "multinomialBayes.fit": {"accepts": ["smoothing"], "run": multinomial},
}
