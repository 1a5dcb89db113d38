"""The Python side of the benchmark. Reads a job's input as JSON and prints its timings, in seconds."""

import json
import runpy
import sys
import time
from pathlib import Path

ADAPTER = Path(__file__).parents[2] / "src/adapters/sklearn/adapter.py"


def least_seconds(job, patience=0.5):
    least, end = float("inf"), time.perf_counter() + patience
    while least == float("inf") or time.perf_counter() < end:
        started = time.perf_counter()
        job()
        least = min(least, time.perf_counter() - started)
    return least


def hypothesis(examples):
    """A property of a 5 by 5 array that computes nothing."""
    from hypothesis import HealthCheck, given, settings
    from hypothesis import strategies as st
    from hypothesis.extra.numpy import arrays

    @settings(max_examples=examples, database=None, deadline=None, suppress_health_check=list(HealthCheck))
    @given(arrays(float, (5, 5), elements=st.floats(-100, 100)))
    def holds(_):
        pass

    return least_seconds(holds)


def least_squares(data):
    """The normal equations, from the same doubles."""
    import flint
    import mpmath

    mpmath.mp.dps = 50
    rows = [[*row, 1.0] for row in data["x"]]

    def with_mpmath():
        columns = [[mpmath.mpf(value) for value in column] for column in (*zip(*rows), data["y"])]
        size = len(columns) - 1
        upper = {(i, j): mpmath.fdot(columns[i], columns[j]) for i in range(size) for j in range(i, size + 1)}
        gram = mpmath.matrix([[upper[min(i, j), max(i, j)] for j in range(size)] for i in range(size)])
        mpmath.lu_solve(gram, mpmath.matrix([upper[i, size] for i in range(size)]))

    def with_flint():
        x, y = (
            flint.fmpq_mat([[flint.fmpq(*value.as_integer_ratio()) for value in row] for row in table])
            for table in (rows, [[value] for value in data["y"]])
        )
        transposed = x.transpose()
        (transposed * x).solve(transposed * y)

    return {"mpmath": least_seconds(with_mpmath), "flint": least_seconds(with_flint, 2)}


def lloyd_step(data):
    import mpmath

    mpmath.mp.dps = 50

    def step():
        x, centers = ([[mpmath.mpf(value) for value in row] for row in data[name]] for name in ("x", "centers"))
        clusters = [[] for _ in centers]
        for row in x:
            distances = [mpmath.fsum((a - b for a, b in zip(row, center)), squared=True) for center in centers]
            clusters[distances.index(min(distances))].append(row)
        return [[mpmath.fsum(column) / len(rows) for column in zip(*rows)] for rows in clusters]

    return least_seconds(step, 2)


def sklearn(request_file):
    """Each input through the adapter, with tables as NumPy arrays already. None where it cannot be run."""
    import numpy as np

    sys.path.insert(0, str(ADAPTER.parent))
    operations = runpy.run_path(str(ADAPTER))["unseeded"]
    operations = {op: {"run": one} if callable(one) else one for op, one in operations.items()}

    def seconds(op, optional, fields):
        operation = operations.get(op)
        if operation is None or not set(optional) & set(fields) <= set(operation.get("accepts", [])):
            return None
        arrays = {name: np.array(value) if name in ("x", "queries") else value for name, value in fields.items()}
        try:
            return least_seconds(lambda: operation["run"](arrays), 0.05)
        except NotImplementedError:
            return None

    with open(request_file) as lines:
        return [seconds(*json.loads(line)) for line in lines]


if __name__ == "__main__":
    jobs = {job.__name__: job for job in (hypothesis, least_squares, lloyd_step, sklearn)}
    print(json.dumps(jobs[sys.argv[1]](json.load(sys.stdin))))
