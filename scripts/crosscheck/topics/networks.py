"""spec/networks.md and spec/descent.md. Gradients are central differences, so no chain rule is taken on trust."""
from fractions import Fraction

from mpmath import mp
from exact import AnyOf, dot, real, softmax
from topics.losses import LOSSES

# A central difference errs by about the square of this, which is less than any double. At a ReLU's kink it gives ½.
STEP = mp.mpf(10) ** -200

ACTIVATIONS = {
    "identity": list,
    "sigmoid": lambda scores: [1 / (1 + mp.exp(-z)) for z in scores],
    "tanh": lambda scores: [mp.tanh(z) for z in scores],
    "relu": lambda scores: [max(mp.zero, z) for z in scores],
    "softmax": softmax,
}


def parameters_of(layers):
    return [real(value) for layer in layers for row in (*layer["weights"], layer["biases"]) for value in row]


def laid_out(parameters, layers):
    values = iter(parameters)

    def like(row):
        return [next(values) for _ in row]

    return [{**layer, "weights": list(map(like, layer["weights"])), "biases": like(layer["biases"])} for layer in layers]


def last_layer(layers, row):
    activations = list(map(real, row))
    for layer in layers:
        scores = [dot(weights, activations) + bias for weights, bias in zip(layer["weights"], layer["biases"])]
        activations = ACTIVATIONS[layer["activation"]](scores)
    return scores, activations


def loss_and_slopes(parameters, layers, x, y, loss):
    def total(shifted=None, shift=0):
        network = laid_out([value + shift if i == shifted else value for i, value in enumerate(parameters)], layers)
        compared = [last_layer(network, row)[loss == "squared"] for row in x]
        return sum(LOSSES[loss](values, list(map(real, targets))) for values, targets in zip(compared, y))

    return total(), [(total(i, STEP) - total(i, -STEP)) / (2 * STEP) for i in range(len(parameters))]


def forward(layers, x):
    parameters = parameters_of(layers)
    return {"outputs": [last_layer(laid_out(parameters, layers), row)[1] for row in x], "parameters": len(parameters)}


def gradient(layers, x, y, loss):
    total, slopes = loss_and_slopes(parameters_of(layers), layers, x, y, loss)
    return {"gradient": laid_out(slopes, layers), "total": total}


def train(layers, x, y, loss, learningRate, epochs, batchSize=None, orders=None):
    parameters, losses, size = parameters_of(layers), [], batchSize or len(x)
    for order in orders or [range(len(x))] * epochs:
        losses.append(0)
        for start in range(0, len(x), size):
            batch = order[start : start + size]
            total, slopes = loss_and_slopes(parameters, layers, [x[i] for i in batch], [y[i] for i in batch], loss)
            parameters = [value - real(learningRate) * slope for value, slope in zip(parameters, slopes)]
            losses[-1] += total
    return {"layers": laid_out(parameters, layers), "losses": losses}


def is_plainly_separable(x, y, hidden_units):
    def stands_out(label):
        signed = [[sign * value for value in column] for column in zip(*x) for sign in (1, -1)]
        return any(all(v >= 2 if own == label else v <= Fraction(1, 2) for v, own in zip(one, y)) for one in signed)

    is_small = len(x) <= 40 and len(x[0]) <= 4 and len(set(y)) <= 4 and all(abs(v) <= 4 for row in x for v in row)
    is_even = all(y.count(label) >= max(2, len(y) / 8) for label in y)
    return is_small and is_even and 8 <= hidden_units <= 32 and all(map(stands_out, set(y)))


def classify(x, y, hiddenUnits, queries, seed=None):
    is_learnt = is_plainly_separable(x, y, hiddenUnits)
    return {"predictions": [y[x.index(query)] if is_learnt and query in x else AnyOf(y) for query in queries]}


OPERATIONS = {"network.forward": forward, "network.gradient": gradient, "network.train": train, "network.classify": classify}
