"""Runs a .py module target, speaking the protocol for it. Uses only the standard library.

The module defines `operations`, and may define `name`, `version` and `notes`; or it defines one dict `target` with
those keys. Each operation is a dict of declarations with a `run` function, or just the function.
"""

import asyncio
import importlib.util
import inspect
import json
import os
import sys
import traceback

PROTOCOL_VERSION = 1


def take_over_standard_streams():
    """Keeps the protocol's pipes to ourselves, so that even a C library's prints go to the log."""
    requests = os.fdopen(os.dup(0), "r", encoding="utf-8")
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return requests, replies


def load(path):
    """Imports the file as Python would run it: its own folder comes first on the search path."""
    sys.path[0] = os.path.dirname(os.path.abspath(path))
    spec = importlib.util.spec_from_file_location("mlspec_target", path)
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    names = vars(module)
    candidates = [names.get(name) for name in ("target", "default", "adapter")] + [names]
    target = next((one for one in candidates if isinstance(one, dict) and isinstance(one.get("operations"), dict)), None)
    if target is None:
        sys.exit(f"{path}: it must define a dict `operations`, or a dict `target` with that key")
    operations = {op: {"run": one} if callable(one) else one for op, one in target["operations"].items()}
    for op, operation in operations.items():
        if not isinstance(operation, dict) or not callable(operation.get("run")):
            sys.exit(f"{path}: operations[{op!r}] must be a function, or a dict with a `run` function")
    return target, operations


def describe(path, target, operations):
    return {
        "protocol": PROTOCOL_VERSION,
        "name": str(target.get("name", os.path.basename(path))),
        "version": str(target.get("version", "")),
        "notes": target.get("notes"),
        "operations": {op: {key: value for key, value in one.items() if key != "run"} for op, one in operations.items()},
    }


def plain(value):
    """NumPy's arrays and scalars, and those of libraries that imitate it, all have `tolist`."""
    if hasattr(value, "tolist") and type(listed := value.tolist()) is not type(value):
        return listed
    if hasattr(value, "__float__"):
        return float(value)
    if hasattr(value, "__iter__"):
        return list(value)
    raise TypeError(f"the answer is not JSON: it holds a {type(value).__name__}")


def is_intact(now, before):
    try:
        return bool(now == before)
    except ValueError:  # A row was replaced with a NumPy array.
        return False


def answer(run, arguments, original):
    output = run(dict(arguments))
    if inspect.iscoroutine(output):
        output = asyncio.run(output)
    changed = [name for name in original if not is_intact(arguments[name], original[name])]
    return {"output": output, "changed": changed} if changed else {"output": output}


def main(path):
    requests, replies = take_over_standard_streams()
    target, operations = load(path)
    for line in requests:
        request = json.loads(line)
        try:
            if request["op"] == "describe":
                reply = {"output": describe(path, target, operations)}
            else:
                reply = answer(operations[request["op"]]["run"], json.loads(line)["input"], request["input"])
            text = json.dumps({"id": request["id"], **reply}, default=plain)
        except NotImplementedError as error:
            text = json.dumps({"id": request["id"], "unsupported": str(error) or "not implemented"})
        except Exception as error:
            traceback.print_exc(limit=-3)
            text = json.dumps({"id": request["id"], "error": f"{type(error).__name__}: {error}"})
        replies.write(text + "\n")
        replies.flush()


if __name__ == "__main__":
    main(sys.argv[1])
