title: A complete RNN
track: {name: rnn, step: 6}
difficulty: medium

statement: |
  The hidden state is the network's private memory. To make predictions, such as a score for each
  possible next character, a linear layer reads it at every step. Starting from the given $h_0$,
  for $t = 1, \dots, T$:

  $$h_t = \tanh(x_t W_{xh}^T + h_{t-1} W_{hh}^T + b_h) \\ y_t = h_t W_{hy}^T + b_y$$

  Each output comes from the **new** state. It is a raw score, with no softmax or other activation,
  and it isn't fed back into the cell.

  `X` holds a batch of $B$ sequences, with time along axis 1: $x_1$ is `X[:, 0]`. Return the outputs
  $y_1, \dots, y_T$, again with time along axis 1, and the last state $h_T$.

hints:
  - This is the loop of `rnn-forward-sequence`, with one more layer on top of its states.
  - >-
    Start with `h = h_0`. At each step update `h` first, and only then compute that step's output.
    All three weight matrices are transposed.
  - >-
    After `h = np.tanh(X[:, t] @ W_xh.T + h @ W_hh.T + b_h)`, append `h @ W_hy.T + b_y` to a list.
    `np.stack(outputs, axis=1)` then has shape `(B, T, O)`.

function: vanilla_rnn
parameters:
  X: {type: "float64[B, T, D]", about: B sequences of T steps each.}
  h_0:
    type: "float64[B, H]"
    about: The state before the first step.
    draw: {uniform: [-0.9, 0.9]}
  W_xh:
    type: "float64[H, D]"
    about: Weights from the input to the state.
    draw: &small {normal: [0, 0.5]}
  W_hh: {type: "float64[H, H]", about: Weights from one state to the next., draw: *small}
  W_hy: {type: "float64[O, H]", about: Weights from the state to the output.}
  b_h: {type: "float64[H]", draw: *small}
  b_y: float64[O]
returns:
  outputs: {type: "float64[B, T, O]", about: The scores at each step.}
  final_hidden_state: {type: "float64[B, H]", about: The state after the last step.}

examples:
  - input:
      {X: [[[-1], [1]]], h_0: [[0.5]], W_xh: [[1]], W_hh: [[2]], W_hy: [[1], [-10]], b_h: [0],
       b_y: [0, 5]}
    output:
      outputs: [[[0, 5], [0.761594, -2.615942]]]
      final_hidden_state: [[0.761594]]
    explanation: >-
      The first sum is -1 + 1, so the state is 0 and the output is just `b_y`. The second state is
      tanh(1), and the output holds that, and 5 minus ten times that.
  - input:
      {X: [[[1]], [[0]]], h_0: [[0, 0], [0, 1]], W_xh: [[1], [0]], W_hh: [[0, 0.5], [0, 0]],
       W_hy: [[2, 1]], b_h: [0, 0], b_y: [1]}
    output:
      outputs: [[[2.523188]], [[1.924234]]]
      final_hidden_state: [[0.761594, 0], [0.462117, 0]]
    explanation: >-
      Two sequences take one step each. The sums are `[1, 0]`, from the input, and `[0.5, 0]`, from
      `h_0`. Each output is twice the first unit, plus 1.

hidden:
  - group: ordinary batches
    count: 5
    weight: 40
    sizes: {B: 2..3, T: 8..9, D: 4..5, H: 6..7, O: 10..12}
  - group: many short sequences
    count: 3
    weight: 17
    sizes: {B: 8..10, T: 2, D: 6..7, H: 4..5, O: 3}
  - group: equal sizes
    count: 2
    weight: 9
    sizes: {B: 3..5, T: B, D: B, H: B, O: B}
  - group: single sequence
    count: 2
    weight: 9
    sizes: {B: 1, T: 6..7, D: 2..3, H: 4..5, O: 8..9}
  - group: single step
    count: 1
    weight: 4
    sizes: {B: 2..3, T: 1, D: 4..5, H: 6..7, O: 8..9}
  - group: single feature and output
    count: 1
    weight: 4
    sizes: {B: 2..3, T: 6..8, D: 1, H: 4..5, O: 1}
  - group: single unit
    count: 1
    weight: 4
    sizes: {B: 2..3, T: 6..7, D: 4..5, H: 1, O: 8..9}
  - group: long sequences
    count: 1
    weight: 13
    sizes: {B: 4, T: 100..120, D: 16, H: 32, O: 27}
    draw: {W_xh: &smaller {normal: [0, 0.15]}, W_hh: *smaller}

