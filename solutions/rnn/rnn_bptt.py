import numpy as np


def bptt_single_step(dh_next, h_t, h_prev, x_t, W_hh, W_xh):
    dz = dh_next * (1 - h_t**2)
    return {
        "dh_prev": dz @ W_hh,
        "dx": dz @ W_xh,
        "dW_hh": dz.T @ h_prev,
        "dW_xh": dz.T @ x_t,
        "db_h": np.sum(dz, axis=0),
    }
