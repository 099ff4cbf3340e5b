title: A whole Vision Transformer
track: {name: vit, step: 6}
difficulty: hard

statement: |
  Put the five steps together, from pixels to a logit for each class. The class token joins the
  sequence **before** the positions are added, so it has a position vector too.

  1. Cut each image into square patches of side `patch_size`, in reading order. Drop leftover pixels
     at the bottom and the right. Flatten each patch by row, then column, then channel, and embed it
     as `patch @ W_patch + patch_bias`.
  2. Put `cls_token` in front of each image's patches.
  3. Add `pos_embed`.
  4. For each dict of `encoder_weights` in turn, apply the block below with that dict's matrices.
  5. Return LN of each image's vector at position 0, times `W_head`.

  A block takes $x$ to $z$:

  $$y = x + \operatorname{attention}(\operatorname{LN}(x))$$

  $$z = y + \operatorname{gelu}(\operatorname{LN}(y) W_1) W_2$$

  $$\operatorname{gelu}(u) = 0.5 u (1 + \tanh(\sqrt{2 / \pi} \cdot (u + 0.044715 u^3)))$$

  **LN** subtracts the mean of each token's $D$ features, and divides by `sqrt(variance + 1e-6)`.
  The variance divides by $D$. There is no learned scale or shift.

  **attention** multiplies its input by each of `Wq`, `Wk` and `Wv`, and cuts the three results into
  `num_heads` blocks of $d$ adjacent columns. With its blocks $q$, $k$ and $v$, a head computes
  $\operatorname{softmax}(q k^T / \sqrt{d}) v$, with the softmax over the keys. The heads' results
  are put side by side, in order, and multiplied by `Wo`.

requirements:
  - Only `vit_forward` is called. Copy your functions from the earlier steps into the file as helpers.
  - The weights multiply on the right, and aren't transposed. `patch_bias` is the only bias.
  - The scores that go into a softmax stay between -100 and 100. No softmax is applied to the logits.

hints:
  - >-
    Follow the shapes. With `N` patches they are `(B, N, D)`, then `(B, N + 1, D)` through all the
    blocks, then `(B, D)` and `(B, classes)`.
  - Call your functions of steps 1, 3 and 2, in that order. Each block then reads the output of the one before.
  - >-
    The dicts' keys are the parameter names of step 4, so the loop can pass `x`, `num_heads` and
    `**weights` to `vit_encoder_block`. End with `classification_head(x, W_head)`.

