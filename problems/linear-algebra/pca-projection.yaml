title: Projecting onto principal components
track: {name: linear-algebra, step: 5}
difficulty: hard

statement: |
  Principal component analysis describes data with fewer numbers, by keeping only the directions
  in which it varies most. `X` has a row for each of $N$ samples, and a column for each of $D$
  features.

  1. Centre the data: subtract each column's mean, which gives $Z$. Don't rescale the columns.
  2. Find the eigenvectors, of length 1, of the covariance matrix $Z^T Z / (N - 1)$.
  3. Make the $k$ with the largest eigenvalues the columns of $W$, the largest first.

  Return the matrix product $Z W$ as an array or as a list of lists.

  An eigenvector's negative is an eigenvector too, so each **column** of your result may have
  either sign.

requirements:
  - >-
    Any method will do, `np.linalg` or power iteration included. Complex numbers aren't floats, even
    with no imaginary part.
  - >-
    Each of the first k eigenvalues is positive and at least twice the next, so only the signs are
    open. The entries of such an eigenvector never add up to 0.
  - There may be more features than samples, and a feature may be constant.

hints:
  - "`np.cov` takes rows for variables, unless you pass `rowvar=False`. `Z.T @ Z` has no such catch."
  - >-
    `np.linalg.eigh` is for symmetric matrices. It returns the eigenvalues in rising order, and the
    eigenvectors as columns.
  - >-
    With `values, vectors = np.linalg.eigh(Z.T @ Z)`, the components are `vectors[:, ::-1][:, :k]`.
    Multiply `Z` by them.

function: pca_projection
parameters:
  X: list[number, N, D]
  k: {type: int, min: 1, max: "min(N - 1, D)"}
dimensions: {N: 2..}
returns: list[float, N, k] | float64[N, k]
checker: check
tolerance: {rtol: 1e-3, atol: 2e-3}  # room for an iteration that stops when it has nearly settled

examples:
  - input: {X: [[1, 1], [4, 5], [7, 9]], k: 1}
    output: [[-5], [0], [5]]
    explanation: >-
      Centred, the points are `[-3, -4]`, `[0, 0]` and `[3, 4]`, on a line in the direction
      `[0.6, 0.8]`. `[[5.0], [0.0], [-5.0]]` is just as right.
  - input: {X: [[2.0, 0.0, 1.0], [0.0, 1.0, 4.0], [5.0, 3.0, 0.0], [1.0, 2.0, 7.0]], k: 2}
    output: [[-1.585787, -1.883644], [1.930483, -1.093186], [-4.227944, 1.533246], [3.883248, 1.443584]]

hidden:
  - group: ordinary data
    count: 6
    weight: 8
    sizes: {N: D + 2..D + 12, D: 4..6, k: 2..3}
    generator: cloud
  - group: one component
    count: 2
    weight: 2
    sizes: {N: D + 1..D + 8, D: 2..5, k: 1}
    generator: cloud
  - group: every component
    count: 2
    weight: 2
    sizes: {N: D + 2..D + 8, D: 2..4, k: D}
    generator: whole_numbers
  - group: few samples
    count: 2
    weight: 2
    sizes: {N: 3..4, D: 40..48, k: 1..N - 1}
    generator: wide
  - group: far from the origin
    count: 2
    weight: 2
    sizes: {N: D + 2..D + 8, D: 3..5, k: 2}
    generator: far_from_origin
  - group: flat data
    weight: 2
    cases:
      - input: {X: [[1.5], [4.0], [-2.5], [0.0]], k: 1}
      - input: {X: [[1.0, 2.0], [6.0, 14.0]], k: 1}
      - input: {X: [[7, 1, 9], [7, 2, -3], [7, 4, 5], [7, 0, 1]], k: 2}
  - group: constant features
    count: 1
    weight: 0.5
    sizes: {N: D + 1..D + 6, D: 4..5, k: 1}
    generator: constant_ends
  - group: many samples
    count: 1
    weight: 2
    sizes: {N: 150, D: 16, k: 4}
    generator: cloud

also_correct:
  - also_correct/pca_projection.py
  - replace: [".tolist()", ""]
  - replace: ["directions[:k].T", "np.linalg.eigh(centred.T @ centred)[1][:, ::-1][:, :k]"]
  - replace:
      - "return (centred @ directions[:k].T)"
      - |-
        values, vectors = np.linalg.eig(np.atleast_2d(np.cov(centred, rowvar=False)))
            return (centred @ vectors[:, np.argsort(-values.real)[:k]].real)

