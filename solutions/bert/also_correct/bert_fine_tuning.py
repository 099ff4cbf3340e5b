import math

import numpy as np


def bert_fine_tuning_step(states, targets, weights, bias, rate):
    new_weights, new_bias, loss = weights.copy(), bias.copy(), 0.0
    for sequence, target in zip(states, targets, strict=True):
        scores = sequence[0] @ weights + bias
        exps = np.exp(scores - max(scores))
        probs = exps / exps.sum()
        loss -= math.log(probs[target]) / len(targets)
        error = (probs - np.eye(len(bias))[target]) / len(targets)
        new_weights -= rate * np.outer(sequence[0], error)
        new_bias -= rate * error
    return {"new_classifier_W": new_weights, "new_classifier_b": new_bias, "loss": loss}
