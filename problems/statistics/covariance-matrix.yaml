title: Covariance matrix
track: {name: statistics, step: 2}
difficulty: medium

statement: |
  The covariance of two features is positive if they tend to lie on the same side of their means, and
  negative if one tends to be high when the other is low. Each row of `X` is one of $N$ samples, and
  each column one of $D$ features. With $\mu_j$ the mean of column $j$,

  $$C[j, k] = \frac{1}{N - 1} \sum_i (X[i, j] - \mu_j) (X[i, k] - \mu_k)$$

  Return the matrix $C$. It is symmetric, and its diagonal holds each feature's variance.

  The divisor is $N - 1$ and not $N$. Samples lie a little closer to their own mean than to the true
  one, and this makes up for that.

requirements:
  - The result is a matrix even for one feature, when its shape is `(1, 1)`.

hints:
  - Centre the data first. Each column has a mean of its own.
  - Each entry is the dot product of two centred columns. One matrix product gives all of them at once.
  - With `Z = X - X.mean(axis=0)`, the result is `Z.T @ Z / (N - 1)`.

function: covariance_matrix
parameters:
  X: {type: "list[number, N, D]", draw: {normal: [2, 3]}}
dimensions: {N: 2..}
returns: float64[D, D] | list[float, D, D]

examples:
  - input: {X: [[1, 8], [2, 2], [3, 2]]}
    output: [[1, -3], [-3, 12]]
    explanation: >-
      The means are 2 and 4, so the centred columns are `[-1, 0, 1]` and `[4, -2, -2]`. Their dot
      product is -6, and with themselves they give 2 and 24. Each is divided by 3 - 1.
  - input: {X: [[0.5], [2.5]]}
    output: [[2]]
    explanation: One feature has only its variance, (1 + 1) / (2 - 1).

hidden:
  - group: more samples than features
    count: 6
    weight: 7
    sizes: {D: 2..5, N: D + 1..D + 8}
  - group: more features than samples
    count: 3
    weight: 3
    sizes: {N: 3..4, D: N + 1..N + 4}
  - group: square, in whole numbers
    count: 3
    weight: 3
    sizes: {N: 3..5, D: N}
    draw:
      X: {type: "list[int, N, D]"}
  - group: two samples
    count: 1
    sizes: {N: 2, D: 3..5}
  - group: one feature
    count: 2
    sizes: {N: 3..8, D: 1}
  - group: constant or copied features
    cases:
      - input: {X: [[1.5, 7, -3], [0.5, 7, -1], [4, 7, -8], [4, 7, -8]]}
  - group: many samples
    count: 1
    weight: 2
    sizes: {N: 150, D: 10}
    draw:
      X: {normal: [170, 10]}

also_correct:
  - also_correct/covariance_matrix.py
  - replace: [&formula "products / (len(X) - 1)", "np.atleast_2d(np.cov(X, rowvar=False))"]

mistakes:
  - name: divided-by-n
    replace: ["(len(X) - 1)", "len(X)"]
    message: The results are the sums of products divided by N. The divisor must be N - 1.
  - name: not-divided
    replace: [*formula, products]
    message: The results are the sums of products themselves. They must be divided by N - 1.
  - name: wrong-divisor
    replace: [*formula, "products / (X.shape[1] - 1)"]
    message: >-
      The results are the sums of products divided by D - 1. The divisor must be N - 1, where N
      counts the rows.
  - name: brackets-missing
    replace: [*formula, "products / len(X) - 1"]
    message: >-
      The results are the sums of products divided by N, with 1 then subtracted. The divisor must be
      the whole of (N - 1).
  - name: not-centred
    replace: ["X - means", "X"]
    message: >-
      The results are those of features that aren't centred. Each value must have its column's mean
      subtracted before the products are taken.
  - name: wrong-means
    replace: ["X.mean(axis=0)", "{value}"]
    values: [X.mean(), "X.mean(axis=1, keepdims=True)"]
    message: >-
      The results are those of data centred on the mean of everything, or of each row. Each column
      must be centred on its own mean.
  - name: samples-for-features
    replace: ["centred.T @ centred", "centred @ centred.T"]
    variants:
      - replace: [*formula, "np.cov(X)"]
    message: >-
      The result has a row and a column for each sample. It needs one for each feature.
      If your code has `cov(X)`: np.cov takes each row for a variable, unless it is given
      rowvar=False.
  - name: correlation
    replace: [*formula, "np.atleast_2d(np.corrcoef(X.T))"]
    message: >-
      This is the correlation matrix. The covariances are due, with no division by the standard
      deviations.
  - name: variances-only
    replace: [*formula, "np.diag(X.var(axis=0, ddof=1))"]
    message: Only the diagonal is filled in. A covariance is due for every pair of features.
  - name: one-feature-not-a-matrix
    replace: [*formula, "np.cov(X, rowvar=False)"]
    message: >-
      For one feature the result is a lone number. The shape (1, 1) is due.
      If your code has `cov(`: For one feature np.cov returns a scalar, which np.atleast_2d makes a
      matrix.
  - name: diagonal-doubled
    replace: [*formula, "(products + np.diag(np.diag(products))) / (len(X) - 1)"]
    message: >-
      The diagonal is twice too large. Each variance must count once.
      If your code has `.T`: If a triangle is added to its own transpose there, its diagonal counts
      twice.

stages:
  means: {axes: [D], about: The mean of each column}
  centred: {axes: [N, D], about: Each number minus its column's mean, optional: true}
  sums of products:
    value: products
    axes: [D, D]
    about: The dot product of each two centred columns
    optional: true  # each product can be divided first
