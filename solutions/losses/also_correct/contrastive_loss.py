import math


def contrastive_loss(left, right, alike, margin=1.0, reduction="mean"):
    if not isinstance(left[0], list):
        left, right = [left], [right]
    total = 0
    for one, other, is_alike in zip(left, right, alike, strict=True):
        distance = math.dist(one, other)
        if is_alike:
            total += distance * distance
        elif distance < margin:
            total += (distance - margin) ** 2
    return {"sum": total, "mean": total / len(alike)}[reduction]
