title: Hinge loss
track: {name: losses, step: 4}
difficulty: easy

statement: |
  A support vector machine gives each sample a score $s$, whose sign is the predicted class. The label
  $y$ is -1 or 1, so $y \cdot s$ is positive when the prediction is right, and larger the more
  confident it is. The hinge loss asks for that product to reach a margin, and charges for the
  shortfall:

  $$L_i = \max(0, \text{margin} - y_i \cdot s_i)$$

  Return the mean of all $N$ losses if `reduction` is `"mean"`, and their sum if it is `"sum"`.

hints:
  - Make arrays of both lists, and multiply them. Each product says how right that sample is.
  - A sample beyond the margin costs 0, and can't make up for another. Clip each loss before you combine them.
  - "`np.maximum(0, margin - y * s)` gives the losses. Then let `reduction` pick `.mean()` or `.sum()`."

function: hinge_loss
parameters:
  y_true: {type: "list[int, N]", about: "The labels, each -1 or 1.", draw: {choice: [-1, 1]}}
  y_score: {type: "list[number, N]", draw: {normal: [0, 2]}}
  margin: {type: float, min: 0, default: 1.0, draw: {choice: [0.5, 1.5, 2.0, 3.0]}}
  reduction: {type: str, default: mean, about: '`"mean"` or `"sum"`.', draw: {constant: mean}}
returns: float
format_credit: 1  # max(0, ...) is often the int 0

examples:
  - input: {y_true: [1, -1, -1], y_score: [2.0, -0.5, 1.5]}
    output: 1
    explanation: >-
      The first sample is beyond the margin of 1 and costs 0. The second is right but falls short by
      0.5. The third is wrong and costs 2.5. The mean is 3 / 3.
  - input: {y_true: [1, -1], y_score: [0, -1], margin: 2, reduction: sum}
    output: 3
    explanation: The products are 0 and 1, which fall short of 2 by 2 and by 1.

hidden:
  - group: mean
    count: 5
    weight: 5
    sizes: {N: 4..12}
    generator: every_kind
  - group: sum
    count: 5
    weight: 6
    sizes: {N: 4..12}
    draw:
      reduction: {constant: sum}
    generator: every_kind
  - group: default settings
    count: 3
    weight: 3
    sizes: {N: 4..12}
    omit: [margin, reduction]
    generator: every_kind
  - group: whole numbers
    count: 2
    weight: 2
    sizes: {N: 8..12}
    draw:
      y_score: {type: "list[int, N]", uniform: [-4, 4]}
      margin: {choice: [0.5, 1.5]}
  - group: edges
    weight: 2
    cases:
      - input: {y_true: [1, -1, 1], y_score: [1.0, -4.0, 25.0]}
      - input: {y_true: [-1], y_score: [40.5], margin: 2}
      - input: {y_true: [1, 1, 1], y_score: [0.25, -0.5, 3.0], margin: 0, reduction: sum}
      - input: {y_true: [-1, -1], y_score: [0.0, -0.25]}
  - group: no margin
    count: 1
    weight: 0.5
    sizes: {N: 8..12}
    draw:
      margin: {constant: 0}
  - group: right on the margin
    count: 1
    weight: 0.5
    sizes: {N: 8..12}
    draw:
      y_score: {choice: [-2.0, 2.0]}
      margin: {constant: 2.0}
    cases:
      - input: {y_true: [1, -1, 1], y_score: [1.0, -1.0, 0.25]}
  - group: many samples
    count: 1
    weight: 2
    sizes: {N: 1000}

also_correct:
  - also_correct/hinge_loss.py

mistakes:
  - name: not-clipped
    replace: ["np.maximum(0, margin - agreement)", "margin - agreement"]
    variants:
      - edits:
          - ["np.maximum(0, margin - agreement)", "margin - agreement"]
          - ["return float(", "return max(0.0, "]
    message: >-
      Samples beyond the margin have negative losses, which cancel the others'. No sample's loss may
      be below 0.
  - name: labels-ignored
    replace: ["np.asarray(y_true) * ", ""]
    message: >-
      The results are those of labels that are all 1. Each score must be multiplied by its own
      label.
  - name: sign-flipped
    replace: ["margin - agreement", "{value}"]
    values: [margin + agreement, agreement - margin]
    message: >-
      Confident right answers are the ones that cost most. The shortfall must be margin - y * s.
  - name: only-wrong-samples
    replace: ["np.maximum(0, margin - agreement)", "np.where(agreement {value} 0, margin - agreement, 0)"]
    values: ["<", "<="]
    message: >-
      Only wrong predictions cost anything. A right one that falls short of the margin must cost
      something too.
  - name: margin-ignored
    replace: ["margin - agreement", "1 - agreement"]
    message: >-
      The results are those of a margin of 1, whatever is given. The margin argument must count.
  - name: reduction-ignored
    replace: ['reduction == "mean"', "{value}"]
    values: ["True", "False"]
    message: >-
      The reduction argument has no effect. "mean" must average the losses, and "sum" must add them
      up.
  - name: zeros-not-counted
    replace: ["losses.mean()", "losses.sum() / max(np.count_nonzero(losses), 1)"]
    message: >-
      The result is the mean over only the samples that cost something. The mean over all N is due.
  - name: squared
    replace: ["margin - agreement)", "margin - agreement) ** 2"]
    message: This is the squared hinge loss. Each shortfall must count unsquared.
  - name: products-summed-first
    replace: ["np.asarray(y_true) * np.asarray(y_score)", "np.dot(y_true, y_score)"]
    message: >-
      The result is one loss, for the sum of all the labels times their scores. Each sample needs a
      loss of its own.
      If your code has `dot` or `@`: That adds the products up, and * on arrays keeps them apart.
  - name: largest-shortfall
    replace: ["np.maximum(0, margin - agreement)", "np.max(margin - agreement, 0)"]
    message: >-
      The result is the largest shortfall. Each sample's loss must be the larger of its own
      shortfall and 0.
      If your code has `np.max` or `np.amax`: Its second argument is an axis. np.maximum compares
      each element with 0.
  - name: zero-margin-replaced
    replace: ["margin - agreement", "(margin or 1) - agreement"]
    message: >-
      With a margin of 0, the results are those of a margin of 1. A margin of 0 must be used as
      given.

stages:
  products: {value: agreement, axes: [N], about: Each label times its score}
  shortfalls: {value: margin - agreement, axes: [N], about: margin - y * s for each sample}
  losses: {axes: [N], about: "max(0, margin - y * s) for each sample"}
