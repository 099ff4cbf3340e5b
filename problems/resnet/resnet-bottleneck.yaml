title: The bottleneck block
track: {name: resnet, step: 3}
difficulty: medium

statement: |
  Wide layers are costly, so the deeper ResNets do their work in a *bottleneck*. $W_1$ narrows the
  $C$ channels to $M$, $W_2$ works at that width, and $W_3$ widens the result to $K$ channels. With
  256 channels narrowed to 64, these three matrices hold 36,864 weights, where two full ones would
  hold 131,072.

  Matrices stand in for convolutions, and each row of `x` is one sample. Return $y$:

  $$F = \operatorname{relu}(\operatorname{relu}(x W_1) W_2) W_3 \qquad y = \operatorname{relu}(s + F)$$

  The shortcut $s$ is $x W_s$, or $x$ itself if `Ws` is `None`. The products are matrix products,
  and $\operatorname{relu}(z) = \max(z, 0)$ for each element.

requirements:
  - The weights aren't transposed, and no layer has a bias.
  - "`Ws` is `None` only where `C` equals `K`. If it is given, use it, even where they are equal."

hints:
  - Count the ReLUs. One follows each of the first two layers, and the third waits for the sum.
  - Test `Ws is None` before you convert it. `np.array(None)` is an array, and no longer `None`.
  - >-
    With `x` as an array, `shortcut = x if Ws is None else x @ Ws`. Return the ReLU of
    `shortcut + relu(relu(x @ W1) @ W2) @ W3`.

function: bottleneck_block
parameters:
  x: list[float, B, C]
  W1: {type: "list[float, C, M]", draw: &weights {normal: [0, 0.7]}}
  W2: {type: "list[float, M, M]", draw: {normal: [0.2, 0.7]}}
  W3: {type: "list[float, M, K]", draw: *weights}
  Ws: {type: "None | list[float, C, K]", draw: {type: "list[float, C, K]", normal: [0, 0.7]}}
returns: list[number, B, K] | float64[B, K] | float32[B, K]
tolerance: {rtol: 1e-5, atol: 1e-4}  # room for float32, and for rounding to 4 decimals

examples:
  - input:
      x: [[1, 2, 3]]
      W1: [[1, 1], [1, -1], [0, 0]]
      W2: [[1, -1], [5, 5]]
      W3: [[1, -1, 0], [5, 5, 5]]
      Ws: null
    output: [[4.0, 0.0, 3.0]]
    explanation: >-
      The first layer gives `[3, -1]` and the second `[3, -3]`, and a ReLU makes each `[3, 0]`. The
      third widens that to `[3, -3, 0]`. With `x` it is `[4, -1, 3]`, before the last ReLU.
  - input: {x: [[1, 1], [-2, 1]], W1: [[1], [1]], W2: [[2]], W3: [[1, 0, -1]], Ws: [[1, 0, 1], [0, 1, 5]]}
    output: [[5.0, 1.0, 2.0], [0.0, 1.0, 3.0]]
    explanation: >-
      The first sample's residual is `[4, 0, -4]`, and its shortcut `[1, 1, 6]`. The second is
      stopped by the first ReLU, so only its shortcut `[-2, 1, 3]` arrives.

hidden:
  - {group: projected shortcut, count: 5, weight: 6, sizes: {B: 7..8, C: 9..11, M: 4..6, K: C + 2}}
  - group: identity shortcut
    count: 4
    weight: 7
    sizes: {B: 7..8, C: 9..12, M: 4..6, K: C}
    draw: &none {Ws: {type: None}}
  - group: projection of equal width
    count: 2
    weight: 3
    sizes: {M: 4..5, B: M + 2, C: 2 * M, K: C}
    cases:
      - input: {x: [[1, 2], [3, 1], [2, 2]], W1: [[1], [2]], W2: [[0.5]], W3: [[1, 3]], Ws: [[0, 0], [0, 0]]}
  - group: projection of zeros
    count: 1
    weight: 0.5
    sizes: {B: 7..8, C: 9..11, M: 4..6, K: C}
    draw: {Ws: {type: "list[float, C, K]", constant: 0}}
  - {group: single sample, count: 1, sizes: {B: 1, C: 20..24, M: 8..10, K: 14..18}}
  - {group: one channel in the middle, count: 1, sizes: {B: 8..9, C: 4..6, M: 1, K: C}, draw: *none}
  - group: 96 channels through 24
    count: 1
    weight: 2
    sizes: {B: 8, C: 96, M: 24, K: C}
    draw: {<<: *none, W1: &small {normal: [0, 0.2]}, W2: *small, W3: *small}

