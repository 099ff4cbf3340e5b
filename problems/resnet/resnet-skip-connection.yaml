title: Gradients through skip connections
track: {name: resnet, step: 4}
difficulty: medium

statement: |
  Why do skip connections make deep networks trainable? On its way back through a block $F$, a
  gradient is multiplied by that block's Jacobian $J$, the matrix of its derivatives. If the
  Jacobians are small, little is left after a few blocks. A residual block computes $u + F(u)$, so
  its Jacobian is $I + J$, and the identity matrix $I$ carries the gradient through.

  `x` is the gradient at the network's output, as a row vector. `gradients_F` lists the Jacobians
  of $L$ blocks, in the order in which the gradient meets them. Return what is left of it:

  $$\text{with skip} = x (I + J_1) (I + J_2) \cdots (I + J_L)$$

  $$\text{without skip} = x J_1 J_2 \cdots J_L$$

requirements:
  - These are matrix products, with the vector on the **left**. Nothing is transposed.
  - Take the Jacobians in the order of the list, first to last.

hints:
  - Keep one vector, which starts as `x`, and update it once for each Jacobian.
  - "`np.eye(len(x))` is the identity matrix. `1 + J` is something else: it adds 1 to every entry."
  - The update is `g = g @ J` without the skip. With it, it is `g = g @ (I + J)`, or `g = g + g @ J`.

defines: [compute_gradient_with_skip, compute_gradient_without_skip]
parameters:
  gradients_F: {type: "list[float64[D, D], L]", draw: {normal: [0, 0.5]}}
  x: {type: "float64[D]", draw: {normal: [0, 2]}}
scenario: |
  def copies():
      return [J.copy() for J in gradients_F], x.copy()

  with_skip = compute_gradient_with_skip(*copies())
  without_skip = compute_gradient_without_skip(*copies())
returns:
  with_skip: {type: "float64[D] | list[float, D]", weight: 2}
  without_skip: {type: "float64[D] | list[float, D]", weight: 1}
tolerance: {rtol: 1e-6, atol: 1e-4}  # room for rounding to 4 decimals

examples:
  - input: {gradients_F: [[[0.1]], [[-0.1]], [[0.1]]], x: [1000]}
    output: {with_skip: [1089], without_skip: [-1]}
    explanation: >-
      With the skips, 1000 is multiplied by 1.1, 0.9 and 1.1, and keeps its size. Without them, three
      blocks shrink it to a thousandth.
  - input: {gradients_F: [[[0, 1], [0, 0]], [[0, 0], [2, 0]]], x: [1, 2]}
    output: {with_skip: [7, 3], without_skip: [2, 0]}
    explanation: >-
      The first Jacobian turns `[1, 2]` into `[0, 1]`, and the second turns that into `[2, 0]`. With
      the skips, the first block gives `[1, 2] + [0, 1]`, and the second `[1, 3] + [6, 0]`.

hidden:
  - {group: a few blocks, count: 6, weight: 10, sizes: {L: 2..4, D: 5..8}}
  - {group: more blocks than features, count: 2, weight: 4, sizes: {L: 5..6, D: 3..4}}
  - {group: single block, count: 1, sizes: {L: 1, D: 3..6}}
  - group: single feature
    count: 1
    sizes: {L: 3..4, D: 1}
    draw: {gradients_F: {uniform: [0.5, 1.5]}}
  - group: fades, then grows again
    weight: 0.5
    cases:
      - input: {gradients_F: [[[1.0e-4]], [[1.0e-4]], [[5000]], [[4000]]], x: [3]}
  - group: sixteen blocks
    count: 2
    weight: 4
    sizes: {L: 16, D: 20..24}
    draw: {gradients_F: {normal: [0, 0.2]}}  # any smaller, and zeros would pass for the plain product

also_correct:
  - also_correct/resnet_skip_connection.py
  - replace: ["gradient = gradient + gradient @", "gradient += gradient @"]

mistakes:
  - name: no-identity
    replace: ["gradient + gradient @ jacobian", "gradient @ jacobian"]
    message: >-
      The result with skips is that of multiplying by J alone. Each block's factor must be I + J.
  - name: ones-for-identity
    replace: ["gradient + gradient @ jacobian", "gradient @ (1 + jacobian)"]
    message: >-
      The result with skips is that of 1 + J, which has 1 added to every entry. I + J is due, which
      has it added on the diagonal only.
  - name: skip-from-the-start
    replace: ["gradient + gradient @", "x + gradient @"]
    message: >-
      The result with skips is that of adding the original x at each block. A skip must carry the
      gradient that reached that block.
  - name: vector-on-the-right
    edits: [&first ["gradient @ jacobian", "jacobian @ gradient"], &second ["plain @ J", "J @ plain"]]
    variants: [{replace: *first}, {replace: *second}]
    message: >-
      At least one result is that of J @ g, which is g times the transpose of J. In both, the vector
      belongs on the left, with no transpose.
  - name: reversed-order
    edits:
      - &back ["jacobian in gradients_F", "jacobian in gradients_F[::-1]"]
      - &plain_back ["J in gradients_F", "J in gradients_F[::-1]"]
    variants: [{replace: *back}, {replace: *plain_back}]
    message: >-
      At least one result is that of the Jacobians from last to first. The first one's factor
      belongs next to x, and each later one's further to the right.
  - name: last-block-only
    edits: [["gradient + gradient @", "x + x @"], ["plain @ J", "x @ J"]]
    message: Only the last Jacobian has an effect. Every block's factor is due in the product.
  - name: elementwise
    edits: [["gradient @ jacobian", "gradient * jacobian"], ["plain @ J", "plain * J"]]
    variants:
      - edits:
          - ["gradient + gradient @ jacobian", "gradient * (__import__('numpy').eye(len(x)) + jacobian)"]
          - ["plain @ J", "plain * J"]
    message: >-
      The results are matrices, those of elementwise products such as g * J. Vectors are due, from
      matrix products such as g @ J.

stages:
  first factor:
    value: np.eye(len(x)) + gradients_F[0]
    axes: [D, D]
    about: The identity plus the first Jacobian
    optional: true  # g + g @ J does without it
  first block with its skip:
    value: x + x @ gradients_F[0]
    axes: [D]
    about: x @ (I + J), for the first Jacobian J
    feeds: [second block with its skip, with_skip]
  second block with its skip:
    value: compute_gradient_with_skip(gradients_F[:2], x) if len(gradients_F) > 1 else None
    axes: [D]
    about: g @ (I + J), for the first block's result g and the second Jacobian J
    feeds: [with_skip]
  first block without it:
    value: x @ gradients_F[0]
    axes: [D]
    about: x times the first Jacobian
    feeds: [second block without it, without_skip]
  second block without it:
    value: x @ gradients_F[0] @ gradients_F[1] if len(gradients_F) > 1 else None
    axes: [D]
    about: x times the first Jacobian, and then times the second
    feeds: [without_skip]
