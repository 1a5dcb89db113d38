import numpy as np
from perceptrons import CONVENTIONS, layers_of, perceptron
from sklearn.base import is_classifier


def forward(input):
    model, _ = perceptron(input)
    outputs = model.predict_proba(input["x"]) if is_classifier(model) else model.predict(input["x"])
    # One sigmoid unit comes back as two columns, its own last.
    return {"outputs": outputs.reshape(len(input["x"]), -1)[:, -model.n_outputs_ :]}


def gradient(input):
    model, _ = perceptron(input)
    x, y = np.array(input["x"]), np.array(input["y"])
    blanks = [None] * len(input["layers"])
    # No public method gives the gradient. This private one is what every solver calls.
    total, weights, biases = model._backprop(x, y, None, [x, *blanks], [*blanks], [*blanks], [*blanks])
    return {"gradient": layers_of(weights, biases), "total": total}


operations = {"network.forward": {"run": forward}, "network.gradient": {"conventions": CONVENTIONS, "run": gradient}}
