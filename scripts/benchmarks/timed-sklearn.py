"""The scikit-learn adapter, adding up the time spent inside its calls. Each process appends its total to a file."""

import atexit
import os
import runpy
import sys
import time
from pathlib import Path

ADAPTER = Path(__file__).parents[2] / "src/adapters/sklearn/adapter.py"
sys.path.insert(0, str(ADAPTER.parent))
operations = runpy.run_path(str(ADAPTER))["operations"]
operations = {op: {"run": one} if callable(one) else one for op, one in operations.items()}
seconds = 0


def timed(run):
    def timed_run(input):
        global seconds
        started = time.perf_counter()
        try:
            return run(input)
        finally:
            seconds += time.perf_counter() - started

    return timed_run


@atexit.register
def report():
    with open(os.environ["MLSPEC_SECONDS_FILE"], "a") as file:
        print(seconds, file=file)


for operation in operations.values():
    operation["run"] = timed(operation["run"])
