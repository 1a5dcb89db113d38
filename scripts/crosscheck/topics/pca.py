"""spec/pca.md. Where the last component is tied, a golden holds only the variances, so one choice is enough."""
from mpmath import mp

from exact import dot, fraction, mean, real


def pca(x, k, queries):
    center = [mean(column) for column in zip(*x)]
    columns = [[value - middle for value in column] for column, middle in zip(zip(*x), center)]
    values, vectors = mp.eigsy(mp.matrix([[real(dot(a, b) / (len(x) - 1)) for b in columns] for a in columns]))
    leading = sorted(range(len(center)), key=lambda j: -values[j])[:k]
    components = [list(vectors[:, j]) for j in leading]

    def tidy(number):
        """A short fraction, where the number is one to hundreds of digits."""
        short = fraction(number).limit_denominator(10**30)
        return short if abs(real(short) - number) < mp.mpf("1e-300") else number

    def reconstruction(query):
        scores = [dot([real(value - middle) for value, middle in zip(query, center)], one) for one in components]
        return [tidy(real(middle) + dot(scores, entries)) for middle, entries in zip(center, zip(*components))]

    return {"reconstructions": list(map(reconstruction, queries)), "variances": [tidy(values[j]) for j in leading]}


OPERATIONS = {"pca.fit": pca}
