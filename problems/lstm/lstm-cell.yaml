title: One step of an LSTM
track: {name: lstm, step: 5}
difficulty: medium

statement: |
  Put the gates together. An LSTM carries two states from step to step: the cell state $C$, which
  is its memory, and the hidden state $h$, which is the part that it shows.

  Four linear layers read the same vector, which is the previous hidden state and the input, joined
  along the last axis. In it **the state comes first**, although `x_t` is the first parameter. They
  give the forget gate $f$, the input gate $i$, the candidate $\tilde{c}$ and the output gate $o$:

  $$u = [h_{prev}, x_t] \\
  f = \sigma(u W_f^T + b_f) \\
  i = \sigma(u W_i^T + b_i) \\
  \tilde{c} = \tanh(u W_c^T + b_c) \\
  o = \sigma(u W_o^T + b_o)$$

  The cell keeps some of its old memory and writes some of the candidate. Then it shows some of the
  **new** memory:

  $$C_t = f \odot C_{prev} + i \odot \tilde{c} \\ h_t = o \odot \tanh(C_t)$$

  Here $\sigma(z) = \frac{1}{1 + e^{-z}}$, and $\odot$ is the elementwise product. Return $h_t$ and
  $C_t$, each with the shape of `h_prev`.

requirements:
  - >-
    `x_t`, `h_prev` and `C_prev` are either all batches, with a row for each sequence, or all single
    vectors.
  - >-
    Your file must define $\sigma$ itself, as the starter file does. The plain
    `1 / (1 + np.exp(-z))` will do, since no value is large enough to overflow `np.exp`.

hints:
  - >-
    These are the track's first four steps. You may copy those functions into your file, and call
    them.
  - >-
    Build `u` once, with `np.concatenate([h_prev, x_t], axis=-1)`. Three of the four layers end in a
    sigmoid, and only the candidate in a tanh.
  - >-
    Each gate is like `f = sigmoid(u @ W_f.T + b_f)`. Then `C = f * C_prev + i * c_tilde` and
    `h = o * np.tanh(C)`. Return `C` itself, without the tanh.

function: lstm_cell
helpers: [sigmoid]
parameters:
  x_t:
    type: float64[B, D] | float64[D]
    about: This step's input.
    draw: {type: "float64[B, D]"}
  h_prev:
    type: float64[B, H] | float64[H]
    about: The hidden state from the step before.
    draw: {type: "float64[B, H]", uniform: [-0.9, 0.9]}
  C_prev:
    type: float64[B, H] | float64[H]
    about: The cell state from the step before.
    draw: {type: "float64[B, H]"}
  W_f: {type: "float64[H, H + D]", draw: &small {normal: [0, 0.5]}}
  W_i: {type: "float64[H, H + D]", draw: *small}
  W_c: {type: "float64[H, H + D]", draw: *small}
  W_o: {type: "float64[H, H + D]", draw: *small}
  b_f: {type: "float64[H]", draw: *small}
  b_i: {type: "float64[H]", draw: *small}
  b_c: {type: "float64[H]", draw: *small}
  b_o: {type: "float64[H]", draw: *small}
returns:
  hidden_state: float64[B, H] | float64[H]
  cell_state: float64[B, H] | float64[H]

examples:
  - input:
      {x_t: [1], h_prev: [0.5], C_prev: [2], W_f: [[2, -1]], W_i: [[0, 1]], W_c: [[-2, 0]], W_o: [[0, 0]],
       b_f: [0], b_i: [1], b_c: [1], b_o: [0]}
    output:
      hidden_state: [0.380797]
      cell_state: [1]
    explanation: >-
      `u` is `[0.5, 1]`. The forget gate's sum is 0, so half of the memory is kept. The candidate is
      tanh(0), so nothing is added. The output gate is 0.5, and shows half of tanh(1).
  - input:
      {x_t: [[1], [-1]], h_prev: [[0], [0]], C_prev: [[3], [3]], W_f: [[0, 20]], W_i: [[0, -20]],
       W_c: [[0, 0]], W_o: [[0, 0]], b_f: [0], b_i: [0], b_c: [1], b_o: [20]}
    output:
      hidden_state: [[0.995055], [0.642015]]
      cell_state: [[3], [0.761594]]
    explanation: >-
      Sums of 20 and -20 open and shut a gate almost fully. The first sequence keeps its 3 and
      writes nothing. The second forgets it, and writes the candidate, tanh(1). Both show the tanh
      of their new memory.

hidden:
  - group: more units than inputs
    count: 3
    weight: 26
    sizes: {B: 2..3, D: 4..5, H: 6..8}
  - group: more inputs than units
    count: 3
    weight: 22
    sizes: {B: 7..9, D: 5..6, H: 2..4}
  - group: equal sizes
    count: 2
    weight: 9
    sizes: {B: 3..5, D: B, H: B}
  - group: batch of one
    count: 1
    weight: 9
    sizes: {B: 1, D: 2..3, H: 4..6}
  - group: single feature and unit
    count: 1
    weight: 4
    sizes: {B: 3..6, D: 1, H: 1}
  - group: vectors
    count: 3
    weight: 17
    sizes: {D: 2..3, H: 4..6}
    draw:
      h_prev: {type: "float64[H]", uniform: [-0.9, 0.9]}
      x_t: {type: "float64[D]"}
      C_prev: {type: "float64[H]"}
  - group: large memories and biases
    count: 1
    weight: 4
    sizes: {B: 2..3, D: 4..5, H: 10..12}
    draw:
      C_prev: {type: "float64[B, H]", uniform: [-80, 80]}
      b_f: {choice: [-12, 0, 8, 12]}
  - group: wide layer
    count: 1
    weight: 9
    sizes: {B: 16, D: 32, H: 48}
    draw: {W_f: &smaller {normal: [0, 0.1]}, W_i: *smaller, W_c: *smaller, W_o: *smaller}

