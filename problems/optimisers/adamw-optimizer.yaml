title: One step of AdamW
track: {name: optimisers, step: 5}
difficulty: medium

statement: |
  Weight decay pulls every weight a little towards 0. If that pull is added to the gradient, Adam
  rescales it along with everything else, and weights with large gradients hardly decay. AdamW keeps
  the two apart: the decay acts on the weights directly, and never enters the averages.

  First update the running averages, $m$ of the gradient $g$ and $v$ of its square:

  $$m \leftarrow \beta_1 m + (1 - \beta_1) g \\ v \leftarrow \beta_2 v + (1 - \beta_2) g^2$$

  Then take Adam's step with the **new** averages, and the decay with the **old** weights. Here
  $\lambda$ is `weight_decay`:

  $$w \leftarrow w - \text{lr} \cdot \frac{m}{\sqrt{v} + \text{eps}} - \text{lr} \cdot \lambda \cdot w$$

  Everything is elementwise. Return the new weights and both new averages.

requirements:
  - >-
    Apply **no bias correction**. The full algorithm has one, but it needs the number of the step,
    which you aren't given.
  - "`eps` is added **after** the root. Some gradients are so small that this matters."

hints:
  - Make arrays of the four lists first. `new_m` and `new_v` don't depend on `w` or on `weight_decay`.
  - Two things are subtracted from `w`, and `lr` scales both. Work out each before you change `w`.
  - The new weights are `w - lr * new_m / (np.sqrt(new_v) + eps) - lr * weight_decay * w`.

function: adamw_step
parameters:
  w: {type: "list[float, N]", about: The weights., draw: {normal: [0, 2]}}
  m: {type: "list[float, N]", draw: {normal: [0, 0.5]}}
  v: {type: "list[float, N]", min: 0, draw: {uniform: [0.1, 1]}}
  grad: list[float, N]
  lr: {type: float, above: 0, default: 0.001, draw: {log_uniform: [0.05, 0.5]}}
  beta1: {type: float, min: 0, below: 1, default: 0.9, draw: {choice: [0.6, 0.8, 0.95]}}
  beta2: {type: float, min: 0, below: 1, default: 0.999, draw: {choice: [0.75, 0.9, 0.99]}}
  weight_decay: {type: float, min: 0, default: 0.01, draw: {log_uniform: [0.05, 0.5]}}
  eps: {type: float, above: 0, default: 1e-8, draw: {choice: [0.001, 0.01, 0.1]}}
returns:
  new_w: float64[N] | list[float, N]
  new_m: float64[N] | list[float, N]
  new_v: float64[N] | list[float, N]
tolerance: {rtol: 1e-7, atol: 1e-10}  # the default decay is 1e-5 of a weight, and v is often far smaller

examples:
  - input:
      {w: [1, -2], m: [0, 0], v: [0, 0], grad: [2, 0], lr: 0.1, beta1: 0.5, beta2: 0.75,
       weight_decay: 0.2}
    output: {new_w: [0.88, -1.96], new_m: [1.0, 0.0], new_v: [1.0, 0.0]}
    explanation: >-
      The first weight's averages both become 1. It loses 0.1 × 1 / 1 to the step, and 0.1 × 0.2 × 1 to
      the decay. The second has no gradient, but still decays by 2%.
  - input: {w: [10], m: [1], v: [4], grad: [2]}
    output: {new_w: [9.99935], new_m: [1.1], new_v: [4.0]}
    explanation: >-
      The defaults apply. The step is 0.001 × 1.1 / 2 = 0.00055, and the decay is
      0.001 × 0.01 × 10 = 0.0001.

