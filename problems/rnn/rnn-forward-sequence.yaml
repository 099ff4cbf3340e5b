title: An RNN over a sequence
track: {name: rnn, step: 3}
difficulty: medium

statement: |
  To read a whole sequence, an RNN applies the same cell, with the same weights, at every step.
  Each new state is fed back in, and that is how an early input can affect a late state. Starting
  from the given $h_0$, for $t = 1, \dots, T$:

  $$h_t = \tanh(x_t W_{xh}^T + h_{t-1} W_{hh}^T + b_h)$$

  `X` holds a batch of $B$ sequences, with time along axis 1: $x_1$ is `X[:, 0]`.

  Return the states $h_1, \dots, h_T$, again with time along axis 1, and also $h_T$ on its own.
  $h_0$ is **not** one of the returned states.

hints:
  - >-
    A step can't start before the last one ends, so loop over time. The whole batch can take each
    step at once.
  - >-
    Keep one variable `h` that starts as `h_0`. At each step compute the new `h` from the old one
    and `X[:, t]`, and append it to a list.
  - >-
    The step is `h = np.tanh(X[:, t] @ W_xh.T + h @ W_hh.T + b_h)`. After the loop,
    `np.stack(states, axis=1)` has shape `(B, T, H)`, and `h` is the final state.

function: rnn_forward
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
  b_h: {type: "float64[H]", draw: *small}
returns:
  hidden_states: {type: "float64[B, T, H]", about: The state after each step.}
  final_hidden_state: {type: "float64[B, H]", about: The state after the last step.}

examples:
  - input: {X: [[[1], [0], [0]]], h_0: [[0]], W_xh: [[1]], W_hh: [[0.5]], b_h: [0]}
    output:
      hidden_states: [[[0.761594], [0.363399], [0.179726]]]
      final_hidden_state: [[0.179726]]
    explanation: >-
      The first state is tanh(1). The later inputs are 0, so each later state is the tanh of half
      the one before: the memory of the 1 fades.
  - input:
      {X: [[[1], [2]]], h_0: [[0, 0.5]], W_xh: [[1], [0]], W_hh: [[0, -1], [1, 0]],
       b_h: [-0.5, 0]}
    output:
      hidden_states: [[[0, 0], [0.905148, 0]]]
      final_hidden_state: [[0.905148, 0]]
    explanation: >-
      In the first step the input gives `[1, 0]`, `h_0` gives `[-0.5, 0]` and the bias cancels the
      rest, so the state is `[0, 0]`. The second sum is then `[2, 0]` plus the bias.

hidden:
  - group: ordinary batches
    count: 5
    weight: 40
    sizes: {B: 2..3, T: 8..10, D: 4..5, H: 6..7}
  - group: many short sequences
    count: 3
    weight: 18
    sizes: {B: 8..10, T: 2..3, D: 6..7, H: 4..5}
  - group: equal sizes
    count: 2
    weight: 9
    sizes: {B: 3..5, T: B, D: B, H: B}
  - group: single sequence
    count: 2
    weight: 9
    sizes: {B: 1, T: 6..8, D: 2..3, H: 4..5}
  - group: single step
    count: 1
    weight: 5
    sizes: {B: 2..3, T: 1, D: 4..5, H: 6..7}
  - group: single feature and unit
    count: 1
    weight: 5
    sizes: {B: 2..3, T: 4..6, D: 1, H: 1}
  - group: long sequences
    count: 1
    weight: 14
    sizes: {B: 4, T: 100..120, D: 16, H: 32}
    draw: {W_xh: &smaller {normal: [0, 0.15]}, W_hh: *smaller}

also_correct:
  - also_correct/rnn_forward_sequence.py

mistakes:
  - name: state-not-carried
    replace: ["h @ W_hh.T", "h_0 @ W_hh.T"]
    message: >-
      The results are those of steps that all start from h_0. Each step must start from the state
      that the one before it made.
  - name: initial-state-ignored
    replace: ["h = h_0", "h = np.zeros_like(h_0)"]
    variants:
      - replace: ["h = h_0", "h = h_0 * (X.shape[1] == 1)"]
    message: >-
      The results are those of an initial state of zeros. The first step must start from h_0, which
      may hold anything. If your code has `t - 1`: If t starts at 0, that is -1 at first, which as
      an index means the last step.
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
    replace: [" + b_h", ""]
    message: The results are those of sums without the bias. b_h belongs inside the tanh.
  - name: time-first
    replace: ["axis=1", "axis=0"]
    message: The states have shape (T, B, H). Time belongs on axis 1, in (B, T, H).
  - name: reshaped
    replace: ["np.stack(states, axis=1)", "np.reshape(states, (len(X), len(states), -1))"]
    message: >-
      The states are mixed up between sequences. Entry [b, t] must be the state of sequence b after
      its input X[b, t].
      If your code has `reshape`: It keeps the order of the numbers, so it can't turn (T, B, H) into
      (B, T, H).
  - name: initial-state-included
    replace: ["np.stack(states,", "np.stack({value},"]
    values: ["[h_0, *states]", "[h_0, *states[:-1]]"]
    message: >-
      The states begin with h_0. They must begin with the state after the first input, and be T in
      all.
  - name: final-state-of-one-sequence
    replace: [": h}", ": np.stack(states, axis=1)[-1]}"]
    message: >-
      The final state holds every step of the last sequence. The last step of every sequence is due.
      If your code has `[-1]`: Of an array of shape (B, T, H), that is the last sequence. The last
      step is [:, -1].
  - name: last-state-throughout
    replace: ["np.stack(states,", "np.stack([h] * len(states),"]
    message: >-
      Every step of hidden_states holds the last state. Each step's own is due.
      If your code has `append(`: A list holds the array itself and no copy, so a later change in
      place shows in every item.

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
    feeds: [second state, all states, final_hidden_state]
  second state:
    value: states[1] if len(states) > 1 else None
    axes: [B, H]
    about: The cell applied to X[:, 1] and the first state
    feeds: [all states, final_hidden_state]
  all states:
    value: np.stack(states, axis=1)
    axes: [B, T, H]
    about: The states, stacked along axis 1
    feeds: [hidden_states]
