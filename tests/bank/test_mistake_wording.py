"""A mistake is told by its results, so an order in its message may ask for what is done already."""

import re

import yaml

from tests.bank.support import PATHS

ORDERS = """Add Apply Build Call Check Clip Compare Compute Count Crop Cut Divide Draw Drop Give Go
Include Keep Leave Let Look Make Move Multiply Normalise Pass Put Raise Read Remove Reshape Return
Run Scale Set Skip Solve Sort Square Start Store Subtract Sum Swap Take Test Update Use Work
Write"""
ORDER = re.compile(rf"(^|[.;:] |, so )({'|'.join(ORDERS.split())}) ", re.IGNORECASE)


def test_no_mistake_gives_an_order():
    problems = [yaml.load(path.read_bytes(), yaml.CSafeLoader) for path in PATHS.values()]
    messages = [mistake["message"] for each in problems for mistake in each["mistakes"]]
    assert messages and not [message for message in messages if ORDER.search(message)]
