title: Batch normalisation in a block
track: {name: resnet, step: 5}
difficulty: medium

statement: |
  Batch normalisation keeps each channel at a steady size. It takes the mean $\mu$ and the variance
  $\sigma^2$ of each **column**, over the $B$ samples of the batch, and then applies that column's
  learned scale and shift:

  $$\operatorname{BN}(z) = \gamma \cdot \frac{z - \mu}{\sqrt{\sigma^2 + 10^{-5}}} + \beta$$

  A residual block has two: `BN1` with `gamma1` and `beta1`, and `BN2` with `gamma2` and `beta2`.
  `mode` says where they stand.

  With `"post"`, as in the first ResNets, they follow the layers, and a ReLU follows the sum:

  $$h = \operatorname{relu}(\operatorname{BN1}(x W_1)) \qquad y = \operatorname{relu}(x + \operatorname{BN2}(h W_2))$$

  With `"pre"`, the normalisation and the ReLU come before each layer. Nothing follows the sum, so
  `x` has a clear path through any number of blocks:

  $$h = \operatorname{relu}(\operatorname{BN1}(x)) W_1 \qquad y = x + \operatorname{relu}(\operatorname{BN2}(h)) W_2$$

  Return a dict, with $y$ under `"output"` and the string that you were given under `"mode"`.

requirements:
  - The variance divides by `B`, not by `B - 1`. There are no running averages.
  - The weights multiply on the right, aren't transposed, and have no bias. `relu` sets negative values to 0.
  - '`mode` is always `"post"` or `"pre"`.'

hints:
  - Write one helper, `batch_norm(z, gamma, beta)`. The two modes use the same steps in different orders.
  - >-
    A column's statistics run along `axis=0`. Each normalisation takes them from its own input,
    not from `x`.
  - >-
    The helper divides `z - z.mean(axis=0)` by `np.sqrt(z.var(axis=0) + 1e-5)`, multiplies by
    `gamma` and adds `beta`. `"post"` runs W1, BN1, ReLU, W2, BN2, add `x`, ReLU.
    `"pre"` runs BN1, ReLU, W1, BN2, ReLU, W2, add `x`.

function: batch_norm_block
parameters:
  x: {type: "list[float, B, C]", draw: {normal: [0.5, 2]}}
  W1: &matrix {type: "list[float, C, C]", draw: {normal: [0, 0.7]}}
  W2: *matrix
  gamma1: &gain {type: "list[float, C]", draw: {normal: [1.5, 0.5]}}
  beta1: &shift {type: "list[float, C]", draw: {normal: [0, 0.5]}}
  gamma2: *gain
  beta2: *shift
  mode: {type: str, draw: {choice: [post, pre]}}
returns:
  output: list[number, B, C] | float64[B, C] | float32[B, C]
  mode: str
tolerance: {rtol: 1e-5, atol: 1e-4}  # room for float32, and for rounding to 4 decimals

examples:
  - input: &small
      {x: [[1], [5]], W1: [[2]], W2: [[-3]], gamma1: [2], beta1: [1], gamma2: [6], beta2: [0], mode: post}
    output: {output: [[7.0], [0.0]], mode: post}
    explanation: >-
      There is one channel, and standardising two different values always gives -1 and 1. `x @ W1`
      holds 2 and 10, `BN1` makes them -1 and 3, and the ReLU 0 and 3. `W2` makes them 0 and -9, and
      `BN2` 6 and -6. With `x` they are 7 and -1, before the last ReLU.
  - input: {<<: *small, mode: pre}
    output: {output: [[1.0], [-13.0]], mode: pre}
    explanation: >-
      `BN1` turns `x` into -1 and 3, and the ReLU and `W1` make that 0 and 6. `BN2` gives -6 and 6,
      and the ReLU and `W2` make that 0 and -18. Then `x` is added, and the negative sum stays.

hidden:
  - {group: post-activation, count: 5, weight: 7, sizes: {B: 7..10, C: 4..6}, draw: &post {mode: {constant: post}}}
  - {group: pre-activation, count: 5, weight: 7, sizes: {B: 7..10, C: 4..6}, draw: &pre {mode: {constant: pre}}}
  - {group: as many samples as channels, count: 2, weight: 2, sizes: {B: 4..6, C: B}}
  - {group: single sample, count: 2, sizes: {B: 1, C: 8..10}}
  - {group: single channel, count: 2, sizes: {B: 8..10, C: 1}}
  - group: small values, post-activation
    count: 1
    sizes: {B: 6..8, C: 4..5}
    draw: {<<: *post, x: &tiny {normal: [0, 0.004]}, W2: *tiny}
  - group: small values, pre-activation
    count: 1
    sizes: {B: 6..8, C: 4..5}
    draw: {<<: *pre, x: *tiny, W1: *tiny}
  - group: wide block
    count: 2
    weight: 2
    sizes: {B: 16, C: 32}
    draw: {W1: &modest {normal: [0, 0.25]}, W2: *modest}

