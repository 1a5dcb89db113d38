"""spec/encoding.md."""
from exact import distinct


def one_hot(values, queries):
    categories = distinct(values)
    return {"categories": categories, "indicators": [[int(query == one) for one in categories] for query in queries]}


OPERATIONS = {"encode.oneHot": one_hot}
