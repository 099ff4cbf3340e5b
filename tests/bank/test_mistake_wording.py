"""A mistake is told by its results, so its message can know nothing of the code."""

import re

import pytest
import yaml

from judge.feedback.remarks import without_remarks
from tests.bank.support import PATHS

ORDERS = """Add Apply Build Call Check Clip Compare Compute Count Crop Cut Divide Draw Drop Give Go
Include Keep Leave Let Look Make Move Multiply Normalise Pass Put Raise Read Remove Reshape Return
Run Scale Set Skip Solve Sort Square Start Store Subtract Sum Swap Take Test Update Use Work
Write"""
ORDER = re.compile(rf"(^|[.;:] |, so )({'|'.join(ORDERS.split())}) ", re.IGNORECASE)
GUESS = re.compile(r"\bas (when|with|from|after|by|it does|they do in)\b|\byou\b", re.IGNORECASE)


@pytest.fixture(scope="module")
def messages():
    problems = [yaml.load(path.read_bytes(), yaml.CSafeLoader) for path in PATHS.values()]
    messages = [mistake["message"] for each in problems for mistake in each["mistakes"]]
    assert messages
    return messages


def test_no_mistake_gives_an_order(messages):
    assert not [message for message in messages if ORDER.search(message)]


def test_no_mistake_guesses_at_the_code_outside_a_remark(messages):
    assert not [message for message in messages if GUESS.search(without_remarks(message))]


def test_every_remark_is_read_as_one(messages):
    assert not [message for message in messages if "If your" in without_remarks(message)]
