title: Z-score standardisation
track: {name: classical-ml, step: 1}
difficulty: easy

statement: |
  An income in the thousands drowns out an age in the tens, in any distance or gradient.
  Standardising puts features on one scale. It replaces each number by how many standard deviations
  $\sigma$ it lies from the mean $\mu$:

  $$z = \frac{x - \mu}{\sigma} \qquad \sigma = \sqrt{\frac{1}{n} \sum_i (x_i - \mu)^2}$$

  Standardise each *slice* of `X` by itself. With `axis=0` the slices are the columns, and with
  `axis=1` the rows. A flat list is one slice. The variance divides by the slice's length $n$, not by
  $n - 1$.

  A slice whose $\sigma$ is at most `eps` counts as constant, and becomes all zeros.

requirements:
  - The result has the shape of `X`. For a flat list, `axis` is always 0.
  - Only `eps` says what is constant. Numbers may be tiny, and rounding can leave σ just above 0.
  - "Dividing by `σ + eps` is accepted too: no case tells the two apart."

hints:
  - "`mean` and `std` both take an `axis`, and `np.std` divides by $n$ already."
  - Pass `keepdims=True` to both, or the statistics of rows won't line up with those rows.
  - >-
    `np.where(std > eps, std, np.inf)` is a divisor that turns constant slices into zeros, with no
    0 / 0 on the way.

function: zscore_standardize
parameters:
  X:
    type: list[number, N, D] | list[number, N]
    draw: {type: "list[float, N, D]", normal: [3, 4]}
  axis: {type: int, min: 0, max: 1, default: 0, draw: {constant: 0}}
  eps: {type: float, above: 0, default: 1e-12, draw: {choice: [1e-12, 1e-10]}}
returns: float64[N, D] | float64[N] | list[float, N, D] | list[float, N]

examples:
  - input: {X: [[1, 500, 7], [3, 100, 7]]}
    output: [[-1, 1, 0], [1, -1, 0]]
    explanation: >-
      The first column has mean 2 and deviation 1, and the second has mean 300 and deviation 200. The
      third is constant.
  - input: {X: [[0, 0, 0, 0, 5], [1, 3, 4, 5, 7]], axis: 1}
    output: [[-0.5, -0.5, -0.5, -0.5, 2], [-1.5, -0.5, 0, 0.5, 1.5]]
    explanation: The rows' means are 1 and 4. In each, the squared distances add up to 20, so the deviation is 2.
  - input: {X: [2.5, 0.5]}
    output: [1, -1]

hidden:
  - group: columns
    count: 5
    weight: 5
    sizes: {N: 5..9, D: 2..4}
    omit: [axis, eps]
  - group: rows
    count: 5
    weight: 5
    sizes: {N: 2..4, D: 5..9}
    draw:
      axis: {constant: 1}
  - group: flat lists
    count: 3
    weight: 3
    sizes: {N: 4..12}
    draw:
      X: {type: "list[float, N]", normal: [3, 4]}
    omit: [eps]
  - group: rows of a square
    count: 1
    sizes: {N: 4..6, D: N}
    draw:
      axis: {constant: 1}
  - group: whole numbers
    count: 2
    weight: 2
    sizes: {D: 2..3, N: D + 2..D + 5}
    draw:
      X: {type: "list[int, N, D]"}
  - group: a constant slice
    count: 4
    weight: 4
    sizes: {N: 3..4, D: 5..6}
    draw:
      axis: {choice: [0, 1]}
    omit: [eps]
    generator: one_constant_slice
  - group: a mean that rounds
    count: 1
    draw:
      eps: {constant: 1e-6}
    generator: constant_tenths
  - group: tiny numbers
    count: 1
    sizes: {N: 4..6, D: 2..3}
    draw:
      eps: {constant: 1e-24}
    generator: tiny
  - group: single row or column
    cases:
      - input: {X: [[4.5, -1.0, 2.0]]}
      - input: {X: [[4.5, -1.0, 2.0]], axis: 1}
      - input: {X: [[4.5], [-1.0], [2.0]]}
      - input: {X: [7, 7, 7]}
  - group: a flat list of tiny numbers
    count: 1
    weight: 0.5
    sizes: {N: 4..8}
    draw:
      X: {type: "list[float, N]"}
      eps: {constant: 1e-24}
    generator: tiny
  - group: rows of tiny numbers
    count: 1
    weight: 0.5
    sizes: {N: 2..3, D: 4..5}
    draw:
      axis: {constant: 1}
      eps: {constant: 1e-24}
    generator: tiny
  - group: a flat list whose mean rounds
    count: 1
    weight: 0.5
    sizes: {N: 3}
    draw:
      X: {type: "list[float, N]", constant: 0.1}
      eps: {choice: [1e-6, 1e-5, 1e-4]}
  - group: a spread within eps
    count: 1
    weight: 0.5
    sizes: {N: 4..5, D: 2..3}
    draw:
      eps: {constant: 0.01}
    generator: within_eps
  - group: features on many scales
    count: 1
    weight: 2
    sizes: {N: 100, D: 12}
    omit: [axis, eps]
    generator: many_scales

