title: Softmax
track: {name: activations, step: 5}
difficulty: medium

statement: |
  Softmax turns a vector of scores into probabilities that sum to 1:

  $$\operatorname{softmax}(x)_i = \frac{\exp(x_i)}{\sum_j \exp(x_j)}$$

  If `x` is a vector, return its softmax. If it is a matrix, return the softmax of each **row**.
  The result has the shape of `x`.

requirements:
  - >-
    Compute it stably. Scores may be in the thousands, of either sign. They may lie that far apart
    within a row, and from one row to another.

hints:
  - "`np.exp(1000)` is infinite. What happens to the formula if every score in a row moves by the same amount?"
  - Subtract each row's own maximum first. The largest exponent is then 0, and the sum is at least 1.
  - >-
    Give both `max` and `sum` the arguments `axis=-1, keepdims=True`, and the same two lines serve
    a vector and a matrix.

function: softmax
parameters:
  x: list[number, C] | list[number, N, C]
returns: float64[C] | float64[N, C] | list[float, C] | list[float, N, C]

examples:
  - input: {x: [1, 2, 3]}
    output: [0.090031, 0.244728, 0.665241]
  - input: {x: [[0.0, 1.0], [1000.0, 1001.0], [5.0, 5.0]]}
    output: [[0.268941, 0.731059], [0.268941, 0.731059], [0.5, 0.5]]
    explanation: Only the differences within a row matter, so the first two rows give the same result.

hidden:
  - group: matrices
    count: 5
    weight: 5
    sizes: {N: 2..4, C: 5..8}
    draw: &matrix
      x: {type: "list[float, N, C]", normal: [0, 2]}
  - group: vectors
    count: 4
    weight: 4
    sizes: {C: 3..10}
    draw: &vector
      x: {type: "list[float, C]", normal: [0, 2]}
  - group: square matrices
    count: 2
    sizes: {N: 2..5, C: N}
    draw:
      x: {type: "list[int, N, C]", uniform: [-3, 3]}
  - group: single row or column
    weight: 2
    cases:
      - input: {x: [[0.5, -1.0, 2.0]]}
      - input: {x: [[0.5], [-1.0], [2.0]]}
      - input: {x: [-7]}
  - group: large scores
    count: 2
    weight: 2
    sizes: {C: 3..10}
    draw: *vector
    generator: large_scores
  - group: very negative scores
    count: 1
    sizes: {C: 3..10}
    draw: *vector
    generator: very_negative_scores
  - group: rows far apart
    count: 2
    weight: 3
    sizes: {N: 2..4, C: 5..8}
    draw: *matrix
    generator: distant_rows
  - group: scores far apart
    count: 1
    weight: 0.5
    sizes: {C: 3..6}
    draw: *vector
    generator: wide_spread
    cases:
      - input: {x: [0.5, -9000.0, 1.5, -1.0]}
  - group: scores far apart in each row
    count: 1
    weight: 0.5
    sizes: {N: 2..3, C: 4..6}
    draw: *matrix
    generator: wide_rows
  - group: a thousand classes
    count: 1
    sizes: {N: 3, C: 1000}
    draw: *matrix

also_correct:
  - also_correct/softmax.py
  - replace: ["weights.sum(axis=-1, keepdims=True)", "(weights.sum(axis=-1, keepdims=True) + 1e-12)"]

mistakes:
  - name: no-shift
    replace: [" - x.max(axis=-1, keepdims=True)", ""]
    message: >-
      Large scores give no finite result. A finite one is due. A row has the same softmax after its
      maximum is subtracted, and then no exponential can overflow.
  - name: global-shift
    replace: ["x.max(axis=-1, keepdims=True)", "x.max()"]
    message: >-
      A row that lies far below the others gives no finite result. Each row must come out as it
      would on its own.
      If your code has `max()` or `max(x)`: If that is taken of a whole matrix, all the rows share
      one maximum. Each row's own is max(axis=-1, keepdims=True).
  - name: maximum-at-least-zero
    replace: ["x.max(axis=-1,", "x.max(axis=-1, initial=0,"]
    message: >-
      Very negative scores give no finite result, though very large ones do. What is subtracted must
      be the row's maximum even where that is below 0, or every exponential is 0.
  - name: shift-not-the-maximum
    replace: ["x.max(", "x.{value}("]
    values: [mean, min]
    message: >-
      Scores that lie far apart within a row give no finite result. A finite one is due. If the
      row's maximum is subtracted from them, no exponential can overflow.
  - name: wrong-axis
    edits: [["max(axis=-1", "max(axis=0"], ["sum(axis=-1", "sum(axis=0"]]
    variants:
      - replace: ["sum(axis=-1", "sum(axis=0"]
    message: >-
      The results are those of sums down the columns. Each row, which is the last axis, must sum to
      1.
  - name: one-sum-for-all-rows
    replace: ["sum(axis=-1, keepdims=True)", "sum()"]
    variants:
      - edits: [["max(axis=-1, keepdims=True)", "max()"], ["sum(axis=-1, keepdims=True)", "sum()"]]
    message: The whole matrix sums to 1. Each row must sum to 1 on its own.
  - name: no-keepdims
    edits: [["max(axis=-1, keepdims=True)", "max(axis=-1)"], ["sum(axis=-1, keepdims=True)", "sum(axis=-1)"]]
    variants:
      - replace: ["sum(axis=-1, keepdims=True)", "sum(axis=-1)"]
      - replace: ["max(axis=-1, keepdims=True)", "max(axis=-1)"]
    message: >-
      The rows' maxima or sums act on the columns, as an array of shape (N,) does. Each must act on
      its own row, which needs shape (N, 1).
      If your code lacks `keepdims`: keepdims=True gives that shape.
  - name: matrices-only
    edits: [["max(axis=-1", "max(axis=1"], ["sum(axis=-1", "sum(axis=1"]]
    message: >-
      Vectors fail. x may be a vector or a matrix.
      If your code has `axis=1`: A vector has no axis 1. axis=-1 is the last axis of a vector and of
      a matrix alike.
  - name: sum-changes-while-dividing
    replace:
      - "    return weights / weights.sum(axis=-1, keepdims=True)"
      - |2-
            for column in range(x.shape[-1]):
                weights[..., column] /= weights.sum(axis=-1)
            return weights
    message: >-
      The results are those of a sum that is taken again after each entry is divided. All of a row's
      entries must be divided by the same sum.

stages:
  row maxima: {value: "x.max(axis=-1, keepdims=True)", about: The largest score in each row}
  shifted scores:
    value: x - x.max(axis=-1, keepdims=True)
    about: Each row minus its own maximum
  exponentials:
    value: weights
    about: exp(score - its row's maximum)
    feeds: [row sums, result]
  row sums:
    value: weights.sum(axis=-1, keepdims=True)
    about: Each row's sum of exp(score - the row's maximum)
