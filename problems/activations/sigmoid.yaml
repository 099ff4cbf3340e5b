title: Sigmoid
track: {name: activations, step: 3}
difficulty: easy

statement: |
  The sigmoid squeezes any number into the range from 0 to 1, so that it can be read as a
  probability:

  $$\sigma(x) = \frac{1}{1 + e^{-x}}$$

  Apply it to every number in `x`, and return an array, or lists, of the same shape.

requirements:
  - "`x` is a Python list, or evenly nested lists, of ints or floats."
  - Numbers may be in the thousands, of either sign. A NumPy overflow warning costs nothing, but a NaN does.

hints:
  - A list can't be negated. Make it an array first, with `np.asarray(x, dtype=float)`.
  - "`np.exp` works on every element of an array of any shape, so you need no loop."
  - >-
    The formula works as it is written, because `1 / inf` is 0. To avoid the warning as well, use
    `exp(x) / (1 + exp(x))` for the negative numbers only.

function: sigmoid
parameters:
  x: {type: "list[number, ...]", draw: {normal: [0, 3]}}
returns: float64[...] | list[number, ...]

examples:
  - input: {x: [0, 2, -2]}
    output: [0.5, 0.880797, 0.119203]
    explanation: 0 gives exactly one half, and the results for 2 and -2 add up to 1.
  - input: {x: [[0.5, -1.0], [1000.0, -1000.0]]}
    output: [[0.622459, 0.268941], [1.0, 0.0]]

hidden:
  - group: vectors
    count: 4
    weight: 5
    sizes: {N: 4..12}
    draw:
      x: {type: "list[float, N]", normal: [0, 3]}
  - group: matrices
    count: 3
    weight: 4
    sizes: {N: 2..4, D: 5..8}
    draw:
      x: {type: "list[float, N, D]", normal: [0, 3]}
  - group: any shape
    count: 4
    weight: 3
    cases:
      - input: {x: [0.25]}
      - input: {x: [[[[-0.5], [0.0]]], [[[1.5], [-3.0]]]]}
  - group: whole numbers
    count: 2
    weight: 2
    sizes: {N: 6..12}
    draw:
      x: {type: "list[int, N]"}
  - group: large values
    count: 2
    weight: 2
    sizes: {N: 3..6}
    draw:
      x: {type: "list[float, N]", uniform: [800, 5000]}
    cases:
      - input: {x: [12.0, 40.0, 5000.0, 0.5]}
  - group: very negative values
    count: 2
    weight: 2
    sizes: {N: 3..6}
    draw:
      x: {type: "list[float, N]", uniform: [-5000, -800]}
    cases:
      - input: {x: [-12.0, -40.0, -5000.0, 0.5]}
  - group: rows of whole numbers
    count: 1
    weight: 0.5
    sizes: {N: 2..3, D: 4..6}
    draw:
      x: {type: "list[int, N, D]", uniform: [-3, 3]}
  - group: four axes
    count: 1
    weight: 0.5
    sizes: {A: 2, B: 1..2, C: 2, D: 3..4}
    draw:
      x: {type: "list[float, A, B, C, D]", choice: [0.0, 0.5, -1.5]}  # 0 gives 0.5
    cases:
      - input: {x: [[[[0.0, 0.5, -1.5]]]]}
  - group: a layer's output
    count: 1
    weight: 2
    draw:
      x: {type: "list[float, B, D]", normal: [0, 3]}
    sizes: {B: 32, D: 64}

also_correct:
  - also_correct/sigmoid.py
  - replace: &formula ["np.where(x >= 0, 1, small) / (1 + small)", "{value}"]
    values: ["1 / (1 + np.exp(-x))", "1 / (1 + np.exp(-np.clip(x, -500, 500)))"]

mistakes:
  - name: sign-flipped
    replace: ["x >= 0", "x <= 0"]
    message: This is the sigmoid of -x, which falls as x grows. The sigmoid of x rises from 0 to 1.
  - name: brackets-missing
    replace: *formula
    values: ["1 / 1 + np.exp(-x)"]
    message: >-
      The result is 1 + exp(-x). It must be 1 divided by that whole sum.
      If your code has `1 / 1 +`: Division comes before addition, so that is (1 / 1) + ...
  - name: infinity-over-infinity
    replace: *formula
    values: ["np.exp(x) / (1 + np.exp(x))"]
    message: >-
      Large positive x gives no finite result. A value close to 1 is due.
      If your code has `exp(x)`: That overflows for an x past about 709, where exp(-x) doesn't.
  - name: math-exp-overflows
    edits:
      - ["import numpy", "import math, numpy"]
      - *formula
    values: ["1 / (1 + np.vectorize(math.exp)(-x))"]
    message: >-
      A number far from 0 can make the call fail. A value close to 0 or to 1 is due.
      If your code has `math.exp` or `from math`: math.exp raises an error past about 709. np.exp
      gives inf there, and takes a whole array at once.
  - name: integer-result
    edits:
      - [", dtype=np.float64", ""]
      - *formula
    values: ["(1 / (1 + np.exp(-x))).astype(x.dtype)"]
    message: >-
      For a list of ints the results lose their fractions.
      If your code has `zeros_like` or `empty_like` or `.copy()`: An array that is made like an
      array of ints holds ints too, and cuts off what is put in it.
      If your code lacks `float` or `float64`: np.asarray(..., dtype=float) makes an array that can
      hold fractions.
  - name: negative-side-mirrored
    replace: ["np.where(x >= 0, 1, small)", "1"]
    message: Negative numbers get the sigmoid of -x. They must get exp(x) / (1 + exp(x)).
  - name: positive-side-mirrored
    replace: ["np.where(x >= 0, 1, small)", "small"]
    message: Positive numbers get the sigmoid of -x. They must get 1 / (1 + exp(-x)).
  - name: minus-in-denominator
    replace: *formula
    values: ["1 / (1 - np.exp(-x))"]
    message: The result is 1 / (1 - exp(-x)). It should be 1 / (1 + exp(-x)).

stages:
  exponentials:  # only without negative numbers, for which many solutions use exp(x)
    value: small if np.all(x >= 0) else None
    about: exp(-x)
    optional: true
  denominators: {value: 1 + small if np.all(x >= 0) else None, about: 1 + exp(-x), optional: true}
