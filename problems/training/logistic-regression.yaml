title: Training logistic regression
track: {name: training, step: 1}
difficulty: medium

statement: |
  Logistic regression gives each of the $N$ rows of $X$ a probability that its label is 1:

  $$p = \sigma(X w + b) \qquad \sigma(z) = \frac{1}{1 + e^{-z}}$$

  Train it by gradient descent on the **mean** binary cross-entropy, whose gradients are

  $$dw = \frac{1}{N} X^T (p - y) \qquad db = \frac{1}{N} \sum_i (p_i - y_i)$$

  Start with $w$ and $b$ at zero. In each step, compute $p$ once for all the samples, then subtract
  `lr` times its gradient from each of $w$ and $b$. Return `(w, b)` after exactly `steps` steps.

requirements:
  - Don't stop early, however small the gradients get. Don't regularise, or rescale the features.
  - "`X @ w + b` may reach the thousands. A NumPy overflow warning costs nothing, but a NaN does."

hints:
  - You never need the loss itself, only its gradients.
  - Keep `w` of shape `(D,)`. Then `p` and `y` both have shape `(N,)`, and so has `p - y`.
  - >-
    In the loop, `errors = 1 / (1 + np.exp(-(X @ w + b))) - y`. Then `w -= lr * X.T @ errors / N`
    and `b -= lr * errors.mean()`. Return `w, b`.

function: train_logistic_regression
parameters:
  X: float64[N, D]
  y: {type: "int64[N]", min: 0, max: 1}
  lr: {type: float, above: 0, default: 0.1, draw: {log_uniform: [0.15, 0.6]}}
  steps: {type: int, min: 1, default: 1000}
returns: tuple[float64[D], float]

examples:
  - input: {X: [[1], [2], [-1], [4]], y: [1, 1, 0, 1], lr: 0.5, steps: 1}
    output: [[0.5], 0.125]
    explanation: >-
      At the start every `p` is 0.5, so `p - y` is `[-0.5, -0.5, 0.5, -0.5]`. That makes `dw` -1 and
      `db` -0.25.
  - input: {X: [[0, 1], [1, 0.5], [2, -1], [3, 0]], y: [0, 1, 0, 1]}
    output: [[2.796115, 3.149374], -3.946128]

hidden:
  - group: ordinary data
    count: 5
    weight: 5
    sizes: {N: 10..20, D: 2..5, steps: 10..60}
  - group: one step
    count: 2
    weight: 2
    sizes: {N: 6..12, D: 2..5, steps: 1}
  - group: default settings
    count: 1
    weight: 3
    sizes: {N: 10..16, D: 2..3}
    omit: [lr, steps]
    generator: separable
  - group: single sample
    count: 1
    sizes: {N: 1, D: 2..4, steps: 5..20}
  - group: single feature
    count: 1
    sizes: {N: 6..12, D: 1, steps: 5..20}
  - group: one class
    count: 1
    sizes: {N: 4..6, D: N, steps: 5..20}
    draw:
      y: {constant: 1}
  - group: large features
    count: 2
    weight: 3
    sizes: {N: 6..9, D: 2..4, steps: 2..3}
    draw:
      X: {choice: [-500, -200, 300, 700]}
    generator: separable
  - group: slow progress
    count: 2
    weight: 2
    sizes: {N: 4, D: 2..3, steps: 1000}
    draw:
      lr: {uniform: [3, 4]}
    generator: tiny_gradients
    cases:
      - input: {X: [[1.0e-8], [-1.0e-8]], y: [1, 0], lr: 4, steps: 1000}
  - group: only the bias can learn
    count: 1
    weight: 0.5
    sizes: {N: 3..6, D: 1..2, steps: 5..20}
    draw:
      X: {constant: 0}
      y: {constant: 0}
  - group: many samples
    count: 1
    weight: 2
    sizes: {N: 200, D: 10, steps: 100}
    generator: separable

also_correct:
  - also_correct/logistic_regression.py
  - replace: ["np.exp(-np.logaddexp(0, -logits))", "1 / (1 + np.exp(-logits))"]

