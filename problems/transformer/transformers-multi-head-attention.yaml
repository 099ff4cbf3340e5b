title: Multi-head attention
track: {name: transformer, step: 5}
difficulty: hard

statement: |
  One softmax gives a position one way to weigh the others. With several *heads* it has several:
  one may follow the previous word, and another the subject of the sentence. The heads share out
  the $D$ features, so that each has $d$ = `D / num_heads` of them.

  1. Project the inputs: `Q @ W_q`, `K @ W_k` and `V @ W_v`.
  2. Cut each of the three into blocks of $d$ **adjacent** columns. Head 0 gets the first block of
     each, head 1 the second, and so on.
  3. In each sequence, a head with the blocks $q$, $k$ and $v$ computes

  $$\operatorname{softmax}\left(\frac{q k^T}{\sqrt{d}}\right) v$$

  The softmax is over the keys, so each query's weights sum to 1. Put the heads' results side by
  side again, in order, and return that times `W_o`.

requirements:
  - The weights multiply on the right, and aren't transposed. There is no bias, mask or dropout.
  - "`Q`, `K` and `V` have one shape, but hold different values."
  - Return only the output, without the attention weights.
  - The scores that go into the softmax stay between -100 and 100.

hints:
  - >-
    Get one head right first. The others only add an axis, over which `@` works as it does over
    the batch.
  - >-
    Reshape each projection to `(B, S, num_heads, d)`, then swap axes 1 and 2. Reshaping straight
    to `(B, num_heads, S, d)` gives the right shape with the wrong numbers in it.
  - >-
    The scores are `q @ k.swapaxes(2, 3) / np.sqrt(d)`, and their softmax runs along the last axis.
    Multiply by `v`, swap axes 1 and 2 back, reshape to `(B, S, D)` and apply `W_o`.

function: multi_head_attention
parameters:
  Q: float64[B, S, D]
  K: float64[B, S, D]
  V: float64[B, S, D]
  W_q: &matrix {type: "float64[D, D]", draw: {normal: [0, 0.4]}}
  W_k: *matrix
  W_v: *matrix
  W_o: *matrix
  num_heads: {type: int, min: 1}
constraints: [D % num_heads == 0]
returns: float64[B, S, D]

examples:
  - input:
      Q: [[[0, 1], [1, 0]]]
      K: [[[1, 0], [0, 1]]]
      V: [[[2, 0], [4, 1]]]
      W_q: &same [[1, 0], [0, 1]]
      W_k: *same
      W_v: *same
      W_o: *same
      num_heads: 2
    output: [[[3, 0.731059], [2.537883, 0.5]]]
    explanation: >-
      The matrices change nothing, and each head has one column. At position 0, head 0's query is
      0, so it averages the values 2 and 4. Head 1's scores are 0 and 1, so it gives the values 0
      and 1 the weights 0.269 and 0.731.
  - input:
      Q: [[[1, 1], [0, 0]]]
      K: [[[1, 1], [0, 0]]]
      V: [[[1, 0], [0, 0]]]
      W_q: *same
      W_k: *same
      W_v: [[1, 1], [0, 1]]
      W_o: [[0, 2], [1, 0]]
      num_heads: 1
    output: [[[0.80443, 1.608859], [0.5, 1]]]
    explanation: >-
      The one head has `d` = 2, and its values are `[1, 1]` and `[0, 0]`. Position 0's dot products
      are 2 and 0. Divided by the root of 2, they give the first value a weight of 0.804. `W_o`
      then turns `[0.804, 0.804]` into `[0.804, 1.609]`.

hidden:
  - group: narrow heads
    count: 4
    weight: 7
    sizes: {B: 4..5, S: 7..9, num_heads: 3, D: 2 * num_heads}
  - group: wide heads
    count: 4
    weight: 7
    sizes: {B: 3, S: 6..7, num_heads: 2, D: 4 * num_heads..5 * num_heads}
  - group: single head
    count: 1
    sizes: {B: 2, S: 3..4, num_heads: 1, D: 5..7}
  - group: one column for each head
    count: 1
    weight: 2
    sizes: {B: 1, S: 3..4, num_heads: 5..7, D: num_heads}
  - group: single position
    count: 1
    sizes: {B: 3, S: 1, num_heads: 2, D: 4 * num_heads}
  - group: eight heads
    count: 1
    weight: 4
    sizes: {B: 2, S: 20, num_heads: 8, D: 48}
    draw: {W_q: &small {normal: [0, 0.15]}, W_k: *small, W_v: *small, W_o: *small}
  - group: sharp attention  # scores reach about 35, well within the promised 100
    count: 2
    weight: 2
    sizes: {B: 3, S: 12, num_heads: 2, D: 8 * num_heads}
    draw: {W_q: &large {normal: [0, 0.7]}, W_k: *large}
  - group: scores near the limits  # a row's lie between 81 and 99, or between -99 and -81
    count: 1
    weight: 0.5
    sizes: {B: 4, S: 6..8, num_heads: 1, D: 1}
    draw: {Q: {choice: [-9, 9]}, K: {choice: [9, 10, 11]}, W_q: {constant: 1}, W_k: {constant: 1}}
  - group: huge scores
    count: 1
    weight: 0
    sizes: {B: 2, S: 5, num_heads: 3, D: 12}
    draw: {Q: {normal: [0, 2000]}}
    note: >-
      Not scored: np.exp overflows on scores above 709. Subtract each row's maximum first, which
      leaves its softmax as it is.