mistakes:
  - name: not-centred
    replace: ["X - np.mean(X, axis=0)", "{value}"]
    values: ["np.array(X, float)", "X - np.mean(X)"]
    variants:
      - replace: ["(centred @", "(X @"]
    message: >-
      The columns of the result don't average 0. They must, since the data that is projected must
      have each feature's own mean taken off.
  - name: not-largest-first
    replace: ["directions[:k].T", "np.linalg.eigh(centred.T @ centred)[1][:, {value}]"]
    values: [":k", "-k:"]
    message: >-
      These are the wrong components, or in the wrong order. The k largest are due, largest first.
      If your code has `eigh`: It sorts the eigenvalues upwards.
      If your code has `eig`: It doesn't sort the eigenvalues.
  - name: covariance-of-one-feature
    replace: ["    _, _, directions", "    np.linalg.eigh(np.cov(centred, rowvar=False))\n    _, _, directions"]
    message: >-
      Data with a single feature fails. It must work too, with a covariance matrix of shape (1, 1).
      If your code has `cov(`: For one feature np.cov returns a scalar, which np.atleast_2d makes a
      matrix.
  - name: standardized
    replace: ["X - np.mean(X, axis=0)", "(X - np.mean(X, axis=0)) / (np.std(X, axis=0) + 1e-12)"]
    variants:  # with the signs that eigh and eig give
      - edits:
          - ["X - np.mean(X, axis=0)", "(X - np.mean(X, axis=0)) / (np.std(X, axis=0) + 1e-12)"]
          - ["directions[:k].T", "np.linalg.eigh(centred.T @ centred)[1][:, ::-1][:, :k]"]
      - edits:
          - ["X - np.mean(X, axis=0)", "(X - np.mean(X, axis=0)) / (np.std(X, axis=0) + 1e-12)"]
          - - "return (centred @ directions[:k].T)"
            - |-
              values, vectors = np.linalg.eig(centred.T @ centred)
                  return (centred @ vectors[:, np.argsort(-values.real)[:k]].real)
    message: >-
      The result is that of features divided by their standard deviations. They must only be
      centred.
  - name: whitened
    replace: ["(centred @ directions[:k].T)", "np.linalg.svd(centred)[0][:, :k]"]
    message: >-
      Each column is rescaled, to a length or a standard deviation of 1. It must keep the spread
      that the data has along its component.
      If your code has `svd`: From an SVD of the centred data, the projection is U times the
      singular values.
  - name: eigenvectors-from-rows
    replace: ["directions[:k].T", "np.linalg.eigh(centred.T @ centred)[1][::-1][:k].T"]
    variants:
      - replace: ["directions[:k].T", "np.linalg.eigh({value})[1][::-1][:k].T"]
        values: &covariances ["centred.T @ centred / (len(X) - 1)", "np.atleast_2d(np.cov(centred.T))"]
      - replace: ["directions[:k].T", "{value}[:, :k]"]
        values: [directions, "np.linalg.svd(centred)[2]"]
    message: >-
      The directions are those of a transposed matrix of eigenvectors. Each column of W must be one
      eigenvector.
      If your code has `eigh` or `eig`: It returns the eigenvectors as columns.
      If your code has `svd`: Its U holds vectors as columns, and its Vt as rows.
  - name: eigenvector-rows-reordered
    replace: ["directions[:k].T", "np.linalg.eigh({value})[1][::-1][:, :k]"]
    values: *covariances
    message: >-
      The directions are those of a matrix of eigenvectors whose rows are reversed. Each eigenvector
      is a column, so it is the columns that must be put in order.

stages:
  column means: {value: "np.mean(X, axis=0)", axes: [D], about: The mean of each feature}
  centred data:
    value: centred
    axes: [N, D]
    about: X minus its column means
    feeds: [result]  # np.cov centres for itself, so a right covariance proves nothing
  covariance:
    value: centred.T @ centred / (len(X) - 1)
    axes: [D, D]
    about: "The centred data, transposed, times itself, over N - 1"
    optional: true  # an SVD needs none
  eigenvalues:
    value: np.linalg.eigvalsh(centred.T @ centred / (len(X) - 1))
    axes: [D]
    about: The variance along each component
    unordered: true
    optional: true
