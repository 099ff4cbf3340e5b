title: The encoder block
track: {name: transformer, step: 8}
difficulty: hard

statement: |
  A Transformer's encoder is a stack of blocks, each with two sublayers. Self-attention lets the
  positions exchange information, and a feed-forward network then works on each position alone.
  A sublayer's output is **added** to its input, so it only has to learn a correction, and the sum
  is normalised. Return $z$:

  $$y = \gamma_1 \cdot \operatorname{LN}(x + \operatorname{attention}(x)) + \beta_1$$

  $$z = \gamma_2 \cdot \operatorname{LN}(y + \operatorname{FFN}(y)) + \beta_2$$

  The parts are those of the last three steps:

  - **attention** cuts each of `x @ W_q`, `x @ W_k` and `x @ W_v` into `num_heads` blocks of $d$
    adjacent columns. With its blocks $q$, $k$ and $v$, a head computes
    $\operatorname{softmax}(q k^T / \sqrt{d}) v$, with the softmax over the keys. The heads'
    results are put side by side, in order, and multiplied by `W_o`.
  - **FFN** is $\operatorname{relu}(y W_1 + b_1) W_2 + b_2$.
  - **LN** subtracts the mean of each position's $D$ features, and divides by
    `sqrt(variance + 1e-6)`. The variance divides by $D$. Each $\gamma$ and $\beta$ then scales and
    shifts the features one by one.

requirements:
  - Only `encoder_block` is called. Copy your functions from the earlier steps into the file as helpers.
  - The weights multiply on the right, and aren't transposed. There is no mask or dropout.
  - The scores that go into the softmax stay between -100 and 100.

hints:
  - With your three earlier functions at hand, the block is four lines. Self-attention passes `x` as `Q`, `K` and `V`.
  - >-
    Both halves have one pattern: run the sublayer, add its input, normalise. The second half's
    input is `y`, so `x` doesn't appear in it.
  - >-
    `y = layer_norm(x + multi_head_attention(x, x, x, ...), gamma1, beta1)`. Then do the same with
    `y + feed_forward(y, ...)`, `gamma2` and `beta2`.

function: encoder_block
parameters:
  x: float64[B, S, D]
  W_q: &matrix {type: "float64[D, D]", draw: &weights {normal: [0, 0.4]}}
  W_k: *matrix
  W_v: *matrix
  W_o: *matrix
  W1: {type: "float64[D, F]", draw: *weights}
  b1: {type: "float64[F]", draw: *weights}
  W2: {type: "float64[F, D]", draw: *weights}
  b2: &shift {type: "float64[D]", draw: *weights}
  gamma1: &gain {type: "float64[D]", draw: {normal: [1, 0.4]}}
  beta1: *shift
  gamma2: *gain
  beta2: *shift
  num_heads: {type: int, min: 1}
dimensions: {D: 2..}
constraints: [D % num_heads == 0]
returns: float64[B, S, D]
tolerance: {rtol: 1e-5, atol: 1e-5}  # so another epsilon loses only the cases where it matters

examples:
  - input:
      x: [[[1, 3]]]
      W_q: &same [[1, 0], [0, 1]]
      W_k: *same
      W_v: *same
      W_o: [[4, 0], [0, 0]]
      W1: [[1], [0]]
      b1: [1]
      W2: [[0, 2]]
      b2: [0, 0]
      gamma1: [2, 1]
      beta1: [0, 0]
      gamma2: [1, 2]
      beta2: [0, 1]
      num_heads: 1
    output: [[[-1, 3]]]
    explanation: >-
      A single position attends to itself, so attention gives `x @ W_v @ W_o`, which is `[4, 0]`.
      With `x` that is `[5, 3]`. LN makes it `[1, -1]`, so `y` is `[2, -1]`. The FFN gives `[0, 6]`,
      and with `y` that is `[2, 5]`. LN makes it `[-1, 1]`, which `gamma2` and `beta2` scale and shift.
  - input:
      x: [[[4, 0, 2], [0, 8, 4]]]
      W_q: [[0, 0, 0], [0, 0, 0], [0, 0, 0]]
      W_k: &same3 [[1, 0, 0], [0, 1, 0], [0, 0, 1]]
      W_v: *same3
      W_o: *same3
      W1: [[1], [0], [0]]
      b1: [0]
      W2: [[0, 0, 1]]
      b2: [0, 0, 0]
      gamma1: [1, 1, 1]
      beta1: [0, 0, 0]
      gamma2: [1, 1, 1]
      beta2: [0, 0, 0]
      num_heads: 3
    output: [[[0.707107, -1.414213, 0.707107], [-1.224744, 1.224744, 0]]]
    explanation: >-
      Every query is 0, so attention adds the positions' average, `[2, 4, 3]`, to both. The rows of
      `y` are `[1.22, -1.22, 0]` and `[-1.22, 1.22, 0]`. The FFN adds 1.22 to the first row's last
      feature. In the second row its ReLU is off.

