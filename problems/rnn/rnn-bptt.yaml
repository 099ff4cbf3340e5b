title: Backpropagation through time
track: {name: rnn, step: 4}
difficulty: hard

statement: |
  An RNN learns by walking its steps backwards, and handing the gradient of the loss from each
  state to the one before. Take one such step. On the way forward, the cell computed

  $$z = x_t W_{xh}^T + h_{prev} W_{hh}^T + b_h \qquad h_t = \tanh(z)$$

  You are given `dh_next`, the whole gradient of the loss with respect to $h_t$. The slope of tanh
  at $z$ is $1 - h_t^2$, so the gradient with respect to $z$ is the elementwise product

  $$dz = dh_{next} \odot (1 - h_t^2)$$

  From there, each term of $z$ that has the form $v W^T$ gives the gradients for its $v$ and its
  $W$, both by matrix products:

  $$dv = dz \cdot W \qquad dW = dz^T \cdot v$$

  Return the gradients for `h_prev`, `x_t`, both weight matrices and the bias. All $B$ sequences
  share the weights and the bias, so those gradients are **summed** over the batch, not averaged.

requirements:
  - Use `h_t` as it is given. It has been through the tanh already, and you don't need $z$.
  - Don't clip the gradients, however large they are.

hints:
  - >-
    Compute `dz` once. All five results follow from it, and each has the shape of what it is the
    gradient for.
  - >-
    The forward pass multiplied by `W_hh.T`, so the way back multiplies by `W_hh` itself. The bias
    was added to every row of `z`, so it collects every row of `dz`.
  - >-
    With `dz = dh_next * (1 - h_t**2)`, the state's term gives `dz @ W_hh` and `dz.T @ h_prev`, and
    the input's term is alike. The bias gets `dz.sum(axis=0)`.

function: bptt_single_step
parameters:
  dh_next: {type: "float64[B, H]", about: The gradient with respect to h_t.}
  h_t:
    type: "float64[B, H]"
    about: The state that this step made.
    min: -1
    max: 1
    draw: &state {uniform: [-0.9, 0.9]}
  h_prev: {type: "float64[B, H]", about: The state that it started from., draw: *state}
  x_t: {type: "float64[B, D]", about: Its input.}
  W_hh: {type: "float64[H, H]", draw: &small {normal: [0, 0.5]}}
  W_xh: {type: "float64[H, D]", draw: *small}
returns:
  dh_prev: float64[B, H]
  dx: float64[B, D]
  dW_hh: float64[H, H]
  dW_xh: float64[H, D]
  db_h: float64[H]

examples:
  - input:
      {dh_next: [[4, 2]], h_t: [[0.5, 0]], h_prev: [[1, 0]], x_t: [[2]], W_hh: [[0, 1], [2, 0]],
       W_xh: [[1], [-1]]}
    output:
      dh_prev: [[4, 3]]
      dx: [[1]]
      dW_hh: [[3, 0], [2, 0]]
      dW_xh: [[6], [4]]
      db_h: [3, 2]
    explanation: >-
      The slopes are `[0.75, 1]`, so `dz` is `[3, 2]`. With one sequence, that is also `db_h`. The
      second column of `dW_hh` is 0, because the second unit of `h_prev` was 0.
  - input:
      {dh_next: [[1], [4], [5]], h_t: [[0], [0.5], [1]], h_prev: [[0.5], [-0.5], [1]],
       x_t: [[1, 0], [0, 1], [9, 9]], W_hh: [[0.5]], W_xh: [[1, 2]]}
    output:
      dh_prev: [[0.5], [1.5], [0]]
      dx: [[1, 2], [3, 6], [0, 0]]
      dW_hh: [[-1]]
      dW_xh: [[1, 3]]
      db_h: [4]
    explanation: >-
      `dz` is 1, 3 and 0 for the three sequences, and `db_h` is their sum. The third has a state of
      1, where tanh is flat, so it passes no gradient on.

