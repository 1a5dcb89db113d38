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
from collections.abc import Iterable, Mapping

PROTOCOL_VERSION = 1

# How an array of any library gives up its values: NumPy's way, a sparse matrix's, and that of data frames and tensors.
CONVERSIONS = ("tolist", "toarray", "todense", "__array__")


def take_over_standard_streams():
    """Keeps the protocol's pipes to ourselves, so that even a C library's prints go to the log."""
    requests = os.fdopen(os.dup(0), "r", encoding="utf-8")
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr

    def let_go():
        with open(os.devnull, "r+b") as nowhere:
            for stream in (requests, replies):
                os.dup2(nowhere.fileno(), stream.fileno(), inheritable=False)

    # A spawned child never gets the pipes, but a forked one has copies.
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=let_go)
    return requests, replies


def import_target(path):
    """The module has a fixed name, since the file's own may be taken, or may be no name that Python can import."""
    spec = importlib.util.spec_from_file_location("mlspec_target", path)
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def load(path):
    """Imports the file as Python would run it: its own folder comes first on the search path."""
    sys.path[0] = os.path.dirname(os.path.abspath(path))
    # A pool's workers inherit both of these, and so import the target through the mlspec_target.py beside this file.
    sys.path.append(os.path.dirname(os.path.abspath(__file__)))
    os.environ.update(MLSPEC_TARGET_FILE=os.path.abspath(path), PYTHONDONTWRITEBYTECODE="1")
    names = vars(import_target(path))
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


def not_json(field, value, why=""):
    return TypeError(f"the answer is not JSON: {field} holds a {type(value).__name__}{why}")


def plain(value, field="it"):
    """The value as JSON's own types. Arrays are known by their methods, so that no library is imported here."""
    if value is None or isinstance(value, (str, int, float)):
        return value
    # These come first: a data frame iterates over its columns, and one kind of sparse matrix is a dict.
    for name in CONVERSIONS:
        if callable(convert := getattr(value, name, None)):
            try:
                converted = convert()
            except Exception as error:
                raise not_json(field, value, f", whose {name}() failed: {error}") from error
            if type(converted) is not type(value):
                return plain(converted, field)
            break
    if isinstance(value, Mapping):
        return {key: plain(item, f"`{key}`") for key, item in value.items()}
    if isinstance(value, Iterable) and not isinstance(value, (bytes, bytearray)):
        return [plain(item, field) for item in value]
    if hasattr(value, "__float__") and not isinstance(value, complex):
        return float(value)
    raise not_json(field, value)


def is_intact(now, before):
    try:
        return bool(now == before)
    except Exception:  # A row was replaced with an array, which compares item by item.
        return False


def answer(run, arguments, original):
    output = run(dict(arguments))
    if inspect.iscoroutine(output):
        output = asyncio.run(output)
    try:
        output = plain(output)
    except RecursionError:
        raise TypeError("the answer is not JSON: something in it holds itself, or nests without end") from None
    changed = [name for name in original if not is_intact(arguments[name], original[name])]
    return {"output": output, "changed": changed} if changed else {"output": output}


def main(path):
    requests, replies = take_over_standard_streams()
    target, operations = load(path)
    for line in requests:
        request = json.loads(line)
        try:
            if request["op"] == "describe":
                reply = {"output": plain(describe(path, target, operations))}
            else:
                reply = answer(operations[request["op"]]["run"], json.loads(line)["input"], request["input"])
            text = json.dumps({"id": request["id"], **reply})
        except NotImplementedError as error:
            text = json.dumps({"id": request["id"], "unsupported": str(error) or "not implemented"})
        except Exception as error:
            traceback.print_exc(limit=-3)
            text = json.dumps({"id": request["id"], "error": f"{type(error).__name__}: {error}"})
        replies.write(text + "\n")
        replies.flush()


if __name__ == "__main__":
    main(sys.argv[1])
