import numpy as np


def bert_fine_tuning_step(hidden_states, labels, classifier_W, classifier_b, learning_rate):
    batch_size = len(labels)
    rows = np.arange(batch_size)
    pooled = hidden_states[:, 0, :]

    logits = pooled @ classifier_W + classifier_b
    shifted = logits - logits.max(axis=1, keepdims=True)
    log_probs = shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))
    loss = -log_probs[rows, labels].mean()

    d_logits = np.exp(log_probs)
    d_logits[rows, labels] -= 1
    d_logits = d_logits / batch_size

    new_W = classifier_W - learning_rate * (pooled.T @ d_logits)
    new_b = classifier_b - learning_rate * d_logits.sum(axis=0)
    return {"new_classifier_W": new_W, "new_classifier_b": new_b, "loss": float(loss)}
