title: R² score
track: {name: metrics, step: 1}
difficulty: easy

statement: |
  A squared error of 40 means little until you know how much the targets vary. $R^2$ compares a
  model's predictions $p$ with the laziest baseline, which always predicts the mean $\mu$ of the
  targets $y$:

  $$R^2 = 1 - \frac{\sum_i (y_i - p_i)^2}{\sum_i (y_i - \mu)^2}$$

  It is 1 for perfect predictions and 0 for ones as good as the baseline. Despite its name, it is
  **negative** for worse ones.

  If all the targets are equal, the denominator is 0. Then return `1.0` if every prediction equals
  that value, and `0.0` otherwise.

requirements:
  - >-
    Rounding can leave the denominator of equal targets just above 0, as it does for three 0.1s. In
    the scored cases, equal targets are multiples of 0.5, for which it is exactly 0.

hints:
  - You need two sums of squares. One measures the model's errors, and the other the baseline's.
  - The baseline depends on `y_true` alone. Look at its sum before you divide by it.
  - >-
    With `residual = np.sum((y - p)**2)` and `total = np.sum((y - y.mean())**2)`, return
    `1 - residual / total`. For constant targets, return `float(residual == 0)`.

function: r2_score
parameters:
  y_true: {type: "list[number, N]", draw: {normal: [2, 3]}}
  y_pred: {type: "list[number, N]", draw: {normal: [0, 3]}}
dimensions: {N: 2..}
returns: float
format_credit: 1  # the special cases may give the ints 1 and 0

examples:
  - input: {y_true: [1, 3, 5], y_pred: [2, 3, 6]}
    output: 0.75
    explanation: >-
      The squared errors add up to 2. Predicting the mean, 3, would cost 4 + 0 + 4 = 8. So the score
      is 1 - 2 / 8.
  - input: {y_true: [1, 3, 5], y_pred: [5, 3, 1]}
    output: -3
    explanation: These errors cost 32, four times as much as the baseline's.
  - input: {y_true: [2.0, 2.0], y_pred: [2.0, 2.5]}
    output: 0
    explanation: The targets are constant, and one prediction misses.

hidden:
  - group: useful predictions
    count: 7
    weight: 9
    sizes: {N: 4..12}
    generator: useful
  - group: worse than the mean
    count: 3
    weight: 4
    sizes: {N: 3..9}
    generator: reversed_trend
  - group: whole numbers
    weight: 2
    cases:
      - input: {y_true: [0, 1, 1, 0, 1], y_pred: [0, 1, 0, 0, 1]}
      - input: {y_true: [4, -2, 7, 4], y_pred: [1, 1, 1, 1]}
      - input: {y_true: [-3, 3], y_pred: [-2, 2]}
      - input: {y_true: [5, 0, 2], y_pred: [5, 0, 2]}
  - group: constant target, matched
    count: 2
    weight: 2
    sizes: {N: 2..6}
    generator: constant_matched
  - group: constant target, missed
    count: 2
    weight: 2
    sizes: {N: 2..6}
    generator: constant_missed
    cases:
      - input: {y_true: [3, 3, 3, 3], y_pred: [3, 2, 4, 3]}
      - input: {y_true: [0, 0], y_pred: [1, 1]}
  - group: small targets
    count: 2
    sizes: {N: 4..8}
    generator: small
  - group: mostly equal targets
    count: 1
    weight: 0.5
    sizes: {N: 5..8}
    generator: mostly_equal
  - group: constant target, right on average
    count: 1
    weight: 0.5
    sizes: {N: 2..6}
    generator: constant_on_average
  - group: many samples
    count: 1
    weight: 2
    sizes: {N: 1000}
    generator: useful
  - group: a mean that rounds
    weight: 0
    cases:
      - input: {y_true: [0.1, 0.1, 0.1], y_pred: [0.1, 0.1, 0.6]}
    note: >-
      Not scored: the mean of three 0.1s isn't exactly 0.1, so their sum of squares isn't exactly 0.
      Comparing the targets with each other finds every constant list.

also_correct:
  - also_correct/r2_score.py
  - replace: ["np.all(y_true == y_true[0])", "{value}"]
    values: ["total == 0", "np.isclose(total, 0)"]
  - replace: ["residual == 0", "np.allclose(y_true, y_pred)"]

mistakes:
  - name: ratio-returned
    replace: ["1 - residual", "residual"]
    message: >-
      This is the share of the variation that is left unexplained. The score must be 1 minus that.
  - name: baseline-from-predictions
    replace: ["y_true - y_true.mean()", "{value}"]
    values: [y_true - y_pred.mean(), y_pred - y_pred.mean(), y_pred - y_true.mean()]
    message: >-
      The results are those of a denominator that depends on the predictions. It must be the spread
      of y_true around its own mean.
  - name: not-centred
    replace: ["y_true - y_true.mean()", "y_true"]
    message: >-
      The results are those of a denominator that is the sum of the squared targets. It must be the
      sum of their squared distances from their mean.
  - name: mean-against-sum
    replace: ["residual / total", "residual / total {value} len(y_true)"]
    values: ["/", "*"]
    message: >-
      The ratio is off by a factor of N, as if one part were a mean and the other a sum. The ratio
      of two sums is due.
  - name: never-negative
    replace: ["1 - residual / total", "{value}"]
    values: ["max(0, 1 - residual / total)", "abs(1 - residual / total)"]
    message: >-
      Predictions that are worse than the mean don't get their negative score. The score must have
      no lower limit.
  - name: offset-forgiven
    replace: ["1 - residual / total", "{value}"]
    values: ["np.corrcoef(y_true, y_pred)[0, 1] ** 2", "1 - np.var(y_true - y_pred) / np.var(y_true)"]
    message: >-
      Predictions that are all too high by the same amount lose nothing. Each error must count in
      full.
      If your code has `corrcoef(` or `var(`: If that is given the predictions or their errors, it
      takes their mean off, and any offset with it.
  - name: constant-target-divides
    replace: ["np.all(y_true == y_true[0])", "False"]
    variants:
      - edits: [["np.all(y_true == y_true[0])", "False"], ["residual / total", "float(residual) / float(total)"]]
    message: Constant targets give no finite result. 1.0 or 0.0 is due for them.
  - name: constant-target-one-answer
    replace: ["float(residual == 0)", "{value}"]
    values: ["0.0", "1.0"]
    message: >-
      Some constant targets get the wrong score. It must be 1.0 if every prediction is right, and
      else 0.0.
  - name: constant-judged-by-a-few
    replace: ["np.all(y_true == y_true[0])", "y_true[0] == y_true[-1]"]
    variants:
      - replace: ["np.all(y_true == y_true[0])", "y_true[0] == y_true[1]"]
      - replace: ["np.all(y_true == y_true[0])", "y_true[0] == y_true.mean()"]
    message: >-
      Some targets that vary get the score of constant ones. That score is due only if all the
      targets are equal.

stages:
  squared errors: {value: "(y_true - y_pred) ** 2", axes: [N], about: Each error squared, optional: true}
  residual sum:
    value: residual
    about: The sum of the squared errors
    feeds: [result]
    optional: true  # two means have the same ratio
  mean target:
    value: y_true.mean()
    about: The mean of y_true
    feeds: [squared deviations, total sum]
    optional: true  # np.var hides it
  squared deviations:
    value: (y_true - y_true.mean()) ** 2
    axes: [N]
    about: Each target's squared distance from the targets' mean
    optional: true  # np.var hides them
  total sum:
    value: total
    about: The sum of the targets' squared distances from their mean
    optional: true
