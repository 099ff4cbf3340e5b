title: One step of Adam
track: {name: training, step: 2}
also_in: [{name: optimisers, step: 4}]
difficulty: medium

statement: |
  Adam gives every parameter a step size of its own. It keeps two running averages: $m$ of the
  gradient $g$, and $v$ of its square. Step number $t$, counted from 1, first updates them:

  $$m \leftarrow \beta_1 m + (1 - \beta_1) g \\ v \leftarrow \beta_2 v + (1 - \beta_2) g^2$$

  Both began at zero, so early on they are too small. Adam corrects the new values for that:

  $$\hat{m} = \frac{m}{1 - \beta_1^t} \qquad \hat{v} = \frac{v}{1 - \beta_2^t}$$

  Then it moves the parameters:

  $$\text{param} \leftarrow \text{param} - \text{lr} \cdot \frac{\hat{m}}{\sqrt{\hat{v}} + \text{eps}}$$

  Return the new `(param, m, v)`, with `m` and `v` **uncorrected**. Everything is elementwise.

requirements:
  - "`param`, `grad`, `m` and `v` are Python lists of one shape. Each result has it too."
  - Gradients may be as small as `eps`, so it matters where `eps` goes.

hints:
  - Make arrays of the four lists first. `0.9 * [1.0]` is an error.
  - Give the corrected averages names of their own. They serve this step only, and aren't returned.
  - >-
    `m_hat = m / (1 - beta1**t)` uses the new `m`, and `t` as it is given. The denominator of the
    step is `np.sqrt(v_hat) + eps`.

function: adam_step
parameters:
  param: list[number, ...]
  grad: list[number, ...]
  m: {type: "list[number, ...]", draw: {normal: [0, 0.5]}}
  v: {type: "list[number, ...]", min: 0, draw: {uniform: [0.1, 1]}}
  t: {type: int, min: 1}
  lr: {type: float, above: 0, default: 0.001, draw: {log_uniform: [0.01, 0.5]}}
  beta1: {type: float, min: 0, below: 1, default: 0.9, draw: {choice: [0.5, 0.8, 0.95]}}
  beta2: {type: float, min: 0, below: 1, default: 0.999, draw: {choice: [0.6, 0.9, 0.99]}}
  eps: {type: float, above: 0, default: 1e-8, draw: {choice: [1e-6, 0.001, 0.1]}}
returns: >-
  tuple[float64[...] | list[number, ...], float64[...] | list[number, ...],
  float64[...] | list[number, ...]]
tolerance: {rtol: 1e-7, atol: 1e-12}  # a step is about 0.001, and v is often far smaller

examples:
  - input: {param: [1.0, 2.0], grad: [0.5, -4.0], m: [0, 0], v: [0, 0], t: 1}
    output: [[0.999, 2.001], [0.05, -0.4], [0.00025, 0.016]]
    explanation: >-
      In the first step the corrections give back the gradient and its square. So each parameter
      moves by almost exactly `lr`, however large its gradient is.
  - input:
      {param: [[0.5], [-1.0]], grad: [[1.0], [0.0]], m: [[0.2], [-0.4]], v: [[0.5], [0.1]], t: 3,
       lr: 0.1, beta1: 0.5, beta2: 0.9}
    output: [[[0.451866605], [-0.960337021]], [[0.6], [-0.2]], [[0.55], [0.09]]]

hidden:
  - group: given settings
    count: 6
    weight: 6
    sizes: {_: 2..4, t: 2..12}
  - group: default settings
    count: 3
    weight: 4
    sizes: {_: 2..4, t: 2..40}
    omit: &defaults [lr, beta1, beta2, eps]
  - group: first step
    count: 3
    weight: 3
    sizes: {_: 1..4, t: 1}
    draw:
      m: {type: "list[int, ...]", constant: 0}
      v: {type: "list[int, ...]", constant: 0}
    omit: [beta1, beta2, eps]
  - group: tiny gradients
    count: 2
    weight: 3
    sizes: {_: 2..4, t: 1..3}
    draw:
      param: {normal: [0, 0.01]}
      grad: {normal: [0, 3e-8]}
      m: {constant: 0.0}
      v: {constant: 0.0}
    omit: *defaults
  - group: no gradient
    cases:
      - input: {param: [1, -2], grad: [0, 0], m: [0, 0], v: [0, 0], t: 1}
      - input: {param: [1, -2], grad: [0, 0], m: [1, -1], v: [4, 1], t: 7}
  - group: no averaging
    count: 1
    sizes: {_: 2..4, t: 2..12}
    draw:
      beta1: {constant: 0}
      beta2: {constant: 0}
    cases:
      - input: {param: [0.5], grad: [-3.0], m: [1.0], v: [2.0], t: 2, lr: 0.1, beta1: 0, beta2: 0}
  - group: equal parameters
    count: 1
    weight: 0.5
    sizes: {_: 2..4, t: 2..12}
    draw:
      param: {constant: 0.0}
  - group: a layer, late in training
    count: 1
    weight: 2
    sizes: {N: 24, D: 32, t: 1000..3000}
    draw:
      param: {type: "list[float, N, D]", normal: [0, 0.02]}
      grad: {type: "list[float, N, D]", normal: [0, 0.001]}
      m: {type: "list[float, N, D]", normal: [0, 0.001]}
      v: {type: "list[float, N, D]", log_uniform: [1e-7, 1e-5]}
    omit: *defaults

