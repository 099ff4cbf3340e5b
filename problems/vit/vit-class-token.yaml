title: The class token
track: {name: vit, step: 3}
difficulty: easy

statement: |
  A classifier wants one vector for the whole image, and no patch has a better claim than another.
  So a Vision Transformer adds a *class token*: a learned vector that belongs to no patch. Through
  attention it gathers what it needs from all of them, and in the end the classifier reads it alone.

  Put `cls_token` at **position 0** of every sequence in the batch. The $N$ patches follow it,
  unchanged and in order, so each sequence grows to $N + 1$ vectors.

hints:
  - Which axis gets longer? `np.concatenate` needs all the other axes to agree, and doesn't broadcast.
  - There is one token and there are `B` sequences, so first make a `(B, 1, D)` array of copies.
  - >-
    `np.repeat(cls_token, B, axis=0)` makes the copies. Concatenate them and the patches, in that
    order, along `axis=1`.

function: prepend_class_token
parameters:
  patches: float64[B, N, D]
  cls_token: float64[1, 1, D]
returns: float64[B, N + 1, D]

examples:
  - input: {patches: [[[1, 2], [3, 4]]], cls_token: [[[9, 8]]]}
    output: [[[9, 8], [1, 2], [3, 4]]]
    explanation: The two patches move to positions 1 and 2.
  - input: {patches: [[[1, 2]], [[3, 4]]], cls_token: [[[0.5, -1]]]}
    output: [[[0.5, -1], [1, 2]], [[0.5, -1], [3, 4]]]
    explanation: There are two images of one patch each, and both get the same token.

hidden:
  - {group: ordinary batches, count: 5, weight: 10, sizes: {B: 2..3, N: 4..6, D: 8..10}}
  - {group: equal sizes, count: 1, weight: 2, sizes: {B: 3..5, N: B, D: B}}
  - {group: single image, count: 1, sizes: {B: 1, N: 4..6, D: 8..10}}
  - {group: single patch, count: 1, sizes: {B: 3..4, N: 1, D: 5..8}}
  - {group: single feature, count: 1, sizes: {B: 2..4, N: 5..8, D: 1}}
  - {group: 196 patches, count: 1, weight: 3, sizes: {B: 2, N: 196, D: 16}}

also_correct:
  - also_correct/vit_class_token.py

mistakes:
  - name: token-last
    replace: ["[tokens, patches]", "[patches, tokens]"]
    message: The token comes after the patches. It belongs at position 0.
  - name: token-not-repeated
    replace: ["[tokens, patches]", "[cls_token, patches]"]
    variants:
      - replace: ["len(patches), axis=0)", "len(patches)).reshape(1, 1, -1)"]
    message: >-
      A batch of several images fails. Each image must get a copy of the token, so the copies need
      the shape (B, 1, D).
  - name: repeated-elementwise
    replace: ["len(patches), axis=0)", "len(patches)).reshape(len(patches), 1, -1)"]
    message: >-
      Each number of the token comes several times in a row. Each image needs the whole token.
      If your code has `repeat`: Without an axis, or along the last one, np.repeat repeats each
      number in turn.
  - name: first-patch-replaced
    replace: ["[tokens, patches]", "[tokens, patches[:, 1:]]"]
    message: >-
      The token stands in place of the first patch. It needs a new position, in front of all N
      patches.
  - name: token-added
    replace: ["np.concatenate([tokens, patches], axis=1)", "tokens + patches"]
    message: >-
      These are the patches plus the token. The token is due as a vector of its own, in front of
      them.
  - name: zeros-for-the-token
    replace: ["np.repeat(cls_token,", "np.repeat(0 * cls_token,"]
    message: Position 0 holds zeros. The values of cls_token are due there.

stages:
  copies of the token:
    value: tokens
    axes: [B, position, D]
    about: The class token, once for each image
    optional: true  # an assignment broadcasts it
  sequence:
    value: np.concatenate([tokens, patches], axis=1)
    axes: [B, position, D]
    about: The class token at position 0, and the N patches at positions 1 to N
    feeds: [result]
