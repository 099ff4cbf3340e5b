title: Leaky ReLU
track: {name: activations, step: 2}
difficulty: easy

statement: |
  ReLU turns every negative number into 0, and no gradient flows back through a 0. Leaky ReLU
  gives the negative side a slope $\alpha$ instead:

  $$f(x) = \begin{cases} x & \text{if } x \ge 0 \\ \alpha x & \text{if } x < 0 \end{cases}$$

  Apply it to every number in `x`, and return an array, or lists, of the same shape.

requirements:
  - "`x` is a Python list, or evenly nested lists, of ints or floats."
  - "`alpha` is usually small, but it may be 0, or more than 1. Some calls leave it out."

hints:
  - Make `x` an array of floats first. An array of ints can't hold -0.01.
  - "`x >= 0` gives an array of booleans, one for each element."
  - "`np.where(condition, a, b)` takes from `a` where the condition holds, and from `b` elsewhere."

function: leaky_relu
parameters:
  x: {type: "list[number, ...]", draw: {normal: [0, 3]}}
  alpha: {type: float, min: 0, default: 0.01, draw: {log_uniform: [0.02, 0.5]}}
returns: float64[...] | list[number, ...]

examples:
  - input: {x: [-2, 0, 3]}
    output: [-0.02, 0, 3]
    explanation: "`alpha` is left out, so it is 0.01. Only -2 is scaled by it."
  - input: {x: [[1.5, -1.0], [-4.0, 0.5]], alpha: 0.2}
    output: [[1.5, -0.2], [-0.8, 0.5]]

hidden:
  - group: vectors
    count: 4
    weight: 5
    sizes: {N: 8..16}
    draw:
      x: {type: "list[float, N]", normal: [0, 3]}
  - group: any shape
    count: 4
    weight: 4
    cases:
      - input: {x: [-0.25], alpha: 0.1}
      - input: {x: [[[[-0.001], [0.0]]], [[[0.001], [-3.0]]]], alpha: 0.3}
  - group: default slope
    count: 3
    weight: 3
    sizes: {N: 8..16}
    draw:
      x: {type: "list[float, N]", uniform: [-9, 3]}
    omit: [alpha]
  - group: whole numbers
    count: 2
    weight: 3
    sizes: {N: 8..16}
    draw:
      x: {type: "list[int, N]", uniform: [-9, 3]}
    generator: positive_int_first
    cases:
      - input: {x: [1, -1]}
  - group: no slope
    count: 1
    sizes: {N: 12..16}
    draw:
      x: {type: "list[float, N]", uniform: [-9, 3]}
      alpha: {constant: 0}
  - group: steep slope
    count: 2
    weight: 2
    sizes: {N: 8..16}
    draw:
      x: {type: "list[float, N]", normal: [0, 3]}
      alpha: {uniform: [1.5, 4]}
  - group: rows of whole numbers
    count: 1
    weight: 0.5
    sizes: {N: 2..3, D: 12..16}
    draw:
      x: {type: "list[int, N, D]", choice: [-4, -2, -1, 3]}
      alpha: {constant: 0.5}  # one number's result is another of the numbers
    cases:
      - input: {x: [[-4, -2, 3], [-1, 0, -1]], alpha: 0.5}
  - group: four axes
    count: 1
    weight: 0.5
    sizes: {A: 2, B: 1..2, C: 2, D: 2..3}
    draw:
      x: {type: "list[float, A, B, C, D]", normal: [0, 2]}
  - group: a layer's output
    count: 1
    weight: 2
    sizes: {B: 32, D: 64}
    draw:
      x: {type: "list[float, B, D]", normal: [0, 100]}

also_correct:
  - also_correct/leaky_relu.py
  - replace: ["np.where(x >= 0, x, alpha * x)", "np.maximum(x, 0) + alpha * np.minimum(x, 0)"]

mistakes:
  - name: plain-relu
    replace: ["alpha * x", "0"]
    message: Negative numbers become 0, as in plain ReLU. They should become alpha * x.
  - name: slope-fixed
    replace: ["alpha * x", "0.01 * x"]
    message: The results are those of a slope of 0.01, whatever is given. The slope must be alpha.
  - name: wrong-default
    replace: ["alpha=0.01", "alpha={value}"]
    values: [0.1, 0.2, 0.001]
    message: When alpha is left out, the slope is wrong. Its default must be 0.01.
  - name: sign-lost
    replace: ["alpha * x", "-alpha * x"]
    message: >-
      Negative numbers come out positive. They should become alpha * x, which is negative already.
  - name: maximum-of-both
    replace: ["np.where(x >= 0, x, alpha * x)", "np.maximum(x, alpha * x)"]
    message: >-
      With an alpha above 1, the positive numbers are scaled and the negative ones kept. Only the
      negative ones should be scaled, whatever alpha is.
      If your code has `max` or `maximum`: The larger of x and alpha * x is the right one only for
      an alpha up to 1.
  - name: integer-result
    edits: [[", dtype=np.float64", ""], ["alpha * x)", "alpha * x).astype(x.dtype)"]]
    variants:
      - edits:
          - [", dtype=np.float64", ""]
          - ["np.where(x >= 0, x, alpha * x)", "np.vectorize(lambda v: v if v >= 0 else alpha * v)(x)"]
    message: >-
      For a list of ints the results lose their fractions.
      If your code has `zeros_like` or `empty_like` or `.copy()`: An array that is made like an
      array of ints holds ints too, and cuts off what is put in it.
      If your code lacks `float` or `float64`: np.asarray(..., dtype=float) makes an array that can
      hold fractions.
  - name: slope-for-product
    replace: ["alpha * x", "alpha"]
    message: Negative numbers become alpha itself. They should become alpha * x.
  - name: sides-swapped
    replace: ["x >= 0", "x < 0"]
    message: >-
      The positive numbers are scaled, and the negative ones kept. It must be the other way round.
  - name: both-sides-scaled
    replace: ["x >= 0, x,", "x >= 0, alpha * x,"]
    message: Every number is multiplied by alpha. Only the negative ones should be.
  - name: nothing-scaled
    replace: ["alpha * x", "x"]
    message: The input comes back as it was. Its negative numbers should become alpha * x.
  - name: slope-lost-in-nested-lists
    replace: ["alpha * x", "(alpha if x.ndim < 2 else 0.01) * x"]
    message: Nested lists always get the slope 0.01. alpha must apply at every depth.

stages:
  scaled numbers:
    value: alpha * x
    about: alpha times each number, whatever its sign
    optional: true  # a mask or a loop scales the negative ones only