also_correct:
  - also_correct/resnet_bottleneck.py
  - replace: ["x = np.array(x)", "x, W1, W2, W3 = (np.array(a, np.float32) for a in (x, W1, W2, W3))"]

mistakes:
  - name: no-shortcut
    replace: ["shortcut + residual", "residual"]
    message: >-
      The results are those of the main path alone. The shortcut must be added before the last ReLU.
  - name: no-identity-shortcut
    replace: ["x if Ws is None", "0 if Ws is None"]
    message: >-
      Where Ws is None, the results are those of the main path alone. The shortcut must then be x
      itself.
  - name: none-not-handled
    replace: ["x if Ws is None else x @ Ws", "{value}"]
    values: ["x @ np.array(Ws)", "x @ np.array(Ws, dtype=float)", "np.dot(x, Ws)"]
    message: >-
      A Ws of None fails. The shortcut must then be x itself. If your code has `array(Ws` or
      `asarray(Ws`: If Ws is None there, that still makes an array, for which `is None` is false.
  - name: projection-skipped
    replace: ["Ws is None", "x.shape == residual.shape"]
    message: >-
      Ws has no effect where x already fits the sum. The shortcut must be x @ Ws whenever Ws isn't
      None.
  - name: relu-on-the-shortcut
    replace: ["else x @ Ws", "else relu(x @ Ws)"]
    message: >-
      The results are those of a ReLU on the projected shortcut. The shortcut must be x @ Ws and no
      more.
  - name: inner-relu-missing
    replace: ["relu(narrowed @ W2)", "narrowed @ W2"]
    variants:
      - replace: ["relu(x @ W1)", "x @ W1"]
      - edits: [["relu(x @ W1)", "x @ W1"], ["relu(narrowed @ W2)", "narrowed @ W2"]]
    message: >-
      The results are those of a main path without one or both of its ReLUs. One is due after W1,
      and another after W2.
  - name: relu-before-the-sum
    replace: ["relu(shortcut + residual)", "{value}"]
    values: ["(shortcut + relu(residual))", "relu(shortcut + relu(residual))"]
    message: >-
      The results are those of a ReLU straight after the third layer. That layer's output must be
      free to be negative: the only ReLU after it belongs on the sum.
  - name: no-last-relu
    replace: ["relu(shortcut + residual)", "(shortcut + residual)"]
    message: This is the sum of the two paths, with its negative values. Its ReLU is due.
  - name: main-path-lost
    replace: ["shortcut + residual", "x if Ws is None else shortcut + residual"]
    message: >-
      Where Ws is None, the results are relu(x), without the main path. The ReLU of x plus the main
      path is due.
      If your code has `None else`: In `a + b if test else c`, the sum is all on one side of the
      choice.

stages:
  first layer:
    value: x @ W1
    axes: [B, M]
    about: x times W1
  narrowed:
    axes: [B, M]
    about: relu(x @ W1)
  middle layer:
    value: processed
    axes: [B, M]
    about: relu(narrowed @ W2), where narrowed is relu(x @ W1)
  residual: {axes: [B, K], about: relu(relu(x @ W1) @ W2) @ W3, feeds: [sum]}
  projected shortcut: {value: None if Ws is None else shortcut, axes: [B, K], about: x times Ws}
  sum: {value: shortcut + residual, axes: [B, K], about: "The shortcut plus the residual, before the last ReLU"}
