title: A complete LSTM
track: {name: lstm, step: 6}
difficulty: hard

statement: |
  Run an LSTM over whole sequences, and make a prediction at every step. The hidden state $h$ and
  the cell state $C$ both start as **zeros**, and both are carried from each step to the next. The
  weights are the same at every step.

  `X` holds a batch of $B$ sequences, with time along axis 1. At step $t$, join the hidden state and
  $x_t$, which is `X[:, t]`, along the last axis with **the state first**. From that come the forget
  gate $f$, the input gate $i$, the candidate $\tilde{c}$ and the output gate $o$:

  $$u = [h, x_t] \\
  f = \sigma(u W_f^T + b_f) \\
  i = \sigma(u W_i^T + b_i) \\
  \tilde{c} = \tanh(u W_c^T + b_c) \\
  o = \sigma(u W_o^T + b_o)$$

  Then update the two states, in this order, and compute the step's output from the new $h$:

  $$C \leftarrow f \odot C + i \odot \tilde{c} \\
  h \leftarrow o \odot \tanh(C) \\
  y_t = h W_y^T + b_y$$

  Here $\sigma(z) = \frac{1}{1 + e^{-z}}$, and $\odot$ is the elementwise product. The outputs are
  raw scores, with no softmax or other activation.

  Return the outputs of all the steps, with time along axis 1, and both states after the last.

requirements:
  - >-
    Your file must define $\sigma$ itself, as the starter file does. The plain
    `1 / (1 + np.exp(-z))` will do, since no value is large enough to overflow `np.exp`.

hints:
  - >-
    The body of the loop is `lstm-cell`. No argument gives `H`, but the shape of any gate's bias
    does.
  - >-
    Before the loop, make `h` and `C` two separate arrays of zeros of shape `(B, H)`. Each step must
    replace both, and then compute its output from the new `h`.
  - >-
    Each step starts with `u = np.concatenate([h, X[:, t]], axis=1)` and ends by appending
    `h @ W_y.T + b_y` to a list. `np.stack(outputs, axis=1)` then has shape `(B, T, O)`.

function: lstm_forward
helpers: [sigmoid]
parameters:
  X: {type: "float64[B, T, D]", about: B sequences of T steps each.}
  W_f: {type: "float64[H, H + D]", draw: &small {normal: [0, 0.5]}}
  W_i: {type: "float64[H, H + D]", draw: *small}
  W_c: {type: "float64[H, H + D]", draw: *small}
  W_o: {type: "float64[H, H + D]", draw: *small}
  b_f: {type: "float64[H]", draw: *small}
  b_i: {type: "float64[H]", draw: *small}
  b_c: {type: "float64[H]", draw: *small}
  b_o: {type: "float64[H]", draw: *small}
  W_y: {type: "float64[O, H]", about: Weights from the hidden state to the output.}
  b_y: float64[O]
returns:
  outputs: {type: "float64[B, T, O]", about: The scores at each step.}
  final_hidden_state: float64[B, H]
  final_cell_state: float64[B, H]

examples:
  - input:
      {X: [[[20], [0], [0]]], W_f: [[0, 0]], W_i: [[0, 0]], W_c: [[0, 1]], W_o: [[0, 0]],
       b_f: [0], b_i: [0], b_c: [0], b_o: [0], W_y: [[2]], b_y: [0]}
    output:
      outputs: [[[0.462117], [0.244919], [0.124353]]]
      final_hidden_state: [[0.062177]]
      final_cell_state: [[0.125]]
    explanation: >-
      Every gate is 0.5. The first candidate is tanh(20), almost 1, and the later ones are 0. So the
      memory is 0.5, then 0.25, then 0.125. `W_y` undoes the output gate, and each output is the
      tanh of the memory.
  - input:
      {X: [[[1], [1]], [[1], [-1]]], W_f: [[0, 0]], W_i: [[0, 0]], W_c: [[0, 20]], W_o: [[0, 0]],
       b_f: [20], b_i: [20], b_c: [0], b_o: [20], W_y: [[1]], b_y: [10]}
    output:
      outputs: [[[10.761594], [10.964028]], [[10.761594], [10]]]
      final_hidden_state: [[0.964028], [0]]
      final_cell_state: [[2], [0]]
    explanation: >-
      Biases of 20 hold every gate open, and the candidate is almost the input's sign, so this LSTM
      counts. The first sequence's memory goes to 1 and 2, and the second's to 1 and back to 0. Each
      output is 10 plus the tanh of the count.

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
  - group: long memories
    count: 1
    weight: 13
    sizes: {B: 4, T: 70..80, D: 16, H: 32, O: 27}
    draw:
      W_f: &smaller {normal: [0, 0.1]}
      W_i: *smaller
      W_c: *smaller
      W_o: *smaller
      b_f: {uniform: [0, 4]}

also_correct:
  - also_correct/lstm_full_network.py

