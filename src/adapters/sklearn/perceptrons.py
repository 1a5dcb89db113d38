"""Puts given layers into a multi-layer perceptron, for the topics on networks and descent."""

import numpy as np
from sklearn.neural_network import MLPClassifier, MLPRegressor

NAMES = {"identity": "identity", "sigmoid": "logistic", "tanh": "tanh", "relu": "relu", "softmax": "softmax"}
LOSSES = {"identity": "squared", "sigmoid": "binaryCrossEntropy", "softmax": "crossEntropy"}

# Gradients are means over the rows, and a squared error is halved.
CONVENTIONS = {"reduction": "rowMean", "squaredFactor": 0.5}


def perceptron(input, rate=1.0, **options):
    """The model, and its targets in the form that it takes."""
    *hidden, last = [layer["activation"] for layer in input["layers"]]
    *widths, outputs = [len(layer["biases"]) for layer in input["layers"]]
    if len(set(hidden)) > 1 or "softmax" in hidden:
        raise NotImplementedError("all hidden layers share one activation, which is not softmax")
    if last not in LOSSES or input.get("loss", LOSSES[last]) != LOSSES[last] or (last, outputs) == ("softmax", 2):
        raise NotImplementedError("there is no model with this last layer and loss")

    # Plain descent has no penalty and no momentum, and takes the rows in the order given.
    options |= {"alpha": 0, "solver": "sgd", "momentum": 0, "shuffle": False, "learning_rate_init": rate}
    estimator = MLPRegressor if last == "identity" else MLPClassifier
    model = estimator(hidden_layer_sizes=widths, activation=NAMES[hidden[0] if hidden else "relu"], **options)

    def targets(y):
        return y.argmax(axis=1) if last == "softmax" else y.ravel() if outputs == 1 else y

    # Starting weights are no option. A step on zeros builds the model, and its weights are then replaced.
    classes = {} if last == "identity" else {"classes": range(max(2, outputs))}
    model.partial_fit(np.zeros((1, len(input["x"][0]))), targets(np.zeros((1, outputs))), **classes)
    for weights, biases, layer in zip(model.coefs_, model.intercepts_, input["layers"]):
        weights[:] = np.transpose(layer["weights"])
        biases[:] = layer["biases"]
    return model, targets(np.array(input["y"])) if "y" in input else None


def layers_of(weights, biases):
    return [{"weights": matrix.T, "biases": vector} for matrix, vector in zip(weights, biases)]