mistakes:
  - name: gradient-not-averaged
    replace: [" / len(y)", ""]
    variants:
      - replace: ["errors.sum()", "errors.sum() * len(y)"]
      - replace: ["(X.T @ errors)", "(X.T @ errors) * len(y)"]
    message: >-
      At least one gradient is N times too large, as a sum over the samples is. The loss is a mean,
      so dw and db must be means too.
  - name: gradient-averaged-twice
    replace: ["errors.sum()", "errors.mean()"]
    variants:
      - replace: ["(X.T @ errors)", "(X.T @ errors) / len(y)"]
      - replace: [" / len(y)", " / len(y) ** 2"]
    message: A gradient is N times too small. Each must hold the factor 1 / N just once.
  - name: one-gradient-for-all-weights
    replace: ["(X.T @ errors)", "(X.T @ errors).{value}()"]
    values: [sum, mean]
    variants:
      - replace: ["(X.T @ errors)", "(X.T @ errors).mean() * len(y)"]
      - replace: ["(X.T @ errors)", "(X.T @ errors).mean() / len(y)"]
    message: >-
      Every weight moves alike, as if dw were a single number. It needs one entry for each feature.
  - name: gradient-ascent
    replace: ["(predicted - y)", "(y - predicted)"]
    message: >-
      The steps go uphill. Each must lower the loss, by subtracting lr times a gradient that starts
      from p - y.
  - name: bias-not-updated
    replace: ["lr * errors.sum()", "0"]
    message: The bias stays at 0. In each step it must fall by lr times the mean of p - y.
  - name: no-sigmoid
    replace: ["np.exp(-np.logaddexp(0, -logits))", "logits"]
    message: >-
      The results are those of linear regression, whose errors come from X @ w + b itself. They must
      come from its sigmoid.
  - name: one-step-short
    replace: ["range(steps)", "range(1, steps)"]
    message: The result is that of one step too few. Exactly `steps` of them are due.
  - name: stops-early
    replace: ["        w -= lr", "        if max(*abs(X.T @ errors), abs(errors.sum())) < 1e-6:\n            break\n        w -= lr"]
    message: >-
      When progress is slow, the result is that of fewer steps. Small steps add up, so every one of
      them is due.
  - name: sigmoid-overflows
    replace: ["np.exp(-np.logaddexp(0, -logits))", "np.exp(logits) / (1 + np.exp(logits))"]
    message: >-
      Large z gives no finite result. Its sigmoid must come out close to 1. If your code has
      `exp(z)`: Past about 709 that is infinite, and inf / inf is NaN. 1 / (1 + exp(-z)) is safe
      there.
  - name: predictions-thresholded
    replace: ["(predicted - y)", "(1.0 * (predicted {value} 0.5) - y)"]
    values: [">", ">="]
    message: >-
      The results are those of predictions rounded to 0 or 1. The errors must come from the
      probabilities themselves.
  - name: learning-rate-left-out
    replace: ["b -= lr *", "b -="]
    variants:
      - replace: ["w -= lr *", "w -="]
      - edits: [["b -= lr *", "b -="], ["w -= lr *", "w -="]]
    message: >-
      At least one of w and b moves as it would with a learning rate of 1. Each must move by lr
      times its gradient.
  - name: bias-from-new-weights
    replace: ["errors.sum()", "np.mean(np.exp(-np.logaddexp(0, -(X @ w + b))) - y)"]
    message: >-
      b's step is the one that the new w gives. Both gradients must come from the same p, before
      either moves.
  - name: gradients-pile-up
    edits:
      - ["    for _ in", "    errors = 0\n    for _ in"]
      - ["errors = (predicted", "errors += (predicted"]
    message: >-
      Each step is that of all the gradients so far, added up. Every step's dw and db must start
      afresh.
  - name: bias-sign-flipped
    replace: ["X @ w + b", "X @ w - b"]
    message: >-
      The results are those of the sigmoid of X @ w - b. It must be that of X @ w + b, so the minus
      in exp(-z) covers b too.
  - name: every-prediction-with-every-label
    edits:
      - ["np.zeros(X.shape[1])", "np.zeros((X.shape[1], 1))"]
      - ["w -= lr", "w = w - lr"]
      - ["return w,", "return w.ravel(),"]
    message: >-
      There are N times too many weights. One for each feature is due.
      If your code has `, 1))` or `reshape` or `newaxis`: Where a p of shape (N, 1) meets a y of
      shape (N,), p - y has the shape (N, N).

stages:
  starting w: {value: "np.zeros(X.shape[1])", axes: [D], about: All zeros}
  first errors:
    value: 0.5 - y
    axes: [N]
    about: p - y in the first step, where every p is 0.5
    feeds: [first dw, first db, w after one step, b after one step]
  first dw:
    value: X.T @ (0.5 - y) / len(y)
    axes: [D]
    about: X.T @ (p - y) / N in the first step, where every p is 0.5
    feeds: [w after one step]
    optional: true  # lr and N can be applied together
  first db:
    value: np.mean(0.5 - y)
    about: The mean of p - y in the first step, where every p is 0.5
    feeds: [b after one step]
    optional: true
  w after one step:
    value: -lr * X.T @ (0.5 - y) / len(y)
    axes: [D]
    about: Zeros minus lr times dw
    feeds: [second z]
  b after one step:
    value: -lr * np.mean(0.5 - y)
    about: Zero minus lr times db
  second z:
    value: -lr * (X @ X.T + 1) @ (0.5 - y) / len(y) if steps > 1 else None
    axes: [N]
    about: X @ w + b, with the w and b that the first step gives
  second probabilities:
    value: np.exp(-np.logaddexp(0, lr * (X @ X.T + 1) @ (0.5 - y) / len(y))) if steps > 1 else None
    axes: [N]
    about: The sigmoid of X @ w + b in the second step
  last w:
    value: w if steps > 1 else None
    axes: [D]
    about: The weights after all the steps
    feeds: ["result[0]"]
