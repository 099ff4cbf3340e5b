title: A gradient by autograd
track: {name: pytorch, step: 1}
difficulty: easy

statement: |
  PyTorch records what is done to a tensor that has `requires_grad`. Going back through that
  record, it finds the gradient of a result with respect to the tensor, with no formula from you.

  Return the gradient of

  $$y = \sum_i (x_i^3 + 2 x_i)$$

  with respect to $x$, at `x = values`. It has the shape of `values`, even if that is `()`.

requirements:
  - >-
    Let autograd find it, through `backward()` or `torch.autograd.grad`. A derivative that you
    work out by hand doesn't count.
  - "`values` comes without `requires_grad`. You may switch that on in `values` itself, or in a copy."

hints:
  - Only the steps that come after `x.requires_grad_(True)` are recorded, so do that first.
  - "`backward()` starts from one number. Compute `y` with `**`, `*` and `.sum()`."
  - "`y.backward()` returns None. It leaves the gradient in `x.grad`."

defines: [compute_gradient]
parameters:
  values: {type: "tensor[float32, ...]", draw: {normal: [0, 2]}}
scenario: |
  from judge.pytorch import AutogradWatch

  with AutogradWatch() as watch:
      result = compute_gradient(values)
  assert watch.ran, "Autograd didn't run. Compute y, and call y.backward()."
returns: tensor[float32, ...]

examples:
  - input: {values: [1, 2, 3]}
    output: [5, 14, 29]
    explanation: Each element is in one term of the sum, whose slope is `3 * x**2 + 2`.
  - input: {values: [[0, -1], [0.5, -2]]}
    output: [[2, 5], [2.75, 14]]
    explanation: The sum is over both axes, and each slope stands where its element does.

hidden:
  - group: vectors
    count: 4
    weight: 4
    sizes: {N: 3..9}
    draw:
      values: {type: "tensor[float32, N]", normal: [0, 2]}
  - group: matrices
    count: 3
    weight: 3
    sizes: {N: 2..4, D: 5..7}
    draw:
      values: {type: "tensor[float32, N, D]", normal: [0, 2]}
  - group: three axes
    count: 1
    sizes: {B: 2, N: 3, D: 4}
    draw:
      values: {type: "tensor[float32, B, N, D]", normal: [0, 20]}
  - group: single values
    count: 1
    sizes: {"...": 0}
    cases:
      - input: {values: [-1.5]}
      - input: {values: [[0]]}
      - input: {values: 2}

also_correct:
  - also_correct/pytorch_basic_autograd.py
  - replace: ["values.clone().requires_grad_(True)", "torch.tensor(values, requires_grad=True)"]

mistakes:
  - name: mean-for-sum
    replace: [".sum()", ".mean()"]
    message: >-
      Every slope is divided by the number of terms, as if y were their mean. y must be their sum.
  - name: linear-term-left-out
    replace: ["(x**3 + 2 * x).sum()", "(x**3 + {value}).sum()"]
    values: ["2", "2 * values"]
    message: >-
      The term 2 * x adds nothing to the gradient. It must add 2 to each slope, which it does only
      if it comes from the tensor that has requires_grad.
  - name: value-for-gradient
    replace: ["return x.grad", "return {value}"]
    values: ["y", "x**3 + 2 * x"]
    message: >-
      The result is y itself, or its terms x**3 + 2 * x. The gradient of y with respect to x is due.
  - name: backward-twice
    replace: ["y.backward()", "y.backward(retain_graph=True); y.backward()"]
    message: >-
      The gradient is twice what is due.
      If your code has `backward(`: Each call of it adds to x.grad.
  - name: no-gradient-returned
    replace: ["return x.grad", "return values.grad"]
    message: >-
      The result is None, where the gradient is due.
      If your code has `backward(`: It returns nothing, and it fills .grad only in the very tensor
      whose requires_grad was switched on.

stages:
  terms:
    value: x**3 + 2 * x
    about: x**3 + 2 * x, for each element
  sum:
    value: y
    about: y, which is the sum of the terms
    optional: true  # backward() can be given a gradient of ones
    feeds: [result]
