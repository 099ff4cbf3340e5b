title: One step of an RNN
track: {name: rnn, step: 1}
difficulty: easy

statement: |
  A recurrent network reads a sequence one item at a time, and carries what it has read so far in
  a vector, the *hidden state*. Its cell makes the next state from the current input $x_t$ and the
  previous state:

  $$h_t = \tanh(x_t W_{xh}^T + h_{prev} W_{hh}^T + b_h)$$

  The tanh keeps every entry between -1 and 1, however many steps are taken.

  Return $h_t$ for a batch of $B$ sequences, one in each row. Both products are matrix products.
  Each weight matrix has a row for each of the $H$ hidden units, so **both** are transposed.

hints:
  - >-
    The input and the previous state each contribute an array of shape `(B, H)`. Work them out one
    at a time.
  - >-
    `x_t` is `(B, D)` and `W_xh` is `(H, D)`, so only `x_t @ W_xh.T` fits. `W_hh` needs the same
    transpose, but it is square, so no error will remind you.
  - Add `x_t @ W_xh.T`, `h_prev @ W_hh.T` and `b_h`, and give the whole sum to `np.tanh`.

function: rnn_cell
parameters:
  x_t: {type: "float64[B, D]", about: This step's input.}
  h_prev:
    type: "float64[B, H]"
    about: The state from the step before.
    draw: {uniform: [-0.9, 0.9]}
  W_xh:
    type: "float64[H, D]"
    about: Weights from the input to the state.
    draw: &small {normal: [0, 0.5]}
  W_hh: {type: "float64[H, H]", about: Weights from one state to the next., draw: *small}
  b_h: {type: "float64[H]", draw: *small}
returns: float64[B, H]

examples:
  - input:
      {x_t: [[2]], h_prev: [[0, 0.5]], W_xh: [[0.5], [1]], W_hh: [[0, -2], [1, 0]], b_h: [0, -1]}
    output: [[0, 0.761594]]
    explanation: >-
      The input gives `[1, 2]` and the previous state `[-1, 0]`. With the bias the sum is `[0, 1]`,
      and the result is its tanh.
  - input:
      {x_t: [[1, 0.5], [1, 0.5]], h_prev: [[0.5], [-0.5]], W_xh: [[1, -2]], W_hh: [[1]],
       b_h: [0.5]}
    output: [[0.761594], [0]]
    explanation: >-
      Both sequences read the same input, which gives 0. Their states differ, so the sums are 1 and
      0: the cell remembers.

hidden:
  - group: more units than inputs
    count: 4
    weight: 30
    sizes: {B: 2..3, D: 4..5, H: 6..8}
  - group: more inputs than units
    count: 3
    weight: 25
    sizes: {B: 7..9, D: 5..6, H: 2..4}
  - group: equal sizes
    count: 2
    weight: 10
    sizes: {B: 3..5, D: B, H: B}
  - group: single sequence
    count: 2
    weight: 10
    sizes: {B: 1, D: 2..3, H: 4..6}
  - group: single feature
    count: 1
    weight: 5
    sizes: {B: 2..3, D: 1, H: 4..6}
  - group: single unit
    count: 1
    weight: 5
    sizes: {B: 2..3, D: 4..6, H: 1}
  - group: large sums
    count: 1
    weight: 5
    sizes: {B: 7..9, D: 4..5, H: 10..12}
    draw:
      h_prev: {uniform: [-2, 2]}
      b_h: {choice: [-8, 0, 8]}
  - group: wide layer
    count: 1
    weight: 10
    sizes: {B: 16, D: 50, H: 64}
    draw: {W_xh: &smaller {normal: [0, 0.1]}, W_hh: *smaller}

also_correct:
  - also_correct/rnn_cell.py

mistakes:
  - name: state-weights-not-transposed
    replace: ["W_hh.T", "W_hh"]
    message: >-
      The results are those of the state times W_hh as it is stored. Like W_xh, it must be
      transposed.
  - name: input-weights-not-transposed
    replace: ["W_xh.T", "W_xh"]
    variants:
      - edits: [["W_xh.T", "W_xh"], ["W_hh.T", "W_hh"]]
    message: >-
      The results are those of x_t @ W_xh, which fits only if D equals H. Both matrices must be
      transposed.
  - name: no-tanh
    replace: ["np.tanh", ""]
    message: The result is the sum itself. Its tanh is due.
  - name: another-activation
    replace: ["np.tanh(from_input + from_state + b_h)", "{value}"]
    values:
      - "1 / (1 + np.exp(-(from_input + from_state + b_h)))"
      - "np.maximum(from_input + from_state + b_h, 0)"
    message: The result is a sigmoid or a ReLU of the sum. Its tanh is due.
  - name: term-outside-tanh
    replace: ["from_input + from_state + b_h)", "{value}"]
    values:
      - from_input + from_state) + b_h
      - from_input) + from_state + b_h
      - from_input) + np.tanh(from_state) + b_h
      - from_input) + np.tanh(from_state + b_h)
    message: The results are those of terms added after the tanh. All three belong inside one tanh.
  - name: bias-left-out
    replace: [" + b_h", ""]
    message: The results are those of a sum without the bias. b_h belongs inside the tanh.
  - name: state-left-out
    replace: [" + from_state", ""]
    message: >-
      The previous state has no effect, so the cell remembers nothing. h_prev @ W_hh.T belongs in
      the sum.

stages:
  from the input:
    value: from_input
    axes: [B, H]
    about: x_t times W_xh transposed
    optional: true  # the bias may be added first, or both products made as one
    feeds: [sum]
  from the state:
    value: from_state
    axes: [B, H]
    about: h_prev times W_hh transposed
    optional: true
  sum:
    value: from_input + from_state + b_h
    axes: [B, H]
    about: x_t @ W_xh.T + h_prev @ W_hh.T + b_h
    feeds: [new state]
  new state:
    value: np.tanh(from_input + from_state + b_h)
    axes: [B, H]
    about: tanh(x_t @ W_xh.T + h_prev @ W_hh.T + b_h)
    feeds: [result]
