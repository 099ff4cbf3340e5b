import numpy as np


def bert_fine_tuning_step(h, t, w, b, eta):
    first = np.take(h, 0, axis=1)
    scores = np.einsum("nd,dc->cn", first, w) + b[:, None]
    log_p = scores - np.logaddexp.reduce(scores, axis=0)
    truth = np.arange(b.size)[:, None] == t
    nll = -np.einsum("cn,cn->", log_p, truth) / t.size
    delta = (np.exp(log_p) - truth) * (eta / t.size)
    return {
        "new_classifier_W": w - np.einsum("nd,cn->dc", first, delta),
        "new_classifier_b": b - np.einsum("cn->c", delta),
        "loss": nll.item(),
    }
