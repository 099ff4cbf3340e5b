import math
import statistics


def r2_score(targets, predictions):
    if len(set(targets)) == 1:
        return 1 if predictions == targets else 0
    mean_squared_error = math.dist(targets, predictions) ** 2 / len(targets)
    return 1 - mean_squared_error / statistics.pvariance(targets)
