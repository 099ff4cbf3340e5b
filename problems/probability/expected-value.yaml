title: Expected value
track: {name: probability, step: 1}
difficulty: easy

statement: |
  A random variable takes the value $x_i$ with probability $p_i$. Its expected value is what it
  averages in the long run:

  $$E[X] = \sum_i x_i \cdot p_i$$

  Return it. But raise `ValueError`, with any message, if

  - `x` and `p` differ in length, or
  - the sum of `p` differs from 1 by more than 1e-6.

requirements:
  - In the scored cases the sum is never a close call. It is within 1e-6 of 1, or off by more than 2e-5.

hints:
  - Check the input first, and compute afterwards.
  - >-
    Floats rarely add up to exactly 1: `0.7 + 0.2 + 0.1` doesn't. Compare `abs(sum(p) - 1)` with
    the tolerance.
  - >-
    Compare the lengths yourself, because NumPy broadcasts a list of one and `zip` stops at the
    shorter. Then return `float(np.dot(x, p))`.

function: expected_value_discrete
parameters:
  x: {type: "list[number, N]", draw: {normal: [2, 5]}}
  p: {type: "list[float, M]", min: 0, draw: {probabilities: 2}}
returns: float
raises: [ValueError]

examples:
  - input: {x: [1, 2, 10], p: [0.7, 0.2, 0.1]}
    output: 2.1
    explanation: 1 × 0.7 + 2 × 0.2 + 10 × 0.1 = 2.1.
  - input: {x: [1, 2], p: [0.5, 0.6]}
    raises: ValueError
    explanation: The probabilities sum to 1.1.
  - input: {x: [1, 2, 3], p: [0.5, 0.5]}
    raises: ValueError

hidden:
  - group: ordinary distributions
    count: 8
    weight: 8
    sizes: {N: 2..10, M: N}
  - group: certain and impossible
    weight: 2
    cases:
      - input: {x: [-7], p: [1]}
      - input: {x: [3, 1000000, -5], p: [0.25, 0, 0.75]}
      - input: {x: [4, 4, 1], p: [0.25, 0.25, 0.5]}
  - group: sum nearly 1
    count: 3
    weight: 3
    sizes: {N: 2..6, M: N}
    generator: nearly_one
    cases:
      - input: {x: [4, -2], p: [0.25, 0.7500008]}
      - input: {x: [4, -2], p: [0.25, 0.7499992]}
  - group: sum too large
    count: 2
    sizes: {N: 1..6, M: N}
    generator: too_much
  - group: sum too small
    count: 2
    sizes: {N: 1..6, M: N}
    generator: too_little
  - group: sum slightly off
    count: 2
    sizes: {N: 2..6, M: N}
    generator: slightly_off
    cases:
      - input: {x: [4, -2], p: [0.25, 0.75003]}
      - input: {x: [4, -2], p: [0.25, 0.74997]}
  - group: too many values
    count: 2
    sizes: {M: 2..4, N: M + 1..M + 3}
    cases:
      - input: {x: [1.5, 2.5, 4.5], p: [1]}
  - group: too few values
    count: 2
    sizes: {N: 1, M: N + 1..N + 3}
  - group: equal chances
    count: 1
    weight: 0.5
    sizes: {N: 3..6, M: N}
    generator: equal_chances
  - group: many outcomes
    count: 1
    weight: 2
    sizes: {N: 1000, M: N}
  - group: close calls
    weight: 0
    cases:
      - input: {x: [1, 2], p: [0.5, 0.5000011]}
      - input: {x: [1, 2], p: [0.5, 0.4999989]}
      - input: {x: [1, 2], p: [0.5, 0.5000009]}
    note: >-
      Not scored: your limit on the sum isn't quite 1e-6. np.isclose and np.allclose add a
      relative tolerance of 1e-5 to atol, unless you pass rtol=0.

also_correct:
  - also_correct/expected_value.py
  - replace: ["abs(np.sum(p) - 1) > 1e-6", "not np.allclose(np.sum(p), 1, atol=1e-6)"]

mistakes:
  - name: sum-not-checked
    replace: ["abs(np.sum(p) - 1) > 1e-6", "False"]
    message: Probabilities that don't sum to 1 get an answer, where ValueError is due.
  - name: sum-checked-too-strictly
    replace: ["abs(np.sum(p) - 1) > 1e-6", "{value}"]
    values: ["np.sum(p) != 1", "sum(p) != 1", "abs(np.sum(p) - 1) > 1e-9"]
    message: >-
      A sum that is within 1e-6 of 1 is refused. Floats rarely add up exactly, so that much must
      pass.
  - name: sum-checked-too-loosely
    replace: ["> 1e-6", "> 1e-3"]
    message: A sum that is off by 0.00005 gets through. The limit must be 1e-6.
  - name: sum-checked-on-one-side
    replace: ["abs(np.sum(p) - 1)", "{value}"]
    values: ["np.sum(p) - 1", "1 - np.sum(p)"]
    message: >-
      A sum that is off to one side of 1 gets an answer. Too much and too little must both raise
      ValueError.
  - name: lengths-not-checked
    replace: ["len(x) != len(p)", "False"]
    variants:
      - edits: [["len(x) != len(p)", "False"], ["np.multiply(x, p)", "[a * b for a, b in zip(x, p)]"]]
    message: >-
      Lists of different lengths can get an answer, where ValueError is due.
      If your code has `zip`: It stops at the end of the shorter list, without an error.
  - name: averaged-again
    replace: ["np.sum(np.multiply", "np.mean(np.multiply"]
    message: >-
      The result is the weighted sum divided by the number of values. The weighted sum itself is
      due, since the probabilities do the averaging already.
  - name: both-checks-must-fail
    edits:
      - ["len(x) != len(p)", "len(x) != len(p) and abs(np.sum(p) - 1) > 1e-6"]
      - ["if abs(np.sum(p) - 1) > 1e-6", "if False"]
      - ["np.multiply(x, p)", "{value}"]
    values: ["np.multiply(x, p)", "[a * b for a, b in zip(x, p)]", "[x[i] * p[i] for i in range(len(x))]"]
    message: >-
      A wrong sum gets an answer, and a wrong length doesn't always raise ValueError. Either one
      alone must raise it.
  - name: probabilities-ignored
    replace: ["np.sum(np.multiply(x, p))", "np.{value}(x)"]
    values: [mean, sum]
    message: >-
      The probabilities play no part in the result. The sum of each value times its probability is
      due.
  - name: one-term-only
    replace: ["np.multiply(x, p)", "np.multiply(x, p)[{value}]"]
    values: [0, -1]
    message: Only one product counts. The sum of them all is due.
  - name: term-skipped
    replace: ["np.multiply(x, p)", "np.multiply(x, p)[{value}]"]
    values: ["1:", ":-1"]
    message: The result lacks the first or the last product. All of them must count.
  - name: error-returned
    replace: &returned ['raise ValueError("p must', 'return ValueError("p must']
    variants:
      - replace: *returned
        edits: [['raise ValueError("x and', 'return ValueError("x and']]
    message: A ValueError comes back as the result. It must be raised.
  - name: equal-chances-confused
    replace: ["np.multiply(x, p)", "[x[p.index(chance)] * chance for chance in p]"]
    message: >-
      Where probabilities are equal, the results are those of using the first of their values for
      all of them. Each must be multiplied by its own value.

stages:
  products:
    value: np.multiply(x, p)
    axes: [N]
    about: Each value times its probability
    optional: true