mistakes:
  - name: input-first
    replace: ["[h, X[:, t]]", "[X[:, t], h]"]
    message: >-
      The results are those of the input joined in front of the state. The first H columns of the
      weights are for the hidden state, so the state must come first.
  - name: memory-not-carried
    replace: ["f * C + ", ""]
    message: >-
      The results are those of a memory that is empty at every step. Each step must keep f * C from
      the one before.
  - name: hidden-state-not-carried
    replace: ["[h, X", "[np.zeros_like(h), X"]
    message: >-
      The results are those of gates that see a hidden state of zeros at every step. They must read
      the h of the step before.
  - name: candidate-through-sigmoid
    replace: ["np.tanh(u", "sigmoid(u"]
    message: >-
      The results are those of a sigmoid for the candidate, which could never lower the memory. The
      candidate must be a tanh.
  - name: memory-not-squashed
    replace: ["np.tanh(C)", "C"]
    message: >-
      The hidden state equals the output gate times the cell state itself. It must be that gate
      times the cell state's tanh.
  - name: output-from-the-memory
    replace: ["states.append(h)", "states.append(C)"]
    message: >-
      The outputs are those of a layer that reads the cell state. It must read the hidden state.
  - name: output-bias-left-out
    replace: [" + b_y", ""]
    message: The outputs are those of a layer without its bias. b_y belongs in every one.
  - name: output-activated
    replace: [": outputs,", ": {value},"]
    values:
      - "np.exp(outputs) / np.exp(outputs).sum(axis=-1, keepdims=True)"
      - "np.tanh(outputs)"
      - "sigmoid(outputs)"
    message: >-
      The outputs are a softmax, a tanh or a sigmoid of the scores. The scores themselves are due.
  - name: time-first
    replace: ["states, axis=1", "states, axis=0"]
    message: The outputs have shape (T, B, O). Time belongs on axis 1, in (B, T, O).
  - name: last-output-only
    replace: [": outputs,", ": outputs[:, -1],"]
    message: Only the last step's output comes back. One is due for every step, in shape (B, T, O).
  - name: states-carried-between-sequences
    edits:
      - - "    batch_size, steps, _ = X.shape"
        - "    B, T, D = X.shape\n    X, cells, batch_size, steps = X.reshape(1, -1, D), [], 1, B * T"
      - ["states.append(h)", "states.append(h); cells.append(C)"]
      - - "    return {"
        - "    h, C = np.vstack(states[T - 1 :: T]), np.vstack(cells[T - 1 :: T])\n    return {"
      - [": outputs,", ": outputs.reshape(B, T, -1),"]
    message: >-
      The results are those of states that carry over from one sequence to the next. Every sequence
      must start from two states of zeros.
  - name: one-array-for-both-states
    replace: ["states.append(h)", "states.append(h); C = h"]
    message: >-
      The results are those of a memory that the hidden state overwrites at every step. The two
      states must be kept apart.
      If your code has `h = C =` or `h = c =` or `C = h =` or `c = h =`: That gives one array two
      names, so a change in place reaches both.
  - name: reshaped
    replace: ["np.stack(states, axis=1)", "np.reshape(states, (batch_size, steps, -1))"]
    message: >-
      The outputs are mixed up between sequences. Entry [b, t] must be the output of sequence b
      after its input X[b, t].
      If your code has `reshape`: It keeps the order of the numbers, so it can't swap the time and
      batch axes.

stages:
  first joined vector:
    value: np.hstack([np.zeros_like(h), X[:, 0]])
    axes: [B, H + D]
    about: A hidden state of zeros followed by X[:, 0]
    feeds: [first input gate, first candidate]
  first input gate:
    value: sigmoid(X[:, 0] @ W_i[:, len(b_i):].T + b_i)
    axes: [B, H]
    about: The input gate of the first step
    optional: true  # the four layers may be one product
    feeds: [first cell state]
  first candidate:
    value: np.tanh(X[:, 0] @ W_c[:, len(b_c):].T + b_c)
    axes: [B, H]
    about: The candidate of the first step
    optional: true
    feeds: [first cell state]
  first cell state:
    value: >-
      lstm_forward(X[:, :1], W_f, W_i, W_c, W_o, b_f, b_i, b_c, b_o, W_y, b_y)["final_cell_state"]
    axes: [B, H]
    about: The first step's input gate times its candidate, as the memory starts at zero
    feeds: [first hidden state, second cell state, final_cell_state]
  first hidden state:
    value: states[0]
    axes: [B, H]
    about: The first step's output gate times the tanh of its new cell state
    feeds: [second cell state, all outputs, final_hidden_state]
  second cell state:
    value: >-
      lstm_forward(X[:, :2], W_f, W_i, W_c, W_o, b_f, b_i, b_c, b_o, W_y, b_y)["final_cell_state"]
      if steps > 1 else None
    axes: [B, H]
    about: The memory after X[:, 1], from both states of the first step
    feeds: [last cell state, all outputs, final_cell_state, final_hidden_state]
  last cell state:
    value: C if steps > 2 else None
    axes: [B, H]
    about: The memory after the last step
    feeds: [all outputs, final_cell_state, final_hidden_state]
  all outputs:
    value: outputs
    axes: [B, T, O]
    about: Each hidden state times W_y transposed, plus b_y, with time along axis 1
    feeds: [outputs]
