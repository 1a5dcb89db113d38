import numpy as np
from scipy.special import softmax
from sklearn.metrics import hinge_loss, log_loss, mean_absolute_error, mean_squared_error


def cross_entropy(classes, scores):
    probabilities = softmax(scores, axis=1)
    if probabilities[np.arange(len(classes)), classes].min() < np.finfo(float).eps:
        raise NotImplementedError("log_loss takes probabilities, and documents that it clips them")
    return log_loss(classes, probabilities, labels=range(scores.shape[1]))


# The hinge and binary losses take one output, so each output becomes a row of its own.
LOSSES = {
    "squared": mean_squared_error,
    "absolute": mean_absolute_error,
    "hinge": lambda y, scores: hinge_loss(y.ravel(), scores.ravel(), labels=[-1, 1]),
    "binaryCrossEntropy": lambda y, scores: cross_entropy(y.ravel().astype(int), np.outer(scores, [0, 1])),
    "crossEntropy": lambda y, scores: cross_entropy(y.argmax(axis=1), scores),
}


def evaluate(input):
    return {"total": LOSSES[input["loss"]](np.array(input["y"]), np.array(input["scores"]))}


operations = {"loss.evaluate": {"conventions": {"reduction": "termMean"}, "run": evaluate}}
