# Wrong solutions to bert-fine-tuning. Each is a file in styles/ and then pairs of old and new text.

listed:  # by the mistake that must be named
  no-shift:
    - [loops, "score - top", "score"]
    - [one_hot, "Z - np.max(Z, axis=-1, keepdims=True)", "Z"]
    - [helpers, "    x = x - x.max(axis=axis, keepdims=True)\n", ""]
    - [einsum, "np.logaddexp.reduce(scores, axis=0)", "np.log(np.exp(scores).sum(0))"]
  global-shift:
    - [loops, "top = max(z)", "top = float((H[:, 0] @ W + b).max())"]
    - [one_hot, "np.max(Z, axis=-1, keepdims=True)", "np.max(Z)"]
    - [helpers, "x.max(axis=axis, keepdims=True)", "x.max()"]
  softmax-wrong-axis:
    - [one_hot, "axis=-1", "axis=0"]
    - [one_hot, "np.sum(E, axis=-1, keepdims=True)", "np.sum(E, axis=0)"]
    - [helpers, "x, axis=1)", "x, axis=0)"]
    - [einsum, "scores, axis=0)", "scores, axis=1, keepdims=True)"]
  no-keepdims:
    - [one_hot, "np.sum(E, axis=-1, keepdims=True)", "np.sum(E, axis=-1)"]
    - [one_hot, "np.max(Z, axis=-1, keepdims=True)", "np.max(Z, axis=-1)"]
    - [helpers, "x.max(axis=axis, keepdims=True)", "x.max(axis=axis)"]
  mean-pooling:
    - [loops, "H[i][0]", "sum(H[i]) / len(H[i])"]
    - [einsum, "np.take(h, 0, axis=1)", "np.einsum('nsd->nd', h) / h.shape[1]"]
    - [one_hot, "hidden[:, 0]", "np.average(hidden, 1)"]
  last-position:
    - [loops, "H[i][0]", "H[i][len(H[i]) - 1]"]
    - [einsum, "h, 0,", "h, -1,"]
    - [helpers, "[:, 0, :]", "[:, -1]"]
  gradient-not-averaged:
    - [loops, "y[i])) / n", "y[i]))"]
    - [einsum, "(eta / t.size)", "eta"]
    - [helpers, "        grad /= len(x)\n", ""]
    - [one_hot, "P - Y) / B", "P - Y)"]
    - [one_hot, "np.mean(P", "np.sum(P"]
  gradient-averaged-twice:
    - [loops, "W - lr *", "W - lr / n *", "b - lr *", "b - lr / n *"]
    - [helpers, "grad.sum(0)", "grad.mean(0)"]
    - [einsum, "first, delta)", "first, delta) / len(h)"]
  loss-summed:
    - [loops, "total / n", "total"]
    - [one_hot, "np.log(P)) / B", "np.log(P))"]
    - [helpers, "np.mean(", "np.sum("]
  loss-after-update:
    - [helpers, '"loss": loss', '"loss": cross_entropy(head.forward(x), labels)']
    - [one_hot, "float(loss)",
       "float(np.mean(np.logaddexp.reduce(Z := cls @ weights + bias, 1) - (Y * Z).sum(1)))"]
  gradient-ascent:
    - [loops, "p[c] - (c == y[i])", "(c == y[i]) - p[c]"]
    - [one_hot, "-= rate", "+= rate"]
    - [helpers, "- size", "+ size"]
  bias-not-in-logits:
    - [loops, "b[c] + sum", "sum"]
    - [einsum, " + b[:, None]", ""]
    - [helpers, "self.W + self.b", "self.W"]
  bias-not-updated:
    - [loops, "            grad_b[c] += error\n", ""]
    - [one_hot, "bias -= rate * db", "new_bias = bias - rate * db"]
    - [helpers, "head.b", "classifier_b"]
    - [helpers, "grad.sum(0)", "grad.sum()"]  # which is always 0
  learning-rate-ignored:
    - [loops, "lr * ", ""]
    - [einsum, "eta / t.size", "1 / t.size"]
    - [one_hot, "rate * ", ""]
  wrong-log-base:
    - [loops, "math.log(", "math.log2("]
    - [one_hot, "np.log(", "np.log10("]
    - [helpers, "np.log(", "np.log2("]
  epsilon-in-log:
    - [loops, "p[y[i]]", "max(p[y[i]], 1e-15)"]
    - [loops, "p[y[i]]", "max(p[y[i]], 1e-6)"]
    - [one_hot, "np.log(P)", "np.log(P + 1e-9)"]
    - [one_hot, "np.log(P)", "np.log(P + 1e-5)"]
    - [one_hot, "np.log(P)", "np.log(np.clip(P, 1e-7, 1 - 1e-7))"]
    - [one_hot, "    Y =", "    P = P.clip(1e-12, 1)\n    Y ="]
    - [helpers, "np.log(picked)", "np.log(picked + np.finfo(float).eps)"]
    - [helpers, "np.log(picked)", "np.log(np.maximum(picked, 1e-8))"]

