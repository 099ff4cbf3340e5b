title: The projection shortcut
track: {name: resnet, step: 2}
difficulty: easy

statement: |
  An identity block can't change the number of channels, because its input must fit the sum. Where
  a ResNet gets wider, it uses a *convolutional block*. There the shortcut has one linear layer of
  its own, $W_s$, which projects the input from $C$ channels to $K$.

  Matrices stand in for convolutions, and each row of `x` is one sample. Return $y$:

  $$F = \operatorname{relu}(x W_1) W_2 \qquad y = \operatorname{relu}(x W_s + F)$$

  The products are matrix products, and $\operatorname{relu}(z) = \max(z, 0)$ for each element.
  Neither path has a ReLU at its end: the last one comes after the sum.

requirements:
  - Unlike in step 1, the weights are **not** transposed. No layer has a bias.
  - The shortcut always goes through `Ws`, even where `C` equals `K`.

hints:
  - Two paths start from the same `x`, and both must arrive with shape `(B, K)`.
  - Turn the lists into arrays. The shortcut is only `x @ Ws`, with no ReLU of its own.
  - The main path is `np.maximum(x @ W1, 0) @ W2`. Add the shortcut, and apply `np.maximum` once more.

function: conv_block
parameters:
  x: list[float, B, C]
  W1: {type: "list[float, C, H]", draw: &weights {normal: [0, 0.6]}}
  W2: {type: "list[float, H, K]", draw: *weights}
  Ws: {type: "list[float, C, K]", draw: *weights}
returns: list[number, B, K] | float64[B, K] | float32[B, K]
tolerance: {rtol: 1e-5, atol: 1e-4}  # room for float32, and for rounding to 4 decimals

examples:
  - input:
      x: [[1, 2]]
      W1: [[1, 1], [1, -1]]
      W2: [[1, -1, 1], [5, 5, 5]]
      Ws: [[1, 0, -1], [0, 1, 0]]
    output: [[4.0, 0.0, 2.0]]
    explanation: >-
      `x @ W1` is `[3, -1]`, and its ReLU `[3, 0]`, so the main path gives `[3, -3, 3]`. The
      shortcut is `[1, 2, -1]`. Their sum is `[4, -1, 2]`, and the last ReLU removes the -1.
  - input: {x: [[2], [-1]], W1: [[1]], W2: [[3]], Ws: [[-2]]}
    output: [[2.0], [2.0]]
    explanation: >-
      The first sample gets 6 from the main path and -4 from the shortcut. For the second the main
      path is off, and the shortcut gives 2. `Ws` is used though `x` would fit the sum.

hidden:
  - {group: more channels out, count: 5, weight: 8, sizes: {B: 3..4, C: 5..6, H: 7..9, K: 10..12}}
  - {group: fewer channels out, count: 2, weight: 2, sizes: {B: 8..9, C: 10..12, H: 6..7, K: 4..5}}
  - {group: square weights, count: 2, weight: 4, sizes: {B: 4..5, C: 6..9, H: C, K: C}}
  - {group: single sample, count: 1, sizes: {B: 1, C: 4..6, H: 10..14, K: 16..20}}
  - {group: single channel, count: 1, sizes: {B: 4..5, C: 1, H: 6..8, K: 9..12}}
  - group: 32 channels to 64
    count: 1
    weight: 4
    sizes: {B: 8, C: 32, H: 64, K: 64}
    draw: {W1: &small {normal: [0, 0.2]}, W2: *small, Ws: *small}

also_correct:
  - also_correct/resnet_conv_block.py
  - replace: ["map(np.array,", "map(np.float32,"]

mistakes:
  - name: no-shortcut
    replace: ["shortcut + residual", "residual"]
    message: >-
      The results are those of the main path alone. x @ Ws must be added before the last ReLU.
  - name: shortcut-not-projected
    replace: ["x @ Ws", "{value}"]
    values: [x, "x if x.shape == residual.shape else x @ Ws"]
    message: >-
      Where x fits the sum, the results are those of x itself as the shortcut. The shortcut must
      always be x @ Ws.
  - name: relu-on-the-shortcut
    replace: ["x @ Ws", "np.maximum(x @ Ws, 0)"]
    message: >-
      The results are those of a ReLU on the shortcut. The shortcut must be x @ Ws and no more.
  - name: no-inner-relu
    replace: ["np.maximum(x @ W1, 0)", "x @ W1"]
    message: >-
      The results are those of two layers with no ReLU between them. The second layer's input must
      be relu(x @ W1).
  - name: no-last-relu
    replace: ["np.maximum(shortcut + residual, 0)", "(shortcut + residual)"]
    message: This is the sum of the two paths, with its negative values. Its ReLU is due.
  - name: relu-before-the-sum
    replace: ["np.maximum(shortcut + residual, 0)", "{value}"]
    values: ["(shortcut + np.maximum(residual, 0))", "np.maximum(shortcut + np.maximum(residual, 0), 0)"]
    message: >-
      The results are those of a ReLU at the end of the main path. That path must be free to be
      negative: the only ReLU after W2 belongs on the sum.
  - name: weights-transposed
    edits: [["@ W1", "@ W1.T"], ["@ W2", "@ W2.T"], ["@ Ws", "@ Ws.T"]]
    message: >-
      The results are those of transposed weights, as in step 1. Here the products must be x @ W1,
      and so on.

stages:
  first layer:
    value: x @ W1
    axes: [B, H]
    about: x times W1
  hidden units:
    value: hidden
    axes: [B, H]
    about: relu(x @ W1)
  residual: {axes: [B, K], about: relu(x @ W1) @ W2, feeds: [sum]}
  shortcut: {axes: [B, K], about: x times Ws}
  sum: {value: shortcut + residual, axes: [B, K], about: "The shortcut plus the residual, before the last ReLU"}
