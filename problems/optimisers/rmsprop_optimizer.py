"""A generator for cases in which `eps` matters, but not where it is added."""


def either_place_for_eps(rng, sizes, drawn, probe):
    """sqrt(s + eps) equals sqrt(s) + eps where sqrt(s) is (1 - eps) / 2."""
    eps = rng.choice([0.2, 0.4])
    new_s = ((1 - eps) / 2) ** 2
    g = rng.choice([-0.4, -0.3, -0.2, 0.2, 0.3, 0.4], sizes["N"])
    return {"g": g, "s": (2 * new_s - g**2).round(6), "beta": 0.5, "eps": eps}