also_correct:
  - also_correct/lstm_cell.py

mistakes:
  - name: input-first
    replace: ["[h_prev, x_t]", "[x_t, h_prev]"]
    message: >-
      The results are those of the input joined in front of the state. The first H columns of the
      weights are for the hidden state, so the state must come first.
  - name: candidate-through-sigmoid
    replace: ["np.tanh(u", "sigmoid(u"]
    message: >-
      The results are those of a sigmoid for the candidate, which could never lower the memory. The
      candidate must be a tanh.
  - name: gates-swapped
    replace: ["f * C_prev + i * c_tilde", "i * C_prev + f * c_tilde"]
    message: >-
      The results are those of swapped forget and input gates. The gate that comes from W_f must
      scale the old memory, and the one from W_i the candidate.
  - name: old-memory-shown
    replace: ["np.tanh(C_t)", "np.tanh(C_prev)"]
    message: >-
      The hidden state equals o * tanh(C_prev). It must be o * tanh(C_t), from the new cell state.
  - name: memory-not-squashed
    replace: ["np.tanh(C_t)", "C_t"]
    message: >-
      The hidden state equals the output gate times the cell state itself. It must be that gate
      times the cell state's tanh.
  - name: squashed-memory-returned
    replace: [": C_t}", ": np.tanh(C_t)}"]
    message: >-
      cell_state holds the tanh of the new memory. The memory itself is due, and only the hidden
      state uses its tanh.
  - name: states-swapped
    edits: [[": h_t,", ": C_t,"], [": C_t}", ": h_t}"]]
    message: The two states are under each other's keys. hidden_state must hold o * tanh(C_t).
  - name: bias-left-out
    edits: [[" + b_f", ""], [" + b_i", ""], [" + b_c", ""], [" + b_o", ""]]
    variants:
      - replace: [" + b_f", ""]
      - replace: [" + b_i", ""]
      - replace: [" + b_c", ""]
      - replace: [" + b_o", ""]
    message: >-
      The results are those of a missing bias. Each of the four layers must add its own, inside its
      activation.
  - name: batches-only
    replace: ["axis=-1", "axis=1"]
    message: >-
      Single vectors fail. The inputs may be single vectors or batches.
      If your code has `axis=1`: A vector has no axis 1. axis=-1 is the last axis of a vector and of
      a batch alike.
  - name: vectors-only
    replace: [", axis=-1", ""]
    variants:
      - edits:
          - ["u @ W_f.T", "W_f @ {value}"]
          - ["u @ W_i.T", "W_i @ {value}"]
          - ["u @ W_c.T", "W_c @ {value}"]
          - ["u @ W_o.T", "W_o @ {value}"]
        values: [u, u.T]
      - replace: ["np.concatenate([h_prev, x_t], axis=-1)", "np.append(h_prev, x_t)"]
    message: >-
      Batches fail. For a batch, u must have the shape (B, H + D), so that u @ W_f.T has (B, H).
      If your code lacks `axis` or `-1` or `hstack` or `column_stack` or `c_`: Without an axis,
      np.concatenate joins along axis 0 and np.append flattens.

stages:
  joined vector:
    value: np.atleast_2d(u)
    axes: [sequence, H + D]
    about: u, which is h_prev followed by x_t
    feeds: [sum for the forget gate, input gate, candidate, output gate]
  sum for the forget gate:
    value: np.atleast_2d(u @ W_f.T + b_f)
    axes: [sequence, H]
    about: u @ W_f.T + b_f, where u is h_prev followed by x_t
  forget gate:
    value: np.atleast_2d(f)
    axes: [sequence, H]
    about: sigmoid(u @ W_f.T + b_f)
    feeds: [new memory]
  input gate:
    value: np.atleast_2d(i)
    axes: [sequence, H]
    about: sigmoid(u @ W_i.T + b_i)
    feeds: [new memory]
  candidate:
    value: np.atleast_2d(c_tilde)
    axes: [sequence, H]
    about: tanh(u @ W_c.T + b_c)
  new memory:
    value: np.atleast_2d(C_t)
    axes: [sequence, H]
    about: The forget gate times C_prev, plus the input gate times the candidate
    feeds: [cell_state, new hidden state]
  output gate:
    value: np.atleast_2d(o)
    axes: [sequence, H]
    about: sigmoid(u @ W_o.T + b_o)
    feeds: [new hidden state]
  new hidden state:
    value: np.atleast_2d(h_t)
    axes: [sequence, H]
    about: The output gate times the tanh of the new memory
    feeds: [hidden_state]