unlisted:
  second position: [helpers, "[:, 0, :]", "[:, min(1, hidden_states.shape[1] - 1), :]"]
  max pooling: [one_hot, "hidden[:, 0]", "hidden.max(1)"]
  sum pooling: [einsum, "np.take(h, 0, axis=1)", "h.sum(1)"]
  tanh pooler: [loops, "H[i][0]", "np.tanh(H[i][0])"]
  softmax over everything: [helpers, "x, axis=1)", "x, axis=None)"]
  softmax twice: [helpers, "softmax(x @ self.W + self.b)", "softmax(softmax(x @ self.W + self.b))"]
  shift by column: [one_hot, "np.max(Z, axis=-1,", "np.max(Z, axis=0,"]
  clipped logits: [helpers, "x - x.max(axis=axis, keepdims=True)", "x.clip(-500, 500)"]
  epsilon in the denominator: [one_hot, "E / np.sum(E, axis=-1, keepdims=True)", "E / (E.sum(1)[:, None] + 1e-4)"]
  loss averaged over classes too: [one_hot, "np.sum(Y * np.log(P)) / B", "np.mean(Y * np.log(P))"]
  loss not negated: [loops, "total -=", "total +="]
  loss of the last sample: [loops, "total -= ", "total = -"]
  gradient divided by classes: [loops, "y[i])) / n", "y[i])) / classes"]
  gradient halved: [helpers, "grad /= len(x)", "grad /= 2"]
  labels index whole columns: [helpers, "np.subtract.at(grad, (range(len(x)), labels), 1)", "grad[:, labels] -= 1"]
  classes counted from labels: [one_hot, "bias.shape[0]", "labels.max() + 1"]
  bias subtracted: [einsum, "w) + b[", "w) - b["]
  weights not updated: [helpers, "head.W", "classifier_W"]
  fixed learning rate: [einsum, "eta / t.size", "0.1 / t.size"]
  learning rate twice: [helpers, "grad /= len(x)", "grad *= size / len(x)"]
  two steps: [helpers, "    return {", "    head.step(x, labels, learning_rate)\n    return {"]
  weight decay: [one_hot, "rate * dW", "rate * (dW + 0.01 * weights)"]
  gradient returned: [one_hot, '": weights', '": dW']
  squeezed: [helpers, "hidden_states[:, 0, :]", "hidden_states[:, :1].squeeze()"]
  rounded: [one_hot, "float(loss)", "round(float(loss), 3)"]
  always NaN: [loops, "total = 0.0", "total = math.nan"]

double:
  no shift and a summed loss: [loops, "score - top", "score", "total / n", "total"]
  no shift and an epsilon: [one_hot, "Z - np.max(Z, axis=-1, keepdims=True)", "Z", "log(P)", "log(P + 1e-9)"]
  no shift and ascent: [one_hot, "Z - np.max(Z, axis=-1, keepdims=True)", "Z", "-= rate", "+= rate"]
  global shift and an epsilon: [helpers, "x.max(axis=axis, keepdims=True)", "x.max()", "(picked)", "(picked + 1e-12)"]
  summed loss and gradient: [loops, "total / n", "total", "y[i])) / n", "y[i]))"]
  ascent and an epsilon: [helpers, "- size", "+ size", "(picked)", "(picked + 1e-12)"]
  no bias at all: [helpers, "self.W + self.b", "self.W", "head.b", "classifier_b"]
  last position and base 2: [loops, "H[i][0]", "H[i][-1]", "math.log(", "math.log2("]
  neither rate nor mean: [einsum, "(eta / t.size)", "1"]
  mean pooling and a late loss:
    [helpers, "[:, 0, :]", ".mean(1)", '"loss": loss', '"loss": cross_entropy(head.forward(x), labels)']
