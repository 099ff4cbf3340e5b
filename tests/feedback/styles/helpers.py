import numpy as np


def softmax(x, axis=1):
    x = x - x.max(axis=axis, keepdims=True)
    return np.exp(x) / np.exp(x).sum(axis=axis, keepdims=True)


def cross_entropy(probs, labels):
    picked = np.take_along_axis(probs, labels[:, None], axis=1)
    return float(np.mean(-np.log(picked)))


class Head:
    def __init__(self, W, b):
        self.W, self.b = W, b

    def forward(self, x):
        return softmax(x @ self.W + self.b)

    def step(self, x, labels, size):
        grad = self.forward(x)
        np.subtract.at(grad, (range(len(x)), labels), 1)
        grad /= len(x)
        self.W = self.W - size * x.T @ grad
        self.b = self.b - size * grad.sum(0)


def bert_fine_tuning_step(hidden_states, labels, classifier_W, classifier_b, learning_rate):
    head = Head(classifier_W, classifier_b)
    x = hidden_states[:, 0, :]
    loss = cross_entropy(head.forward(x), labels)
    head.step(x, labels, learning_rate)
    return {"new_classifier_W": head.W, "new_classifier_b": head.b, "loss": loss}