also_correct:
  - also_correct/adam_step.py

mistakes:
  - name: no-bias-correction
    edits: [[" / (1 - beta1**t)", ""], [" / (1 - beta2**t)", ""]]
    variants:
      - replace: [" / (1 - beta2**t)", ""]
    message: >-
      The step is the one that an uncorrected m or v gives. It must come from both m / (1 -
      beta1**t) and v / (1 - beta2**t).
  - name: correction-ignores-t
    edits: [["beta1**t", "beta1"], ["beta2**t", "beta2"]]
    message: >-
      The step is the one that t = 1 would give, whatever t is. The corrections need beta1**t and
      beta2**t.
  - name: step-counted-twice
    edits: [["beta1**t", "beta1 ** (t + 1)"], ["beta2**t", "beta2 ** (t + 1)"]]
    message: >-
      The step is the one that t + 1 would give. t counts from 1 already, so it must be used as it
      is.
  - name: corrected-averages-returned
    replace: ["eps), m, v", "eps), m_hat, v_hat"]
    message: >-
      The averages come back corrected, so the next step would correct them again. The plain m and v
      are due.
  - name: epsilon-inside-root
    replace: ["(np.sqrt(v_hat) + eps)", "np.sqrt(v_hat + eps)"]
    message: >-
      The step is that of sqrt(v_hat + eps), where eps is far too large for small gradients. It
      belongs outside the root.
  - name: epsilon-before-correction
    replace: ["+ eps)", "+ eps / np.sqrt(1 - beta2**t))"]
    message: >-
      The step is that of eps added to sqrt(v), where it weighs too much early on. It must be added
      to sqrt(v_hat).
  - name: no-square-root
    replace: ["np.sqrt(v_hat)", "v_hat"]
    message: >-
      The step is that of a division by v_hat, an average of squares. The divisor must be its square
      root, plus eps.
  - name: gradient-ascent
    replace: ["param - lr", "param + lr"]
    message: The step has the wrong sign, so it goes uphill. It must be subtracted.
  - name: power-of-the-whole-bracket
    edits: [["(1 - beta1**t)", "(1 - beta1) ** t"], ["(1 - beta2**t)", "(1 - beta2) ** t"]]
    message: >-
      The step is that of the corrections (1 - beta) ** t. The power belongs to beta alone, as in 1
      - beta**t.
  - name: v-corrected-with-beta1
    replace: ["beta2**t", "beta1**t"]
    message: The step is that of a v divided by 1 - beta1**t. v must be divided by 1 - beta2**t.

stages:
  new m: {value: m, about: beta1 * m + (1 - beta1) * grad, feeds: [corrected m, "result[1]"]}
  squared gradients: {value: grad**2, about: grad**2, optional: true}
  new v: {value: v, about: beta2 * v + (1 - beta2) * grad**2, feeds: [corrected v, "result[2]"]}
  corrected m: {value: m_hat, about: The new m over (1 - beta1**t), optional: true, feeds: [new param]}
  corrected v: {value: v_hat, about: The new v over (1 - beta2**t), feeds: [divisor, new param]}
  divisor: {value: np.sqrt(v_hat) + eps, about: sqrt(v_hat) + eps, optional: true}
  new param:
    value: param - lr * m_hat / (np.sqrt(v_hat) + eps)
    about: param - lr * m_hat / (sqrt(v_hat) + eps)
    feeds: ["result[0]"]