also_correct:
  - also_correct/resnet_batch_norm.py
  - replace: ["x = np.array(x)", "x, W1, W2 = (np.array(a, np.float32) for a in (x, W1, W2))"]

mistakes:
  - name: rows-normalised
    edits: [["mean(axis=0)", "mean(axis=1, keepdims=True)"], ["var(axis=0)", "var(axis=1, keepdims=True)"]]
    message: >-
      The results are those of normalising each sample over its channels, as layer normalisation
      does. The mean and the variance are due for each column, over the batch.
  - name: sample-variance
    replace: ["var(axis=0)", "var(axis=0, ddof=1)"]
    message: >-
      The results are those of a variance that divides by B - 1. It must divide by B, as np.var does
      by default.
  - name: another-epsilon
    replace: ["np.sqrt(z.var(axis=0) + 1e-5)", "{value}"]
    values:
      - "(z.std(axis=0) + 1e-5)"
      - "np.sqrt(z.var(axis=0) + 1e-4)"
      - "np.sqrt(z.var(axis=0) + 1e-6)"
      - "np.sqrt(z.var(axis=0) + 1e-8)"
    message: >-
      The results are those of an epsilon of another size, or in another place. The divisor must be
      sqrt(variance + 1e-5). If your code has `10e-5`: That is 10 times 1e-5.
  - name: mode-ignored
    replace: ['mode == "post"', "{value}"]
    values: ["True", "False"]
    message: >-
      Both modes give the same output. "post" must normalise after each layer, and "pre" before it.
  - name: relu-after-pre
    replace: ["x + relu(second) @ W2", "relu(x + relu(second) @ W2)"]
    message: >-
      In "pre" mode the output is the ReLU of the sum. The sum itself is due, and may be negative.
  - name: no-relu-after-post
    replace: ["relu(x + second)", "{value}"]
    values: [x + second, x + relu(second)]
    message: >-
      In "post" mode the output is that of a sum with no ReLU after it. The last ReLU is due after x
      is added.
  - name: no-shortcut
    edits: [&plain ["x + second", "second"], &plain_pre ["x + relu(second)", "relu(second)"]]
    variants: [{replace: *plain}, {replace: *plain_pre}]
    message: >-
      In at least one mode, the output is that of the main path alone. In both, x plus the main path
      is due.
  - name: normalised-shortcut
    replace: ["x + relu(second)", "{value} + relu(second)"]
    values: [first, relu(first)]
    variants:
      - replace: ["x + relu(second)", "batch_norm(x, 1, 0) + relu(second)"]
    message: >-
      In "pre" mode the output is that of a shortcut that has been normalised. The shortcut must be
      the original x. If your code has `-=` or `/=`: That changes an array in place, even one that a
      function was passed.
  - name: first-gamma-twice
    edits: [["W2, gamma2, beta2)", "W2, gamma1, beta1)"], ["W1, gamma2, beta2)", "W1, gamma1, beta1)"]]
    message: >-
      The results are those of gamma1 and beta1 in both normalisations. gamma2 and beta2 are due in
      the second.
  - name: statistics-of-x
    edits:
      - ["z - z.mean(axis=0)", "z - given.mean(axis=0)"]
      - ["z.var(", "given.var("]
      - ["    x = np.array(x)", "    global given\n    given = x = np.array(x)"]
    message: >-
      The results are those of x's mean and variance in every normalisation. Each needs the mean and
      the variance of its own input.

stages:
  first layer:
    value: x @ W1 if mode == "post" else None
    axes: [B, C]
    about: x @ W1, which BN1 reads in "post" mode
    feeds: [first means, first variances]
  first means:
    value: z.mean(axis=0)
    function: batch_norm
    axes: [C]
    about: The mean of each column of BN1's input
    feeds: [first normalisation]
  first variances:
    value: z.var(axis=0)
    function: batch_norm
    axes: [C]
    about: The variance of each column of BN1's input, over B
  first normalisation:
    value: first
    axes: [B, C]
    about: BN1(x @ W1) in "post" mode, and BN1(x) in "pre" mode
    feeds: ["middle layer, post", "middle layer, pre"]
  middle layer, post:
    value: relu(first) @ W2 if mode == "post" else None
    axes: [B, C]
    about: The ReLU of the first normalisation times W2, in "post" mode
    feeds: [second normalisation]
  middle layer, pre:
    value: relu(first) @ W1 if mode == "pre" else None
    axes: [B, C]
    about: The ReLU of the first normalisation times W1, in "pre" mode
  second normalisation:
    value: second
    axes: [B, C]
    about: BN2(h @ W2) in "post" mode, and BN2(h) in "pre" mode
    feeds: [sum]
  sum:
    value: x + (second if mode == "post" else relu(second) @ W2)
    axes: [B, C]
    about: The original x plus the main path
    feeds: [output]
