title: Dropout as a module
track: {name: pytorch, step: 4}
difficulty: medium

statement: |
  Some layers act differently in training and in evaluation. `train()` and `eval()` switch a
  module between the two, and it finds the present one in `self.training`.

  In **training**, `Dropout` turns each element of `x`, independently of the others, into

  $$\begin{cases} 0 & \text{with probability } p \\ \frac{x}{1 - p} & \text{otherwise} \end{cases}$$

  so that its expected value stays the same. In **evaluation** it returns `x` as it is,
  so the gradient passes too.

requirements:
  - "`p` may be 0, which drops nothing, or 1, which gives zeros."
  - >-
    Draw in any way, but afresh on every call: set no seed, and reuse no mask. Leave the number of
    zeros to chance.
  - >-
    Your zeros need not be the examples'. Their share and spread must be what chance could give,
    and the gradient must pass through the elements that are kept.

hints:
  - "`nn.Module` sets `self.training` for you. Look at it in `forward`, since it changes after `__init__`."
  - "`torch.rand_like(x)` has a uniform number from 0 to 1 for each element. It is below `p` with probability `p`."
  - Multiply `x` by the mask and divide by `1 - p`. At `p = 1` that is 0 / 0, so deal with it first.

defines: [Dropout]
parameters:
  x: {type: "tensor[float32, ..., requires_grad]", about: No element is 0., draw: {uniform: [1, 4]}}
  p:
    type: float | None
    about: None stands for the default.
    min: 0
    max: 1
    draw: {choice: [0.2, 0.25, 0.75, 0.8]}
scenario: |
  layer = Dropout() if p is None else Dropout(p)
  out = layer(x)
  if out.requires_grad:
      out.sum().backward()
  dx = torch.zeros_like(x) if x.grad is None else x.grad
  evaluated = layer.eval()(x)
  eval_change = evaluated - x
  if not eval_change.any():
      assert evaluated.requires_grad, "After eval(), no gradient reaches x."
  again = layer.train()(x)
returns:
  out: tensor[float32, ...]
  dx: tensor[float32, ...]
  eval_change: tensor[float32, ...]
  again: tensor[float32, ...]
checker: check
preserve: [x]
forbid: [nn.Dropout, F.dropout, torch.dropout, torch.native_dropout]

examples:
  - input: {x: [1, 2, 3, 4], p: 0.5}
    output: {out: [2, 0, 6, 8], dx: [2, 0, 2, 2], eval_change: [0, 0, 0, 0], again: [0, 4, 6, 0]}
    explanation: >-
      The first call happens to drop the second element, and doubles the others, since
      1 / (1 - 0.5) is 2. The next call in training draws another mask.
  - input: {x: [[1.5, -2]], p: 1}
    output: {out: [[0, 0]], dx: [[0, 0]], eval_change: [[0, 0]], again: [[0, 0]]}
    explanation: With `p` at 1 everything is dropped, but only in training.