hidden:
  - group: narrow heads
    count: 4
    weight: 7
    sizes: {B: 4..5, S: 7..9, num_heads: 3, D: 2 * num_heads, F: 10..16}
  - group: wide heads
    count: 3
    weight: 7
    sizes: {B: 3, S: 6..7, num_heads: 2, D: 4 * num_heads..5 * num_heads, F: 12..20}
  - group: single head
    count: 1
    sizes: {B: 1, S: 3..4, num_heads: 1, D: 5..7, F: D}
  - group: single position
    count: 1
    sizes: {B: 3, S: 1, D: 4..6, num_heads: D, F: 8..12}
  - group: small values
    count: 2
    weight: 2
    sizes: {B: 3, S: 5, num_heads: 2, D: 2 * num_heads, F: 6..9}
    draw: {x: &tiny {normal: [0, 0.002]}, b1: *tiny, b2: *tiny, gamma1: *tiny, beta1: *tiny}
  - group: eight heads
    count: 1
    weight: 4
    sizes: {B: 2, S: 16, num_heads: 8, D: 32, F: 128}
    draw: {W_q: &small {normal: [0, 0.2]}, W_k: *small, W_v: *small, W_o: *small, W1: *small, W2: *small}
  - group: sharp attention  # scores reach about 35, well within the promised 100
    count: 2
    weight: 2
    sizes: {B: 3, S: 12, num_heads: 2, D: 8 * num_heads, F: 7}
    draw: {W_q: &large {normal: [0, 0.7]}, W_k: *large}
  - group: scores near the limits  # one head's lie between 67 and 98, and the other's as far below 0
    count: 1
    weight: 0.5
    sizes: {B: 2, S: 5..6, D: 2 * num_heads, F: 7}
    draw:
      num_heads: {constant: 2}
      x: {choice: [2, 2.2, 2.4]}
      W_q: {constant: [[12, 0, 0, 0], [0, 12, 0, 0], [0, 0, -12, 0], [0, 0, 0, -12]]}
      W_k: {constant: [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]]}
  - group: huge scores
    count: 1
    weight: 0
    sizes: {B: 2, S: 5, num_heads: 3, D: 12, F: 7}
    draw: {W_q: {normal: [0, 1000]}}
    note: >-
      Not scored: np.exp overflows on scores above 709. Subtract each row's maximum first, which
      leaves its softmax as it is.

also_correct:
  - also_correct/transformers_encoder_block.py
  - replace: ["scores - scores.max(axis=-1, keepdims=True)", "scores.clip(-100, 100)"]

