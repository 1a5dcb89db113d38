import numpy as np
from perceptrons import CONVENTIONS, layers_of, perceptron
from sklearn.neural_network import MLPClassifier


def train(input):
    x = np.array(input["x"])
    model, y = perceptron(input, rate=input["learningRate"], batch_size=input.get("batchSize", len(x)))
    # partial_fit runs one epoch and never stops early.
    orders = input.get("orders", [slice(None)] * input["epochs"])
    losses = [model.partial_fit(x[order], y[order]).loss_ for order in orders]
    return {"layers": layers_of(model.coefs_, model.intercepts_), "losses": losses}


def classify(input):
    # lbfgs is what the documentation advises for small data. The default solver is far from done after its 200 epochs.
    model = MLPClassifier([input["hiddenUnits"]], solver="lbfgs", random_state=input.get("seed"))
    return {"predictions": model.fit(input["x"], input["y"]).predict(input["queries"])}


operations = {
    "network.train": {"accepts": ["batchSize", "orders"], "conventions": CONVENTIONS, "run": train},
    "network.classify": {"accepts": ["seed"], "run": classify},
}
