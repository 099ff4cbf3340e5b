title: Scaled dot-product attention
track: {name: transformer, step: 4}
difficulty: medium

statement: |
  Attention lets each query take a weighted average of the values. A value weighs more, the better
  its key matches the query. For each sequence of the batch, return

  $$\operatorname{softmax}\left(\frac{Q K^T}{\sqrt{d_k}}\right) V$$

  The softmax is over the keys, so each query's weights sum to 1. $d_k$ is the width of a query
  and of a key. Without its root, the scores would grow with that width.

requirements:
  - There may be more keys than queries, or fewer, and the values have a width of their own.
  - There is no mask. Return only the output, without the weights.
  - Scores may be in the hundreds.
  - Use PyTorch throughout, so that the gradient reaches all three inputs.

hints:
  - "`K.transpose(-2, -1)` swaps the last two axes and leaves the batch alone. The scores are `(B, Sq, Sk)`."
  - Divide the scores by `math.sqrt(Q.shape[-1])` before the softmax.
  - "`torch.softmax(scores, dim=-1)` is safe for large scores, which `torch.exp` alone isn't."

defines: [scaled_dot_product_attention]
parameters:
  Q: tensor[float32, B, Sq, dk, requires_grad]
  K: tensor[float32, B, Sk, dk, requires_grad]
  V: tensor[float32, B, Sk, dv, requires_grad]
  dout: tensor[float32, B, Sq, dv]
scenario: |
  from judge.pytorch import gradients

  out = scaled_dot_product_attention(Q, K, V)
  dQ, dK, dV = gradients(out, dout, Q=Q, K=K, V=V)
returns:
  out: {type: "tensor[float32, B, Sq, dv]", weight: 7}
  dQ: tensor[float32, B, Sq, dk]
  dK: tensor[float32, B, Sk, dk]
  dV: tensor[float32, B, Sk, dv]
forbid: [F.scaled_dot_product_attention]

examples:
  - input: {Q: [[[1, 1, 1, 1]]], K: [[[1, 1, 0, 0], [0, 0, 0, 0]]], V: [[[10], [0]]], dout: [[[1]]]}
    output:
      out: [[[7.3106]]]
      dQ: [[[0.9831, 0.9831, 0, 0]]]
      dK: [[[0.9831, 0.9831, 0.9831, 0.9831], [-0.9831, -0.9831, -0.9831, -0.9831]]]
      dV: [[[0.7311], [0.2689]]]
    explanation: >-
      The dot products are 2 and 0. Divided by the root of 4 they are 1 and 0, whose softmax is
      0.7311 and 0.2689.
  - input: {Q: [[[0], [50]]], K: [[[1], [3]]], V: [[[2, 0], [4, 8]]], dout: [[[1, 0], [0, 0]]]}
    output: {out: [[[3, 4], [4, 8]]], dQ: [[[1], [0]]], dK: [[[0], [0]]], dV: [[[0.5, 0], [0.5, 0]]]}
    explanation: The first query matches both keys alike and averages the values. The second all but picks one.

hidden:
  - group: all sizes different
    count: 5
    weight: 6
    sizes: {B: 2, Sq: 3..4, Sk: 5..6, dk: 7..8, dv: 9..10}
  - group: self-attention
    count: 2
    weight: 2
    sizes: {B: 3, Sq: 4..5, Sk: Sq, dk: 6..8, dv: dk}
  - group: single query
    count: 1
    sizes: {B: 1, Sq: 1, Sk: 5..7, dk: 3..4, dv: 2}
  - group: single key
    count: 1
    sizes: {B: 2, Sq: 5..7, Sk: 1, dk: 3, dv: 4}
  - group: large scores
    count: 2
    sizes: {B: 2, Sq: 5..6, Sk: 3, dk: 4, dv: 7}
    generator: large_scores
  - group: all sizes equal
    count: 1
    weight: 0.5
    sizes: {dk: 3..5, B: dk, Sq: dk, Sk: dk, dv: dk}

also_correct:
  - also_correct/transformers_attention.py

mistakes:
  - name: not-scaled
    replace: [" / Q.shape[-1] ** 0.5", ""]
    message: >-
      The results are those of unscaled scores. Each dot product must be divided by the square root
      of the keys' width.
  - name: no-square-root
    replace: [" ** 0.5", ""]
    message: >-
      The results are those of scores divided by the keys' width. The divisor must be its square
      root.
  - name: scaled-by-another-size
    replace: ["Q.shape[-1]", "{value}"]
    values: ["V.shape[-1]", "K.shape[1]", "Q.shape[1]"]
    message: >-
      The results are those of scores divided by the root of another size. The divisor must be the
      root of a query's width, Q.shape[-1].
  - name: scaled-after-softmax
    edits: [[" / Q.shape[-1] ** 0.5", ""], ["weights @ V", "weights @ V / Q.shape[-1] ** 0.5"]]
    message: >-
      The results are those of a division by the root of the keys' width after the softmax. It
      belongs before, on the scores.
  - name: softmax-over-queries
    replace: ["dim=-1", "dim=1"]
    message: >-
      The results are those of a softmax over the queries. Each query's weights over the keys, the
      last axis of Q @ K.mT, must sum to 1.
  - name: no-softmax
    replace: ["torch.softmax(scores, dim=-1)", "scores"]
    message: >-
      The results are those of the scores as weights. The weights must be the scores' softmax.
  - name: reshaped-for-transposed
    replace: ["K.mT", "K.reshape(len(K), K.shape[2], -1)"]
    message: >-
      The results are those of K reshaped, not transposed. Its last two axes must be swapped. If
      your code has `view` or `reshape`: It never changes the order of the numbers.
  - name: softmax-overflows
    replace: ["torch.softmax(scores, dim=-1)", "scores.exp() / scores.exp().sum(dim=-1, keepdim=True)"]
    message: >-
      Large scores give no finite result. The softmax must stay finite, and subtracting each row's
      own maximum doesn't change it. If your code has `exp`: In float32 that is infinite above about
      88, and 0 below about -104. torch.softmax is safe for any scores.

stages:
  dot products:
    value: Q @ K.mT
    axes: [B, Sq, Sk]
    about: Each query times each key
    optional: true  # the queries may be scaled first
  scores:
    axes: [B, Sq, Sk]
    about: Each query times each key, over the root of dk
  weights:
    axes: [B, Sq, Sk]
    about: The softmax of the scaled scores, over the keys
    feeds: [weighted values]
  weighted values:
    value: weights @ V
    axes: [B, Sq, dv]
    about: The softmax of the scaled scores, times V
    feeds: [out]