mistakes:
  - name: no-residual
    edits: [["x + attended", "attended"], ["y + fed", "fed"]]
    variants:
      - replace: ["x + attended", "attended"]
      - replace: ["y + fed", "fed"]
    message: >-
      The results are those of a sublayer's output normalised without its input. The sums x +
      attention(x) and y + FFN(y) must be normalised.
  - name: second-residual-from-x
    replace: ["y + fed", "x + fed"]
    message: >-
      The results are those of x + FFN(y). The second sum must be y + FFN(y), where y is the result
      of the first normalisation.
  - name: feed-forward-of-x
    replace: ["feed_forward(y,", "feed_forward(x,"]
    message: >-
      The results are those of an FFN that reads x. Its input must be y, the result of the first
      normalisation.
  - name: normalised-first
    edits:
      - ["attention(x, x, x,", "attention(*[layer_norm(x, gamma1, beta1)] * 3,"]
      - ["layer_norm(x + attended, gamma1, beta1)", "x + attended"]
      - ["feed_forward(y,", "feed_forward(layer_norm(y, gamma2, beta2),"]
      - ["layer_norm(y + fed, gamma2, beta2)", "y + fed"]
    message: >-
      The results are those of normalising each sublayer's input, as many later models do. This
      block must normalise the sum, after the sublayer.
  - name: added-after-normalising
    edits: [["layer_norm(x + attended", "x + layer_norm(attended"], ["layer_norm(y + fed", "y + layer_norm(fed"]]
    message: The results are those of x + LN(sublayer(x)). The whole sum is due inside LN.
  - name: first-gamma-twice
    replace: ["fed, gamma2, beta2", "fed, gamma1, beta1"]
    message: >-
      The results are those of gamma1 and beta1 in both normalisations. gamma2 and beta2 are due in
      the second.
  - name: scores-wrongly-scaled
    replace: ["np.sqrt(q.shape[-1])", "{value}"]
    values: ["1", "np.sqrt(Q.shape[-1])", "q.shape[-1]"]
    message: >-
      The results are those of attention scores on another scale. The dot products must be divided
      by the square root of a head's width, D / num_heads.
  - name: heads-without-swap
    replace: &unjoined ["heads.swapaxes(1, 2)", "heads"]
    variants:
      - replace: &unsplit ["(B, S, num_heads, D // num_heads).swapaxes(1, 2)", "(B, num_heads, S, D // num_heads)"]
      - edits: [*unjoined, *unsplit]
    message: >-
      The heads mix positions. Both the split into (B, num_heads, S, d) and the join back must go
      through (B, S, num_heads, d), with a swap of axes 1 and 2.
  - name: no-relu
    replace: ["np.maximum(x @ W1 + b1, 0)", "(x @ W1 + b1)"]
    message: >-
      The results are those of an FFN with no ReLU between its layers. Negative hidden units must
      count as 0.
  - name: another-epsilon
    replace: ["eps=1e-6", "eps={value}"]
    values: [1e-5, 1e-8]
    variants:
      - replace: ["np.sqrt(variance + eps)", "(np.sqrt(variance) + eps)"]
    message: >-
      The results are those of an epsilon of another size, or in another place. The divisor must be
      sqrt(variance + 1e-6).
  - name: no-output-projection
    replace: [" @ W_o", ""]
    message: W_o has no effect on the results. The attention must be the joined heads times W_o.
  - name: softmax-wrong-axis
    edits:
      - ["max(axis=-1", "max(axis={value}"]
      - ["sum(axis=-1", "sum(axis={value}"]
    values: [1, 2]
    message: >-
      The results are those of a softmax over the heads or the queries. Each query's weights over
      the keys must sum to 1.
  - name: scaled-after-softmax
    replace: [" / np.sqrt(q.shape[-1]))", ") / np.sqrt(q.shape[-1])"]
    message: >-
      The results are those of a division by the root of a head's width after the softmax. It
      belongs before, on the scores.

stages:
  projected queries:
    value: Q @ W_q
    axes: [B, S, D]
    about: x times W_q
    optional: true  # each head's may be made apart
  scores:
    value: q @ k.swapaxes(2, 3) / np.sqrt(q.shape[-1])
    axes: [B, head, query, key]
    about: >-
      For each head's columns of x @ W_q and x @ W_k, queries times keys over the root of their
      width
  attention weights:
    value: weights
    axes: [B, head, query, key]
    about: The softmax of each head's scaled scores, over the keys
  attention: {value: attended, axes: [B, S, D], about: "The heads side by side, times W_o"}
  first sum: {value: x + attended, axes: [B, S, D], about: x plus the attention}
  first normalisation:
    value: y
    axes: [B, S, D]
    about: y, which is LN(x + attention) with gamma1 and beta1
    feeds: [hidden units, second sum]
  hidden units:
    value: np.maximum(y @ W1 + b1, 0)
    axes: [B, S, F]
    about: relu(y @ W1 + b1)
  second sum:
    value: y + fed
    axes: [B, S, D]
    about: y + FFN(y), where y is the first normalisation
