title: Multi-head attention as a module
track: {name: pytorch, step: 10}
difficulty: hard

statement: |
  Several heads let a position attend to several things at once. The module has four parameters,
  `W_q`, `W_k`, `W_v` and `W_o`, each of shape `(d_model, d_model)`.

  1. Project the inputs: `Q @ W_q`, `K @ W_k` and `V @ W_v`.
  2. Cut each of these into `num_heads` blocks of $d$ adjacent columns, where $d$ is
     `d_model / num_heads`. Head 0 gets the first block of each, and so on.
  3. With its blocks $q$, $k$ and $v$, each head computes the following. The softmax is over the keys.

  $$\operatorname{softmax}\left(\frac{q k^T}{\sqrt{d}}\right) v$$

  Put the heads' results side by side again, in order, and return that times `W_o`.

requirements:
  - >-
    The four are bare `nn.Parameter`s, not `nn.Linear` layers. They multiply on the right, and aren't
    transposed. Their initial values are free.
  - There is no bias, mask or dropout.
  - There may be more keys than queries, or fewer.
  - No score is so large that its `exp` overflows.

hints:
  - Get one head right first. The others only add an axis, over which `@` works as it does over the batch.
  - >-
    View `(B, S, d_model)` as `(B, S, num_heads, d)`, then swap axes 1 and 2. Take `S` from the
    tensor at hand, since `K` and `V` have their own.
  - To join the heads, swap the axes back before you reshape to `(B, S, d_model)`.

defines: [MultiHeadAttention]
parameters:
  Q: tensor[float32, B, S, D, requires_grad]
  K: tensor[float32, B, T, D, requires_grad]
  V: tensor[float32, B, T, D, requires_grad]
  W: {type: "tensor[float32, 4, D, D]", about: The four matrices., draw: {normal: [0, 0.4]}}
  num_heads: {type: int, min: 1}
  dout: tensor[float32, B, S, D]
constraints: [D % num_heads == 0]
scenario: |
  from judge.pytorch import gradients, load_weights

  layer = MultiHeadAttention(Q.shape[2], num_heads)
  weights = load_weights(layer, dict(zip(["W_q", "W_k", "W_v", "W_o"], W)))
  out = layer(Q, K, V)
  dQ, dK, dV, *dW = gradients(out, dout, Q=Q, K=K, V=V, **weights)
returns:
  out: tensor[float32, B, S, D]
  dQ: tensor[float32, B, S, D]
  dK: tensor[float32, B, T, D]
  dV: tensor[float32, B, T, D]
  dW: list[tensor[float32, D, D], 4]
forbid: [nn.MultiheadAttention, F.multi_head_attention_forward]

examples:
  - input:
      Q: [[[0, 1]]]
      K: [[[1, 0], [0, 1]]]
      V: [[[2, 0], [4, 1]]]
      W: [&same [[1, 0], [0, 1]], *same, *same, *same]
      num_heads: 2
      dout: [[[1, 0]]]
    output:
      out: [[[3, 0.7311]]]
      dQ: [[[-0.5, 0]]]
      dK: [[[0, 0], [0, 0]]]
      dV: [[[0.5, 0], [0.5, 0]]]
      dW: [[[0, 0], [-0.5, 0]], [[0, 0], [0, 0]], [[3, 0], [0.5, 0]], [[3, 0], [0.7311, 0]]]
    explanation: >-
      The matrices change nothing, and each head has one column. Head 0's query is 0, so it averages
      2 and 4. Head 1's scores are 0 and 1, so it gives the second value a weight of 0.7311.
  - input:
      Q: [[[1, 1]]]
      K: [[[5, -3]]]
      V: [[[1, 2]]]
      W: [*same, *same, [[1, 1], [0, 1]], [[0, 2], [1, 0]]]
      num_heads: 1
      dout: [[[1, 1]]]
    output:
      out: [[[3, 2]]]
      dQ: [[[0, 0]]]
      dK: [[[0, 0]]]
      dV: [[[3, 1]]]
      dW: [&none [[0, 0], [0, 0]], *none, [[2, 1], [4, 2]], [[1, 1], [3, 3]]]
    explanation: A single key gets all the weight, so the output is `V @ W_v @ W_o`.