hidden:
  - group: given settings
    count: 6
    weight: 7
    sizes: {N: 3..9}
  - group: default settings
    count: 3
    weight: 4
    sizes: {N: 3..9}
    omit: &defaults [lr, beta1, beta2, weight_decay, eps]
  - group: first step
    count: 2
    weight: 2
    sizes: {N: 1..6}
    draw:
      m: &zeros {constant: 0.0}
      v: *zeros
    omit: [eps]
  - group: tiny gradients
    count: 2
    weight: 2
    sizes: {N: 3..6}
    draw:
      m: *zeros
      v: *zeros
      grad: {normal: [0, 3e-7]}
    omit: *defaults
  - group: no gradient
    count: 1
    weight: 2
    sizes: {N: 3..6}
    draw: {m: *zeros, v: *zeros, grad: *zeros}
    cases:
      - input: {w: [1, -2], m: [1, -1], v: [4, 1], grad: [0, 0], lr: 0.1}
  - group: settings at zero
    count: 1
    sizes: {N: 3..6}
    draw: {weight_decay: *zeros}
    cases:
      - input: {w: [0.5], m: [1], v: [2], grad: [-3], lr: 0.1, beta1: 0, beta2: 0}
  - group: equal weights
    count: 1
    weight: 0.5
    sizes: {N: 3..6}
    draw:
      w: {constant: 1.0}
  - group: no averaging
    count: 1
    weight: 0.5
    sizes: {N: 3..6}
    draw:
      beta1: *zeros
      beta2: *zeros
  - group: a layer, late in training
    count: 1
    weight: 2
    sizes: {N: 512}
    draw:
      w: {normal: [0, 0.02]}
      m: {normal: [0, 0.001]}
      v: {log_uniform: [1e-7, 1e-5]}
      grad: {normal: [0, 0.001]}
    omit: *defaults

also_correct:
  - also_correct/adamw_optimizer.py

mistakes:
  - name: no-decay
    replace: [" - decay", ""]
    message: The weights don't decay. Besides the step, each must lose lr * weight_decay * w.
  - name: decay-in-gradient
    edits: [["    new_m =", "    grad = grad + weight_decay * w\n    new_m ="], [" - decay", ""]]
    message: >-
      The results are those of a decay that is added to the gradient, which is Adam with an L2
      penalty. It must stay out of the averages, and be subtracted from the weights.
  - name: decay-without-lr
    replace: ["lr * weight_decay", "weight_decay"]
    message: >-
      The decay is the one that a learning rate of 1 would give. lr * weight_decay * w is due.
  - name: decay-after-step
    replace: ["weight_decay * w", "weight_decay * (w - step)"]
    message: >-
      The decay is that of weights that have already taken the step. It must come from the old ones.
  - name: decay-grows-weights
    replace: [" - decay", " + decay"]
    message: The decay pushes the weights away from 0. It must pull them towards 0.
  - name: bias-corrected
    replace: ["new_m / (np.sqrt(new_v)", "new_m / (1 - beta1) / (np.sqrt(new_v / (1 - beta2))"]
    message: >-
      The results are those of averages that are corrected as in Adam's first step. They must be
      used as they are, with no bias correction.
  - name: old-averages-used
    replace: ["new_m / (np.sqrt(new_v)", "np.asarray(m) / (np.sqrt(v)"]
    message: >-
      The step is the one that the old averages give, in which this gradient plays no part. It must
      come from the new ones.
  - name: epsilon-inside-root
    replace: ["(np.sqrt(new_v) + eps)", "np.sqrt(new_v + eps)"]
    message: >-
      The step is that of eps under the square root, where it is far too large for small gradients.
      It belongs outside the root.
  - name: no-square-root
    replace: ["np.sqrt(new_v)", "new_v"]
    message: >-
      The step is that of a division by v, an average of squares. The divisor must be its square
      root, plus eps.

stages:
  new m: {value: new_m, axes: [N], about: beta1 * m + (1 - beta1) * grad, feeds: [step, new weights, new_m]}
  new v: {value: new_v, axes: [N], about: beta2 * v + (1 - beta2) * grad**2, feeds: [divisor, new_v]}
  divisor: {value: np.sqrt(new_v) + eps, axes: [N], about: sqrt(new_v) + eps, feeds: [step, new weights]}
  step: {axes: [N], about: lr * new_m / (sqrt(new_v) + eps), optional: true, feeds: [new weights]}
  decay: {axes: [N], about: lr * weight_decay times the old weights, optional: true}
  new weights:
    value: w - step - decay
    axes: [N]
    about: w - lr * new_m / (sqrt(new_v) + eps) - lr * weight_decay * w
    feeds: [new_w]
