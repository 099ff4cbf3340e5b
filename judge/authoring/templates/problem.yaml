# yaml-language-server: $$schema=problem.schema.json
title: "$title"
difficulty: easy

statement: |
  Subtract each row's mean from that row of `x`, then multiply by `scale`:

  $$$$y_{ij} = \text{scale} \cdot (x_{ij} - \mu_i)$$$$
hints:
  - With `keepdims=True`, the means line up with the rows.

# The reference, solutions/$function.py, has this signature.
function: $function
parameters:  # in call order
  x: float64[N, D]  # N and D are dimensions, named by you
  scale: {type: float, above: 0}
returns: float64[N, D]
preserve: [x]  # changing it in place breaks a rule
tolerance: {rtol: 1e-6, atol: 1e-6}

# Learners see these. `judge add-case $slug --example ...` works out the output for you.
examples:
  - input: {x: [[1, 2, 6], [4, 4, 4]], scale: 2}
    output: [[-4, -2, 6], [0, 0, 0]]
    explanation: The rows' means are 3 and 4.

# These carry the points. Inputs are drawn at random, and the reference supplies the outputs.
hidden:
  - group: ordinary matrices
    count: 8
    weight: 3
    sizes: {N: 2..5, D: 6..9}  # never alike, so that swapped axes show
    draw:
      x: {normal: [0, 3]}
      scale: {uniform: [1.5, 4]}
  - group: single row
    count: 2
    sizes: {N: 1, D: 2..9}

# Other right solutions, which must pass: edits of the reference, or files in solutions/.
also_correct:
  - replace: ["x.mean(axis=1, keepdims=True)", "x.sum(axis=1)[:, None] / x.shape[1]"]

# Wrong solutions, which must fail. A learner whose file behaves like one gets its message.
mistakes:
  - name: wrong-axis
    replace: ["axis=1", "axis=0"]
    message: The results are those of each column's mean. Each row's mean is due.
