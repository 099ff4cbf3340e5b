title: An optimiser with momentum
track: {name: pytorch, step: 9}
difficulty: hard

statement: |
  An optimiser keeps its parameters in `self.param_groups`. Each group is a dict with a list
  under `"params"`, and its own `"lr"` and `"momentum"`. The constructor's values are only the
  defaults for groups that don't say.

  Each parameter $p$ has a velocity $v$, which starts at zero. `step` updates both, with the
  gradient $g$ and the group's settings, and changes the parameter **in place**:

  $$v = \text{momentum} \cdot v + g \qquad p = p - \text{lr} \cdot v$$

  If `step` is given a `closure`, it first calls that, and in the end returns the loss that it
  gave. Otherwise it returns None.

requirements:
  - A parameter whose `.grad` is None stays as it is, and so does its velocity.
  - "`params` may be an iterator, as `model.parameters()` is, so it can be read only once."
  - A scheduler may change a group's `"lr"` between steps.
  - The closure calls `backward()`, so it must run with gradients switched on.
  - Keep the velocities wherever you like.

hints:
  - "`super().__init__(params, dict(lr=lr, momentum=momentum))` builds the groups, and fills in their defaults."
  - >-
    `self.state[p]` is a dict that lasts from step to step. If you put `p.grad` itself there, the
    next `zero_grad` may wipe your velocity.
  - >-
    Update inside `with torch.no_grad():`, by `p -= ...`. Plain `p = p - ...` makes a new tensor, and
    leaves the model's alone.

defines: [CustomSGD]
parameters:
  start: {type: "tensor[float32, 3, ...]", about: "The parameters a, b and c."}
  slopes: {type: "tensor[float32, T, 3, ...]", about: Their gradients at each step.}
  defaults:
    type: dict[str, float]
    about: The constructor's keyword arguments.
    draw: {choice: [{lr: 0.1, momentum: 0.9}, {lr: 0.5, momentum: 0.5}, {lr: 0.2, momentum: 0.8}]}
  own:
    type: dict[str, float]
    about: What the group of c sets for itself.
    draw: {constant: {}}
  decay: {type: float, above: 0, max: 1, draw: {constant: 1}}
dimensions: {T: 2..}
scenario: |
  a, b, c = (torch.nn.Parameter(x.clone()) for x in (start[0], start[1].flatten(), start[2]))
  groups = [{"params": [a, b]}, {"params": [c], **own}]
  optimizer = CustomSGD(iter(groups if own or decay < 1 else [a, b, c]), **defaults)
  for slope in slopes:
      optimizer.zero_grad(set_to_none=False)
      (torch.stack([a, b.view_as(a), c]) * slope).sum().backward()
      nothing = optimizer.step()
      optimizer.param_groups[0]["lr"] *= decay
  stepped = torch.stack([a, b.view_as(a), c])

  def closure():  # a gets no gradient from this
      optimizer.zero_grad()
      loss = (b * b + c.flatten()).sum()
      loss.backward()
      return loss

  loss = optimizer.step(closure)
  returned = nothing, None if loss is None else float(loss)
  optimizer.zero_grad()
  a.grad = torch.zeros_like(a)  # only momentum moves it now
  optimizer.step()
  final = torch.stack([a, b.view_as(a), c])
returns:
  stepped: {type: "tensor[float32, 3, ...]", weight: 6}
  returned: {type: "tuple[None, float]", weight: 1}
  final: {type: "tensor[float32, 3, ...]", weight: 3}
forbid: [torch.optim.SGD, torch.optim.sgd]

examples:
  - input:
      {start: [[10], [4], [0]], slopes: [[[2], [1], [0]], [[2], [0], [1]]],
       defaults: {lr: 1, momentum: 0.5}, own: {}, decay: 1}
    output: {stepped: [[5], [2.5], [-1]], returned: [null, 5.25], final: [[3.5], [-2.75], [-2.5]]}
    explanation: >-
      The velocity of `a` is 2 and then `0.5 * 2 + 2`, so `a` goes from 10 to 8 to 5. The closure's
      step skips it. In the last step its gradient is 0, and momentum alone moves it by 1.5.
  - input:
      {start: [[1], [1], [1]], slopes: [[[10], [0], [1]], [[10], [0], [1]]], defaults: {},
       own: {lr: 0.5}, decay: 0.5}
    output: {stepped: [[0.85], [1], [0]], returned: [null, 1], final: [[0.85], [0.995], [-0.5]]}
    explanation: The first group starts at the default rate, 0.01, which is then halved. `c` keeps its own.

