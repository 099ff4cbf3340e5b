title: Nearest neighbours
track: {name: backprop, step: 5}
difficulty: medium

statement: |
  The simplest classifier learns nothing. It remembers its training points, and gives a new point
  the label that is most common among the $k$ nearest. It is the baseline that a network must
  beat, and an exercise in replacing loops with matrix products.

  - `train(X, y)` remembers $N$ points, the rows of `X`, and their labels.
  - `compute_distances_no_loops(X)` takes $T$ test points. It returns a matrix with a row for each,
    which holds its Euclidean distance to each training point:

    $$d(a, b) = \sqrt{\sum_j (a_j - b_j)^2}$$

  - `predict_labels(dists, k=1)` takes such a matrix, and returns a label for each row. The $k$
    training points with the smallest distances have one vote each. If labels tie for the most
    votes, the **smallest label** wins.

requirements:
  - A comprehension counts as a loop, and so does a loop in a helper. `predict_labels` may have loops.
  - >-
    `predict_labels` is given distances of its own, so that it earns its points even if yours are wrong.
    No two in one row are equal, and one may be 0.
  - >-
    A test point may equal a training point. Its coordinates are then whole numbers, so the distance
    comes out as exactly 0.
  - Labels need not be consecutive. Return an array or a list of them, as ints or as floats.

hints:
  - Multiply out $(a - b)^2$. Which of the three terms is a matrix product, when you do it for all pairs?
  - >-
    The squared distances are `a2[:, None] + b2 - 2 * A @ B.T`, where `a2` and `b2` hold each row's sum
    of squares. On real data rounding can make one slightly negative, so clip at 0 before the square root.
  - >-
    `np.argsort(row)[:k]` gives the voters' indices, and `y` at those indices their labels.
    `np.bincount(labels).argmax()` is the most common one, and the smallest if there is a tie.

defines: [KNearestNeighbor]
parameters:
  X: {type: "float64[N, D]", draw: {normal: [0, 2]}}
  y: {type: "int64[N]", min: 0, draw: {uniform: [0, 3]}}
  X_test: {type: "float64[T, D]", draw: {normal: [0, 2]}}
  given: {type: "float64[T, N]", min: 0, about: Distances to vote on.}
  k: {type: int, min: 1}
constraints: [k <= N]
scenario: |
  classifier = KNearestNeighbor()
  classifier.train(X, y)
  dists = classifier.compute_distances_no_loops(X_test)
  nearest = classifier.predict_labels(given.copy())
  labels = classifier.predict_labels(given, k=k)
returns:
  dists: {type: "float64[T, N]", weight: 9}
  nearest: {type: &labels "int64[T] | float64[T] | list[number, T]", weight: 2}
  labels: {type: *labels, weight: 9}
forbid: [loops in KNearestNeighbor.compute_distances_no_loops]

examples:
  - input: {X: [[0, 1], [3, 4], [-6, 8]], y: [1, 2, 2], X_test: [[0, 0]], given: [[1, 5, 10]], k: 3}
    output: {dists: [[1, 5, 10]], nearest: [1], labels: [2]}
    explanation: The nearest point has the label 1, but with `k` at 3 the other two outvote it.
  - input: {X: [[0], [2], [7]], y: [4, 1, 0], X_test: [[0.5], [6]], given: [[0.5, 1.5, 6.5], [6, 4, 1]], k: 2}
    output: {dists: [[0.5, 1.5, 6.5], [6, 4, 1]], nearest: [4, 0], labels: [1, 0]}
    explanation: In the first row 4 and 1 have one vote each. The smaller label wins, though it is farther away.

hidden:
  - group: ordinary data
    count: 5
    weight: 6
    sizes: {N: 14..20, T: 9..12, D: 2..4, k: 5..7}
    generator: votes
  - group: nearest outvoted
    count: 2
    weight: 2
    sizes: {N: k + 1..k + 6, T: 2, D: 7..9}
    draw:
      k: {choice: [3, 4]}
      y: {choice: [0, 2, 7, 40]}
    generator: outvoted
    cases:
      - input: {X: [[1], [2], [4], [8]], y: [2, 300, 300, 2], X_test: [[0]], given: [[1, 2, 4, 8]], k: 3}
  - group: tied votes
    count: 3
    weight: 4
    sizes: {N: k + 1..k + 6, T: 2, D: 11..12}
    draw:
      k: {choice: [2, 4]}
    generator: tied
    cases:
      - input:  # three labels tie, and the smallest is neither the nearest nor the farthest
          {X: [[1], [2], [4], [8]], y: [5, 3, 6, 1], X_test: [[0]], given: [[1, 2, 4, 8]], k: 3}
  - group: every point votes
    count: 1
    weight: 2
    sizes: {N: 5..7, T: 3..4, D: 1, k: N}
    generator: outvoted
    cases:
      - input: {X: [[1], [3]], y: [6, 4], X_test: [[0]], given: [[1, 3]], k: 2}  # the last vote ties
  - group: single point
    count: 1
    sizes: {N: 1, T: 1, D: 2..5, k: 1}
    generator: votes
  - group: zero distance
    count: 1
    weight: 2
    sizes: {N: 8..9, T: N, D: 4..6, k: 3}
    generator: same_point
  - group: large labels and distances
    count: 1
    weight: 0.5
    sizes: {N: k + 1..k + 3, T: 2, D: 2}
    draw:
      k: {constant: 3}
    generator: large_numbers
  - group: small images
    count: 1
    weight: 3
    sizes: {N: 100, T: 20, D: 64, k: 10}
    draw:
      X: &pixels {uniform: [0, 255]}
      X_test: *pixels
      y: {uniform: [0, 9]}
    generator: votes

