"""scikit-learn, with SciPy where it has the feature. Each file in topics/ adds its operations.

Every estimator keeps its defaults, except where a comment gives the reason.
"""

import importlib
import os
import pkgutil
import sys
import warnings

# The inputs are tiny, so starting threads would take longer than the work.
os.environ.setdefault("OMP_NUM_THREADS", "1")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

try:
    import sklearn
except ImportError:
    sys.exit(
        f"scikit-learn is not installed for {sys.executable}.\n"
        "Install it with: python3 -m pip install scikit-learn\n"
        "Or set MLSPEC_PYTHON to a Python that has it."
    )

# Edge cases set off warnings by design, and they would crowd errors out of the log.
warnings.simplefilter("ignore")

name = "scikit-learn"
version = sklearn.__version__
operations = {}
for topic in pkgutil.iter_modules([os.path.join(os.path.dirname(__file__), "topics")]):
    operations.update(importlib.import_module(f"topics.{topic.name}").operations)
