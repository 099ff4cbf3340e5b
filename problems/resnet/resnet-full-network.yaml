title: A whole ResNet
track: {name: resnet, step: 6}
difficulty: medium

statement: |
  A ResNet has three parts. A *stem* turns the input into channels, residual blocks refine them,
  and a linear classifier gives each of $N$ classes a score, its *logit*. This small one has two
  blocks. Matrices stand in for convolutions, and each row of `x` is one sample.

  1. The stem: `a = relu(x @ conv1)`
  2. An identity block: `b = relu(a + relu(a @ W1_b1) @ W2_b1)`
  3. A projection block: `c = relu(b @ Ws_b2 + relu(b @ W1_b2) @ W2_b2)`
  4. The classifier: `c @ fc`

  Return the classifier's logits. `relu` sets negative values to 0.

requirements:
  - No weight is transposed, not even in the identity block, where step 1 did transpose them.
  - There is no bias, pooling, normalisation or softmax. Logits may be negative.
  - The second block always uses `Ws_b2`, even where its input would fit the sum.

hints:
  - The two blocks differ only in their shortcut, so one helper can serve both.
  - Each shortcut starts from its own block's input, not from `x`. There are five ReLUs in all.
  - >-
    Let `block(h, W1, W2, shortcut)` return `relu(shortcut + relu(h @ W1) @ W2)`. Give it `a` as the
    first shortcut, and `b @ Ws_b2` as the second.

function: resnet_forward
parameters:
  x: list[float, B, D]
  conv1: {type: "list[float, D, C]", draw: &weights {normal: [0.1, 0.6]}}
  W1_b1: {type: "list[float, C, C]", draw: *weights}
  W2_b1: {type: "list[float, C, C]", draw: {normal: [0, 0.6]}}
  W1_b2: {type: "list[float, C, H]", draw: *weights}
  W2_b2: {type: "list[float, H, K]", draw: {normal: [0, 0.6]}}
  Ws_b2: {type: "list[float, C, K]", draw: *weights}
  fc: {type: "list[float, K, N]", draw: *weights}
returns: list[number, B, N] | float64[B, N] | float32[B, N]
tolerance: {rtol: 1e-5, atol: 1e-4}  # room for float32, and for rounding to 4 decimals

examples:
  - input:
      x: [[2]]
      conv1: [[1, -1]]
      W1_b1: [[1, -1], [0, 1]]
      W2_b1: [[0, 2], [1, 0]]
      W1_b2: [[1], [0]]
      W2_b2: [[1, -3]]
      Ws_b2: [[1, 0], [0, 1]]
      fc: [[1, -1], [5, 5]]
    output: [[4.0, -4.0]]
    explanation: >-
      The stem gives `a = [2, 0]`. The first block adds `[0, 4]`, so `b = [2, 4]`. The second adds
      `[2, -6]` to its shortcut `[2, 4]`, and its ReLU leaves `c = [4, 0]`. No ReLU follows `fc`.
  - input:
      x: [[1, 2], [-3, 1]]
      conv1: [[1], [1]]
      W1_b1: [[0]]
      W2_b1: [[0]]
      W1_b2: [[0]]
      W2_b2: [[0, 0]]
      Ws_b2: [[1, 2]]
      fc: [[1, 0, 1], [0, 1, -1]]
    output: [[3.0, 6.0, -3.0], [0.0, 0.0, 0.0]]
    explanation: >-
      Both blocks' main paths are zero, yet the shortcuts carry the first sample's 3 to the
      classifier, as `[3, 6]`. The second sample is stopped by the stem's ReLU.

hidden:
  - group: ordinary networks
    count: 6
    weight: 10
    sizes: {B: 5, D: 4, C: 6..7, H: 8..9, K: 10..12, N: 2..3}
  - group: square weights
    count: 2
    weight: 4
    sizes: {B: 4..5, D: 6..8, C: D, H: D, K: D, N: D}
  - group: single sample
    count: 1
    sizes: {B: 1, D: 5..6, C: 12..13, H: 9..11, K: 14..16, N: 3..4}
  - group: one feature and one class
    count: 1
    sizes: {B: 4..5, D: 1, C: 10..12, H: 6..7, K: 8..9, N: 1}
  - group: ten classes
    count: 1
    weight: 4
    sizes: {B: 8, D: 48, C: 24, H: 40, K: H, N: 10}
    draw: {conv1: &small {normal: [0, 0.25]}, W1_b1: *small, W2_b1: *small, W1_b2: *small, W2_b2: *small, Ws_b2: *small}

