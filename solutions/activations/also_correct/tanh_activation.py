import math


def tanh(values):
    if isinstance(values, list):
        return [tanh(value) for value in values]
    return math.sinh(values) / math.cosh(values)
