import numpy as np


class TwoLayerNet:
    """One sample at a time. Its softmax has no shift, and its ReLU has the slope 1 at 0."""

    def __init__(self, input_dim=3072, hidden_dim=100, num_classes=10, weight_scale=1e-3, reg=0.0):
        self.strength, self.params = reg, {}
        for layer, shape in enumerate([(input_dim, hidden_dim), (hidden_dim, num_classes)], 1):
            self.params[f"W{layer}"] = weight_scale * np.random.randn(*shape)
            self.params[f"b{layer}"] = np.zeros(shape[1])

    def loss(self, X, y=None):
        p = self.params
        before = X.dot(p["W1"]) + p["b1"]
        scores = before.clip(min=0).dot(p["W2"]) + p["b2"]
        if y is None:
            return scores
        loss, grads = 0, {name: np.zeros_like(value) for name, value in p.items()}
        for x, z, score, label in zip(X, before, scores, y, strict=True):
            probs = np.exp(score) / np.exp(score).sum()
            loss -= np.log(probs[label] + 1e-8) / len(y)
            error = (probs - np.eye(len(probs))[label]) / len(y)
            grads["W2"] += np.outer(z.clip(min=0), error)
            grads["b2"] += error
            error = np.where(z >= 0, p["W2"].dot(error), 0)
            grads["W1"] += np.outer(x, error)
            grads["b1"] += error
        for name in "W1", "W2":
            loss += 0.5 * self.strength * np.linalg.norm(p[name]) ** 2
            grads[name] += self.strength * p[name]
        return loss, grads
