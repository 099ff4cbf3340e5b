import math


def euclidean_distance(start, end):
    distance = 0
    for one, other in zip(start, end, strict=True):
        distance = math.hypot(distance, other - one)
    return distance