hidden:
  - group: sequences of one length
    count: 4
    weight: 6
    sizes: {B: 2, S: 5..7, T: S, num_heads: 3..4, D: 2 * num_heads..3 * num_heads}
  - group: more keys than queries
    count: 2
    weight: 2
    sizes: {B: 3, S: 4, T: S + 2..S + 3, num_heads: 2, D: 10}
  - group: fewer keys than queries
    count: 1
    sizes: {B: 1, T: 2, S: T + 3..T + 5, num_heads: 3, D: 4 * num_heads}
  - group: single head
    count: 1
    sizes: {B: 2, S: 3, T: S, num_heads: 1, D: 4..6}
  - group: one column for each head
    count: 1
    sizes: {B: 2, S: 3, T: S, num_heads: 4..6, D: num_heads}
  - group: single query
    count: 1
    sizes: {B: 3, S: 1, T: 4..5, num_heads: 2, D: 6}
  - group: wide model
    count: 1
    sizes: {B: 2, S: 10, T: 12, num_heads: 4, D: 32}
    draw:
      W: {normal: [0, 0.15]}
  - group: large scores
    count: 1
    sizes: {B: 1, S: 2, T: 3, num_heads: 2, D: num_heads}
    generator: heads_far_apart
    cases:
      - input:
          Q: [[[4, -4]]]
          K: [[[6, 3], [6.25, 3.5], [-7, 3.25]]]
          V: [[[1, 0], [-1, 2], [3, 1]]]
          W: [*same, *same, *same, *same]
          num_heads: 2
          dout: [[[0.5, -0.5]]]

also_correct:
  - also_correct/pytorch_multi_head_attention.py

mistakes:
  - name: not-scaled
    replace: [" / q.shape[-1] ** 0.5", ""]
    message: >-
      The results are those of unscaled scores. Each dot product must be divided by the square root
      of a head's width.
  - name: scaled-by-d-model
    replace: ["q.shape[-1]", "Q.shape[-1]"]
    message: >-
      The results are those of scores divided by the root of d_model. The divisor must be the root
      of a head's width, d_model / num_heads.
  - name: no-square-root
    replace: [" ** 0.5", ""]
    message: >-
      The results are those of scores divided by a head's width. The divisor must be its square
      root.
  - name: softmax-over-queries
    replace: ["dim=-1", "dim=-2"]
    message: >-
      The results are those of a softmax over the queries. Each query's weights over the keys, the
      last axis of q @ k.mT, must sum to 1.
  - name: split-without-transpose
    replace: ["x.unflatten(-1, (self.num_heads, -1)).transpose(1, 2)", "x.view(len(x), self.num_heads, x.shape[1], -1)"]
    variants:
      - edits:
          - ["x.unflatten(-1, (self.num_heads, -1)).transpose(1, 2)", "x.view(len(x), self.num_heads, x.shape[1], -1)"]
          - ["heads.transpose(1, 2)", "heads"]
    message: >-
      The heads get runs of positions in place of columns. Each projection must be split into (B, S,
      num_heads, d), and then have axes 1 and 2 swapped.
  - name: joined-without-transpose
    replace: ["heads.transpose(1, 2)", "heads"]
    message: >-
      The joined heads mix positions. They must lie side by side, in the order (B, S, num_heads, d).
  - name: one-head
    replace: ["= num_heads", "= 1"]
    message: All the columns attend together, as one head. Each block of columns needs a softmax of its own.
  - name: weights-transposed
    edits: [["@ self.W_q", "@ self.W_q.T"], ["@ self.W_k", "@ self.W_k.T"], ["@ self.W_v", "@ self.W_v.T"], ["@ self.W_o", "@ self.W_o.T"]]
    message: >-
      The results are those of transposed matrices, as in nn.Linear. The products must be Q @ W_q,
      and so on.
  - name: no-output-projection
    replace: [" @ self.W_o", ""]
    message: The result is the joined heads. Their product with W_o is due.
  - name: one-length-for-all
    replace: ["K @ self.W_k", "(K @ self.W_k).view(Q.shape)"]
    message: >-
      Keys and queries of different lengths fail. The length of K and V must be free to differ from
      that of Q.
  - name: one-shift-for-all-scores
    replace: ["scores.softmax(dim=-1)", "(e := (scores - scores.max()).exp()) / e.sum(-1, keepdim=True)"]
    message: >-
      Scores that lie far apart give no finite result. Each query's weights must sum to 1 in each
      head, whatever the scores are elsewhere.
      If your code has `.max()`: That is one maximum for the whole tensor, and in float32 exp is 0
      below about -104.

stages:
  projected queries: {value: Q @ self.W_q, axes: [B, S, D], about: Q times W_q, feeds: [scores]}
  projected keys: {value: K @ self.W_k, axes: [B, T, D], about: K times W_k, feeds: [scores]}
  projected values: {value: V @ self.W_v, axes: [B, T, D], about: V times W_v, feeds: [heads]}
  scores: {axes: [B, head, S, T], about: "Each head's queries times its keys, over the root of its width"}
  weights: {axes: [B, head, S, T], about: "The softmax of each head's scaled scores, over the keys"}
  heads: {axes: [B, head, S, column], about: Each head's attention weights times its values}
  joined:
    axes: [B, S, D]
    about: The heads side by side
    feeds: [output]
  output:
    value: joined @ self.W_o
    axes: [B, S, D]
    about: The joined heads times W_o
    feeds: [out]
