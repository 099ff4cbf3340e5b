import math
from collections import Counter


def entropy_node(labels):
    if not labels:
        return 0.0
    total = len(labels)
    return -sum(count / total * math.log(count / total, 2) for count in Counter(labels).values())
