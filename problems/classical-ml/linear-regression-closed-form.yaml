title: Linear regression in closed form
track: {name: classical-ml, step: 2}
difficulty: medium

statement: |
  Linear regression predicts each target as a weighted sum of that sample's features, so the
  predictions are $X w$. The best weights are those with the smallest squared error, $\|X w - y\|^2$.

  Finding them takes no gradient descent. The error's gradient is $2 X^T (X w - y)$, and setting it to
  0 gives the *normal equations*, a linear system with one equation for each feature:

  $$X^T X w = X^T y$$

  Return the $D$ weights that solve it. Use `X` as it is, and add **no intercept**: a caller who wants
  one includes a column of ones.

requirements:
  - >-
    The columns of `X` are clearly independent, so there is exactly one solution. Any way of finding it
    is accepted, an explicit inverse included.

hints:
  - Make arrays of both lists. `@` is the matrix product, while `*` works element by element.
  - "`X` is seldom square, so it has no inverse. `X.T @ X` has shape `(D, D)`, and does have one."
  - "`np.linalg.solve(A, b)` finds the `w` with `A @ w == b`. Give it `X.T @ X` and `X.T @ y`."

function: linear_regression_closed_form
parameters:
  X: {type: "list[number, N, D]", about: A row for each sample., draw: {normal: [1, 2]}}
  y: {type: "list[number, N]", about: The targets., draw: {normal: [2, 4]}}
constraints: [D <= N]
returns: list[float, D] | float64[D]
format_credit: 1

examples:
  - input: {X: [[1, 0], [1, 1], [1, 2]], y: [1, 2, 6]}
    output: [0.5, 2.5]
    explanation: >-
      `X.T @ X` is `[[3, 3], [3, 5]]` and `X.T @ y` is `[9, 14]`. The first column is all ones, so the
      best line is 0.5 + 2.5 x. It passes through none of the three points.
  - input: {X: [[1], [2]], y: [3, 4]}
    output: [2.2]
    explanation: The one equation is 5 w = 11. With no column of ones, the line must go through the origin.

hidden:
  - group: noisy data
    count: 7
    weight: 8
    sizes: {D: 2..5, N: D + 2..D + 9}
    generator: independent
  - group: a column of ones
    count: 3
    weight: 3
    sizes: {D: 2..4, N: D + 2..D + 9}
    generator: with_ones
  - group: whole numbers
    count: 2
    weight: 2
    sizes: {D: 2..4, N: D + 2..D + 6}
    draw:
      X: {type: "list[int, N, D]", uniform: [-3, 6]}
      y: {type: "list[int, N]"}
    generator: independent
  - group: one feature
    count: 2
    weight: 2
    sizes: {D: 1, N: 3..9}
    generator: independent
  - group: an exact fit
    count: 2
    sizes: {D: 2..4, N: D}
    generator: independent
    cases:
      - input: {X: [[-4]], y: [2]}
      - input: {X: [[0, 1], [2, 0], [0, -1]], y: [3, 1, -3]}
  - group: only X in whole numbers
    count: 1
    weight: 0.5
    sizes: {D: 2..3, N: D + 2..D + 6}
    draw:
      X: {type: "list[int, N, D]", uniform: [-3, 6]}
      y: {choice: [0.75, 1.25, 2.5, 4.5]}
    generator: independent
  - group: many small features  # the determinant is tiny, though the columns are independent
    count: 1
    weight: 0.5
    sizes: {N: 40, D: 14}
    draw:
      X: {normal: [0, 0.05]}
    generator: independent
  - group: many samples
    count: 1
    weight: 2
    sizes: {N: 200, D: 8}
    generator: independent

also_correct:
  - also_correct/linear_regression_closed_form.py
  - replace: [&solve "np.linalg.solve(gram, moments)", "{value}"]
    values: ["np.linalg.inv(gram) @ X.T @ y", "np.linalg.pinv(X) @ y", "np.linalg.lstsq(X, y, rcond=None)[0]"]

mistakes:
  - name: intercept-added
    replace: ["    gram =", "    X = np.column_stack({value})\n    gram ="]
    values: ["[np.ones(len(X)), X]", "[X, np.ones(len(X))]"]
    edits: [[*solve, "(np.linalg.pinv(X) @ y)"]]
    message: >-
      There is one weight too many, for an intercept. The result must have one weight for each
      column of X, and no other.
  - name: data-centred
    replace: [*solve, "(np.linalg.pinv(X - X.mean(axis=0)) @ y)"]
    message: >-
      These are the slopes of a fit that has an intercept, as centred data gives. The fit must be to
      X and y as they are, with no intercept.
  - name: not-inverted
    replace: [*solve, "{value}"]
    values: ["(gram @ moments)", moments]
    message: >-
      The result is X.T @ y, alone or multiplied by X.T @ X. It must be multiplied by the inverse of
      X.T @ X.
  - name: elementwise-inverse
    replace: [*solve, "((1 / gram) @ moments)"]
    message: >-
      The result is that of inverting each entry of X.T @ X by itself. The inverse of the whole
      matrix is due.
      If your code has `** -1` or `** (-1)` or `1 /` or `1.0 /`: On an array that works entry by
      entry. A matrix inverse is np.linalg.inv(A).
  - name: features-fitted-apart
    replace: [*solve, "(moments / np.diag(gram))"]
    message: >-
      Each weight is fitted as if its feature were the only one. They must be fitted all together.
  - name: square-only
    replace: [*solve, "np.linalg.solve(X, y)"]
    message: >-
      An X with more rows than columns fails. It needs a fit like any other.
      If your code has `inv(X)` or `solve(X, y)`: That needs a square X. X.T @ X is square for any
      number of samples.
  - name: predictions-returned
    replace: [*solve, "(X @ np.linalg.solve(gram, moments))"]
    message: >-
      These are the predictions, one for each sample. The weights are due, one for each feature.
  - name: all-of-lstsq-returned
    replace: ["np.linalg.solve(gram, moments).tolist()", "np.linalg.lstsq(X, y, rcond=None)"]
    message: >-
      The result is a tuple of the weights, the residuals, the rank and the singular values. Only
      its first item is due.
  - name: targets-truncated
    replace: ["np.asarray(y)", "np.asarray(y, np.asarray(X).dtype)"]
    message: >-
      If X holds only ints, the results are those of targets without their fractions. They must
      count in full.

stages:
  products of features:
    value: gram
    axes: [D, D]
    about: X.T @ X
    optional: true  # lstsq and QR never form it
    feeds: [inverse, result]
  products with the targets: {value: moments, axes: [D], about: X.T @ y, optional: true, feeds: [result]}
  inverse: {value: np.linalg.inv(gram), axes: [D, D], about: The inverse of X.T @ X, optional: true}
  pseudo-inverse:
    value: np.linalg.solve(gram, X.T)
    axes: [D, N]
    about: The inverse of X.T @ X, times X.T
    optional: true
