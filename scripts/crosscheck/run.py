"""Checks the oracle: works every golden out again with Python's fractions and mpmath, and compares.

    python scripts/crosscheck/run.py [GOLDEN_FILE ...]

The modules in topics/ follow the chapters in spec/ and share no code with the oracle. Each lists its OPERATIONS. An
operation takes the input's fields by name, and returns a right answer, or a list that covers the chapter's freedoms.
They use brute force, so a golden's input must be small.
"""
import importlib
import inspect
import json
import sys
from fractions import Fraction
from pathlib import Path

from comparisons import Mismatch, check

HERE = Path(__file__).resolve().parent
OPERATIONS = {
    op: derive
    for module in sorted(HERE.glob("topics/*.py"))
    for op, derive in importlib.import_module(f"topics.{module.stem}").OPERATIONS.items()
}


def right_answers(derive, golden):
    tier = {"tier": golden["tier"]} if "tier" in inspect.signature(derive).parameters else {}
    answers = derive(**golden["input"], **tier)
    return answers if isinstance(answers, list) else [answers]


def problems_of(file):
    op = file["op"]
    if op not in OPERATIONS:
        yield f"{op}: no module in scripts/crosscheck/topics has this operation"
        return
    for golden in file["goldens"]:
        try:
            answers = right_answers(OPERATIONS[op], golden)
        except Exception as error:
            yield f"{op} {golden['id']}: could not be worked out: {error!r}"
            continue
        for position, comparison in enumerate(golden["expect"]):
            try:
                check(comparison, answers)
            except Mismatch as mismatch:
                yield f"{op} {golden['id']} expect[{position}]: {json.dumps(comparison['path'])} {mismatch}"


def read(path):
    """A real means its nearest double, and is held exactly."""
    return json.loads(Path(path).read_text(encoding="utf-8"), parse_float=lambda text: Fraction(float(text)))


def main(paths):
    files = [read(path) for path in paths]
    problems = [problem for file in files for problem in problems_of(file)]
    goldens = [golden for file in files for golden in file["goldens"]]
    comparisons = sum(len(golden["expect"]) for golden in goldens)
    for problem in problems:
        print("FAIL", problem)
    print(f"{len(files)} operations, {len(goldens)} goldens, {comparisons} comparisons, {len(problems)} failures")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or sorted(HERE.parent.parent.glob("golden/*.json"))))
