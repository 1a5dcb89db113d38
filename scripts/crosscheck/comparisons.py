"""Decides whether one comparison of a golden says what the right answers have in common (spec/guide/goldens.md)."""
from collections import Counter
from fractions import Fraction

from mpmath import mp
from exact import AnyOf, Bounded, fraction, real

DIGITS = 25


class Mismatch(Exception):
    pass


def require(holds, message):
    if not holds:
        raise Mismatch(message)


def follow(path, answer):
    here = answer
    for step in path:
        if isinstance(step, dict):
            step = answer[step["in"]].index(step["positionOf"]) if "in" in step else answer[step["valueIn"]][step["at"]]
        here = len(here) if step == "length" else here[step]
    return here


def possibilities(found):
    return {value for one in found for value in (one if isinstance(one, AnyOf) else [one])}


def show(number):
    return mp.nstr(real(number), 32)


def check_number(found, value, tolerance, text):
    value = Fraction(float(value))
    truths = {fraction(truth) for truth in possibilities(found)}
    for truth in truths:
        require(abs(truth - value) <= tolerance, f"leaves out the right answer {show(truth)}")
    exact = None if text is None else fraction(mp.mpf(text[1:]) if text.startswith("~") else Fraction(text))

    if len(truths) > 1 or any(isinstance(one, Bounded) for one in found):
        require(exact is None or float(exact) == value, f"has a value that is not {text} rounded")
        return

    (truth,) = truths
    require(float(truth) == value, f"has the value {float(value)!r}, but the truth rounds to {float(truth)!r}")
    # The rounding has just shown that "~0" stands for something too small for a double.
    if text is None or (text == "~0" and value == 0):
        return
    allowed = abs(truth) / 10**DIGITS if text.startswith("~") else 0
    require(abs(exact - truth) <= allowed, f"is given as {text}, but is {show(truth)}")


def near(comparison, found):
    value, tolerance, exact = comparison["value"], comparison["tolerance"], comparison.get("exact")
    if not isinstance(value, list):
        return check_number(found, value, tolerance, exact)
    tolerances, texts = (one if isinstance(one, list) else [one] * len(value) for one in (tolerance, exact))
    require(all(len(one) == len(value) for one in [*found, tolerances, texts]), "has the wrong length")
    for position in zip(zip(*found), value, tolerances, texts):
        check_number(*position)


def one_of(comparison, found):
    allowed = possibilities(found)
    require(set(comparison["values"]) == allowed, f"allows {comparison['values']}, but {list(allowed)} are right")


def same_partition(comparison, found):
    def first_positions(labels):
        return [labels.index(label) for label in labels]

    for labels in found:
        require(first_positions(labels) == first_positions(comparison["value"]), f"leaves out the right answer {labels}")


def same_members(comparison, found):
    for members in found:
        require(Counter(members) == Counter(comparison["value"]), f"leaves out the right answer {members}")


KINDS = {"near": near, "oneOf": one_of, "samePartition": same_partition, "sameMembers": same_members}


def check(comparison, answers):
    require(answers, "has no right answer to be compared with")
    require(comparison["compare"] in KINDS, f"is of the unknown kind {comparison['compare']}")
    try:
        found = [follow(comparison["path"], answer) for answer in answers]
    except (LookupError, TypeError, ValueError) as error:
        raise Mismatch(f"leads nowhere in a right answer: {error!r}") from error
    KINDS[comparison["compare"]](comparison, found)
