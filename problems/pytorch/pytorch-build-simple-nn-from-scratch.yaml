title: A two-layer network
track: {name: pytorch, step: 2}
difficulty: easy

statement: |
  An `nn.Module` makes its layers in `__init__` and uses them in `forward`. A layer that is
  assigned to an attribute is registered, so that `parameters()` and an optimiser find its weights.

  Write `SimpleNet`: a linear layer from `in_features` to `hidden_size`, a ReLU, and a linear
  layer to `out_features`.

  $$\text{out} = \operatorname{relu}(x W_1^T + b_1) \, W_2^T + b_2$$

requirements:
  - Use two `nn.Linear` layers, each with its bias. Their names and their order in `__init__` are free.
  - Nothing follows the second layer.

hints:
  - Call `super().__init__()` first. Until then, a module has nowhere to register its layers.
  - "`nn.Linear(a, b)` maps `(B, a)` to `(B, b)`. Make both layers in `__init__`, not in `forward`."
  - In `forward`, call the first layer on `x`, give that to `torch.relu`, and call the second.

defines: [SimpleNet]
parameters:
  x: tensor[float32, B, D, requires_grad]
  W1: tensor[float32, H, D]
  # With these, no round input lands on the ReLU's corner, where gradients may rightly differ.
  b1: {type: "tensor[float32, H]", draw: {choice: [-0.6, -0.2, 0.3, 0.7, 1.1]}}
  W2: tensor[float32, C, H]
  b2: tensor[float32, C]
  dout: tensor[float32, B, C]
constraints: [H != C]
scenario: |
  from judge.pytorch import gradients, load_weights

  net = SimpleNet(x.shape[1], len(b1), len(b2))
  weights = load_weights(net, [W1, b1, W2, b2])
  out = net(x)
  dx, dW1, db1, dW2, db2 = gradients(out, dout, x=x, **weights)
returns:
  out: tensor[float32, B, C]
  dx: tensor[float32, B, D]
  dW1: tensor[float32, H, D]
  db1: tensor[float32, H]
  dW2: tensor[float32, C, H]
  db2: tensor[float32, C]

examples:
  - input: {x: [[2]], W1: [[1], [-1]], b1: [1, 1], W2: [[-2, 5]], b2: [1], dout: [[1]]}
    output: {out: [[-5]], dx: [[-2]], dW1: [[-4], [0]], db1: [-2, 0], dW2: [[3, 0]], db2: [1]}
    explanation: >-
      The first layer gives `[3, -1]` and the ReLU `[3, 0]`, so the output is `3 * -2 + 1`. The
      second hidden unit is off, and its weights get a gradient of 0.
  - input:
      {x: [[1, 2], [-1, 0]], W1: [[1, 1]], b1: [0.5], W2: [[2], [-1]], b2: [0, 1],
       dout: [[1, 1], [1, 0]]}
    output:
      {out: [[7, -2.5], [0, 1]], dx: [[1, 1], [0, 0]], dW1: [[1, 2]], db1: [1],
       dW2: [[3.5], [3.5]], db2: [2, 1]}
    explanation: The hidden unit is 3.5 for the first sample. For the second it is off, which leaves `b2`.

hidden:
  - group: ordinary batches
    count: 5
    weight: 6
    sizes: {B: 2..3, D: 4..5, H: 8..10, C: 6..7}
  - group: single sample
    count: 2
    sizes: {B: 1, D: 2..3, H: 6..8, C: 4..5}
  - group: single output
    count: 2
    sizes: {B: 2..3, D: 4..5, H: 6..8, C: 1}
  - group: narrow hidden layer
    count: 1
    sizes: {B: 8..9, D: 6..7, H: 2..3, C: 4..5}
  - group: wide layers
    count: 1
    sizes: {B: 5, D: 24, H: 40, C: 10}

also_correct:
  - also_correct/pytorch_build_simple_nn_from_scratch.py
  - replace: ["torch.relu(self.linear1(x))", "self.linear1(x).clamp(min=0)"]

mistakes:
  - name: no-relu
    replace: ["torch.relu", ""]
    message: >-
      The output is that of two layers with no ReLU between them, which together are just one linear
      layer. A ReLU is due after the first.
  - name: relu-on-output
    replace: ["self.linear2(hidden)", "torch.relu(self.linear2(hidden))"]
    variants:
      - edits: [["torch.relu", ""], ["self.linear2(hidden)", "self.linear2(hidden).relu()"]]
    message: >-
      The output is that of a ReLU after the second layer. The only one belongs between the layers.
  - name: relu-on-input
    replace: ["torch.relu(self.linear1(x))", "self.linear1(torch.relu(x))"]
    message: The output is that of a ReLU on x. The ReLU belongs after the first layer.
  - name: another-activation
    replace: ["torch.relu", "torch.{value}"]
    values: [sigmoid, tanh]
    message: The output is that of a sigmoid or a tanh on the hidden layer. A ReLU is due there.
  - name: output-squashed
    replace: ["self.linear2(hidden)", "self.linear2(hidden).{value}"]
    values: ["softmax(-1)", "sigmoid()"]
    message: >-
      The output is a softmax or a sigmoid of the second layer's scores. The scores themselves are
      due.
  - name: squeezed
    replace: ["self.linear2(hidden)", "self.linear2(hidden).squeeze()"]
    message: >-
      The axis of a single sample or a single output is lost. The result must always be (B,
      out_features). If your code has `squeeze`: It drops axes of length 1.

stages:
  first layer:
    value: self.linear1(x)
    axes: [B, H]
    about: The first linear layer's output
    optional: true  # nn.Sequential hides it
  hidden:
    axes: [B, H]
    about: The ReLU of the first linear layer's output
    feeds: [second layer]
  second layer:
    value: self.linear2(hidden)
    axes: [B, C]
    about: The second linear layer's output, for the ReLU of the first one's
    feeds: [out]
