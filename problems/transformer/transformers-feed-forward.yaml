title: The feed-forward network
track: {name: transformer, step: 6}
difficulty: easy

statement: |
  Attention moves information between positions. The feed-forward network then works on what each
  position has gathered, alone and with the same weights for all. It takes a position's $D$
  features to $F$ hidden units, often four times as many, and back again. Return

  $$\operatorname{relu}(x W_1 + b_1) W_2 + b_2$$

  The products are matrix products, and $\operatorname{relu}(z) = \max(z, 0)$ for each element.
  Without the ReLU, the two layers could do no more than one.

requirements:
  - The weights multiply on the right, and aren't transposed.
  - Nothing follows the second layer, so the result may be negative.

hints:
  - You need no loop over the positions. What shape does `@` give for `(B, S, D)` and `(D, F)`?
  - >-
    `np.maximum(z, 0)` compares each element with 0. `np.max(z, 0)` is something else: the largest
    values along axis 0.
  - The hidden units are `np.maximum(x @ W1 + b1, 0)`. Multiply them by `W2` and add `b2`.

function: feed_forward
parameters:
  x: float64[B, S, D]
  W1: {type: "float64[D, F]", draw: &weights {normal: [0, 0.7]}}
  b1: {type: "float64[F]", draw: *weights}
  W2: {type: "float64[F, D]", draw: *weights}
  b2: {type: "float64[D]", draw: *weights}
returns: float64[B, S, D]

examples:
  - input:
      x: [[[1, 2]]]
      W1: [[1, 0, -1], [1, -1, 1]]
      b1: [0, 1, 1]
      W2: [[1, 0], [5, 5], [0, -1]]
      b2: [1, 0]
    output: [[[4, -2]]]
    explanation: >-
      The first layer gives `[3, -1, 2]`, and the ReLU makes that `[3, 0, 2]`. Times `W2` it is
      `[3, -2]`, to which `b2` is added.
  - input: {x: [[[2], [-3], [0]]], W1: [[1, -1]], b1: [0, 0], W2: [[1], [1]], b2: [0.5]}
    output: [[[2.5], [3.5], [0.5]]]
    explanation: >-
      One hidden unit passes positive values and the other negative ones, so each position gets its
      absolute value plus 0.5. No single linear layer could do that.

hidden:
  - {group: ordinary batches, count: 6, weight: 10, sizes: {B: 2..3, S: 4..5, D: 6..8, F: 12..20}}
  - {group: square weights, count: 2, weight: 2, sizes: {B: 2, S: 3..4, D: 5..7, F: D}}
  - {group: narrow hidden layer, count: 1, weight: 2, sizes: {B: 4, S: 5..6, D: 7..9, F: 2..3}}
  - {group: single position, count: 1, sizes: {B: 1, S: 1, D: 4..6, F: 16..20}}
  - {group: single feature, count: 1, sizes: {B: 2, S: 3..5, D: 1, F: 8..12}}
  - group: wide layer
    count: 1
    weight: 4
    sizes: {B: 2, S: 16, D: 48, F: 192}
    draw: {W2: {normal: [0, 0.1]}}

also_correct:
  - also_correct/transformers_feed_forward.py

mistakes:
  - name: no-relu
    replace: ["np.maximum(widened, 0)", "widened"]
    message: >-
      The results are those of two layers with no ReLU between them. Negative hidden units must
      count as 0.
  - name: relu-on-the-output
    replace: &last ["hidden @ W2 + b2", "np.maximum(hidden @ W2 + b2, 0)"]
    variants:
      - edits: [*last, ["np.maximum(widened, 0)", "widened"]]
    message: >-
      The results are those of a ReLU after the second layer. The only one belongs between the two
      layers.
  - name: bias-after-relu
    edits: [["W1 + b1", "W1"], ["(widened, 0)", "(widened, 0) + b1"]]
    message: The results are those of relu(x @ W1) + b1. The bias belongs inside the ReLU.
  - name: bias-left-out
    replace: [" + b1", ""]
    variants:
      - replace: [" + b2", ""]
      - edits: [[" + b1", ""], [" + b2", ""]]
    message: A bias has no effect on the results. b1 is due before the ReLU, and b2 at the end.
  - name: max-for-maximum
    replace: ["np.maximum", "np.max"]
    message: >-
      The results are those of the largest values along the batch. A ReLU is due, which compares
      each element with 0. If your code has `np.max` or `np.amax`: Its second argument is an axis.
      np.maximum(z, 0) goes element by element.
  - name: weights-transposed
    edits: [["@ W1", "@ W1.T"], ["@ W2", "@ W2.T"]]
    message: >-
      The results are those of transposed weights, as a PyTorch layer stores them. Here the products
      must be x @ W1, and so on.
  - name: input-added
    replace: ["return hidden", "return x + hidden"]
    message: >-
      The results are too large by x. That residual connection belongs to the encoder block, not to
      this step.
  - name: mask-for-relu
    replace: ["np.maximum(widened, 0)", "widened > 0"]
    message: >-
      The results are those of hidden units that are all 0 or 1. The ReLU must keep each positive
      value as it is.

stages:
  first layer: {value: widened, axes: [B, S, F], about: "x times W1, plus b1"}
  hidden units: {value: hidden, axes: [B, S, F], about: relu(x @ W1 + b1)}
  second layer:
    value: hidden @ W2 + b2
    axes: [B, S, D]
    about: relu(x @ W1 + b1) @ W2 + b2
    feeds: [result]