also_correct:
  - also_correct/transformers_multi_head_attention.py
  - replace: ["scores - scores.max(axis=-1, keepdims=True)", "scores.clip(-100, 100)"]

mistakes:
  - name: not-scaled
    replace: [" / np.sqrt(q.shape[-1])", ""]
    message: >-
      The results are those of unscaled scores. Each dot product must be divided by the square root
      of a head's width.
  - name: scaled-by-whole-width
    replace: ["q.shape[-1]", "Q.shape[-1]"]
    message: >-
      The results are those of scores divided by the root of D. The divisor must be the root of a
      head's width, D / num_heads.
  - name: no-square-root
    replace: ["np.sqrt(q.shape[-1])", "q.shape[-1]"]
    message: >-
      The results are those of scores divided by a head's width. The divisor must be its square
      root.
  - name: softmax-over-queries
    edits: [["max(axis=-1", "max(axis=-2"], ["sum(axis=-1", "sum(axis=-2"]]
    message: >-
      The results are those of a softmax over the queries. Each query's weights over the keys must
      sum to 1.
  - name: split-without-swap
    replace: &unswapped ["(B, S, num_heads, D // num_heads).swapaxes(1, 2)", "(B, num_heads, S, D // num_heads)"]
    variants:
      - edits: [*unswapped, ["heads.swapaxes(1, 2)", "heads"]]
    message: >-
      The heads get runs of positions in place of columns. Each projection must be split into (B, S,
      num_heads, d), and then have axes 1 and 2 swapped.
  - name: heads-attend-to-heads
    edits: [["num_heads).swapaxes(1, 2)", "num_heads)"], ["heads.swapaxes(1, 2)", "heads"]]
    message: >-
      The results are those of each position's heads attending to one another. Each head's positions
      must attend to one another, with the axes in the order (B, num_heads, S, d).
  - name: joined-without-swap
    replace: ["heads.swapaxes(1, 2)", "heads"]
    message: >-
      The joined heads mix positions. They must lie side by side, in the order (B, S, num_heads, d).
  - name: one-head
    replace: ["    B, S, D = x.shape", "    B, S, D = x.shape; num_heads = 1"]
    message: >-
      The results are those of one head with all the columns. Each block of columns needs a softmax
      of its own.
  - name: weights-transposed
    edits: [["@ W_q", "@ W_q.T"], ["@ W_k", "@ W_k.T"], ["@ W_v", "@ W_v.T"], ["@ W_o", "@ W_o.T"]]
    message: >-
      The results are those of transposed weights, as a PyTorch layer stores them. Here the products
      must be Q @ W_q, and so on.
  - name: no-output-projection
    replace: [" @ W_o", ""]
    message: These are the joined heads. Their product with W_o is due.
  - name: values-not-mixed
    replace: ["weights @ v", "v"]
    message: >-
      The result is V @ W_v @ W_o, so each position keeps its own value. A query's result must be
      the weighted sum of all the keys' values. If your code has `einsum`: If it applies the weights
      to the values, the values' position must have the letter of the weights' key axis.
  - name: heads-overlap
    replace:
      - "x.reshape(B, S, num_heads, D // num_heads).swapaxes(1, 2)"
      - "np.stack([x[..., h : h + D // num_heads] for h in range(num_heads)], axis=1)"
    message: >-
      The results are those of heads that start one column apart. With d columns each, head h must
      start at column h * d.

stages:
  projected queries: {value: Q @ W_q, axes: [B, S, D], about: Q times W_q, feeds: [scores]}
  projected keys: {value: K @ W_k, axes: [B, S, D], about: K times W_k, feeds: [scores]}
  projected values: {value: V @ W_v, axes: [B, S, D], about: V times W_v, feeds: [heads]}
  scores:
    function: multi_head_attention
    axes: [B, head, query, key]
    about: Each head's queries times its keys, over the root of its width
  weights: {axes: [B, head, query, key], about: The softmax of the scores over the keys}
  heads: {axes: [B, head, S, column], about: Each head's attention weights times its values}
  joined heads: {value: joined, axes: [B, S, D], about: The heads' results side by side}
  output:
    value: joined @ W_o
    axes: [B, S, D]
    about: The joined heads times W_o
    feeds: [result]