hidden:
  - group: more units than inputs
    count: 4
    weight: 31
    sizes: {B: 2..3, D: 4..5, H: 6..8}
  - group: more inputs than units
    count: 3
    weight: 23
    sizes: {B: 7..9, D: 5..6, H: 2..4}
  - group: equal sizes
    count: 2
    weight: 9
    sizes: {B: 3..5, D: B, H: B}
  - group: single sequence
    count: 1
    weight: 5
    sizes: {B: 1, D: 2..3, H: 4..6}
  - group: single feature and unit
    count: 1
    weight: 5
    sizes: {B: 3..6, D: 1, H: 1}
  - group: saturated units
    count: 2
    weight: 9
    sizes: {B: 4..5, D: 2..3, H: 6..8}
    draw:
      h_t: {choice: [-1, -0.99, -0.5, 0.5, 0.99, 1]}
  - group: large gradients
    count: 2
    weight: 9
    sizes: {B: 2..3, D: 4..5, H: 6..8}
    draw:
      dh_next: {normal: [0, 100]}
  - group: wide layer
    count: 1
    weight: 9
    sizes: {B: 16, D: 50, H: 64}

also_correct:
  - also_correct/rnn_bptt.py

mistakes:
  - name: no-slope
    replace: [" * (1 - h_t**2)", ""]
    message: >-
      The results are those of dz = dh_next, as if there were no tanh. Its slope, 1 - h_t**2, must
      be a factor of dz.
  - name: tanh-twice
    replace: ["h_t**2", "np.tanh(h_t) ** 2"]
    message: >-
      The results are those of the slope 1 - tanh(h_t)**2. h_t has been through the tanh already, so
      the slope must be 1 - h_t**2.
  - name: wrong-slope
    replace: ["(1 - h_t**2)", "{value}"]
    values: ["h_t * (1 - h_t)", "(1 - h_t) ** 2", "(1 - h_t)", "(1 - h_prev**2)"]
    message: >-
      The results are those of another slope, such as a sigmoid's or the previous step's. The slope
      of this step's tanh, 1 - h_t**2, is due.
  - name: state-weights-transposed
    replace: ["dz @ W_hh", "dz @ W_hh.T"]
    message: >-
      dh_prev equals dz @ W_hh.T, with the transpose of the forward pass. On the way back, dz @ W_hh
      is due.
  - name: gradient-transposed
    replace: ["dz.T @ h_prev", "h_prev.T @ dz"]
    variants:
      - replace: ["dz.T @ x_t", "x_t.T @ dz"]
      - edits: [["dz.T @ h_prev", "h_prev.T @ dz"], ["dz.T @ x_t", "x_t.T @ dz"]]
    message: >-
      A weight gradient comes back transposed. It must have a row for each unit of dz, as dz.T @
      h_prev and dz.T @ x_t do.
  - name: new-state-in-gradient
    replace: ["dz.T @ h_prev", "dz.T @ h_t"]
    message: >-
      dW_hh equals dz.T @ h_t. In the forward pass W_hh multiplied h_prev, so dz.T @ h_prev is due.
  - name: averaged
    edits: [["@ h_prev", "@ h_prev / len(dz)"], ["@ x_t", "@ x_t / len(dz)"], ["np.sum", "np.mean"]]
    variants:
      - replace: ["np.sum", "np.mean"]
      - edits: [["@ h_prev", "@ h_prev / len(dz)"], ["@ x_t", "@ x_t / len(dz)"]]
    message: >-
      A gradient is B times too small, as a mean over the batch is. Those of the weights and the
      bias must all be sums.
  - name: bias-skips-the-slope
    replace: ["np.sum(dz", "np.sum(dh_next"]
    message: db_h equals the sum of dh_next. The bias is inside the tanh, so the sum of dz is due.

stages:
  slopes:
    value: 1 - h_t**2
    axes: [B, H]
    about: The slope of tanh at each unit, 1 - h_t**2
  gradient of z:
    value: dz
    axes: [B, H]
    about: dz, which is dh_next times the slope of tanh, element by element
    feeds: [gradient of h_prev, gradient of x_t, gradient of W_hh, gradient of W_xh, gradient of b_h]
  gradient of h_prev:
    value: dz @ W_hh
    axes: [B, H]
    about: dz times W_hh
    feeds: [dh_prev]
  gradient of x_t:
    value: dz @ W_xh
    axes: [B, D]
    about: dz times W_xh
    feeds: [dx]
  gradient of W_hh:
    value: dz.T @ h_prev
    axes: [H, H]
    about: The sum of each sample's outer product of dz and h_prev
    feeds: [dW_hh]
  gradient of W_xh:
    value: dz.T @ x_t
    axes: [H, D]
    about: The sum of each sample's outer product of dz and x_t
    feeds: [dW_xh]
  gradient of b_h:
    value: dz.sum(axis=0) if len(dz) > 1 else None
    axes: [H]
    about: dz, summed over the batch
    feeds: [db_h]
