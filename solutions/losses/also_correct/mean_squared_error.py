import math


def mean_squared_error(predictions, targets):
    return math.dist(targets, predictions) ** 2 / len(targets)
