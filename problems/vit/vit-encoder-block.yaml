title: The pre-norm encoder block
track: {name: vit, step: 4}
difficulty: hard

statement: |
  A Vision Transformer's block has two sublayers. Self-attention lets the tokens exchange
  information, and a small network, the MLP, then works on each token alone. Each sublayer reads a
  **normalised copy** of its input, and its output is added to the input itself. So `x` has a clear
  path through any number of blocks. Return $z$:

  $$y = x + \operatorname{attention}(\operatorname{LN}(x))$$

  $$z = y + \operatorname{gelu}(\operatorname{LN}(y) W_1) W_2$$

  **LN** subtracts the mean of each token's $D$ features, and divides by `sqrt(variance + 1e-6)`.
  The variance divides by $D$. There is no learned scale or shift.

  **attention** multiplies its input by each of `Wq`, `Wk` and `Wv`, and cuts the three results into
  `num_heads` blocks of $d$ adjacent columns. With its blocks $q$, $k$ and $v$, a head computes
  $\operatorname{softmax}(q k^T / \sqrt{d}) v$, with the softmax over the keys. The heads' results
  are put side by side, in order, and multiplied by `Wo`.

  **gelu** is a smooth relative of the ReLU. Use this form of it, on each element:

  $$\operatorname{gelu}(u) = 0.5 u (1 + \tanh(\sqrt{2 / \pi} \cdot (u + 0.044715 u^3)))$$

requirements:
  - The weights multiply on the right, and aren't transposed. There is no bias, mask or dropout.
  - The scores that go into the softmax stay between -100 and 100.

hints:
  - Write LN, gelu and the attention as three helpers, and test each alone. The block is then two lines.
  - >-
    For the heads, reshape each projection to `(B, N, num_heads, d)` and swap axes 1 and 2. To join
    them, swap the axes back before you reshape to `(B, N, D)`.
  - >-
    Don't overwrite `x` with `LN(x)`, because the sum needs the original. The scores are
    `q @ k.swapaxes(2, 3) / np.sqrt(d)`, and both LN and the softmax use `axis=-1, keepdims=True`.

function: vit_encoder_block
parameters:
  x: {type: "float64[B, N, D]", draw: {normal: [0.5, 2]}}
  num_heads: {type: int, min: 1}
  Wq: &matrix {type: "float64[D, D]", draw: {normal: [0, 0.4]}}
  Wk: *matrix
  Wv: *matrix
  Wo: *matrix
  W1: {type: "float64[D, F]", draw: {normal: [0, 0.7]}}
  W2: float64[F, D]
dimensions: {D: 2..}
constraints: [D % num_heads == 0]
returns: float64[B, N, D]
tolerance: {rtol: 1e-5, atol: 1e-5}  # room for sqrt(2 / pi) to six places

examples:
  - input:
      x: [[[1, 5]]]
      num_heads: 1
      Wq: &same [[1, 0], [0, 1]]
      Wk: *same
      Wv: *same
      Wo: [[2, 0], [0, 1]]
      W1: [[0], [1]]
      W2: [[1, 0]]
    output: [[[-0.158808, 6]]]
    explanation: >-
      `LN(x)` is `[-1, 1]`. A single token attends to itself, so attention gives `[-2, 1]`, and `y` is
      `[-1, 6]`. `LN(y)` is `[-1, 1]` again, the hidden unit is `gelu(1)` = 0.841, and `W2` adds that
      to the first feature.
  - input:
      x: [[[0, 4], [5, 1]]]
      num_heads: 2
      Wq: *same
      Wk: *same
      Wv: *same
      Wo: *same
      W1: [[0], [1]]
      W2: [[1, 0]]
    output: [[[0.079598, 4.761594], [5.602786, 0.238406]]]
    explanation: >-
      The tokens normalise to `[-1, 1]` and `[1, -1]`. In each head a token scores 1 with itself and
      -1 with the other, for weights of 0.881 and 0.119. So attention adds `[-0.762, 0.762]` to the
      first and the opposite to the second. The MLP then adds `gelu(1)` = 0.841 and `gelu(-1)` =
      -0.159 to their first features.

