title: One step of RMSProp
track: {name: optimisers, step: 3}
difficulty: easy

statement: |
  AdaGrad adds up squared gradients for ever, so its steps shrink until learning stops. RMSProp keeps
  a running average $s$ of them instead, in which old gradients fade. Dividing by its root gives each
  weight a step of about the same length, whether its gradients are large or small.

  A step first mixes in the square of the new gradient $g$, and then uses the **new** average:

  $$s \leftarrow \beta s + (1 - \beta) g^2 \\ w \leftarrow w - \text{lr} \cdot \frac{g}{\sqrt{s + \text{eps}}}$$

  Everything is elementwise. Return the new `(w, s)`.

requirements:
  - >-
    `eps` prevents 0 / 0 for a weight that has had no gradient. Some libraries add it after the root,
    and that is accepted too: no case tells the two apart.

hints:
  - Make arrays of the three lists first. `0.9 * [1.0]` is an error.
  - Update the average before the weights. `beta` is the share of the old average that is kept.
  - With `new_s = beta * s + (1 - beta) * g**2`, the new weights are `w - lr * g / np.sqrt(new_s + eps)`.

function: rmsprop_step
parameters:
  w: {type: "list[float, N]", about: The weights.}
  g: {type: "list[float, N]", about: Their gradients., draw: {normal: [0, 2]}}
  s: {type: "list[float, N]", min: 0, about: The averages so far., draw: {uniform: [0.5, 4]}}
  lr: {type: float, above: 0, default: 0.001, draw: {log_uniform: [0.05, 0.5]}}
  beta: {type: float, min: 0, below: 1, default: 0.9, draw: {choice: [0.6, 0.75, 0.8, 0.95]}}
  eps: {type: float, above: 0, default: 1e-8}
returns: tuple[float64[N] | list[float, N], float64[N] | list[float, N]]
tolerance: {rtol: 1e-7, atol: 1e-6}  # room for results that are rounded to 6 decimals

examples:
  - input: {w: [1, 2], g: [2, -20], s: [0, 0], lr: 0.1, beta: 0.75}
    output: [[0.8, 2.2], [1.0, 100.0]]
    explanation: >-
      The averages become a quarter of 4 and of 400, with roots 1 and 10. So both weights move by 0.2,
      though one gradient is ten times as large.
  - input: {w: [0.5, -1], g: [2, 0], s: [4, 10]}
    output: [[0.499, -1.0], [4.0, 9.0]]
    explanation: >-
      The defaults apply. The first weight moves by 0.001 × 2 / 2. The second has no gradient, so it
      stays, and its average fades to 0.9 × 10.

hidden:
  - group: given settings
    count: 6
    weight: 7
    sizes: {N: 3..9}
    omit: [eps]
  - group: default settings
    count: 3
    weight: 4
    sizes: {N: 3..9}
    omit: &defaults [lr, beta, eps]
  - group: first step
    count: 2
    weight: 2
    sizes: {N: 1..6}
    draw:
      g: {choice: [-3.0, -1.5, 1.0, 2.0, 8.0]}  # large enough that the place of eps can't show
      s: {constant: 0.0}
    omit: [eps]
  - group: no gradient
    count: 1
    weight: 2
    sizes: {N: 3..6}
    draw:
      g: {constant: 0.0}
      s: {constant: 0.0}
    omit: *defaults
    cases:
      - input: {w: [1, -2, 3], g: [0, 0.5, 0], s: [4, 0, 0]}
  - group: no averaging
    count: 1
    sizes: {N: 2..6}
    draw:
      g: {choice: [-3.0, -1.5, 1.0, 2.0]}
      beta: {constant: 0}
    omit: [eps]
    cases:
      - input: {w: [0.5, 1], g: [-3, 2], s: [2, 7], lr: 0.1, beta: 0}
  - group: large eps
    count: 2
    weight: 2
    sizes: {N: 3..6}
    generator: either_place_for_eps
  - group: equal weights
    count: 1
    weight: 0.5
    sizes: {N: 3..6}
    draw:
      w: {constant: 0.0}
    omit: [eps]
  - group: a layer
    count: 1
    weight: 2
    sizes: {N: 512}
    omit: [beta, eps]

also_correct:
  - also_correct/rmsprop_optimizer.py
  - replace: ["np.sqrt(new_s + eps)", "(np.sqrt(new_s) + eps)"]

mistakes:
  - name: old-average-used
    replace: ["np.sqrt(new_s + eps)", "{value}"]
    values: ["np.sqrt(np.add(s, eps))", "(np.sqrt(s) + eps)"]
    message: The step is the one that the old average gives. It must come from the new one.
  - name: shares-swapped
    replace: ["beta * np.asarray(s) + (1 - beta)", "(1 - beta) * np.asarray(s) + beta"]
    message: >-
      In the new average, beta and 1 - beta have changed places. The old average must get beta, and
      the squared gradient 1 - beta.
  - name: not-an-average
    replace: ["beta * np.asarray(s) + (1 - beta) *", "{value} +"]
    values: ["beta * np.asarray(s)", "np.asarray(s)"]
    message: >-
      The whole squared gradient goes into the new average. beta * s + (1 - beta) * g**2 is due.
  - name: gradient-not-squared
    replace: ["g**2", "{value}"]
    values: [g, "np.abs(g)"]
    message: The new average is that of a gradient that isn't squared. An average of g**2 is due.
  - name: no-square-root
    replace: ["np.sqrt(new_s + eps)", "(new_s + eps)"]
    message: >-
      The step is that of a division by the average of squares. The divisor must be its square root.
  - name: epsilon-ignored
    replace: ["new_s + eps", "new_s{value}"]
    values: ["", " + 1e-8"]
    message: The eps argument has no effect. The divisor must hold the eps that is given.
  - name: gradient-ascent
    replace: ["(w) - step", "(w) + step"]
    message: The step goes uphill. It must go against the gradient.
  - name: old-average-returned
    replace: ["step, new_s", "step, s"]
    message: >-
      The averages come back unchanged, so the next step would forget this gradient. The new ones
      are due.
  - name: results-swapped
    replace: ["np.asarray(w) - step, new_s", "new_s, np.asarray(w) - step"]
    message: The two results are in the wrong order. The weights must come first.

stages:
  old share: {value: beta * np.asarray(s), axes: [N], about: beta * s, optional: true, feeds: [new averages]}
  new share: {value: (1 - beta) * g**2, axes: [N], about: (1 - beta) * g**2, optional: true}
  new averages: {value: new_s, axes: [N], about: beta * s + (1 - beta) * g**2, feeds: [divisor, "result[1]"]}
  divisor: {value: np.sqrt(new_s + eps), axes: [N], about: sqrt(new_s + eps), feeds: [step, new weights]}
  step: {axes: [N], about: lr * g / sqrt(new_s + eps), optional: true}
  new weights: {value: w - step, axes: [N], about: w - lr * g / sqrt(new_s + eps), feeds: ["result[0]"]}