function: vit_forward
parameters:
  image: float64[B, H, W, C]
  patch_size: {type: int, min: 1}
  num_heads: {type: int, min: 1}
  W_patch: {type: "float64[patch_size * patch_size * C, D]", draw: &weights {normal: [0, 0.4]}}
  patch_bias: float64[D]
  cls_token: float64[1, 1, D]
  pos_embed: float64[1, (H // patch_size) * (W // patch_size) + 1, D]
  encoder_weights:
    type: >-
      list[{Wq: float64[D, D], Wk: float64[D, D], Wv: float64[D, D], Wo: float64[D, D],
      W1: float64[D, F], W2: float64[F, D]}, L]
    draw: *weights
  W_head: float64[D, classes]
dimensions: {D: 2..}
constraints: [patch_size <= H, patch_size <= W, D % num_heads == 0]
returns: float64[B, classes]
tolerance: {rtol: 1e-5, atol: 1e-5}  # room for sqrt(2 / pi) to six places

examples:
  - input:
      image: [[[[2], [4]]]]
      patch_size: 1
      num_heads: 1
      W_patch: [[1, 0]]
      patch_bias: [0, 0]
      cls_token: [[[0, 1]]]
      pos_embed: [[[0, 3], [2, 0], [2, 0]]]
      encoder_weights:
        - {Wq: &zero [[0, 0], [0, 0]], Wk: *zero, Wv: &same [[1, 0], [0, 1]], Wo: [[12, 0], [0, 12]], W1: [[0], [0]], W2: [[0, 0]]}
      W_head: &head [[2, 0, 1], [0, 1, 1]]
    output: [[2, -1, 0]]
    explanation: >-
      With their positions, the class token is `[0, 4]` and the patches `[4, 0]` and `[6, 0]`. LN makes
      them `[-1, 1]`, `[1, -1]` and `[1, -1]`. All scores are 0, so attention averages these, and `Wo`
      makes that `[4, -4]`. The MLP adds nothing. So the class token ends as `[4, 0]`, and the head
      multiplies its LN, `[1, -1]`, by `W_head`.
  - input:
      image: [[[[1], [2], [9]], [[3], [4], [9]]]]
      patch_size: 2
      num_heads: 2
      W_patch: [[1, 0], [0, 0], [0, 0], [0, 1]]
      patch_bias: [0, 1]
      cls_token: [[[3, 1]]]
      pos_embed: [[[1, 0], [0, 0]]]
      encoder_weights:
        - {Wq: *zero, Wk: *zero, Wv: *zero, Wo: *zero, W1: [[1], [0]], W2: [[0, 2]]}
        - {Wq: *zero, Wk: *zero, Wv: *zero, Wo: *zero, W1: [[1], [0]], W2: [[0, 5]]}
      W_head: *head
    output: [[-2, 1, 0]]
    explanation: >-
      The 9s are dropped, which leaves one patch and two positions. Attention adds nothing here. The
      class token starts as `[4, 1]`, and each block adds a multiple of `gelu(1)` = 0.841 to its second
      feature: `[4, 2.68]`, then `[4, 6.89]`. The LN of that is `[-1, 1]`.

hidden:
  - group: several blocks
    count: 5
    weight: 9
    sizes:
      {B: 5, patch_size: 2, H: 2 * patch_size, W: 3 * patch_size, C: 3, num_heads: 3, D: 3 * num_heads,
       F: 10..12, L: 2..3, classes: 13..15}
  - group: leftover pixels
    count: 2
    weight: 4
    sizes:
      {B: 5, patch_size: 3, H: 2 * patch_size + 1, W: 3 * patch_size - 1, C: 2, num_heads: 2,
       D: 2 * num_heads, F: 9..10, L: 2, classes: 11..12}
  - group: one row left over
    count: 1
    weight: 0.5
    sizes:
      {B: 2, H: patch_size + 1, W: 2 * patch_size, C: 1, num_heads: 1, D: 5..6, F: 7, L: 1, classes: 8}
    draw: {patch_size: {constant: 2}}
  - group: one column left over
    count: 1
    weight: 0.5
    sizes:
      {B: 2, H: 2 * patch_size, W: patch_size + 1, C: 1, num_heads: 1, D: 5..6, F: 7, L: 1, classes: 8}
    draw: {patch_size: {constant: 2}}
  - group: single block
    count: 1
    weight: 2
    sizes:
      {B: 2, patch_size: 3, H: 3 * patch_size, W: 2 * patch_size, C: 1, num_heads: 1, D: 4..5, F: D,
       L: 1, classes: 7..8}
  - group: one image of one patch
    count: 1
    sizes:
      {B: 1, patch_size: 2, H: patch_size, W: H, C: 3, D: 5..6, num_heads: D, F: 7..9, L: 4,
       classes: 10}
  - group: small values
    count: 1
    sizes:
      {B: 3, patch_size: 1, H: 2, W: 5, C: 1, num_heads: 2, D: 2 * num_heads, F: 6, L: 1, classes: 7}
    draw:
      {image: &tiny {normal: [0, 0.002]}, patch_bias: *tiny, cls_token: *tiny, pos_embed: *tiny,
       encoder_weights: {normal: [0, 0.03]}}
  - group: a hundred classes
    count: 1
    weight: 3
    sizes:
      {B: 3, patch_size: 4, H: 16, W: 16, C: 3, num_heads: 4, D: 24, F: 48, L: 4, classes: 100}
    draw: {encoder_weights: {normal: [0, 0.3]}}
  - group: sharp attention  # scores reach about 35, well within the promised 100
    count: 2
    weight: 2
    sizes:
      {B: 7, patch_size: 1, H: 4, W: 5, C: 3, num_heads: 2, D: 8 * num_heads, F: 6, L: 1, classes: 9}
    draw: {encoder_weights: {normal: [0, 0.7]}}
  - group: scores near the limits  # one head's lie between 70 and 98, and the other's as far below 0
    count: 1
    weight: 0.5
    sizes:
      {B: 1, patch_size: 1, H: 1, W: num_heads, C: 1, D: 2 * num_heads, F: 1, L: 1, classes: 5}
    draw:
      num_heads: {constant: 2}
      W_patch: &zeros {constant: 0}
      patch_bias: *zeros
      cls_token: *zeros
      pos_embed: {constant: [[[3, 2, -1, -4], [4, 2, -3, -3], [3, 3, -2, -4]]]}
      encoder_weights:
        constant:
          - Wq: [[60, 0, 0, 0], [0, 60, 0, 0], [0, 0, -60, 0], [0, 0, 0, -60]]
            Wk: &identity [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]]
            Wv: *identity
            Wo: *identity
            W1: [[1], [0], [-1], [0]]
            W2: [[0.5, -1, 0, 1]]
  - group: huge scores
    count: 1
    weight: 0
    sizes:
      {B: 2, patch_size: 1, H: 2, W: 3, C: 1, num_heads: 2, D: 8, F: 5, L: 1, classes: 3}
    draw: {encoder_weights: {normal: [0, 30]}}
    note: >-
      Not scored: np.exp overflows on scores above 709. Subtract each row's maximum first, which
      leaves its softmax as it is.

also_correct:
  - also_correct/vit_full_network.py
  - replace: ["scores - scores.max(axis=-1, keepdims=True)", "scores.clip(-100, 100)"]

mistakes:
  - name: no-positions
    replace: ["tokens + pos_embed", "tokens"]
    message: >-
      pos_embed has no effect on the results. It must be added to the whole sequence, once the class
      token is in front.
  - name: class-token-without-a-position
    replace: ["tokens + pos_embed", "tokens; encoded[:, 1:] += pos_embed[:, {value}]"]
    values: ["1:", ":-1"]
    message: >-
      The results are those of position vectors for the patches only. The class token must get one
      too, the first of pos_embed.
  - name: strips-for-patches
    replace: ["grid.swapaxes(2, 3)", "grid"]
    message: >-
      The results are those of strips of the image's rows. A patch must be a square, with P pixels
      from each of P rows. If your code lacks `transpose` or `swapaxes` or `moveaxis` or `einsum` or
      `for`: A reshape alone keeps the pixels in their order, row after row.
  - name: no-patch-bias
    replace: [" + patch_bias", ""]
    message: >-
      patch_bias has no effect on the results. Each patch must be embedded as patch @ W_patch +
      patch_bias.
  - name: one-block-only
    replace: ["in encoder_weights:", "in encoder_weights[{value}]:"]
    values: [":1", "-1:"]
    message: >-
      Only one block has an effect. All of them are due, each on the output of the one before.
  - name: head-not-normalised
    replace: ["layer_norm(encoded[:, 0])", "encoded[:, 0]"]
    message: >-
      The results are those of the class token times W_head. The token must go through LN before
      that product.
  - name: mean-pooling
    replace: ["encoded[:, 0]", "encoded.mean(axis=1)"]
    message: The results are those of the tokens' average. The head must read position 0 alone.
  - name: scores-wrongly-scaled
    replace: ["np.sqrt(d)", "{value}"]
    values: ["1", "np.sqrt(D)"]
    message: >-
      The results are those of attention scores on another scale. The dot products must be divided
      by the square root of a head's width, D / num_heads.
  - name: another-activation
    replace: ["0.5 * z * (1 + np.tanh(np.sqrt(2 / np.pi) * (z + 0.044715 * z**3)))", "{value}"]
    values: ["np.maximum(z, 0)", "z / 2 * (1 + np.vectorize(__import__('math').erf)(z / np.sqrt(2)))"]
    message: >-
      The results are those of a ReLU or another form of gelu in the MLP. The statement's form is
      due, with the tanh.
  - name: another-epsilon
    replace: ["np.sqrt(x.var(axis=-1, keepdims=True) + 1e-6)", "{value}"]
    values: ["np.sqrt(x.var(axis=-1, keepdims=True) + 1e-5)", "(x.std(axis=-1, keepdims=True) + 1e-6)"]
    message: >-
      The results are those of an epsilon of another size, or in another place. LN's divisor must be
      sqrt(variance + 1e-6).

stages:
  flat patches:
    value: flat_patches(image, patch_size)
    axes: [B, patch, number]
    about: The square patches in reading order, each flattened by row, column and channel
  embedded patches: {value: patches, axes: [B, patch, D], about: "The flat patches times W_patch, plus patch_bias"}
  tokens with positions:
    value: tokens + pos_embed
    axes: [B, token, D]
    about: The class token and the patches, plus pos_embed
  first attention weights:
    value: softmax(q @ k.swapaxes(2, 3) / np.sqrt(d))
    axes: [B, head, query, key]
    about: In the first block, the softmax of each head's scaled scores
  first attention sum:
    value: y
    axes: [B, token, D]
    about: The tokens with positions plus the first block's attention
  first block:
    value: y + gelu(layer_norm(y) @ W1) @ W2
    axes: [B, token, D]
    about: y + gelu(LN(y) @ W1) @ W2, where y is the first block's attention sum
    feeds: [last block, logits]
  last block:
    value: encoded if len(encoder_weights) > 1 else None
    axes: [B, token, D]
    about: The tokens after all the blocks
  logits:
    value: layer_norm(encoded[:, 0]) @ W_head
    axes: [B, classes]
    about: LN(t) @ W_head, where t is each image's vector at position 0 after the last block
    feeds: [result]
