title: The output gate
track: {name: lstm, step: 4}
difficulty: easy

statement: |
  An LSTM need not show all that it remembers. The *output gate* $o_t$ chooses how much of each
  entry of the new cell state $C_t$ appears in the hidden state, which is what other layers see.

  Like the other gates, it reads the previous hidden state and the current input, joined along the
  last axis with **the state first**. The memory can be of any size, so a tanh brings it between
  -1 and 1 before it is gated:

  $$u = [h_{prev}, x_t] \\ o_t = \sigma(u W_o^T + b_o) \\ h_t = o_t \odot \tanh(C_t)$$

  Here $\sigma(z) = \frac{1}{1 + e^{-z}}$, and $\odot$ is the elementwise product. Return $o_t$ and
  $h_t$, each with the shape of `h_prev`.

requirements:
  - >-
    `h_prev`, `x_t` and `C_t` are either all batches, with a row for each sequence, or all single
    vectors.
  - >-
    Your file must define $\sigma$ itself, as the starter file does. The plain
    `1 / (1 + np.exp(-z))` will do, since no value is large enough to overflow `np.exp`.

hints:
  - The gate is the forget gate with other weights. `C_t` plays no part in it.
  - Build `u` with `np.concatenate([h_prev, x_t], axis=-1)`. The tanh goes around `C_t` alone.
  - >-
    The gate is `o = sigmoid(u @ W_o.T + b_o)`. The hidden state is `o * np.tanh(C_t)`.

function: output_gate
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
  C_t:
    type: float64[B, H] | float64[H]
    about: This step's cell state.
    draw: {type: "float64[B, H]"}
  W_o: {type: "float64[H, H + D]", draw: &small {normal: [0, 0.5]}}
  b_o: {type: "float64[H]", draw: *small}
returns:
  output_gate: {type: "float64[B, H] | float64[H]", about: How much of the memory to show.}
  hidden_state: {type: "float64[B, H] | float64[H]", about: The new hidden state.}

examples:
  - input: {h_prev: [0.5, 0], x_t: [1], C_t: [1, 0], W_o: [[2, 0, -1], [0, 3, 1]], b_o: [0, 1]}
    output:
      output_gate: [0.5, 0.880797]
      hidden_state: [0.380797, 0]
    explanation: >-
      `u` is `[0.5, 0, 1]`, and the gate's sums are `[0, 2]`. The first unit shows half of tanh(1).
      The second is more open, but has nothing to show.
  - input: {h_prev: [[0.5], [0.5]], x_t: [[1], [-1]], C_t: [[-10], [-10]], W_o: [[2, 4]], b_o: [-1]}
    output:
      output_gate: [[0.982014], [0.017986]]
      hidden_state: [[-0.982014], [-0.017986]]
    explanation: >-
      Both sequences remember -10, whose tanh is almost -1. The gate's sums are 4 and -4, so the
      first shows that memory and the second hides it.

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
      C_t: {type: "float64[H]"}
  - group: vectors with a single unit
    count: 1
    weight: 2
    sizes: {D: 2..3, H: 1}
    draw: *vectors
  - group: large memories and biases
    count: 1
    weight: 4
    sizes: {B: 2..3, D: 4..5, H: 10..12}
    draw:
      C_t: {type: "float64[B, H]", uniform: [-20, 20]}
      b_o: {choice: [-12, -8, 8, 12]}
  - group: wide layer
    count: 1
    weight: 9
    sizes: {B: 16, D: 32, H: 48}
    draw:
      W_o: {normal: [0, 0.1]}

also_correct:
  - also_correct/lstm_output_gate.py

mistakes:
  - name: input-first
    replace: ["[h_prev, x_t]", "[x_t, h_prev]"]
    message: >-
      The results are those of the input joined in front of the state. The first H columns of the
      weights are for the hidden state, so the state must come first.
  - name: memory-not-squashed
    replace: ["np.tanh(C_t)", "C_t"]
    message: >-
      The hidden state equals the output gate times the cell state itself. It must be that gate
      times the cell state's tanh.
  - name: tanh-of-the-product
    replace: ["gate * np.tanh(C_t)", "np.tanh(gate * C_t)"]
    message: The hidden state equals tanh(gate * C_t). The tanh belongs around C_t alone.
  - name: wrong-activation
    replace: ["np.tanh(C_t)", "sigmoid(C_t)"]
    variants:
      - replace: ["sigmoid(u", "{value}(u"]
        values: [np.tanh, ""]
    message: >-
      The results are those of a wrong or missing activation. The gate must be a sigmoid, and the
      memory must go through a tanh.
  - name: memory-not-gated
    replace: ["gate * np.tanh", "np.tanh"]
    message: The hidden state is all of tanh(C_t). It must be the gate times tanh(C_t).
  - name: bias-left-out
    replace: [" + b_o", ""]
    message: The results are those of a gate without its bias. b_o belongs inside the sigmoid.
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
      - replace: ["u @ W_o.T", "W_o @ {value}"]
        values: [u, u.T]
      - replace: ["np.concatenate([h_prev, x_t], axis=-1)", "np.append(h_prev, x_t)"]
    message: >-
      Batches fail. For a batch, u must have the shape (B, H + D), so that u @ W_o.T has (B, H).
      If your code lacks `axis` or `-1` or `hstack` or `column_stack` or `c_`: Without an axis,
      np.concatenate joins along axis 0 and np.append flattens.
  - name: bias-subtracted
    replace: [" + b_o", " - b_o"]
    message: >-
      b_o acts with the wrong sign. The gate must be 1 / (1 + exp(-z)), where z is the whole of u @
      W_o.T + b_o.
  - name: gate-overwritten
    replace: [": gate,", ": gate * np.tanh(C_t),"]
    message: >-
      output_gate holds the gate times tanh(C_t). The gate alone is due there.
      If your code has `*=`: That changes an array in place, under every name that it has.

stages:
  joined vector:
    value: np.atleast_2d(u)
    axes: [sequence, H + D]
    about: u, which is h_prev followed by x_t
  sum for the gate:
    value: np.atleast_2d(u @ W_o.T + b_o)
    axes: [sequence, H]
    about: u @ W_o.T + b_o, where u is h_prev followed by x_t
    feeds: [gate]
  gate:
    value: np.atleast_2d(gate)
    axes: [sequence, H]
    about: sigmoid(u @ W_o.T + b_o)
    feeds: [output_gate, gated memory]
  squashed memory:
    value: np.atleast_2d(np.tanh(C_t))
    axes: [sequence, H]
    about: The tanh of the cell state
    feeds: [gated memory]
  gated memory:
    value: np.atleast_2d(gate * np.tanh(C_t))
    axes: [sequence, H]
    about: The gate times tanh(C_t), element by element
    feeds: [hidden_state]
