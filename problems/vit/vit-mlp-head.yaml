title: The classification head
track: {name: vit, step: 5}
difficulty: easy

statement: |
  After the last encoder block, the class token at **position 0** has gathered what it needs from
  the patches. The head turns that one vector into a score for each class, its *logit*. The blocks
  never normalise their own output, so the head does that first.

  For each image, let $t$ be its vector at position 0. With the mean $\mu$ and the variance
  $\sigma^2$ of its $D$ features, return

  $$\frac{t - \mu}{\sqrt{\sigma^2 + 10^{-6}}} \cdot \text{W\_head}$$

  The dot is a matrix product, with `W_head` on the right and not transposed.

requirements:
  - The variance divides by `D`, not by `D - 1`.
  - There is no learned scale or shift, no bias and no softmax.

hints:
  - Only one position of each sequence matters. What shape is left once you have picked it?
  - "`encoder_output[:, 0]` is `(B, D)`. Each of its rows needs a mean and a variance of its own."
  - >-
    Take `mean` and `var` with `axis=-1, keepdims=True`, and divide `t - mean` by
    `np.sqrt(var + 1e-6)`. Then apply `@ W_head`.

function: classification_head
parameters:
  encoder_output: {type: "float64[B, N, D]", draw: {normal: [1, 2]}}
  W_head: {type: "float64[D, classes]", draw: {normal: [0, 0.5]}}
dimensions: {D: 2..}
returns: float64[B, classes]
tolerance: {rtol: 1e-5, atol: 1e-5}  # so another epsilon loses only the cases where it matters

examples:
  - input: {encoder_output: [[[1, 5], [9, 0]]], W_head: [[1, 0, 2], [0, 1, 5]]}
    output: [[-1, 1, 3]]
    explanation: >-
      Only `[1, 5]` is read. Its mean is 3 and its variance 4, so it becomes `[-1, 1]`, which is
      multiplied by `W_head`.
  - input: {encoder_output: [[[30, 10]], [[7, 7]]], W_head: [[3], [1]]}
    output: [[2], [0]]
    explanation: >-
      Each image is normalised alone. The first becomes `[1, -1]`. The second has no variance, and
      the small constant under the root makes it `[0, 0]` and not NaN.

hidden:
  - {group: ordinary batches, count: 6, weight: 10, sizes: {B: 2..3, N: 4..5, D: 9..14, classes: 6..8}}
  - {group: equal sizes, count: 1, weight: 2, sizes: {D: 4..6, B: D, N: D, classes: D}}
  - {group: single image, count: 1, sizes: {B: 1, N: 2..4, D: 8..10, classes: 5..7}}
  - {group: one token and one class, count: 1, sizes: {B: 3..5, N: 1, D: 6..9, classes: 1}}
  - group: nearly constant tokens
    count: 2
    weight: 3
    sizes: {B: 3, N: 2, D: 6..9, classes: 4..5}
    draw: {encoder_output: {normal: [1, 0.002]}}
  - {group: a hundred classes, count: 1, weight: 3, sizes: {B: 4, N: 17, D: 64, classes: 100}}

also_correct:
  - also_correct/vit_mlp_head.py

mistakes:
  - name: mean-pooling
    replace: ["encoder_output[:, 0]", "encoder_output.mean(axis=1)"]
    message: The results are those of the tokens' average. The head must read position 0 alone.
  - name: last-position
    replace: ["[:, 0]", "[:, -1]"]
    message: >-
      The results are those of the last position. The head must read the class token, at position 0.
  - name: not-normalised
    replace: ["normalised @", "token @"]
    message: >-
      The results are those of the class token times W_head. The token must be normalised before
      that product.
  - name: normalised-over-the-batch
    edits: [["mean(axis=1", "mean(axis={value}"], ["var(axis=1", "var(axis={value}"]]
    values: [0, None]
    message: >-
      The results are those of a mean and a variance that mix the images of the batch. They are due
      over each token's own features.
  - name: sample-variance
    replace: ["token.var(", "token.var(ddof=1, "]
    message: >-
      The results are those of a variance that divides by D - 1. It must divide by D, as np.var does
      by default.
  - name: another-epsilon
    replace: ["np.sqrt(variance + 1e-6)", "{value}"]
    values: ["np.sqrt(variance + 1e-5)", "(np.sqrt(variance) + 1e-6)", "np.sqrt(variance)"]
    message: >-
      The results are those of no epsilon, or one of another size or in another place. The divisor
      must be sqrt(variance + 1e-6). If your code has `10e-6`: That is 10 times 1e-6.
  - name: probabilities-returned
    replace: ["return normalised @ W_head", "e = np.exp(normalised @ W_head); return e / e.sum(axis=1, keepdims=True)"]
    message: These are probabilities, the softmax of the logits. The logits themselves are due.

stages:
  class tokens:
    value: token
    axes: [B, D]
    about: Each image's vector at position 0
    feeds: [means, variances, normalised]
  means:
    value: mean
    axes: [B, 1]
    about: The mean of each class token's features
    feeds: [normalised]
  variances:
    value: variance
    axes: [B, 1]
    about: The variance of each class token's features
  normalised:
    axes: [B, D]
    about: (token - mean) / sqrt(variance + 1e-6)
  logits:
    value: normalised @ W_head
    axes: [B, classes]
    about: The normalised class tokens times W_head
    feeds: [result]
