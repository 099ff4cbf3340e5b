title: One step of AdaGrad
track: {name: optimisers, step: 2}
difficulty: easy

statement: |
  One learning rate seldom suits every weight. AdaGrad keeps, for each weight, the sum $G$ of all its
  squared gradients so far, and divides its step by the root of that sum. A weight that has had many
  large gradients slows down, while one that is seldom touched still takes long steps.

  A step first adds the square of the new gradient $g$, and then uses the **new** sum:

  $$G \leftarrow G + g^2 \\ w \leftarrow w - \text{lr} \cdot \frac{g}{\sqrt{G + \text{eps}}}$$

  Everything is elementwise. Return the new weights and the new sums.

requirements:
  - "`eps` goes **under** the root, and isn't stored in the sums. Some gradients are so small that this matters."

hints:
  - Make arrays of the three lists first. `+` joins two lists, and `**` doesn't work on one.
  - Work out the new sums before the step. In the very first step the old ones are all 0.
  - With `new_G = G + g**2`, subtract `lr * g / np.sqrt(new_G + eps)` from `w`. Return both in a dict.

function: adagrad_step
parameters:
  w: {type: "list[float, N]", about: The weights.}
  g: {type: "list[float, N]", about: Their gradients., draw: {normal: [0, 2]}}
  G: {type: "list[float, N]", min: 0, about: The sums so far., draw: {uniform: [0.5, 5]}}
  lr: {type: float, above: 0, default: 0.01, draw: {log_uniform: [0.05, 0.9]}}
  eps: {type: float, above: 0, default: 1e-8, draw: {choice: [0.01, 0.1, 0.5]}}
returns:
  new_w: float64[N] | list[float, N]
  new_G: float64[N] | list[float, N]

examples:
  - input: {w: [1, 2], g: [3, -3], G: [0, 16], lr: 0.1}
    output: {new_w: [0.9, 2.06], new_G: [9.0, 25.0]}
    explanation: >-
      The sums become 9 and 25, with roots 3 and 5. The gradients are equally large, but the first
      weight moves by 0.1 × 3 / 3 and the second by only 0.1 × 3 / 5.
  - input: {w: [0.5, -1], g: [0, 2], G: [0, 3], lr: 0.3, eps: 2}
    output: {new_w: [0.5, -1.2], new_G: [0.0, 7.0]}
    explanation: >-
      `eps` saves the first weight from 0 / 0. The second moves by 0.3 × 2 / 3, since the root of
      7 + 2 is 3.

hidden:
  - group: given settings
    count: 6
    weight: 6
    sizes: {N: 3..9}
  - group: default settings
    count: 3
    weight: 4
    sizes: {N: 3..9}
    omit: &defaults [lr, eps]
  - group: first step
    count: 2
    weight: 2
    sizes: {N: 1..6}
    draw:
      G: {constant: 0.0}
    omit: [eps]
  - group: tiny gradients
    count: 2
    weight: 3
    sizes: {N: 3..6}
    draw:
      g: {choice: [1e-4, -2e-4, 5e-5, -1e-4]}
      G: {choice: [0.0, 1e-8]}
    omit: [eps]
  - group: no gradient
    count: 1
    sizes: {N: 3..6}
    draw:
      g: {constant: 0.0}
      G: {constant: 0.0}
    omit: *defaults
    cases:
      - input: {w: [1, -2, 3], g: [0, 0.5, 0], G: [4, 0, 0]}
  - group: equal weights
    count: 1
    weight: 0.5
    sizes: {N: 3..6}
    draw:
      w: {constant: 0.0}
  - group: a layer, late in training
    count: 1
    weight: 2
    sizes: {N: 512}
    draw:
      G: {log_uniform: [1, 1000]}

also_correct:
  - also_correct/adagrad_optimizer.py

mistakes:
  - name: old-sum-used
    replace: ["np.sqrt(new_G + eps)", "np.sqrt(np.add(G, eps))"]
    message: >-
      The step is the one that the old sum gives. It must come from the new sum, which holds this
      gradient's square.
  - name: sum-forgotten
    replace: ["np.asarray(G) + ", ""]
    message: >-
      The new sum is just this gradient's square. It must include G, the sum of the earlier squares.
  - name: gradient-not-squared
    replace: ["g**2", "{value}"]
    values: [g, "np.abs(g)"]
    message: The new sum is that of a gradient that isn't squared. G + g**2 is due.
  - name: no-square-root
    replace: ["np.sqrt(new_G + eps)", "(new_G + eps)"]
    message: >-
      The step is that of a division by the sum of squares. The divisor must be its square root.
  - name: epsilon-outside-root
    replace: ["np.sqrt(new_G + eps)", "(np.sqrt(new_G) + eps)"]
    message: >-
      The step is that of eps added after the square root, as in some libraries. eps belongs under
      the root.
  - name: epsilon-ignored
    replace: ["new_G + eps", "new_G{value}"]
    values: ["", " + 1e-8"]
    message: The eps argument has no effect. It belongs with the new sum, under the root.
  - name: gradient-ascent
    replace: ["(w) - step", "(w) + step"]
    message: The step goes uphill. It must go against the gradient.
  - name: old-sum-returned
    replace: ['"new_G": new_G', '"new_G": G']
    message: >-
      The sums come back unchanged, so the next step would forget this gradient. G + g**2 is due.
  - name: squares-summed
    replace: ["g**2", "g @ g"]
    message: >-
      Every sum grows by the squares of all the gradients together. Each must grow by its own
      gradient's square.
      If your code has `dot(` or `@` or `sum(`: Over whole vectors, that gives a single number.
  - name: squares-appended
    edits:
      - ["np.sqrt(new_G + eps)", "np.sqrt(np.add(G, eps))"]
      - ['"new_G": new_G', '"new_G": G + (g**2).tolist()']
    message: >-
      new_G is G followed by the squared gradients. Each square must be added to its own sum.
      If your code lacks `array` or `asarray`: On Python lists, + and += join. Arrays add element by
      element.

stages:
  squared gradients: {value: g**2 if any(G) else None, axes: [N], about: Each gradient's own square}
  new sums: {value: new_G, axes: [N], about: G + g**2, feeds: [divisor, new_G]}
  divisor: {value: np.sqrt(new_G + eps), axes: [N], about: sqrt(new_G + eps), feeds: [step, new weights]}
  step: {axes: [N], about: lr * g / sqrt(new_G + eps), optional: true}
  new weights: {value: w - step, axes: [N], about: w - lr * g / sqrt(new_G + eps), feeds: [new_w]}
