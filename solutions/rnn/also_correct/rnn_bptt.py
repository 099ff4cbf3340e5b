import numpy as np


def bptt_single_step(upstream, state, previous, inputs, W_hh, W_xh):
    upstream *= (1 - state) * (1 + state)
    return {
        "db_h": sum(upstream),
        "dW_xh": sum(map(np.outer, upstream, inputs)),
        "dW_hh": sum(map(np.outer, upstream, previous)),
        "dx": np.array([W_xh.T.dot(row) for row in upstream]),
        "dh_prev": np.array([W_hh.T.dot(row) for row in upstream]),
    }
