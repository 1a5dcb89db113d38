"""spec/scaling.md."""
from fractions import Fraction

from exact import mean, sqrt, squared_deviations


def scale(x, method, queries):
    def scaled(value, column):
        if method == "standard":
            shift, spread = mean(column), sqrt(squared_deviations(column) / len(column))
        else:
            shift, spread = min(column), max(column) - min(column)
        return Fraction(value - shift) / (spread or 1)

    return {"scaled": [list(map(scaled, query, zip(*x))) for query in queries]}


OPERATIONS = {"scale.fit": scale}
