title: Position embedding
track: {name: vit, step: 2}
difficulty: easy

statement: |
  Attention takes no notice of order: shuffle the patches, and its outputs are only shuffled too.
  To tell the sky from the ground, a Vision Transformer learns one vector for each of the $N$
  positions, and **adds** it to the patch that stands there.

  `pos_embed` holds those vectors. Its first axis has length 1, because every image of the batch
  uses the same ones. For image $b$ and position $n$, return

  $$\text{out}[b, n] = \text{patches}[b, n] + \text{pos\_embed}[0, n]$$

requirements:
  - The vectors are given, so there are no sines to compute. Neither term is scaled.

hints:
  - The result has the shape of `patches`. Nothing is appended to it.
  - NumPy *broadcasts* an axis of length 1. It acts as if it were repeated to match the other array.
  - Shapes `(B, N, D)` and `(1, N, D)` broadcast as they are, so one `+` does it, with no loop or `np.tile`.

function: add_position_embedding
parameters:
  patches: float64[B, N, D]
  pos_embed: float64[1, N, D]
returns: float64[B, N, D]

examples:
  - input: {patches: [[[1, 2], [1, 2]]], pos_embed: [[[0, 10], [20, 30]]]}
    output: [[[1, 12], [21, 32]]]
    explanation: The two patches look alike, but can now be told apart by where they stand.
  - input: {patches: [[[1], [2], [3]], [[4], [5], [6]]], pos_embed: [[[10], [20], [30]]]}
    output: [[[11], [22], [33]], [[14], [25], [36]]]
    explanation: Both images get the same three vectors.

hidden:
  - {group: ordinary batches, count: 5, weight: 10, sizes: {B: 2..3, N: 4..6, D: 7..10}}
  - {group: equal sizes, count: 1, weight: 2, sizes: {B: 3..5, N: B, D: B}}
  - {group: single image, count: 1, sizes: {B: 1, N: 4..6, D: 7..10}}
  - {group: single patch, count: 1, sizes: {B: 2..4, N: 1, D: 5..8}}
  - {group: single feature, count: 1, sizes: {B: 2..4, N: 5..8, D: 1}}
  - {group: 196 patches, count: 1, weight: 3, sizes: {B: 2, N: 196, D: 16}}

also_correct:
  - also_correct/vit_position_embedding.py

mistakes:
  - name: concatenated
    replace:
      - "return patches + pos_embed"
      - "import numpy as np; return np.concatenate([patches, pos_embed.repeat(len(patches), 0)], {value})"
    values: [1, 2]
    message: >-
      The position vectors come appended to the patches. Their sum is due, which has the shape of
      the patches.
  - name: multiplied
    replace: ["patches + pos_embed", "patches * pos_embed"]
    message: These are the patches times the position vectors. Their sum is due.
  - name: one-vector-for-all
    replace: ["+ pos_embed", "+ pos_embed[:, 0]"]
    message: Every patch gets the vector of position 0. Position n needs pos_embed[0, n].
  - name: indexed-by-image
    replace: ["+ pos_embed", "+ pos_embed[list(range(len(patches)))]"]
    message: >-
      A batch of several images fails. They must all share pos_embed, whose first axis has length 1.
  - name: patches-scaled
    replace: ["patches + pos_embed", "patches * patches.shape[2] ** 0.5 + pos_embed"]
    message: >-
      The results are those of patches times the root of D, as a text Transformer's embeddings are.
      Here the patches must stay unscaled.