hidden:
  - group: narrow heads
    count: 4
    weight: 7
    sizes: {B: 4..5, N: 7..9, num_heads: 3, D: 2 * num_heads, F: 10..16}
  - group: wide heads
    count: 3
    weight: 7
    sizes: {B: 3, N: 6..7, num_heads: 2, D: 4 * num_heads..5 * num_heads, F: 12..20}
  - group: single head
    count: 1
    sizes: {B: 1, N: 3..4, num_heads: 1, D: 5..7, F: D}
  - group: single token
    count: 1
    sizes: {B: 3, N: 1, D: 4..6, num_heads: D, F: 8..12}
  - group: small values
    count: 2
    weight: 2
    sizes: {B: 3, N: 5, num_heads: 2, D: 2 * num_heads, F: 6..9}
    draw: {x: &tiny {normal: [0, 0.002]}, Wo: *tiny}
  - group: eight heads
    count: 1
    weight: 4
    sizes: {B: 2, N: 17, num_heads: 8, D: 32, F: 128}
    draw: {Wq: &small {normal: [0, 0.2]}, Wk: *small, Wv: *small, Wo: *small, W1: {normal: [0, 0.4]}}
  - group: sharp attention  # scores reach about 35, well within the promised 100
    count: 2
    weight: 2
    sizes: {B: 3, N: 12, num_heads: 2, D: 8 * num_heads, F: 7}
    draw: {Wq: &large {normal: [0, 0.7]}, Wk: *large}
  - group: scores near the limits  # one head's lie between 70 and 98, and the other's as far below 0
    count: 1
    weight: 0.5
    sizes: {B: 1, N: num_heads + 1, D: 2 * num_heads, F: 7}
    draw:
      num_heads: {constant: 2}
      x: {constant: [[[3, 2, -1, -4], [4, 2, -3, -3], [3, 3, -2, -4]]]}
      Wq: {constant: [[60, 0, 0, 0], [0, 60, 0, 0], [0, 0, -60, 0], [0, 0, 0, -60]]}
      Wk: {constant: [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]]}
  - group: huge scores
    count: 1
    weight: 0
    sizes: {B: 2, N: 5, num_heads: 3, D: 12, F: 7}
    draw: {Wq: {normal: [0, 1000]}}
    note: >-
      Not scored: np.exp overflows on scores above 709. Subtract each row's maximum first, which
      leaves its softmax as it is.

also_correct:
  - also_correct/vit_encoder_block.py
  - replace: ["scores - scores.max(axis=-1, keepdims=True)", "scores.clip(-100, 100)"]

