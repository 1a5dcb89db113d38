"""Stands in for the target's module in a child process, which finds the functions that it is sent by this name."""

import os

from python_host import import_target

import_target(os.environ["MLSPEC_TARGET_FILE"])
