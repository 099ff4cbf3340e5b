title: Tanh
track: {name: activations, step: 4}
difficulty: easy

statement: |
  The hyperbolic tangent squeezes any number into the range from -1 to 1. It has the sigmoid's S
  shape but is centred on 0, so it keeps each number's sign. Recurrent networks use it to stop their
  state from growing without limit.

  $$\tanh(x) = \frac{e^x - e^{-x}}{e^x + e^{-x}}$$

  Apply it to every number in `x`, and return an array or a list of the same shape.

requirements:
  - "`x` is a Python list, or evenly nested lists, of ints or floats. It is never a lone number."
  - >-
    In the scored cases every number lies between -300 and 300, where the formula is safe as it is
    written. `np.tanh` is accepted too.

hints:
  - A list can't be negated. Make it an array first, with `np.asarray(x, dtype=float)`.
  - "`np.exp` works on every element of an array of any shape. `math.exp` takes only one number."
  - With `up = np.exp(x)` and `down = np.exp(-x)`, the result is `(up - down) / (up + down)`.

function: tanh
parameters:
  x: {type: "list[number, ...]", draw: {normal: [0, 1]}}
returns: float64[...] | list[float, ...]

examples:
  - input: {x: [0, 1, -1]}
    output: [0, 0.761594, -0.761594]
    explanation: 0 stays 0, and opposite inputs give opposite results.
  - input: {x: [[0.1, -0.5, 2.0], [20.0, -20.0, 0.0]]}
    output: [[0.099668, -0.462117, 0.964028], [1, -1, 0]]
    explanation: A small number such as 0.1 hardly changes, while 20 and -20 end up at the limits.

hidden:
  - group: vectors
    count: 4
    weight: 5
    sizes: {"...": 1, _: 5..12}
  - group: matrices
    count: 3
    weight: 4
    sizes: {N: 2..4, D: 5..8}
    draw:
      x: {type: "list[float, N, D]", normal: [0, 1]}
  - group: more axes
    count: 2
    weight: 3
    sizes: {"...": 3..4, _: 2..4}
  - group: whole numbers
    count: 2
    weight: 2
    sizes: {N: 6..12}
    draw:
      x: {type: "list[int, N]", uniform: [-3, 3]}
  - group: edges
    weight: 2
    cases:
      - input: {x: [-0.25]}
      - input: {x: [[[-0.001], [0.0], [0.001]]]}
      - input: {x: [300.0, -4.5, 0.5, 5.5, -300.0, 100.0]}
  - group: rows of whole numbers
    count: 1
    weight: 0.5
    sizes: {N: 2..3, D: 4..6}
    draw:
      x: {type: "list[int, N, D]", uniform: [-3, 3]}
  - group: four axes
    count: 1
    weight: 0.5
    sizes: {A: 2, B: 1..2, C: 2, D: 2..3}
    draw:
      x: {type: "list[float, A, B, C, D]", normal: [0, 2]}
  - group: a layer's output
    count: 1
    weight: 2
    sizes: {B: 16, D: 64}
    draw:
      x: {type: "list[float, B, D]", normal: [0, 3]}
  - group: past overflow
    weight: 0
    cases:
      - input: {x: [1000.0, -1000.0, 0.5]}
    note: >-
      Not scored: np.exp is infinite past about 710, and inf / inf is NaN. With
      e = np.exp(-2 * abs(x)), the form np.sign(x) * (1 - e) / (1 + e) can't overflow.

also_correct:
  - also_correct/tanh_activation.py
  - replace: ["np.sign(x) * (1 - decay) / (1 + decay)", "{value}"]
    values:
      - np.tanh(x)
      - (np.exp(x) - np.exp(-x)) / (np.exp(x) + np.exp(-x))
      - (np.exp(2 * x) - 1) / (np.exp(2 * x) + 1)

mistakes:
  - name: sigmoid
    replace: [&formula "np.sign(x) * (1 - decay) / (1 + decay)", "1 / (1 + np.exp(-x))"]
    message: This is the sigmoid, which runs from 0 to 1. Tanh runs from -1 to 1.
  - name: input-halved
    replace: ["-2 * np.abs", "-np.abs"]
    message: >-
      This is tanh(x / 2). A form with just one exponential, such as 2 * sigmoid(2 * x) - 1, needs
      2 * x in it.
  - name: sign-flipped
    replace: ["(1 - decay)", "(decay - 1)"]
    message: Every sign is flipped. The numerator must be exp(x) - exp(-x), in that order.
  - name: sign-lost
    replace: ["np.sign(x) * ", ""]
    message: >-
      Negative numbers give positive results. They must give negative ones, since tanh(-x) is
      -tanh(x).
  - name: brackets-missing
    replace: [*formula, "{value}"]
    values:
      - np.exp(x) - np.exp(-x) / np.exp(x) + np.exp(-x)
      - (np.exp(x) - np.exp(-x)) / np.exp(x) + np.exp(-x)
      - np.exp(x) - np.exp(-x) / (np.exp(x) + np.exp(-x))
    message: >-
      This is what the formula gives with brackets missing. The whole numerator must be divided by
      the whole denominator.
  - name: other-tangent
    replace: [*formula, "np.{value}(x)"]
    values: [tan, arctan]
    message: >-
      This is trigonometry's tangent, or its inverse. The hyperbolic tangent, which is made of
      exponentials, is due.
  - name: integer-result
    edits: [[", dtype=np.float64", ""], [*formula, "np.tanh(x).astype(x.dtype)"]]
    message: >-
      For a list of ints the results lose their fractions.
      If your code has `zeros_like` or `empty_like` or `.copy()`: An array that is made like an
      array of ints holds ints too, and cuts off what is put in it.
      If your code lacks `float` or `float64`: np.asarray(..., dtype=float) makes an array that can
      hold fractions.

stages:
  numerator: {value: "np.exp(x) - np.exp(-x)", about: exp(x) - exp(-x), optional: true, feeds: [result]}
  denominator: {value: "np.exp(x) + np.exp(-x)", about: exp(x) + exp(-x), optional: true}