mistakes:
  - name: normalised-after
    edits:
      - ["self_attention(layer_norm(x),", "self_attention(x,"]
      - ["x + attended", "layer_norm(x + attended)"]
      - ["layer_norm(y) @", "y @"]
      - ["y + hidden @ W2", "layer_norm(y + hidden @ W2)"]
    message: >-
      The results are those of normalised sums, as in the first Transformer. Here LN must apply only
      to what each sublayer reads.
  - name: normalised-shortcut
    edits: [&first ["x + attended", "layer_norm(x) + attended"], &second ["y + hidden", "layer_norm(y) + hidden"]]
    variants: [{replace: *first}, {replace: *second}]
    message: >-
      The results are those of a sublayer's output plus its normalised input. The sum needs the
      input as it was before LN.
  - name: no-residual
    edits: [&bare ["x + attended", "attended"], &bare_mlp ["y + hidden", "hidden"]]
    variants: [{replace: *bare}, {replace: *bare_mlp}]
    message: >-
      The results are those of a sublayer's output without its input. y must be x plus the
      attention, and z must be y plus the MLP.
  - name: second-half-uses-x
    replace: ["y + hidden", "x + hidden"]
    variants:
      - replace: ["layer_norm(y)", "layer_norm(x)"]
    message: >-
      The results are those of x in place of y in the second sublayer. Both the MLP's input and the
      sum after it must come from y.
  - name: relu-for-gelu
    replace: ["gelu(layer_norm(y) @ W1)", "np.maximum(layer_norm(y) @ W1, 0)"]
    message: >-
      The results are those of a ReLU in the MLP. The statement's gelu is due, which lets small
      negative values through.
  - name: another-gelu
    replace: [&tanh "np.tanh(np.sqrt(2 / np.pi) * (z + 0.044715 * z**3))", "{value}"]
    values:
      - "np.vectorize(__import__('math').erf)(z / np.sqrt(2))"
      - "np.tanh(0.851 * z)"  # z times the sigmoid of 1.702 z
    message: >-
      The results are those of gelu's exact form, with erf, or of u * sigmoid(1.702 u). The
      statement's form is due.
  - name: gelu-brackets
    replace: [*tanh, "np.tanh(np.sqrt(2 / np.pi) * z + 0.044715 * z**3)"]
    message: >-
      The results are those of a gelu in which sqrt(2 / pi) multiplies u alone. It must multiply all
      of u + 0.044715 u³.
  - name: scores-wrongly-scaled
    replace: ["np.sqrt(d)", "{value}"]
    values: ["1", "np.sqrt(D)", "d"]
    message: >-
      The results are those of attention scores on another scale. The dot products must be divided
      by the square root of a head's width, D / num_heads.
  - name: heads-without-swap
    replace: &unjoined ["heads.swapaxes(1, 2)", "heads"]
    variants:
      - replace: &unsplit ["(B, N, num_heads, d).swapaxes(1, 2)", "(B, num_heads, N, d)"]
      - edits: [*unjoined, *unsplit]
    message: >-
      The heads mix tokens. Both the split into (B, num_heads, N, d) and the join back must go
      through (B, N, num_heads, d), with a swap of axes 1 and 2.
  - name: another-epsilon
    replace: ["np.sqrt(x.var(axis=-1, keepdims=True) + 1e-6)", "{value}"]
    values: ["np.sqrt(x.var(axis=-1, keepdims=True) + 1e-5)", "(x.std(axis=-1, keepdims=True) + 1e-6)"]
    message: >-
      The results are those of an epsilon of another size, or in another place. LN's divisor must be
      sqrt(variance + 1e-6).
  - name: gelu-constant
    replace: ["0.044715", "{value}"]
    values: [0.44715, 0.04715]
    message: >-
      The results are those of a gelu with another number in front of u³. It must be 0.044715.
  - name: scaled-after-softmax
    replace: [" / np.sqrt(d))", ") / np.sqrt(d)"]
    message: >-
      The results are those of a division by the root of a head's width after the softmax. It
      belongs before, on the scores.

stages:
  normalised input: {value: layer_norm(x), function: vit_encoder_block, axes: [B, N, D], about: LN of x}
  scores:
    value: q @ k.swapaxes(2, 3) / np.sqrt(d)
    axes: [B, head, query, key]
    about: Each head's queries times its keys, over the root of its width
  attention weights:
    value: weights
    axes: [B, head, query, key]
    about: The softmax of each head's scaled scores, over the keys
  attention: {value: attended, axes: [B, N, D], about: "The heads side by side, times Wo"}
  first sum:
    value: y
    axes: [B, N, D]
    about: y, which is the original x plus the attention
    feeds: [second sum]  # LN(y) can be right for a wrong y
  MLP's first layer:
    value: layer_norm(y) @ W1
    axes: [B, N, F]
    about: LN(y) @ W1
    optional: true  # else a wrong y would be blamed here too
  hidden units:
    value: hidden
    axes: [B, N, F]
    about: gelu(LN(y) @ W1)
    optional: true
  second sum:
    value: y + hidden @ W2
    axes: [B, N, D]
    about: y + gelu(LN(y) @ W1) @ W2
    feeds: [result]
