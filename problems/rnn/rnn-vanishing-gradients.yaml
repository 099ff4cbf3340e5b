title: Vanishing and exploding gradients
track: {name: rnn, step: 5}
difficulty: medium

statement: |
  With each step back in time, an RNN's gradient is multiplied by $W_{hh}$, and by slopes of tanh
  that are at most 1. The most that a matrix can stretch a vector is its **largest singular value**
  $s$, also called its spectral norm. So a gradient of length 1 is, $k$ steps back, no longer than

  $$g_k = s^k$$

  If $s$ is below 1 the gradient must vanish, and the network can't learn from distant inputs. If
  $s$ is above 1 it may explode.

  Return the $T$ bounds $g_0, \dots, g_{T-1}$, as an array or a list. The first is always 1, even
  if $s$ is 0.

requirements:
  - You may use anything in `np.linalg` to find $s$.
  - The bounds may be tiny or huge. Don't round or clip them.

hints:
  - You need just one number from the matrix. The rest is a geometric sequence.
  - >-
    `np.linalg.norm(W_hh)` is the root of the sum of all the squares, which is another norm. Look
    at its `ord` argument, or at `np.linalg.svd`.
  - "`s = np.linalg.norm(W_hh, ord=2)`, and the exponents are `np.arange(T)`."

function: compute_gradient_norm_decay
parameters:
  T: {type: int, min: 1, about: How many bounds to return.}
  W_hh: {type: "float64[H, H]", about: Weights from one state to the next.}
returns: float64[T] | list[number, T]  # a list may well start with the int 1
tolerance: {rtol: 1e-6, atol: 0}  # small values are the point

examples:
  - input: {T: 4, W_hh: [[0.25, 0], [0, -0.5]]}
    output: [1, 0.5, 0.25, 0.125]
    explanation: >-
      The matrix scales one axis by 0.25 and the other by -0.5. A sign doesn't change a length, so
      $s$ is 0.5, and the bound halves with each step.
  - input: {T: 3, W_hh: [[3, 4], [0, 0]]}
    output: [1, 5, 25]
    explanation: >-
      The gradient `[1, 0]` becomes `[3, 4]`, which is 5 times as long, and none is stretched more.
      So $s$ is 5, although the eigenvalues are 3 and 0.

hidden:
  - group: vanishing
    count: 4
    weight: 32
    sizes: {T: 6..14, H: 3..4}
    draw:
      W_hh: {uniform: [-0.24, 0.24]}  # s is at most H times the largest entry
  - group: exploding
    count: 4
    weight: 33
    sizes: {T: 8..14, H: 4..7}
  - group: length kept
    weight: 5
    cases:
      - input: {T: 6, W_hh: [[0.6, -0.8], [0.8, 0.6]]}
  - group: weights of zero
    count: 1
    weight: 2
    sizes: {T: 4..8, H: 2..3}
    draw:
      W_hh: {constant: 0}
  - group: smallest inputs
    weight: 8
    cases:
      - input: {T: 1, W_hh: [[0.5, 2], [-1, 3]]}
      - input: {T: 2, W_hh: [[0.5, 2], [-1, 3]]}
      - input: {T: 5, W_hh: [[-0.75]]}
      - input: {T: 3, W_hh: [[0, 0], [0, 0]]}
  - group: long decay
    count: 1
    weight: 10
    sizes: {T: 100..120, H: 64}
    draw:
      W_hh: {normal: [0, 0.045]}
  - group: long growth
    count: 1
    weight: 10
    sizes: {T: 100..120, H: 64}
    draw:
      W_hh: {normal: [0, 0.1]}

also_correct:
  - also_correct/rnn_vanishing_gradients.py
  - replace: ["stretch ** np.arange(T)", "[1] + [stretch**k for k in range(1, T)]"]

mistakes:
  - name: frobenius-norm
    replace: [", ord=2", ""]
    message: >-
      The factor is the root of the sum of all the squares. The largest singular value is due.
      If your code has `norm(`: np.linalg.norm gives the largest singular value only for a whole
      matrix, with ord=2.
  - name: largest-eigenvalue
    replace: ["np.linalg.norm(W_hh, ord=2)", "np.abs(np.linalg.eigvals(W_hh)).max()"]
    message: >-
      The factor is the size of the largest eigenvalue. One step can stretch a vector by more than
      that, so the largest singular value is due.
  - name: smallest-singular-value
    replace: ["ord=2", "ord=-2"]
    message: >-
      The factor is the smallest singular value. The largest is due.
      If your code has `svd`: Its singular values come largest first.
  - name: factor-squared
    replace: ["ord=2)", "ord=2) ** 2"]
    message: >-
      The factor is s squared, which is the largest eigenvalue of W_hh.T @ W_hh. s itself is due.
  - name: starts-one-step-late
    replace: ["np.arange(T)", "np.arange(1, T + 1)"]
    message: >-
      The powers run from 1 to T. They must run from 0 to T - 1, so that the first bound is 1.
  - name: one-too-many
    replace: ["np.arange(T)", "np.arange(T + 1)"]
    message: There are T + 1 bounds. T are due, including the leading 1.
  - name: norm-of-the-power
    replace:
      - "stretch ** np.arange(T)"
      - "np.array([np.linalg.norm(np.linalg.matrix_power(W_hh, k), 2) for k in range(T)])"
    message: >-
      These are the norms of the matrix's powers, which can be smaller than the bounds. The powers
      of its norm are due.
  - name: reversed
    replace: ["np.arange(T)", "np.arange(T)[::-1]"]
    message: >-
      The bounds are in reverse order. Entry k must be the one for k steps back, so 1 belongs first.

stages:
  singular values:
    value: np.linalg.svd(W_hh, compute_uv=False)
    axes: [H]
    about: How far W_hh stretches each of its principal directions
    optional: true
    unordered: true
  largest singular value: {value: stretch, about: The most that W_hh can stretch a vector}
  bounds:
    value: stretch ** np.arange(T)
    axes: [T]
    about: The powers of the largest singular value, from 0 to T - 1
    feeds: [result]