hidden:
  - group: small inputs
    count: 4
    weight: 2
    sizes: {_: 3..6}
    generator: either_sign
  - group: low rate
    count: 2
    weight: 4
    sizes: {N: 56..60, D: 64..68}
    draw:
      x: &matrix {type: "tensor[float32, N, D]", uniform: [0, 3]}
      p: {choice: [0.1, 0.2]}
    generator: enough_to_count
  - group: high rate
    count: 2
    weight: 4
    sizes: {B: 8, N: 16, D: 24}
    draw:
      x: {type: "tensor[float32, B, N, D]", uniform: [0, 3]}
      p: {choice: [0.8, 0.9]}
    generator: either_sign
  - group: batches of images
    count: 1
    sizes: {"...": 4, _: 6..8}
    draw:
      p: {constant: 0.5}
    generator: enough_images
  - group: default rate
    count: 1
    weight: 2
    sizes: {N: 56..60, D: 64..68}
    draw:
      x: *matrix
      p: {type: None}
    generator: enough_to_count
  - group: tiny rate  # a draw in whole percents drops ten times as many
    count: 1
    weight: 0.5
    sizes: {N: 96, D: 100}
    draw:
      x: *matrix
      p: {constant: 0.001}
    generator: enough_to_count
  - group: very high rate
    count: 1
    weight: 0.5
    sizes: {N: 30, D: 32}
    draw:
      x: *matrix
      p: {constant: 0.97}
    generator: enough_to_count
  - group: rate near 1  # chance may leave no survivor
    count: 5
    weight: 0.5
    draw:
      p: {constant: 0.99}
    generator: pair
    joint_checker: check_calls
  - group: rate near 0
    count: 5
    weight: 0.5
    draw:
      p: {constant: 0.01}
    generator: pair
    joint_checker: check_calls
  - group: no axes
    count: 1
    weight: 0.5
    sizes: {"...": 0}
    generator: either_sign
  - group: nothing dropped
    count: 1
    draw:
      p: {constant: 0}
    generator: either_sign
  - group: everything dropped
    count: 1
    weight: 2
    draw:
      p: {constant: 1}
    generator: either_sign
  - group: many calls
    count: 7
    sizes: {N: 16, D: 25}
    draw:
      x: *matrix
      p: {constant: 0.25}
    generator: enough_to_count
    joint_checker: check_calls

also_correct:
  - also_correct/pytorch_dropout_from_scratch.py
  - replace: ["x * kept / (1 - self.p)", "torch.where(kept.flip(0), x / (1 - self.p), 0)"]

mistakes:
  - name: changes-in-evaluation
    replace: ["not self.training", "False"]
    variants:
      - replace: ["return x\n", "return x * (1 - self.p)\n"]
    message: >-
      The layer changes x after eval(). When self.training is false, x must come back as it is.
  - name: keeps-with-probability-p
    replace: [">= self.p", "< self.p"]
    message: Elements are kept with probability p. p is the probability of dropping one.
  - name: not-scaled
    replace: [" / (1 - self.p)", ""]
    message: >-
      The elements that are kept come back unscaled. They must be divided by 1 - p, to keep the
      expected value.
  - name: scaled-by-p
    replace: ["/ (1 - self.p)", "/ (self.p or 1)"]
    message: >-
      The survivors are scaled by 1 / p. A share of 1 - p survives, so the scale is 1 / (1 - p).
  - name: divides-by-zero
    replace: ["self.p == 1", "False"]
    message: p = 1 fails. Zeros are due there, where 1 / (1 - p) has no value.
  - name: not-independent
    replace: ["torch.rand_like(x)", "torch.rand(x.shape[-1])"]
    variants:
      - replace: ["torch.rand_like(x)", "torch.rand(x.shape[-2:])"]
    message: >-
      Neighbouring elements aren't dropped independently. Every element needs a draw of its own.
  - name: mask-repeats
    replace: ["kept =", "torch.manual_seed(0); kept ="]
    message: >-
      Two calls drop the same elements. Every forward needs new draws.
      If your code has `manual_seed`: After the same seed come the same draws.
  - name: exact-share
    replace: ["torch.rand_like(x)", "(torch.randperm(x.numel()).view(x.shape) + 0.5) / x.numel()"]
    variants:
      - replace: ["return x * kept", "kept.view(-1)[0] |= not kept.any(); return x * kept"]
      - replace: ["return x * kept", "kept.view(-1)[0] &= not (self.p and kept.all()); return x * kept"]
    message: >-
      The number of zeros isn't left to chance. With a draw for each element it varies from call to
      call, and in a small x it may be all or none.

stages:  # which elements are kept is left to chance, so that is no stage
  scale:
    value: 1 / (1 - self.p) if self.p < 1 else None
    function: forward
    about: "1 / (1 - p), the factor of an element that is kept"
    optional: true  # a division hides it
