import math


def cosine_similarity(u, v):
    if not any(u) or not any(v):
        return 0.0
    length_u, length_v = math.hypot(*u), math.hypot(*v)
    cosine = sum(x / length_u * y / length_v for x, y in zip(u, v, strict=True))
    return max(-1.0, min(1.0, cosine))
