title: The forget gate
track: {name: lstm, step: 1}
difficulty: easy

statement: |
  A plain RNN rewrites its whole state at every step, so old information soon fades. An LSTM keeps
  a separate memory, the *cell state*, and guards it with *gates*: numbers between 0 and 1 that say
  how much to let through. The forget gate says how much of each entry of that memory to **keep**,
  from nothing at 0 to all of it at 1.

  It decides from the previous hidden state and the current input. Join them along the last axis,
  with **the state first**, and apply a linear layer and the sigmoid:

  $$u = [h_{prev}, x_t] \\ f_t = \sigma(u W_f^T + b_f) \\ \sigma(z) = \frac{1}{1 + e^{-z}}$$

  Return $f_t$, which has the shape of `h_prev`.

requirements:
  - >-
    `h_prev` and `x_t` are either both batches, with a row for each sequence, or both single
    vectors.
  - >-
    Your file must define $\sigma$ itself, as the starter file does. The plain
    `1 / (1 + np.exp(-z))` will do, since no value is large enough to overflow `np.exp`.

hints:
  - >-
    Each row of `W_f` has `H + D` weights. The first `H` are for the state, and the rest for the
    input.
  - >-
    `np.concatenate` with `axis=-1` joins vectors and batches alike. The linear layer must turn the
    `H + D` numbers of `u` into `H`.
  - >-
    With `u = np.concatenate([h_prev, x_t], axis=-1)` and `z = u @ W_f.T + b_f`, the gate is
    `sigmoid(z)`.

function: forget_gate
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
  W_f: {type: "float64[H, H + D]", draw: &small {normal: [0, 0.5]}}
  b_f: {type: "float64[H]", draw: *small}
returns: float64[B, H] | float64[H]

examples:
  - input: {h_prev: [0.5, 0], x_t: [1], W_f: [[2, 0, -1], [0, 3, 1]], b_f: [0, 1]}
    output: [0.5, 0.880797]
    explanation: >-
      `u` is `[0.5, 0, 1]`. Times the rows of `W_f` it gives `[0, 1]`, and with the bias `[0, 2]`.
      So half of the memory's first entry is kept, and 88% of its second.
  - input: {h_prev: [[0.5], [0.5]], x_t: [[1], [-1]], W_f: [[2, 4]], b_f: [-1]}
    output: [[0.982014], [0.017986]]
    explanation: >-
      Two sequences have the same state but opposite inputs. The sums are 4 and -4, so the first
      keeps nearly all of its memory, and the second nearly none.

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
      b_f: {choice: [-12, -8, 8, 12]}
  - group: wide layer
    count: 1
    weight: 9
    sizes: {B: 16, D: 32, H: 48}
    draw:
      W_f: {normal: [0, 0.1]}

also_correct:
  - also_correct/lstm_forget_gate.py

mistakes:
  - name: input-first
    replace: ["[h_prev, x_t]", "[x_t, h_prev]"]
    message: >-
      The results are those of the input joined in front of the state. The first H columns of the
      weights are for the hidden state, so the state must come first.
  - name: no-sigmoid
    replace: ["return sigmoid(z)", "return z"]
    message: >-
      The result is the linear layer's output. The gate must be its sigmoid, which lies between 0
      and 1.
  - name: tanh-for-sigmoid
    replace: ["return sigmoid(z)", "return np.tanh(z)"]
    message: >-
      The result is the tanh of the sum, which can be negative. The sigmoid of the sum is due.
  - name: sigmoid-mirrored
    replace: ["np.exp(-z)", "np.exp(z)"]
    message: >-
      The gate is the sigmoid of -z, which is 1 minus what is due. The sigmoid of z is 1 / (1 +
      exp(-z)).
  - name: bias-not-in-the-sum
    replace: [" + b_f", ""]
    variants:
      - edits: [[" + b_f", ""], ["return sigmoid(z)", "return sigmoid(z) + b_f"]]
    message: The results are those of a sigmoid that doesn't see the bias. b_f belongs inside it.
  - name: batches-only
    replace: ["axis=-1", "axis=1"]
    message: >-
      Single vectors fail. The inputs may be single vectors or batches.
      If your code has `axis=1`: A vector has no axis 1. axis=-1 is the last axis of a vector and of
      a batch alike.
  - name: vectors-only
    replace: [", axis=-1", ""]
    variants:
      - replace: ["u @ W_f.T", "W_f @ {value}"]
        values: [u, u.T]
      - replace: ["np.concatenate([h_prev, x_t], axis=-1)", "np.append(h_prev, x_t)"]
    message: >-
      Batches fail. For a batch, u must have the shape (B, H + D), so that u @ W_f.T has (B, H).
      If your code lacks `axis` or `-1` or `hstack` or `column_stack` or `c_`: Without an axis,
      np.concatenate joins along axis 0 and np.append flattens.
  - name: vector-becomes-a-batch
    replace: ["return sigmoid(z)", "return np.atleast_2d(sigmoid(z))"]
    message: >-
      A single vector gives shape (1, H). The gate must have the shape of h_prev, which is then
      (H,).
  - name: bias-subtracted
    replace: [" + b_f", " - b_f"]
    message: >-
      b_f acts with the wrong sign. The gate must be 1 / (1 + exp(-z)), where z is the whole of u @
      W_f.T + b_f.

stages:
  joined vector:
    value: np.atleast_2d(u)
    axes: [sequence, H + D]
    about: u, which is h_prev followed by x_t
  linear layer:
    value: np.atleast_2d(u @ W_f.T + b_f)
    axes: [sequence, H]
    about: u @ W_f.T + b_f, where u is h_prev followed by x_t
    feeds: [gate]
  gate:
    value: np.atleast_2d(sigmoid(z))
    function: forget_gate
    axes: [sequence, H]
    about: sigmoid(u @ W_f.T + b_f)
    feeds: [result]
