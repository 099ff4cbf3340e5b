title: Cross-entropy loss
track: {name: probability, step: 3}
also_in: [{name: losses, step: 3}]
difficulty: easy

statement: |
  A classifier gives each of $N$ samples a probability for each of $C$ classes. Cross-entropy
  looks only at the probability that it gave to the true class, and punishes a small one.

  With the true classes $y$ and the predicted probabilities $P$, return the mean loss

  $$L = -\frac{1}{N} \sum_i \log P[i, y_i]$$

  The logarithm is the natural one.

requirements:
  - Each row of `y_pred` sums to 1 already. These are probabilities, not logits.
  - >-
    In the scored cases the true class has a probability of at least 0.005, so you need no epsilon.
    Another class's may be exactly 0.

hints:
  - You need just one number from each row of `y_pred`, and `y_true` says which.
  - Two lists of indices pick one element for each pair, as in `array[[0, 1], [2, 0]]`.
  - >-
    `np.asarray(y_pred)[np.arange(N), y_true]` holds the true classes' probabilities. Take their
    logs, then the mean, and negate it.

function: cross_entropy_loss
parameters:
  y_true: {type: "list[int, N]", min: 0, max: C - 1, about: The class of each sample.}
  y_pred: {type: "list[float, N, C]", min: 0, max: 1, draw: {probabilities: 2}}
dimensions: {C: 2..}
returns: float

examples:
  - input: {y_true: [0, 2], y_pred: [[0.5, 0.3, 0.2], [0.1, 0.1, 0.8]]}
    output: 0.458145
    explanation: The true classes got 0.5 and 0.8, so the loss is -(log 0.5 + log 0.8) / 2.
  - input: {y_true: [1], y_pred: [[0, 1]]}
    output: 0

hidden:
  - group: ordinary batches
    count: 6
    weight: 8
    sizes: {N: 6..12, C: 3..5}
    generator: predictions
  - group: two classes
    count: 2
    weight: 2
    sizes: {N: 3..8, C: 2}
    generator: predictions
  - group: single sample
    count: 2
    weight: 2
    sizes: {N: 1, C: 3..6}
    generator: predictions
  - group: last class unused
    count: 1
    weight: 2
    sizes: {N: 6..9, C: 3..5}
    draw:
      y_true: {uniform: [0, C - 2]}
    generator: predictions
  - group: confident mistakes
    count: 2
    weight: 3
    sizes: {N: 2..6, C: 2..5}
    generator: confidently_wrong
  - group: exact zeros
    count: 2
    weight: 3
    sizes: {N: 4..8, C: 3..5}
    generator: with_zeros
  - group: one prediction for all
    count: 1
    weight: 0.5
    sizes: {C: 3..5, N: C}
    generator: same_rows
  - group: large batch
    count: 1
    weight: 2
    sizes: {N: 128, C: 20}
    generator: predictions
  - group: many poor predictions  # the product of their probabilities is too small for a float
    count: 1
    weight: 0.5
    sizes: {N: 220, C: 2}
    generator: confidently_wrong
  - group: tiny probabilities
    weight: 0
    cases:
      - input: {y_true: [0, 1], y_pred: [[1e-9, 0.999999999], [0.5, 0.5]]}
    note: >-
      Not scored: your epsilon changes the loss when the true class has a probability like
      1e-9. Those are the very predictions that the loss should punish most.

also_correct:
  - also_correct/cross_entropy_loss.py
  - replace: ["np.log(right)", "np.log(right + {value})"]
    values: [1e-8, 1e-12]

mistakes:
  - name: summed
    replace: [".mean()", ".sum()"]
    message: The loss is N times too large, as a sum over the samples is. The mean is due.
  - name: sign-flipped
    replace: ["-np.log", "np.log"]
    message: >-
      The loss has the wrong sign. The log of a probability is at most 0, and the loss is at least
      0.
  - name: wrong-log-base
    replace: ["np.log(", "np.{value}("]
    values: [log2, log10]
    message: The loss is that of a logarithm to base 2 or 10. The natural one is due.
  - name: log-of-the-mean
    replace: ["np.log(right).mean()", "np.log(right.mean())"]
    message: >-
      The loss is minus the log of the mean probability. It must be minus the mean of the logs.
  - name: whole-columns
    replace: ["[rows, y_true]", "[:, y_true]"]
    message: >-
      The loss is that of every row paired with every label. Each row goes with its own label.
      If your code has `[:, y_true]`: That takes whole columns. On an array, the index
      [np.arange(N), y_true] takes one number from each row.
  - name: softmax-again
    replace: ["np.asarray(y_pred)", "(np.exp(y_pred) / np.exp(y_pred).sum(axis=1, keepdims=True))"]
    message: The loss is that of a softmax of y_pred. Its rows are probabilities already.
  - name: classes-counted-from-labels
    replace: ["np.asarray(y_pred)[rows, y_true]", "(np.eye(max(y_true) + 1)[y_true] * y_pred).sum(axis=1)"]
    message: >-
      A batch with no sample of the last class fails. The number of classes is the length of a row
      of y_pred, whatever the labels are.
  - name: zero-times-log-zero
    replace: ["np.log(right)", "(np.eye(len(y_pred[0]))[y_true] * np.log(y_pred)).sum(axis=1)"]
    message: >-
      A probability of 0 for another class leaves no finite loss. Only the true classes'
      probabilities need a log, and 0 * log(0) is NaN.
  - name: largest-probability
    replace: ["[rows, y_true]", ".max(axis=1)"]
    message: >-
      The loss is that of each row's largest probability. Only the true class's counts, which is
      y_pred[i][y_true[i]].
  - name: averaged-over-classes
    replace: [".mean()", ".mean() / len(y_pred[0])"]
    message: >-
      The loss is C times too small, as a mean over samples and classes is. A mean over the samples
      alone is due.
  - name: divided-by-classes
    replace: [".mean()", ".sum() / len(y_pred[0])"]
    message: >-
      The sum of the losses is divided by the number of classes. The divisor must be N.

stages:
  true-class probabilities:
    value: right
    axes: [N]
    about: "One number from each row: P[i, y_i]"
    optional: true  # a product with one-hot labels goes round these stages
  logarithms: {value: np.log(right), axes: [N], about: The natural log of each true class's probability, optional: true}
  losses: {value: -np.log(right), axes: [N], about: Minus the log of each true class's probability, optional: true}
