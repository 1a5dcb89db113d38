"""scikit-learn, with SciPy where it has the feature. Each file in topics/ adds its operations.

Every estimator keeps its defaults, except where a comment gives the reason. Only the public API is used.
"""

import importlib
import json
import os
import pkgutil
import sys
import warnings
import zlib

# The inputs are tiny, so starting threads would take longer than the work.
os.environ.setdefault("OMP_NUM_THREADS", "1")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

try:
    import numpy as np
    import sklearn
except ImportError:
    sys.exit(
        f"scikit-learn is not installed for {sys.executable}.\n"
        "Install it with: python3 -m pip install scikit-learn\n"
        "Or set MLSPEC_PYTHON to a Python that has it."
    )

# Edge cases set off warnings by design, and they would crowd errors out of the log.
warnings.simplefilter("ignore")

previous_request = None


def repeatable(operation):
    """With no `seed` the library draws from NumPy's global generator. Seeding that from the request repeats a run."""
    declared = {"run": operation} if callable(operation) else operation

    def run(input):
        global previous_request
        request = json.dumps(input, default=str)
        # A request that is sent twice running gets fresh draws, as it would from the library alone.
        if request != previous_request:
            np.random.seed(zlib.crc32(request.encode()))
        previous_request = request
        return declared["run"](input)

    return {**declared, "run": run}


name = "scikit-learn"
version = sklearn.__version__
is_older = tuple(int(part) for part in version.split(".")[:2]) < (1, 6)
notes = ["This adapter is written for scikit-learn 1.6 or later, so a failure here may be its own."] if is_older else []
unseeded = {}
for topic in pkgutil.iter_modules([os.path.join(os.path.dirname(__file__), "topics")]):
    unseeded.update(importlib.import_module(f"topics.{topic.name}").operations)
operations = {op: repeatable(operation) for op, operation in unseeded.items()}
