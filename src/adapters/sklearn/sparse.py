"""scikit-learn's k-means on a sparse matrix, for which the library has separate code."""

import adapter  # First, because it says how to install what the next line needs.
from scipy.sparse import csr_array

dense = adapter.operations["kmeans.fit"]

name = "scikit-learn on sparse input"
version = adapter.version
notes = adapter.notes
operations = {"kmeans.fit": {**dense, "run": lambda input: dense["run"]({**input, "x": csr_array(input["x"])})}}