also_correct:
  - also_correct/nearest_neighbours.py
  - replace: ["np.maximum(squared, 0)", "squared"]
  - replace: ["np.array([np.bincount", "list([np.bincount"]

mistakes:
  - name: no-square-root
    replace: ["np.sqrt(np.maximum(squared, 0))", "squared"]
    message: These are the squared distances. Their square roots are due.
  - name: cross-term-wrong
    replace: ["- 2 * X @", "{value} X @"]
    values: ["-", "+ 2 *"]
    message: >-
      The distances are those of a² + b² with the wrong multiple of ab. A squared distance must be
      (a - b)², which is a² + b² - 2ab.
  - name: distances-transposed
    replace: ["np.maximum(squared, 0)", "np.maximum(squared.T, 0)"]
    message: The matrix is transposed. It needs a row for each test point and a column for each training point.
  - name: farthest-vote
    replace: ["[:, :k]", "[:, -k:]"]
    message: >-
      The labels are those of a vote among the farthest points. The k nearest must vote.
      If your code has `argsort`: It sorts upwards, so the smallest of the values that it is given
      come first.
  - name: k-ignored
    replace: ["[:, :k]", "[:, :1]"]
    message: >-
      The label is that of the nearest point, whatever k is. Each of the k nearest must have a vote.
  - name: indices-for-labels
    replace: ["self.y_train[nearest]", "nearest"]
    message: The result holds indices of training points. The winner among their labels is due.
  - name: count-for-label
    replace: [".argmax()", ".max()"]
    message: The result is the number of votes. The label that got them is due.
  - name: tie-to-the-nearest
    replace: ["np.bincount(votes).argmax()", "max(votes, key=list(votes).count)"]
    message: >-
      A tie goes to whichever of the tied labels has the nearest point. It must go to the smallest
      label.
      If your code has `most_common`: Among equal counts, it keeps the order in which they were met.
  - name: tie-to-the-larger
    replace: ["np.bincount(votes).argmax()", "max(sorted(votes, reverse=True), key=list(votes).count)"]
    message: A tie goes to the largest label. It must go to the smallest.
  - name: position-for-label
    replace: ["np.bincount(votes).argmax()", "np.unique(votes, return_counts=True)[1].argmax()"]
    message: >-
      The result is the winner's position among the distinct votes. The label at that position is
      due.
  - name: all-points-voting-fails
    replace: ["np.argsort(dists, axis=1)", "np.argpartition(dists, k, axis=1)"]
    message: >-
      The call fails when k is the number of training points. Then all of them must vote.
      If your code has `argpartition`: Its second argument is a position, and that of the k-th
      smallest is k - 1.

stages:
  squared test lengths:
    value: test_squares
    axes: [T, sum]
    about: Each test point's sum of squares
    optional: true  # differences can be squared directly
    feeds: [squared distances]
  squared training lengths:
    value: train_squares
    axes: [N]
    about: Each training point's sum of squares
    optional: true
    feeds: [squared distances]
  dot products:
    value: X @ self.X_train.T
    function: compute_distances_no_loops
    axes: [T, N]
    about: Each test point's dot product with each training point
    optional: true
  squared distances:
    value: squared
    axes: [T, N]
    about: For each test and training point, the sum of their squared differences
    feeds: [dists]
    optional: true  # np.linalg.norm hides them
  nearest points:
    value: nearest if k > 1 else None
    axes: [T, k]
    optional: true
    about: The indices of the k smallest distances in each row
  their labels:
    value: self.y_train[nearest] if k > 1 else None
    axes: [T, k]
    about: The labels of the k nearest training points, for each row
    optional: true  # a loop's votes for k = 1 run into these
    feeds: [labels]
