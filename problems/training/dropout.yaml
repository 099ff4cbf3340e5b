title: Dropout
track: {name: training, step: 3}
difficulty: medium

statement: |
  During training, dropout silences a random part of a layer, so that the network can't lean on
  any one unit. What is left is scaled up, so that each element keeps its expected value.

  Draw a `pattern` of the shape of `x`. Each element, **independently** of the others, is

  $$\begin{cases} 0 & \text{with probability } p \\ \frac{1}{1 - p} & \text{otherwise} \end{cases}$$

  Return `(output, pattern)`, where `output` is `x` times `pattern`, element by element.

requirements:
  - "`x` is a Python list, or evenly nested lists, of ints or floats."
  - >-
    Draw from `rng`, in any way, so that generators in the same state give the same pattern. It may
    be None or left out; then use `np.random` or a new generator.
  - >-
    Every call draws afresh, so set no seed inside the function. The number of zeros is left to
    chance too: don't drop exactly a share `p`.
  - >-
    Your pattern need not be the examples'. Its values must be right, and its share of zeros and
    their spread must be what chance could give.

hints:
  - A uniform number from 0 to 1 is below `p` with probability `p`. Draw one for every element.
  - "`rng.random(shape)` and `np.random.random(shape)` both give an array of such numbers."
  - >-
    `kept = rng.random(x.shape) >= p` is true for the survivors, and `kept / (1 - p)` is the
    pattern. Draw once, and use that pattern for the output too.

function: dropout
parameters:
  x: {type: "list[number, ...]", draw: {uniform: [1, 5]}}
  p: {type: float, min: 0, below: 1, default: 0.5, draw: {choice: [0.2, 0.3, 0.6, 0.75]}}
  rng: {type: rng | None, default: null, draw: {type: rng}}
returns: tuple[float64[...] | list[number, ...], float64[...] | list[number, ...]]
checker: check

examples:
  - input: {x: [1, 2, 3, 4], p: 0.5, rng: 1}
    output: [[2.0, 4.0, 0.0, 8.0], [2.0, 2.0, 0.0, 2.0]]
    explanation: Here the third element is dropped, and the others are doubled, since 1 / (1 - 0.5) is 2.
  - input: {x: [[1.5, -2.0], [0.0, 4.0]], p: 0}
    output: [[[1.5, -2], [0, 4]], [[1, 1], [1, 1]]]
    explanation: With `p` at 0 nothing is dropped, so this is the only right answer.

hidden:
  - group: small inputs
    count: 5
    weight: 3
    sizes: {_: 3..6}
  - group: low rate
    count: 2
    weight: 4
    sizes: {N: 56..60, D: 64..68}
    draw:
      x: &whole {type: "list[int, N, D]"}
      p: {choice: [0.1, 0.2]}
    generator: enough_to_count
  - group: high rate
    count: 2
    weight: 4
    sizes: {N: 3000..4000}
    draw:
      x: {type: "list[float, N]"}
      p: {choice: [0.8, 0.9]}
  - group: three axes
    count: 1
    weight: 3
    sizes: {B: 8, N: 12, D: 16}
    draw:
      x: {type: "list[float, B, N, D]"}
      p: {constant: 0.4}
  - group: nothing dropped
    count: 2
    weight: 2
    draw:
      p: {constant: 0}
  - group: no generator
    count: 1
    weight: 2
    sizes: {N: 30, D: 40}
    draw:
      x: *whole
      rng: {type: None}
  - group: same seed
    count: 2
    sizes: {N: 400}
    draw:
      x: &row {type: "list[int, N]"}
      p: {constant: 0.25}
      rng: {constant: 7}
    generator: long_row
    joint_checker: check_calls
  - group: same seed for a matrix
    count: 2
    sizes: {N: 20, D: 20}
    draw:
      x: *whole
      p: {constant: 0.25}
      rng: {constant: 7}
    generator: large_matrix
    joint_checker: check_calls
  - group: different seeds
    count: 11
    weight: 2
    sizes: {N: 400}
    draw:
      x: *row
      p: {constant: 0.25}
    generator: long_row
    joint_checker: check_calls
  - group: repeated calls
    count: 2
    sizes: {N: 400}
    draw:
      x: *row
      p: {constant: 0.25}
    omit: [rng]
    generator: long_row
    joint_checker: check_calls
  - group: rate near 1  # chance may leave no survivor
    count: 9
    draw:
      p: {constant: 0.99}
    generator: pair
    joint_checker: check_calls
  - group: rate near 0
    count: 9
    draw:
      p: {constant: 0.01}
    generator: pair
    joint_checker: check_calls
  - group: default rate
    count: 1
    weight: 2
    sizes: {N: 56..60, D: 64..68}
    draw:
      x: *whole
    omit: [p, rng]
    generator: enough_to_count

