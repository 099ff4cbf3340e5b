title: ReLU
track: {name: activations, step: 1}
difficulty: easy

statement: |
  Linear layers with nothing between them are no stronger than one linear layer. The rectified linear
  unit is the simplest way to bend them: it keeps a positive number, and turns a negative one into 0.

  $$\operatorname{ReLU}(x) = \max(0, x)$$

  Apply it to every number in `x`, and return an array of the same shape.

requirements:
  - "`x` is a Python list, or evenly nested lists, of ints or floats. It is never a lone number."
  - If `x` holds only ints, an array of ints is accepted too.

hints:
  - Make `x` an array first. One operation then reaches every element, whatever the shape.
  - Python's `max` and `np.max` each pick one winner. You need a comparison with 0 for each element.
  - "`np.maximum(a, b)` takes the larger of the two at each position, and `b` may be a plain 0."

function: relu
parameters:
  x: {type: "list[number, ...]", draw: {normal: [0, 3]}}
returns: float64[...]
format_credit: 1  # ints in, ints out

examples:
  - input: {x: [-2, 0, 3]}
    output: [0, 0, 3]
    explanation: Only -2 is negative, so only it changes.
  - input: {x: [[1.5, -0.5, 8.0], [-4.0, 0.25, -1.0]]}
    output: [[1.5, 0, 8], [0, 0.25, 0]]
    explanation: The two rows of three stay two rows of three.

hidden:
  - group: vectors
    count: 4
    weight: 4
    sizes: {"...": 1, _: 6..16}
    generator: both_signs
  - group: matrices
    count: 4
    weight: 4
    sizes: {N: 2..4, D: 5..8}
    draw:
      x: {type: "list[float, N, D]", normal: [0, 3]}
    generator: both_signs
  - group: more axes
    count: 3
    weight: 3
    sizes: {"...": 3..4, _: 2..4}
    generator: both_signs
  - group: whole numbers
    count: 2
    weight: 2
    sizes: {N: 8..16}
    draw:
      x: {type: "list[int, N]"}
    generator: both_signs
  - group: edges
    weight: 2
    cases:
      - input: {x: [-0.25]}
      - input: {x: [[0.75]]}
      - input: {x: [[-3.5, -1.0], [-0.5, -20.0]]}
      - input: {x: [[[-0.001], [0.0], [0.001]]]}
  - group: rows of whole numbers
    count: 1
    weight: 0.5
    sizes: {N: 2..3, D: 4..6}
    draw:
      x: {type: "list[int, N, D]", uniform: [-3, 3]}
    generator: both_signs
  - group: four axes
    count: 1
    weight: 0.5
    sizes: {A: 2, B: 1..2, C: 2, D: 2..3}
    draw:
      x: {type: "list[float, A, B, C, D]", normal: [0, 2]}
    generator: both_signs
  - group: a layer's output
    count: 2
    weight: 2
    sizes: {B: 16, D: 64}
    draw:
      x: {type: "list[float, B, D]", normal: [0, 100]}

also_correct:
  - also_correct/relu_activation.py
  - replace: ["np.maximum(x, 0)", "np.atleast_1d(x * (x > 0))"]
  - replace: [", dtype=np.float64", ""]

mistakes:
  - name: nothing-changed
    replace: ["np.maximum(x, 0)", "x"]
    message: The input comes back as it was. Its negative numbers should become 0.
  - name: absolute-value
    replace: ["np.maximum(x, 0)", "np.abs(x)"]
    message: Negative numbers become positive. They should become 0.
  - name: wrong-side
    replace: ["np.maximum", "np.minimum"]
    message: >-
      The negative numbers are kept, and the positive ones become 0. It must be the other way round.
  - name: step-function
    replace: ["np.maximum(x, 0)", "(x {value} 0).astype(float)"]
    values: [">", ">="]
    message: >-
      The result is ReLU's slope, 1 for positive numbers and 0 for negative ones. Positive numbers
      must keep their values.
  - name: largest-along-an-axis
    replace: ["np.maximum(", "np.max("]
    message: >-
      This is the largest entry along the first axis. The larger of each element and 0 is due.
      If your code has `np.max` or `np.amax`: Its second argument is an axis. np.maximum(x, 0)
      compares each element with 0.
  - name: negatives-dropped
    replace: ["np.maximum(x, 0)", "x[x {value} 0]"]
    values: [">", ">="]
    message: The negative numbers are removed. Their places must stay, and hold 0.
  - name: capped
    replace: ["np.maximum(x, 0)", "np.clip(x, 0, {value})"]
    values: [1, 6]
    message: Large numbers are cut off. They must keep their values, since ReLU has no upper limit.
  - name: fractions-dropped
    replace: ["np.maximum(x, 0)", "np.maximum(x, 0).astype(int)"]
    variants:
      - replace: ["np.maximum(x, 0)", "np.vectorize(lambda v: max(0, v))(x)"]
    message: >-
      Positive numbers lose their fractions. They must keep their values.
      If your code has `vectorize`: It makes an array of ints if its first result is the int 0.
