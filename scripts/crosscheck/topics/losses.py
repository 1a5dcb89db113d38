"""spec/losses.md: each row's loss, from its scores and targets."""
from mpmath import mp
from exact import real, squared_distance


def surprise(true_score, other_scores):
    """−ln of the softmax at the true class, with its fraction turned over so that a tiny loss keeps its digits."""
    return mp.log1p(sum(mp.exp(real(score - true_score)) for score in other_scores))


LOSSES = {
    "squared": squared_distance,
    "absolute": lambda scores, y: sum(abs(z - target) for z, target in zip(scores, y)),
    "hinge": lambda scores, y: sum(max(0, 1 - target * z) for z, target in zip(scores, y)),
    "binaryCrossEntropy": lambda scores, y: sum(surprise(z if target else -z, [0]) for z, target in zip(scores, y)),
    "crossEntropy": lambda scores, y: surprise(scores[y.index(1)], [z for z, target in zip(scores, y) if not target]),
}


def evaluate(loss, scores, y):
    losses = [LOSSES[loss](*row) for row in zip(scores, y)]
    return {"total": sum(losses), "losses": losses}


OPERATIONS = {"loss.evaluate": evaluate}