also_correct:
  - also_correct/rnn_full_network.py

mistakes:
  - name: state-not-carried
    replace: ["h @ W_hh.T", "h_0 @ W_hh.T"]
    message: >-
      The results are those of steps that all start from h_0. Each step must start from the state
      that the one before it made.
  - name: initial-state-ignored
    replace: ["h = h_0", "h = np.zeros_like(h_0)"]
    message: >-
      The results are those of an initial state of zeros. The first step must start from h_0, which
      may hold anything.
  - name: state-weights-not-transposed
    replace: ["W_hh.T", "W_hh"]
    message: >-
      The results are those of the state times W_hh as it is stored. Like W_xh, it must be
      transposed.
  - name: no-tanh
    replace: ["np.tanh", ""]
    message: >-
      The results are those of states without the tanh. Each step's whole sum must go through it.
  - name: bias-left-out
    replace: [" + b_y", ""]
    variants:
      - replace: [" + b_h", ""]
    message: >-
      The results are those of a missing bias. b_h belongs inside the tanh, and b_y in every output.
  - name: output-from-the-old-state
    replace: ["np.stack(states,", "np.stack([h_0, *states[:-1]],"]
    message: Each output is that of the state before its step. It must come from the new state.
  - name: output-activated
    replace: [": outputs,", ": {value},"]
    values:
      - "np.exp(outputs) / np.exp(outputs).sum(axis=-1, keepdims=True)"
      - "np.tanh(outputs)"
      - "1 / (1 + np.exp(-outputs))"
    message: >-
      The outputs are a softmax, a tanh or a sigmoid of the scores. The scores themselves are due.
  - name: time-first
    replace: ["axis=1", "axis=0"]
    message: The outputs have shape (T, B, O). Time belongs on axis 1, in (B, T, O).
  - name: last-output-only
    replace: [": outputs,", ": outputs[:, -1],"]
    message: Only the last step's output comes back. One is due for every step, in shape (B, T, O).
  - name: final-state-of-one-sequence
    replace: [": h}", ": np.stack(states, axis=1)[-1]}"]
    message: >-
      The final state holds every step of the last sequence. The last step of every sequence is due.
      If your code has `[-1]`: Of an array of shape (B, T, H), that is the last sequence. The last
      step is [:, -1].

stages:
  from the first input:
    value: X[:, 0] @ W_xh.T
    axes: [B, H]
    about: X[:, 0] times W_xh transposed
    optional: true  # all the steps' products may be made at once
    feeds: [first sum]
  from h_0:
    value: h_0 @ W_hh.T
    axes: [B, H]
    about: h_0 times W_hh transposed
    optional: true
  first sum:
    value: X[:, 0] @ W_xh.T + h_0 @ W_hh.T + b_h
    axes: [B, H]
    about: X[:, 0] @ W_xh.T + h_0 @ W_hh.T + b_h
  first state:
    value: states[0]
    axes: [B, H]
    about: The cell applied to X[:, 0] and h_0
    feeds: [first output, second state, all states, final_hidden_state]
  first output:
    value: outputs[:, 0]
    axes: [B, O]
    about: The first state times W_hy transposed, plus b_y
    optional: true  # all the outputs may be made at once
    feeds: [all outputs]
  second state:
    value: states[1] if len(states) > 1 else None
    axes: [B, H]
    about: The cell applied to X[:, 1] and the first state
    feeds: [all states, final_hidden_state]
  all states:
    value: np.stack(states, axis=1)
    axes: [B, T, H]
    about: The state after each step
    optional: true
  all outputs:
    value: outputs
    axes: [B, T, O]
    about: Each state times W_hy transposed, plus b_y, with time along axis 1
    feeds: [outputs]