also_correct:
  - also_correct/resnet_full_network.py
  - replace:
      - "    stem = relu(np.array(x)"
      - |2-
            x, conv1, W1_b1, W2_b1 = map(np.float32, (x, conv1, W1_b1, W2_b1))
            W1_b2, W2_b2, Ws_b2, fc = map(np.float32, (W1_b2, W2_b2, Ws_b2, fc))
            stem = relu(x

mistakes:
  - name: no-relu-in-the-stem
    replace: ["relu(np.array(x) @ conv1)", "np.array(x) @ conv1"]
    message: >-
      The results are those of a stem with no ReLU. The first block's input must be relu(x @ conv1).
  - name: first-block-transposed
    replace: ["stem, W1_b1, W2_b1", "stem, np.array(W1_b1).T, np.array(W2_b1).T"]
    message: >-
      The results are those of transposed weights in the identity block, as in step 1. Here the
      products must be a @ W1_b1, and so on.
  - name: no-shortcut
    replace: ["shortcut + ", ""]
    variants:
      - replace: ["shortcut=stem", "shortcut=0"]
      - replace: ["shortcut=first @ Ws_b2", "shortcut=0"]
    message: >-
      The results are those of a block with no shortcut. The first block must add its input, and the
      second its input times Ws_b2.
  - name: stale-shortcut
    replace: ["first @ Ws_b2", "stem @ Ws_b2"]
    message: >-
      The results are those of a second shortcut that starts from the stem's output. It must start
      from the first block's output.
  - name: no-inner-relu
    replace: ["relu(x @ W1)", "x @ W1"]
    message: >-
      The results are those of blocks with no ReLU between their two layers. One is due after each
      W1.
  - name: no-relu-after-the-sum
    replace: ["relu(shortcut + relu(x @ W1) @ W2)", "{value}"]
    values: ["shortcut + relu(x @ W1) @ W2", "shortcut + relu(relu(x @ W1) @ W2)"]
    message: >-
      The results are those of blocks with no ReLU after the sum. Each block's output must be
      relu(shortcut + main path), with no other ReLU after W2.
  - name: relu-before-the-sum
    replace: ["relu(x @ W1) @ W2", "relu(relu(x @ W1) @ W2)"]
    message: >-
      The results are those of a ReLU after each W2, before the shortcut is added. The residual must
      be free to be negative.
  - name: activation-on-the-logits
    replace: ["logits.tolist()", "{value}.tolist()"]
    values: ["relu(logits)", "(np.exp(logits) / np.exp(logits).sum(axis=1, keepdims=True))"]
    message: These are the logits after a ReLU or a softmax. c @ fc is due as it is.

stages:
  stem's layer:
    value: np.array(x) @ conv1
    axes: [B, C]
    about: x times conv1
  stem:
    axes: [B, C]
    about: relu(x @ conv1)
    feeds: [first residual, first block]
  first residual:
    value: relu(stem @ W1_b1) @ W2_b1
    axes: [B, C]
    about: relu(a @ W1_b1) @ W2_b1, where a is the stem's output
  first block:
    value: first
    axes: [B, C]
    about: relu(a + relu(a @ W1_b1) @ W2_b1), where a is the stem's output
    feeds: [second residual, projected shortcut]
  second residual:
    value: relu(first @ W1_b2) @ W2_b2
    axes: [B, K]
    about: relu(b @ W1_b2) @ W2_b2, where b is the first block's output
    feeds: [second block]
  projected shortcut: {value: first @ Ws_b2, axes: [B, K], about: The first block's output times Ws_b2}
  second block:
    value: second
    axes: [B, K]
    about: relu(b @ Ws_b2 + relu(b @ W1_b2) @ W2_b2), where b is the first block's output
  logits:
    axes: [B, N]
    about: The second block's output times fc
    optional: true  # steps full of zeros go unrecognised, and would leave this one the blame
    feeds: [result]
