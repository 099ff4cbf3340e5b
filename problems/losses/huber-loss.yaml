title: Huber loss
track: {name: losses, step: 2}
difficulty: easy

statement: |
  Under a squared loss, a single outlier can outweigh all the other samples. The Huber loss is squared
  for small errors only. Past a threshold $\delta$ it goes on as a straight line, with the same height
  and slope at the join.

  For a sample whose **absolute** error is $e = |y_{\text{true}} - y_{\text{pred}}|$, the loss is

  $$L = \begin{cases} e^2 / 2 & \text{if } e \le \delta \\ \delta \cdot (e - \delta / 2) & \text{if } e > \delta \end{cases}$$

  Return the mean of the samples' losses.

hints:
  - Take the absolute errors first. An error of -5 is as far past the threshold as one of 5.
  - Each sample picks its own branch, so one `if` for the whole array won't do.
  - "`np.where(e <= delta, e**2 / 2, delta * (e - delta / 2))` gives the losses. Take their mean."

function: huber_loss
parameters:
  y_true: {type: "list[number, N]", draw: {normal: [0, 2]}}
  y_pred: {type: "list[number, N]", draw: {normal: [0, 2]}}
  delta: {type: float, above: 0, default: 1.0, draw: {choice: [0.5, 1.5, 2.5, 3.0]}}
returns: float
format_credit: 1

examples:
  - input: {y_true: [1.0, 2.0], y_pred: [0.5, 5.0]}
    output: 1.3125
    explanation: >-
      `delta` is 1. The error 0.5 is within it and costs 0.25 / 2 = 0.125. The error 3 is past it and
      costs 1 × (3 - 0.5) = 2.5. Their mean is 1.3125.
  - input: {y_true: [0, 4, 10], y_pred: [0, 6, 0], delta: 2}
    output: 6.666667
    explanation: >-
      The errors 0, 2 and 10 cost 0, 2 and 18, and 20 / 3 is the mean. Squared and halved, the outlier
      would have cost 50.
  - input: {y_true: [5.0], y_pred: [2.0], delta: 4}
    output: 4.5
    explanation: It is the error, 3, that is within `delta`. Its cost may be larger.

hidden:
  - group: small and large errors
    count: 7
    weight: 8
    sizes: {N: 4..12}
    generator: both_branches
  - group: default threshold
    count: 3
    weight: 3
    sizes: {N: 4..12}
    omit: [delta]
    generator: both_branches
  - group: whole numbers
    count: 2
    weight: 2
    sizes: {N: 8..12}
    draw:
      y_true: &whole {type: "list[int, N]", uniform: [-4, 4]}
      y_pred: *whole
      delta: {choice: [1.5, 2.5]}
  - group: one branch only
    weight: 2
    cases:
      - input: {y_true: [0.25, -1.0, 2.0], y_pred: [0.5, -2.5, 2.0], delta: 4}
      - input: {y_true: [100.0, -40.0, 2.0], y_pred: [1.0, 3.0, 9.5], delta: 0.1}
      - input: {y_true: [1, 5], y_pred: [4, 2], delta: 3}
      - input: {y_true: [1.5, -2], y_pred: [1.5, -2]}
  - group: single sample
    count: 2
    sizes: {N: 1}
  - group: only y_true in whole numbers
    count: 1
    weight: 0.5
    sizes: {N: 8..12}
    draw:
      y_true: {type: "list[int, N]", choice: [0, 1, 3]}
      y_pred: {choice: [-0.5, -2.25]}
  - group: only y_pred in whole numbers
    count: 1
    weight: 0.5
    sizes: {N: 8..12}
    draw:
      y_pred: {type: "list[int, N]", choice: [0, 1, 3]}
      y_true: {choice: [-0.5, -2.25]}
  - group: many samples
    count: 1
    weight: 2
    sizes: {N: 1000}

also_correct:
  - also_correct/huber_loss.py
  - replace: ["errors <= delta", "errors < delta"]

mistakes:
  - name: sign-kept
    replace: ["np.abs(np.asarray(y_true) - np.asarray(y_pred))", "np.subtract({value})"]
    values: ["y_true, y_pred", "y_pred, y_true"]
    variants:
      - replace: ["delta * (errors -", "delta * (np.subtract({value}) -"]
        values: ["y_true, y_pred", "y_pred, y_true"]
    message: >-
      A large error costs the wrong amount in one direction. An error and its opposite must cost the
      same.
  - name: always-squared
    replace: ["errors <= delta", "True"]
    message: >-
      Large errors cost half their square, as small ones do. Past delta the loss must be delta * (e
      - delta / 2).
  - name: branches-swapped
    replace: ["errors <= delta", "errors > delta"]
    message: >-
      The results are those of a square for large errors and a straight line for small ones. The
      square belongs to the small ones.
  - name: half-missing
    replace: ["errors**2 / 2", "errors**2"]
    message: Small errors cost twice what they should. Their loss must be e**2 / 2.
  - name: line-misplaced
    replace: ["delta * (errors - delta / 2)", "{value}"]
    values:
      [errors, delta * errors, errors - delta / 2, delta * errors - delta / 2, delta * (errors - delta),
       delta * (errors - 0.5)]
    message: >-
      The straight part doesn't join the parabola smoothly at delta. It must be delta * (e - delta /
      2).
  - name: delta-ignored
    replace: ["    losses =", "    delta = 1.0\n    losses ="]
    variants:
      - replace: ["errors <= delta", "errors <= 1"]
    message: >-
      The results are those of a threshold of 1, whatever is given. The threshold must be delta.
  - name: one-branch-for-all
    replace: ["errors <= delta", "{value} <= delta"]
    values: [errors.max(), errors.min(), errors.mean()]
    message: >-
      The results are those of one branch for all the samples together. Each sample's own error must
      decide.
  - name: summed
    replace: ["losses.mean()", "losses.sum()"]
    message: This is the sum of the losses. Their mean is due.
  - name: fractions-lost-beside-ints
    replace: ["np.asarray(y_pred)", "np.asarray(y_pred, np.asarray(y_true).dtype)"]
    variants:
      - replace: ["np.asarray(y_true)", "np.asarray(y_true, np.asarray(y_pred).dtype)"]
    message: >-
      If one list holds only ints, the results are those of cutting off the fractions of the other.
      They must count in full.

stages:
  absolute errors: {value: errors, axes: [N], about: How far each prediction is from its target}
  losses: {axes: [N], about: "Each sample's loss, from its own branch"}