hidden:
  - group: momentum
    count: 3
    weight: 4
    sizes: {T: 4..5, "...": 1, _: 6..8}
  - group: no momentum
    count: 2
    weight: 2
    sizes: {T: 2, "...": 1, _: 4..6}
    draw:
      defaults: {choice: [{lr: 0.1}, {lr: 0.3, momentum: 0}]}
  - group: settings of a group
    count: 2
    weight: 3
    sizes: {T: 4..5, "...": 1, _: 6..8}
    draw:
      own: {constant: {lr: 0.05, momentum: 0.25}}
  - group: one group without momentum
    count: 1
    sizes: {T: 4..5, "...": 1, _: 6..8}
    draw:
      own: {constant: {momentum: 0}}
  - group: matrices
    count: 1
    sizes: {T: 4..5, "...": 2, _: 6..12}
  - group: decaying rate
    count: 2
    weight: 2
    sizes: {T: 4..5, "...": 1, _: 6..8}
    draw:
      decay: {constant: 0.5}
  - group: defaults
    count: 1
    sizes: {T: 4..5, "...": 1, _: 6..8}
    draw:
      defaults: {constant: {}}
      slopes: {normal: [0, 10]}
  - group: momentum in one group only
    count: 1
    weight: 0.5
    sizes: {T: 4..5, "...": 1, _: 6..8}
    draw:
      defaults: {constant: {lr: 0.1}}
      own: {constant: {momentum: 0.5}}
      decay: {constant: 0.5}
  - group: one group at a rate of zero
    count: 1
    weight: 0.5
    sizes: {T: 2..3, "...": 1, _: 4..6}
    draw:
      own: {constant: {lr: 0}}
  - group: parameters with no axes
    count: 1
    weight: 0.5
    sizes: {T: 3, "...": 0}
  - group: loss of zero
    count: 1
    weight: 0.5
    sizes: {T: 2, "...": 1, _: 4..6}
    draw:
      start: {constant: 0}
      slopes: {constant: 0}

also_correct:
  - also_correct/pytorch_custom_optimizer.py

mistakes:
  - name: velocity-forgotten
    replace: ['state["velocity"] = velocity', "pass"]
    message: >-
      Every step is the one that a velocity of zero would give. The velocity must carry over from
      the last step.
  - name: velocity-is-the-gradient
    replace:
      - 'velocity = momentum * state.get("velocity", 0) + p.grad'
      - 'velocity = momentum * state["velocity"] + p.grad if state else p.grad'
    variants:
      - replace:
          - 'velocity = momentum * state.get("velocity", 0) + p.grad'
          - 'velocity = state["velocity"].mul_(momentum).add_(p.grad) if state else p.grad'
    message: >-
      The first velocity changes when the gradient does, as if it were p.grad itself. It must be a
      tensor of its own.
  - name: one-velocity-for-all
    replace: ["self.state[p]", "{value}"]
    values: ["group", 'self.state["all"]']
    message: >-
      The steps are those of one velocity for several parameters. Each needs its own.
      If your code lacks `self.state`: self.state[p] is a dict for each parameter.
  - name: averaged-gradient
    replace: ["+ p.grad", "+ (1 - momentum) * p.grad"]
    message: >-
      The steps are those of a gradient times 1 - momentum, as in Adam. The whole gradient must be
      added to the velocity.
  - name: rate-inside-velocity
    edits: [["+ p.grad", "+ lr * p.grad"], ["lr * velocity", "velocity"]]
    message: >-
      The steps are those of a velocity that adds up lr * g, which shows once the rate changes. It
      must add up g alone, and the step must be lr * v.
  - name: groups-ignored
    replace: ['group["lr"], group["momentum"]', "{value}"]
    values:
      - 'self.defaults["lr"], self.defaults["momentum"]'
      - 'self.defaults["lr"], group["momentum"]'
      - 'group["lr"], self.defaults["momentum"]'
    message: >-
      The steps are those of the constructor's lr or momentum in every group. Each step must go by
      group["lr"] and group["momentum"] as they are at that step.
  - name: not-in-place
    replace: ["p -= lr", "p = p - lr"]
    message: >-
      The parameters never change. A step must change the very tensors that the optimiser was given.
      If your code has `p = p -` or `param = param -`: That only names a new tensor. -= under
      torch.no_grad() changes the parameter itself.
  - name: missing-gradient-as-zero
    replace: ["continue", "p.grad = torch.zeros_like(p)"]
    message: A parameter without a gradient still moves with its velocity. It must stay as it is.
  - name: rest-skipped-too
    replace: ["continue", "{value}"]
    values: [break, return loss]
    message: >-
      A parameter whose .grad is None keeps the later ones from moving. Only that one may be
      skipped.
  - name: closure-ignored
    replace: ["closure() if closure else None", "None"]
    message: >-
      The closure has no effect on the step. It computes the gradients, so it must run before the
      update.
  - name: loss-not-returned
    replace: ["return loss", "return None"]
    message: step returns None although it was given a closure. The closure's loss is due.
  - name: momentum-only-if-default
    replace: ['group["lr"], group["momentum"]', 'group["lr"], self.defaults["momentum"] and group["momentum"]']
    message: >-
      A group's own momentum has no effect when the constructor's is 0. Each group must go by its
      own, whatever the default is.
  - name: zero-rate-as-missing
    replace: ['group["lr"],', 'group["lr"] or self.defaults["lr"],']
    message: >-
      A group whose lr is 0 moves at the constructor's rate. 0 is a rate like any other, so its
      parameters must stay where they are.

stages:
  first step of a:
    value: self.param_groups[0]["lr"] * self.param_groups[0]["params"][0].grad
    function: step
    about: The first group's lr times a's first gradient
    optional: true  # add_ can apply the rate itself
    feeds: [stepped]
  first step of c:
    value: lr * velocity
    function: step
    about: Its own group's lr times c's first gradient
    optional: true
    feeds: [stepped]
  carried velocity:
    value: velocity if p.grad is not None and (velocity != p.grad).any() else None
    function: step
    about: >-
      c's velocity, at the first step in which the old one counts: momentum times that, plus the
      gradient
    feeds: [stepped, final]
