"""A generator for a class so rare that a threshold on the shares would drop it."""


def one_rare_class(rng, sizes, drawn, probe):
    return {"y": [*drawn["y"][:-1], max(drawn["y"]) + 256]}