also_correct:
  - also_correct/dropout.py
  - replace: ["rng.random(np.shape(x)) >= p", "{value}"]
    values: ["rng.random(np.shape(x)) < 1 - p", "rng.uniform(size=np.shape(x)[::-1]).T > p"]

mistakes:
  - name: keeps-with-probability-p
    replace: [">= p", "< p"]
    message: Elements are kept with probability p. p is the probability of dropping one.
  - name: pattern-not-scaled
    replace: ["kept / (1 - p)", "kept * 1.0"]
    variants:
      - replace: ["x * pattern, pattern", "x * pattern, kept * 1.0"]
    message: >-
      Some kept elements get 1 in the pattern. Each must get 1 / (1 - p), fraction included.
  - name: scaled-by-p
    replace: ["kept / (1 - p)", "kept / (p or 1)"]
    message: >-
      The survivors are scaled by 1 / p. A share of 1 - p survives, so the scale is 1 / (1 - p).
  - name: output-not-from-pattern
    replace: ["x * pattern,", "{value},"]
    values: ["x * pattern / (1 - p)", "x * (rng.random(np.shape(x)) >= p) / (1 - p)"]
    message: >-
      The output isn't x times the pattern that is returned. The two must agree in every element.
  - name: not-independent
    replace: ["rng.random(np.shape(x))", "np.broadcast_to(rng.random(np.shape(x)[-1]), np.shape(x))"]
    message: >-
      Neighbouring elements aren't dropped independently. Every element needs a draw of its own.
  - name: generator-ignored
    replace: ["rng is None", "True"]
    variants:
      - replace: ["rng is None", "rng is None or np.ndim(x) > 1"]
    message: >-
      Two generators in the same state give different patterns. When there is an rng, it alone must
      decide the pattern.
  - name: pattern-repeats
    replace: ["rng.random(", "np.random.default_rng(0).random("]
    variants:
      - replace: ["rng = np.random", "rng = np.random.default_rng(0)"]
    message: >-
      Separate calls drop the very same elements. Each call needs new draws, with an rng or without
      one.
      If your code has `seed(` or `default_rng(` or `RandomState(`: If it is given the same seed on
      every call, the same draws follow.
  - name: exact-share
    replace: ["rng.random(np.shape(x))", "rng.permutation(np.size(x)).reshape(np.shape(x)) / np.size(x)"]
    variants:
      - replace: ["pattern = kept", "kept.flat[0] |= not kept.any(); pattern = kept"]
      - replace: ["pattern = kept", "kept.flat[0] &= not (p and kept.all()); pattern = kept"]
    message: >-
      The number of zeros isn't left to chance. With a draw for each element it varies from call to
      call, and in a small x it may be all or none.
  - name: generator-required
    replace: ["rng is None", "False"]
    message: >-
      The function fails when rng is None. The draws must then come from np.random or a new
      generator.

stages:  # which elements are kept is left to chance, so that is no stage
  scale:
    value: 1 / (1 - p)
    about: "1 / (1 - p), the pattern's entry for an element that is kept"
    optional: true  # a division hides it
