"""A first attempt at bert-fine-tuning, with one mistake for the judge to find."""

import numpy as np


def bert_fine_tuning_step(hidden_states, labels, classifier_W, classifier_b, learning_rate):
    cls = hidden_states[:, 0]
    logits = cls @ classifier_W + classifier_b
    exps = np.exp(logits - logits.max(axis=1, keepdims=True))
    probs = exps / exps.sum(axis=1, keepdims=True)
    one_hot = np.eye(len(classifier_b))[labels]
    error = probs - one_hot
    return {
        "new_classifier_W": classifier_W - learning_rate * cls.T @ error,
        "new_classifier_b": classifier_b - learning_rate * error.sum(axis=0),
        "loss": float(-np.log((probs * one_hot).sum(axis=1)).mean()),
    }
