import numpy as np


class TwoLayerNet:
    """A classifier: affine, ReLU, affine, softmax."""

    def __init__(self, input_dim, hidden_dim, num_classes, weight_scale, reg):
        """Keep reg, and put W1, b1, W2 and b2 in the dict self.params."""
        self.reg = reg
        self.params = {
            "W1": np.random.normal(scale=weight_scale, size=(input_dim, hidden_dim)),
            "b1": np.zeros(hidden_dim),
            "W2": np.random.normal(scale=weight_scale, size=(hidden_dim, num_classes)),
            "b2": np.zeros(num_classes),
        }

    def loss(self, X, y=None):
        """Return the (N, C) scores or, if y is given, (loss, grads)."""
        W1, b1, W2, b2 = (self.params[name] for name in ("W1", "b1", "W2", "b2"))
        hidden = np.maximum(X @ W1 + b1, 0)
        scores = hidden @ W2 + b2
        if y is None:
            return scores

        rows = np.arange(len(X))
        shifted = scores - scores.max(axis=1, keepdims=True)
        log_probs = shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))
        penalty = self.reg / 2 * (np.sum(W1**2) + np.sum(W2**2))
        loss = -log_probs[rows, y].mean() + penalty

        dscores = np.exp(log_probs)
        dscores[rows, y] -= 1
        dscores /= len(X)
        dhidden = (dscores @ W2.T) * (hidden > 0)
        grads = {
            "W1": X.T @ dhidden + self.reg * W1,
            "b1": dhidden.sum(axis=0),
            "W2": hidden.T @ dscores + self.reg * W2,
            "b2": dscores.sum(axis=0),
        }
        return float(loss), grads
