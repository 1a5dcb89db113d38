import numpy as np
from perceptrons import CONVENTIONS, layers_of, perceptron
from sklearn.base import is_classifier


def forward(input):
    model, _ = perceptron(input)
    outputs = model.predict_proba(input["x"]) if is_classifier(model) else model.predict(input["x"])
    # One sigmoid unit comes back as two columns, its own last.
    return {"outputs": outputs.reshape(len(input["x"]), -1)[:, -model.n_outputs_ :]}


def gradient(input):
    # No public method gives the gradient, but a step of plain descent is the rate times it. At this rate the old
    # weights vanish beside the step, and dividing by a power of 2 rounds nothing.
    rate = 2.0**200
    model, y = perceptron(input, rate=rate, batch_size=len(input["x"]))
    before = [part.copy() for part in model.coefs_ + model.intercepts_]
    model.partial_fit(input["x"], y)
    slopes = [(old - new) / rate for old, new in zip(before, model.coefs_ + model.intercepts_)]
    depth = len(input["layers"])
    return {"gradient": layers_of(slopes[:depth], slopes[depth:]), "total": model.loss_}


operations = {"network.forward": {"run": forward}, "network.gradient": {"conventions": CONVENTIONS, "run": gradient}}
