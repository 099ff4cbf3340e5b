title: The input gate and the candidate
track: {name: lstm, step: 2}
difficulty: easy

statement: |
  To write to its memory, an LSTM answers two separate questions. The *candidate* $\tilde{c}$ is
  **what** to write. It comes from a tanh, so it can raise an entry or lower it. The *input gate*
  $i_t$ is **how much** of that to write, so it comes from a sigmoid and lies between 0 and 1.

  Each has a linear layer of its own. Both read the previous hidden state and the current input,
  joined along the last axis with **the state first**:

  $$u = [h_{prev}, x_t] \\ i_t = \sigma(u W_i^T + b_i) \\ \tilde{c} = \tanh(u W_c^T + b_c)$$

  Here $\sigma(z) = \frac{1}{1 + e^{-z}}$. Return both, each with the shape of `h_prev`. Don't
  multiply them yet: that is the next step.

requirements:
  - >-
    `h_prev` and `x_t` are either both batches, with a row for each sequence, or both single
    vectors.
  - >-
    Your file must define $\sigma$ itself, as the starter file does. The plain
    `1 / (1 + np.exp(-z))` will do, since no value is large enough to overflow `np.exp`.

hints:
  - The gate is the forget gate with other weights. The candidate differs from it in one more way.
  - >-
    Build `u` once, with `np.concatenate([h_prev, x_t], axis=-1)`. That serves vectors and batches
    alike.
  - >-
    The gate is `sigmoid(u @ W_i.T + b_i)`. The candidate is
    `np.tanh(u @ W_c.T + b_c)`.

function: input_gate
helpers: [sigmoid]
parameters:
  h_prev:
    type: float64[B, H] | float64[H]
    about: The hidden state from the step before.
    draw: {type: "float64[B, H]", uniform: [-0.9, 0.9]}
  x_t:
    type: float64[B, D] | float64[D]
    about: This step's input.
    draw: {type: "float64[B, D]"}
  W_i: {type: "float64[H, H + D]", draw: &small {normal: [0, 0.5]}}
  b_i: {type: "float64[H]", draw: *small}
  W_c: {type: "float64[H, H + D]", draw: *small}
  b_c: {type: "float64[H]", draw: *small}
returns:
  input_gate: {type: "float64[B, H] | float64[H]", about: How much to write.}
  candidate_state: {type: "float64[B, H] | float64[H]", about: What to write.}

examples:
  - input:
      {h_prev: [0.5, 0], x_t: [1], W_i: [[2, 0, -1], [0, 3, 1]], b_i: [0, 1],
       W_c: [[0, 1, 1], [-2, 0, 0]], b_c: [-1, 0]}
    output:
      input_gate: [0.5, 0.880797]
      candidate_state: [0, -0.761594]
    explanation: >-
      `u` is `[0.5, 0, 1]`. The gate's sums are `[0, 2]` and the candidate's `[0, -1]`. A sum of 0
      is a half-open gate, but a candidate of 0.
  - input:
      {h_prev: [[0.5], [0.5]], x_t: [[1], [-1]], W_i: [[0, 4]], b_i: [0], W_c: [[1, 0]],
       b_c: [0.5]}
    output:
      input_gate: [[0.982014], [0.017986]]
      candidate_state: [[0.761594], [0.761594]]
    explanation: >-
      Here the candidate reads only the state, so it is tanh(1) for both sequences. The gate reads
      only the input: it opens for the first and shuts for the second.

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
    weight: 15
    sizes: {D: 2..3, H: 4..6}
    draw: &vectors
      h_prev: {type: "float64[H]", uniform: [-0.9, 0.9]}
      x_t: {type: "float64[D]"}
  - group: vectors with a single unit
    count: 1
    weight: 2
    sizes: {D: 2..3, H: 1}
    draw: *vectors
  - group: nearly shut or open
    count: 1
    weight: 4
    sizes: {B: 2..3, D: 4..5, H: 10..12}
    draw:
      b_i: &large {choice: [-12, -8, 8, 12]}
      b_c: *large
  - group: wide layer
    count: 1
    weight: 9
    sizes: {B: 16, D: 32, H: 48}
    draw: {W_i: &smaller {normal: [0, 0.1]}, W_c: *smaller}

