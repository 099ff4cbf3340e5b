title: Mean squared error
track: {name: losses, step: 1}
difficulty: easy

statement: |
  The mean squared error is the usual measure of how far a regression's predictions $p$ are from the
  targets $y$. Squaring stops errors of opposite sign from cancelling, and makes one large error
  cost more than several small ones:

  $$\operatorname{MSE} = \frac{1}{N} \sum_i (p_i - y_i)^2$$

  Return it for two equally long lists. There is no factor of a half, and no square root.

hints:
  - Find each prediction's error first. Lists can't be subtracted, but arrays can.
  - The order matters. Square each error, and only then take the mean.
  - With `errors = np.asarray(y_pred) - np.asarray(y_true)`, the result is `np.mean(errors**2)`.

function: mean_squared_error
parameters:
  y_pred: {type: "list[number, N]", draw: {normal: [1, 3]}}
  y_true: {type: "list[number, N]", draw: {normal: [0, 3]}}
returns: float
format_credit: 1

examples:
  - input: {y_pred: [2, 3, 7, 4], y_true: [1, 5, 4, 4]}
    output: 3.5
    explanation: The errors are 1, -2, 3 and 0. Their squares add up to 14, and 14 / 4 is 3.5.
  - input: {y_pred: [1.5, 0.5], y_true: [1.0, 1.0]}
    output: 0.25
    explanation: The errors 0.5 and -0.5 don't cancel, because each has the square 0.25.

hidden:
  - group: ordinary predictions
    count: 8
    weight: 8
    sizes: {N: 3..12}
  - group: whole numbers
    count: 3
    weight: 3
    sizes: {N: 5..9}
    draw:
      y_pred: {type: "list[int, N]"}
      y_true: {type: "list[int, N]"}
  - group: small errors
    count: 2
    weight: 2
    sizes: {N: 4..9}
    draw:
      y_pred: &close {normal: [2, 0.1]}
      y_true: *close
  - group: single prediction
    count: 2
    sizes: {N: 1}
  - group: exact predictions
    cases:
      - input: {y_pred: [1.5, -2, 0], y_true: [1.5, -2, 0]}
      - input: {y_pred: [3, 0, 8, 8, 1], y_true: [3, 0, 8, 5, 1]}
  - group: only y_pred in whole numbers
    count: 1
    weight: 0.5
    sizes: {N: 8..12}
    draw:
      y_pred: {type: "list[int, N]", choice: [0, 1, 3]}
      y_true: {choice: [-0.5, -2.25]}
  - group: only y_true in whole numbers
    count: 1
    weight: 0.5
    sizes: {N: 8..12}
    draw:
      y_true: {type: "list[int, N]", choice: [0, 1, 3]}
      y_pred: {choice: [-0.5, -2.25]}
  - group: house prices
    count: 1
    weight: 2
    sizes: {N: 1000}
    draw:
      y_pred: &prices {normal: [300000, 50000]}
      y_true: *prices

also_correct:
  - also_correct/mean_squared_error.py

mistakes:
  - name: summed
    replace: [".mean()", ".sum()"]
    message: This is the sum of the squared errors. Their mean is due.
  - name: root-taken
    replace: ["squares.mean()", "np.sqrt(squares.mean())"]
    message: This is the root of the mean squared error. The mean itself is due.
  - name: absolute-error
    replace: ["errors**2", "np.abs(errors)"]
    message: This is the mean absolute error. The mean of the squares is due.
  - name: not-squared
    replace: ["errors**2", "{value}"]
    values: [errors, -errors]
    message: This is the mean error, in which opposite signs cancel. The mean of the squares is due.
  - name: squared-after-mean
    replace: ["squares.mean()", "errors.mean() ** 2"]
    message: This is the square of the mean error. The mean of the squares is due.
  - name: halved
    replace: ["squares.mean()", "squares.mean() / 2"]
    message: >-
      The result is half of what is due. Some courses divide by 2N, but here the divisor must be N.
  - name: divided-by-one-less
    replace: ["squares.mean()", "squares.sum() / (len(squares) - 1)"]
    message: >-
      The result is the sum divided by N - 1, as for a sample's variance. The divisor must be N.
  - name: every-pair
    replace: ["np.asarray(y_pred)", "np.asarray(y_pred)[:, None]"]
    message: >-
      The result is that of every prediction against every target. Each must meet just its own
      target.
      If your code has `reshape` or `None` or `newaxis`: Where shape (N, 1) meets shape (N,), the
      result has the shape (N, N).
  - name: last-error-only
    replace: ["squares.mean()", "squares[-1] / len(squares)"]
    message: Only the last squared error counts. The mean of them all is due.
  - name: fractions-lost-beside-ints
    replace: ["np.asarray(y_true)", "np.asarray(y_true, np.asarray(y_pred).dtype)"]
    variants:
      - replace: ["np.asarray(y_pred)", "np.asarray(y_pred, np.asarray(y_true).dtype)"]
    message: >-
      If one list holds only ints, the results are those of cutting off the fractions of the other.
      They must count in full.

stages:
  errors:
    axes: [N]
    about: Each prediction minus its target
    optional: true  # the other order is as good
  squared errors:
    value: squares
    axes: [N]
    about: Each error squared
    optional: true  # a dot product hides them
  sum of squares:
    value: squares.sum() if len(squares) > 1 else None
    about: The squared errors added up
    optional: true  # np.mean hides it
