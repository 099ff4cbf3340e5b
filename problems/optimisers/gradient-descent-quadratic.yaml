title: Gradient descent on a parabola
track: {name: optimisers, step: 1}
difficulty: easy

statement: |
  Gradient descent looks for a minimum by walking downhill. At each step it measures the slope where
  it stands, and moves against it by that slope times the learning rate:

  $$x \leftarrow x - \text{lr} \cdot f'(x)$$

  Try it on the simplest function that has a minimum, a parabola:

  $$f(x) = a x^2 + b x + c$$

  Work out the derivative $f'(x)$. Start at `x0`, take exactly `steps` steps, and return the `x` that
  you reach.

requirements:
  - >-
    Return where the steps end, even if that is far from the minimum. A small `lr` falls short of it,
    and a large one jumps over it and may move ever farther away.
  - With no steps, the result is `x0`.

hints:
  - Differentiate term by term. Does `c` change the slope anywhere?
  - The slope is `2 * a * x + b`. It depends on `x`, so work it out again at every step.
  - Set `x = x0`. Then, in `for _ in range(steps)`, subtract `lr * (2 * a * x + b)` from it.

function: gradient_descent_quadratic
parameters:
  a: {type: number, above: 0, draw: {choice: [0.25, 0.75, 1.5, 2.0]}}
  b: {type: number, draw: {uniform: [1, 6]}}
  c: {type: number, draw: {uniform: [1, 9]}}
  x0: {type: number, draw: {uniform: [1, 6]}}
  lr: {type: float, above: 0, draw: {uniform: [0.05, 0.2]}}
  steps: {type: int, min: 0}
returns: float
format_credit: 1  # with no steps, x0 may come back as the int that it was

examples:
  - input: {a: 1, b: -4, c: 3, x0: 10, lr: 0.25, steps: 3}
    output: 3
    explanation: >-
      The slope at 10 is 16, so the first step leads to 10 - 0.25 × 16 = 6. The next two lead to 4 and
      3, on the way to the minimum at 2.
  - input: {a: 2, b: 0, c: 5, x0: 1, lr: 0.75, steps: 3}
    output: -8
    explanation: This learning rate is too large. Each step jumps over the minimum at 0, to -2, 4 and -8.

hidden:
  - group: a few steps
    count: 6
    weight: 6
    sizes: {steps: 2..8}
  - group: from the left
    count: 4
    weight: 4
    sizes: {steps: 2..8}
    draw:
      b: {uniform: [-6, -1]}
      c: {uniform: [-9, -1]}
      x0: {uniform: [-6, -1]}
  - group: whole numbers
    count: 2
    weight: 2
    sizes: {steps: 2..6}
    draw:
      a: {type: int, choice: [1, 2]}
      b: {type: int, uniform: [-9, -1]}
      c: {type: int}
      x0: {type: int, uniform: [5, 9]}
  - group: steps too long
    count: 3
    weight: 3
    sizes: {steps: 2..9}
    draw:
      a: {constant: 2.0}
      lr: {choice: [0.4, 0.6, 0.7]}
    cases:
      - input: {a: 25, b: 3, c: -2, x0: -400, lr: 0.03, steps: 4}
  - group: one step
    count: 2
    sizes: {steps: 1}
  - group: staying put
    count: 1
    sizes: {steps: 0}
    cases:
      - input: {a: 2, b: -12, c: 1, x0: 3, lr: 0.1, steps: 5}
  - group: from zero
    count: 1
    weight: 0.5
    sizes: {steps: 2..6}
    draw:
      x0: {constant: 0.0}
  - group: through zero  # the first step ends at exactly 0
    count: 1
    weight: 0.5
    sizes: {steps: 1..4}
    draw:
      a: {constant: 1.0}
      b: {constant: 4.0}
      x0: {constant: 2.0}
      lr: {constant: 0.25}
    cases:
      - input: {a: 1, b: 6, c: 1, x0: 3, lr: 0.25, steps: 1}
      - input: {a: 1, b: 6, c: 1, x0: 3, lr: 0.25, steps: 3}
  - group: a gentle slope
    count: 1
    weight: 0.5
    sizes: {steps: 2..6}
    draw:
      a: {constant: 1e-7}
      b: {constant: 0.0}
      x0: {choice: [1.0, 2.0]}
      lr: {constant: 1000.0}
  - group: many short steps
    count: 2
    weight: 3
    sizes: {steps: 1200..2000}
    draw:
      lr: {log_uniform: [1e-4, 4e-4]}
    cases:
      - input: {a: 0.0001, b: 0, c: 0, x0: 0.4, lr: 0.01, steps: 3000}  # each step is under 1e-6

also_correct:
  - also_correct/gradient_descent_quadratic.py

mistakes:
  - name: minimum-returned
    replace: ["return x", "return -b / (2 * a)"]
    message: This is the exact minimum. The point that the given number of steps reaches is due.
  - name: height-returned
    replace: ["return x", "return a * x**2 + b * x + c"]
    message: This is f(x) at the last point. x itself is due.
  - name: factor-of-two-missing
    replace: ["2 * a * x", "a * x"]
    message: The steps are those of the slope a * x + b. The derivative of a * x**2 is 2 * a * x.
  - name: linear-term-wrong
    replace: ["x + b", "x{value}"]
    values: ["", " - b", " + b * x"]
    message: >-
      The steps are those of a slope whose term for b is wrong or missing. The derivative of b * x
      is b.
  - name: constant-in-slope
    replace: ["x + b", "x + b + c"]
    message: >-
      The steps are those of a slope with c added. A constant only lifts the parabola, and its
      derivative is 0.
  - name: gradient-ascent
    replace: ["x -= ", "x += "]
    message: The steps go uphill. Each must go against the slope.
  - name: slope-not-updated
    replace: ["a * x + b", "a * x0 + b"]
    message: Every step is the one that the slope at x0 gives. Each needs the slope at its own x.
  - name: steps-miscounted
    replace: ["range(steps)", "range({value})"]
    values: ["steps + 1", "1, steps"]
    message: The result is that of one step too many or too few. Exactly `steps` of them are due.
  - name: one-step-only
    replace: ["range(steps)", "range({value})"]
    values: ["min(steps, 1)", 1]
    message: >-
      The result is that of a single step. Exactly `steps` of them are due, each from where the last
      one ended.
  - name: brackets-missing
    replace: &unbracketed ["x -= lr * slope", "x = x - lr * 2 * a * x + b"]
    variants:
      - replace: *unbracketed
        edits: [["range(steps)", "range(1, steps)"]]
    message: >-
      The steps are those of x - lr * 2 * a * x + b, which adds all of b. lr and the minus belong to
      the whole slope, (2 * a * x + b).
  - name: stops-at-zero
    replace: ["x -= lr * slope", "x -= lr * slope if x else 0"]
    message: >-
      Once x is exactly 0, it stays there. Every step must be taken, wherever x is.

stages:
  first slope: {value: "2 * a * x0 + b if steps else None", about: The derivative at x0}
  first point: {value: "x0 - lr * (2 * a * x0 + b) if steps else None", about: x after one step}
  second slope:
    value: (2 * a * x0 + b) * (1 - 2 * a * lr) if steps > 1 else None
    about: The derivative at the point that the first step reaches
  second point:
    value: x0 - lr * (2 * a * x0 + b) * (2 - 2 * a * lr) if steps > 1 else None
    about: x after two steps