also_correct:
  - also_correct/lstm_input_gate.py

mistakes:
  - name: input-first
    replace: ["[h_prev, x_t]", "[x_t, h_prev]"]
    message: >-
      The results are those of the input joined in front of the state. The first H columns of the
      weights are for the hidden state, so the state must come first.
  - name: wrong-activation
    replace: ["np.tanh(u", "{value}(u"]
    values: [sigmoid, ""]
    variants:
      - replace: ["sigmoid(u", "{value}(u"]
        values: [np.tanh, ""]
      - edits: [["sigmoid(u @ W_i", "np.tanh(u @ W_i"], ["np.tanh(u @ W_c", "sigmoid(u @ W_c"]]
    message: >-
      The results are those of a wrong or missing activation. The gate must be a sigmoid, and the
      candidate a tanh.
  - name: parameters-shared
    replace: ["W_c.T + b_c", "{value}"]
    values: [W_i.T + b_i, W_i.T + b_c, W_c.T + b_i]
    message: >-
      The candidate is the one that the gate's weights or bias would give. It must come from its
      own, W_c and b_c.
  - name: candidate-already-gated
    replace: [": candidate}", ": gate * candidate}"]
    message: The candidate equals the gate times the tanh. The tanh alone is due here.
  - name: bias-left-out
    edits: [[" + b_i", ""], [" + b_c", ""]]
    variants:
      - replace: [" + b_i", ""]
      - replace: [" + b_c", ""]
    message: >-
      The results are those of a missing bias. b_i belongs inside the sigmoid, and b_c inside the
      tanh.
  - name: sigmoid-mirrored
    replace: ["np.exp(-z)", "np.exp(z)"]
    message: >-
      The gate is the sigmoid of -z, which is 1 minus what is due. The sigmoid of z is 1 / (1 +
      exp(-z)).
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
          - ["u @ W_i.T", "W_i @ {value}"]
          - ["u @ W_c.T", "W_c @ {value}"]
        values: [u, u.T]
      - replace: ["np.concatenate([h_prev, x_t], axis=-1)", "np.append(h_prev, x_t)"]
    message: >-
      Batches fail. For a batch, u must have the shape (B, H + D), so that u @ W_i.T has (B, H).
      If your code lacks `axis` or `-1` or `hstack` or `column_stack` or `c_`: Without an axis,
      np.concatenate joins along axis 0 and np.append flattens.
  - name: bias-subtracted
    replace: [" + b_i", " - b_i"]
    message: >-
      b_i acts with the wrong sign. The gate must be 1 / (1 + exp(-z)), where z is the whole of u @
      W_i.T + b_i.

stages:
  joined vector:
    value: np.atleast_2d(u)
    axes: [sequence, H + D]
    about: u, which is h_prev followed by x_t
    feeds: [sum for the gate, sum for the candidate]
  sum for the gate:
    value: np.atleast_2d(u @ W_i.T + b_i)
    axes: [sequence, H]
    about: u @ W_i.T + b_i, where u is h_prev followed by x_t
    feeds: [gate]
  gate:
    value: np.atleast_2d(gate)
    axes: [sequence, H]
    about: sigmoid(u @ W_i.T + b_i)
    feeds: [input_gate]
  sum for the candidate:
    value: np.atleast_2d(u @ W_c.T + b_c)
    axes: [sequence, H]
    about: u @ W_c.T + b_c, where u is h_prev followed by x_t
    feeds: [candidate]
  candidate:
    value: np.atleast_2d(candidate)
    axes: [sequence, H]
    about: tanh(u @ W_c.T + b_c)
    feeds: [candidate_state]
