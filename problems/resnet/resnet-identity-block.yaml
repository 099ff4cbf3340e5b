title: The identity block
track: {name: resnet, step: 1}
difficulty: easy

statement: |
  Past some depth, a plain stack of layers gets harder to train with each layer that is added. A
  residual block helps by **adding its input** to what its layers compute. They then learn only a
  correction, the *residual*, and with weights near zero the input passes almost untouched.

  In this track, matrices stand in for convolutions. Each row of `x` is one sample with $C$
  channels, and no layer has a bias. Return $y$:

  $$F = \operatorname{relu}(x W_1^T) W_2^T \qquad y = \operatorname{relu}(x + F)$$

  The products are matrix products, and $\operatorname{relu}(z) = \max(z, 0)$ for each element.
  The second ReLU comes after the sum, so $F$ itself may be negative.

requirements:
  - >-
    Each row of `W1` and `W2` holds the weights of one output, so both are **transposed** in the
    products. This is the only step of the track that stores them so.

hints:
  - The arguments are lists, which have no `@` or `.T`. Start with `np.array`.
  - The ReLU is `np.maximum(z, 0)`. You need it twice, and `x` must still be at hand for the sum.
  - With `hidden = np.maximum(x @ W1.T, 0)`, the result is the ReLU of `x + hidden @ W2.T`.

function: identity_block
parameters:
  x: list[float, B, C]
  W1: {type: "list[float, H, C]", draw: &weights {normal: [0, 0.6]}}
  W2: {type: "list[float, C, H]", draw: *weights}
returns: list[number, B, C] | float64[B, C] | float32[B, C]
tolerance: {rtol: 1e-5, atol: 1e-4}  # room for float32, and for rounding to 4 decimals

examples:
  - input: {x: [[1, 2]], W1: [[1, 1], [1, -1]], W2: [[1, 5], [-1, 0]]}
    output: [[4.0, 0.0]]
    explanation: >-
      The first layer gives `[3, -1]`, and its ReLU `[3, 0]`. The second makes that the residual
      `[3, -3]`. With `x` it is `[4, -1]`, of which the last ReLU keeps the 4.
  - input: {x: [[2, 0.5, 1], [3, -1, 0]], W1: [[1, 1, 1]], W2: [[0], [0], [0]]}
    output: [[2.0, 0.5, 1.0], [3.0, 0.0, 0.0]]
    explanation: The residual is zero, so only the last ReLU changes anything. A plain block would return zeros.

hidden:
  - {group: ordinary batches, count: 5, weight: 8, sizes: {B: 4..5, C: 6..8, H: 9..12}}
  - {group: square weights, count: 3, weight: 5, sizes: {B: 4..5, C: 6..9, H: C}}
  - {group: single sample, count: 1, weight: 2, sizes: {B: 1, C: 16..20, H: 10..14}}
  - {group: single channel, count: 1, sizes: {B: 12..16, C: 1, H: 6..9}}
  - group: 64 channels
    count: 1
    weight: 4
    sizes: {B: 8, C: 64, H: C}
    draw: {W1: &small {normal: [0, 0.2]}, W2: *small}

also_correct:
  - also_correct/resnet_identity_block.py
  - replace: [".tolist()", ""]
  - replace: ["map(np.array,", "map(np.float32,"]

mistakes:
  - name: no-shortcut
    replace: ["x + residual", "residual"]
    message: The results are relu(F), without the input. relu(x + F) is due.
  - name: not-transposed
    edits: [["W1.T", "W1"], ["W2.T", "W2"]]
    variants:
      - replace: ["W1.T", "W1"]
      - replace: ["W2.T", "W2"]
    message: >-
      The results are those of a weight matrix that isn't transposed. In this step both must be, as
      in x @ W1.T.
  - name: no-inner-relu
    replace: ["np.maximum(x @ W1.T, 0)", "x @ W1.T"]
    message: >-
      The results are those of two layers with no ReLU between them. The second layer's input must
      be relu(x @ W1.T).
  - name: no-last-relu
    replace: ["np.maximum(x + residual, 0)", "(x + residual)"]
    message: This is the sum x + F, with its negative values. Its ReLU is due.
  - name: relu-before-the-sum
    replace: ["np.maximum(x + residual, 0)", "{value}"]
    values: ["(x + np.maximum(residual, 0))", "np.maximum(x + np.maximum(residual, 0), 0)"]
    message: >-
      The results are those of relu(F) in the sum, which can never lower x. F must be free to be
      negative: the only ReLU after W2 belongs on x + F.
  - name: shortcut-from-the-hidden-layer
    replace: ["x + residual", "hidden + residual"]
    message: >-
      The results are those of the first layer's output in place of the input. The sum needs the
      original x.
  - name: residual-doubled
    replace: ["x + residual", "residual + residual"]
    message: >-
      The results are relu(F + F). The sum needs the original x, and F once.

stages:
  first layer: {value: x @ W1.T, axes: [B, H], about: x times the transpose of W1}
  hidden units: {value: hidden, axes: [B, H], about: relu(x @ W1.T)}
  residual: {axes: [B, C], about: relu(x @ W1.T) @ W2.T}
  sum: {value: x + residual, axes: [B, C], about: "x plus the residual, before the last ReLU"}
