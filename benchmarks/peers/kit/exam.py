"""The cases and the checks that every peer uses. This folder runs in the peers' environments."""

import copy
import os
import pickle

import numpy as np

with open(os.path.join(os.path.dirname(__file__), "answers.pickle"), "rb") as file:
    EXAM = pickle.load(file)

FUNCTION = EXAM["function"]
TIME_LIMIT = EXAM["time_limit"]
GROUPS = EXAM["groups"]
CASES = [case for group in GROUPS for case in group]


def load(path):
    namespace = {"__name__": "submission"}
    with open(path, "rb") as file:
        exec(compile(file.read(), path, "exec"), namespace)
    return namespace[FUNCTION]


def check(function, case):
    arguments, expected = case
    given = [copy.copy(argument) for argument in arguments]
    actual = function(*given)
    assert type(actual) is dict and actual.keys() == expected.keys(), "wrong keys"
    for key, due in expected.items():
        assert type(actual[key]) is type(due), f"{key} has the wrong type"
        if type(due) is np.ndarray:
            assert actual[key].dtype == due.dtype, f"{key} has the wrong dtype"
            assert actual[key].shape == due.shape, f"{key} has the wrong shape"
        assert np.allclose(actual[key], due, **EXAM["tolerance"]), f"{key} has a wrong value"
    for index in EXAM["preserve"]:
        assert np.array_equal(given[index], arguments[index]), f"argument {index} was changed"


def check_group(function, index):
    for case in GROUPS[index]:
        check(function, case)