also_correct:
  - also_correct/zscore_standardization.py
  - replace: ["np.where(std > eps, std, np.inf)", "{value}"]
    values: ["(std + eps)", "np.maximum(std, eps)", "np.where(std > eps, std, 1)"]

mistakes:
  - name: sample-deviation
    replace: ["X.std(", "X.std(ddof=1, "]
    message: The results are those of a variance over n - 1. Its divisor must be n.
  - name: divided-by-variance
    replace: ["X.std(", "X.var("]
    message: >-
      The results are those of a division by the variance. The divisor must be its square root.
  - name: not-centred
    replace: ["X - mean", "X"]
    variants:
      - replace: ["centred / np.where(std > eps, std, np.inf)", "X - mean / np.where(std > eps, std, np.inf)"]
    message: >-
      The slices don't end up with mean 0. The whole of X - mean must be divided by the deviation.
  - name: axis-ignored
    replace: ["    mean =", "    axis = {value}\n    mean ="]
    values: [0, -1]
    message: The axis argument has no effect. Both the mean and the deviation must go by it.
  - name: one-mean-for-all
    replace: ["    mean =", "    axis = None\n    mean ="]
    message: >-
      The results are those of one mean and one deviation for the whole matrix. Each slice along
      axis needs its own mean and deviation.
  - name: no-keepdims
    edits: [["mean(axis=axis, keepdims=True)", "mean(axis=axis)"], ["std(axis=axis, keepdims=True)", "std(axis=axis)"]]
    variants:
      - replace: ["std(axis=axis, keepdims=True)", "std(axis=axis)"]
      - replace: ["mean(axis=axis, keepdims=True)", "mean(axis=axis)"]
    message: >-
      With axis=1, the rows' means or deviations act on the columns, as an array of shape (N,) does.
      Each must act on its own row, which needs shape (N, 1).
      If your code lacks `keepdims`: keepdims=True gives that shape.
  - name: constant-slice-divides
    replace: ["np.where(std > eps, std, np.inf)", "std"]
    message: A constant slice gives no usable result. It must become zeros.
  - name: constant-slice-zeroes-all
    replace: ["std > eps", "np.all(std > eps)"]
    message: >-
      One constant slice turns the whole result into zeros. The other slices must be standardised as
      usual.
  - name: only-zero-is-constant
    replace: ["std > eps", "std > 0"]
    message: >-
      A constant slice such as three 0.1s doesn't become zeros. Rounding leaves its deviation just
      above 0, and anything up to eps must count as constant.
  - name: limit-not-eps
    replace: ["std > eps", "{value}"]
    values: ["std > 1e-12", "std**2 > eps"]
    message: >-
      Tiny numbers that vary become zeros. A slice should count as constant only if its standard
      deviation is at most eps.
  - name: integer-result
    edits: [[", dtype=np.float64", ""], ["return centred / np.where(std > eps, std, np.inf)", "return (centred / np.where(std > eps, std, np.inf)).astype(X.dtype)"]]
    message: >-
      For a list of ints the results lose their fractions.
      If your code has `zeros_like` or `empty_like` or `.copy()`: An array that is made like an
      array of ints holds ints too, and cuts off what is put in it.
      If your code lacks `float` or `float64`: np.asarray(..., dtype=float) makes an array that can
      hold fractions.
  - name: left-transposed
    replace: ["    mean =", "    X, axis = X.T if axis else X, 0\n    mean ="]
    message: With axis=1 the result is transposed. It must have the shape and the order of X.

stages:
  means: {value: mean.ravel(), axes: [slice], about: The mean of each slice}
  centred:
    value: centred.reshape(len(X), -1)
    axes: [row, column]
    about: Each number minus its slice's mean
    feeds: [result]
  variances:
    value: std.ravel() ** 2
    axes: [slice]
    about: Each slice's mean squared distance from its mean
    optional: true  # np.std hides them
  deviations: {value: std.ravel(), axes: [slice], about: "Each slice's standard deviation, dividing by n"}
