title: A residual block
track: {name: pytorch, step: 11}
difficulty: medium

statement: |
  A residual block learns a change to its input, and adds the input back. The gradient then has a
  short way through even a very deep network.

  ```
  relu(x + bn2(conv2(relu(bn1(conv1(x))))))
  ```

  - `conv1` and `conv2` are 3×3 convolutions from `channels` to `channels`, with a bias, and with a
    border of zeros one pixel wide.
  - `bn1` and `bn2` are `nn.BatchNorm2d` layers with their default settings.

requirements:
  - The four layers have just these names. Their initial weights are free, and gradients reach them all.
  - >-
    In training, batch normalisation uses the batch's statistics and updates its running ones. After
    `eval()` it uses the running ones. The layers do that themselves.

hints:
  - "`nn.Conv2d(channels, channels, kernel_size=3, padding=1)` keeps the height and width, so the sum with `x` fits."
  - Each batch normalisation has its own weights and statistics, so make two.
  - Keep `x` under its own name until the end. The second ReLU comes after the sum, and there is none just before it.

defines: [ResidualBlock]
parameters:
  x: tensor[float32, B, C, H, W, requires_grad]
  kernels: {type: "tensor[float32, 2, C, C, 3, 3]", about: The weights of conv1 and conv2., draw: {normal: [0, 0.5]}}
  biases: tensor[float32, 2, C]
  gammas: {type: "tensor[float32, 2, C]", about: The weights of bn1 and bn2., draw: {choice: [0.5, 1, 1.5]}}
  betas: {type: "tensor[float32, 2, C]", about: The biases of bn1 and bn2., draw: {choice: [-0.3, 0.2, 0.4]}}
  dout: tensor[float32, B, C, H, W]
dimensions: {H: 2.., W: 2..}
scenario: |
  from judge.pytorch import gradients, load_weights

  block = ResidualBlock(x.shape[1])
  given = {}
  for at, (conv, bn) in enumerate([("conv1", "bn1"), ("conv2", "bn2")]):
      given |= {f"{conv}.weight": kernels[at], f"{conv}.bias": biases[at]}
      given |= {f"{bn}.weight": gammas[at], f"{bn}.bias": betas[at]}
  weights = load_weights(block, given)
  out = block(x)
  evaluated = block.eval()(x)
  dx, *found = gradients(out, dout, x=x, **weights)
  unreached = [name for name, gradient in zip(weights, found) if gradient is None]
returns:
  out: {type: "tensor[float32, B, C, H, W]", weight: 2}
  evaluated: {type: "tensor[float32, B, C, H, W]", weight: 1}
  dx: {type: "tensor[float32, B, C, H, W]", weight: 1}
  unreached: {type: "list[str]", weight: 0.2, about: "The weights that no gradient reaches, so none."}

examples:
  - input:
      x: [[[[2, -2], [-2, 2]]]]
      kernels: [&same [[[[0, 0, 0], [0, 1, 0], [0, 0, 0]]]], *same]
      biases: [[0], [0]]
      gammas: [[1], [1]]
      betas: [[0], [0]]
      dout: [[[[1, 0], [0, 0]]]]
    output:
      out: [[[[3, 0], [0, 3]]]]
      evaluated: [[[[3.6774, 0], [0, 3.6774]]]]
      dx: [[[[1.5, 0], [0, -0.5]]]]
      unreached: []
    explanation: >-
      These kernels change nothing. `bn1` makes the pixels 1 and -1, the ReLU 1 and 0, and `bn2` 1
      and -1 again. With `x` that is 3 and -3. In evaluation the result differs, since one batch moves
      the running statistics only a tenth of the way.
  - input:
      x: [[[[1, 2], [3, -4]]]]
      kernels: [*same, [[[[0, 0, 0], [0, 1, 1], [0, 0, 0]]]]]
      biases: [[1], [0]]
      gammas: [[1], [0]]
      betas: [[0], [0.5]]
      dout: [[[[1, 1], [1, 1]]]]
    output:
      out: [[[[1.5, 2.5], [3.5, 0]]]]
      evaluated: [[[[1.5, 2.5], [3.5, 0]]]]
      dx: [[[[1, 1], [1, 0]]]]
      unreached: []
    explanation: The second `gamma` is 0, so the block only adds 0.5. The gradient still reaches `x`, by the short way.

hidden:
  - group: ordinary batches
    count: 3
    weight: 6
    sizes: {B: 2, C: 3, H: 4..5, W: 6..7}
  - group: single image
    count: 1
    weight: 2
    sizes: {B: 1, C: 2, H: 5..6, W: 3..4}
  - group: single channel
    count: 1
    weight: 2
    sizes: {B: 3, C: 1, H: 4, W: 5..6}
  - group: feature maps
    count: 1
    sizes: {B: 4, C: 8, H: 12, W: 16}
    # Among so many inputs of a ReLU, one may lie so near 0 that rounding would decide dx.
    draw: {kernels: {normal: [0, 0.1]}, dout: {constant: 0}}

also_correct:
  - also_correct/pytorch_residual_block.py

mistakes:
  - name: no-skip
    replace: ["x + change", "change"]
    message: The output is that of a block without the skip. x must be added to the output of bn2.
  - name: skip-from-the-middle
    replace: ["x + change", "{value} + change"]
    values: [hidden, change]
    message: What is added back isn't the block's input. The sum needs x as it was given.
  - name: skip-detached
    replace: ["x + change", "x.detach() + change"]
    message: >-
      dx is the gradient through the layers alone. It must reach x through the sum too.
      If your code has `detach` or `.data`: No gradient passes through that.
  - name: no-final-relu
    replace: ["torch.relu(x + change)", "{value}"]
    values: ["x + change", "x + torch.relu(change)"]
    message: The output keeps the negatives of the sum. The last ReLU belongs after x is added.
  - name: extra-relu
    replace: ["x + change", "x + torch.relu(change)"]
    message: >-
      The output is that of a ReLU just before the sum, so the block can only add to x. None belongs
      there.
  - name: no-first-relu
    replace: ["torch.relu(self.bn1(self.conv1(x)))", "self.bn1(self.conv1(x))"]
    message: >-
      The output is that of a block with no ReLU between the two convolutions. One is due after bn1.
  - name: relu-before-normalisation
    replace: ["torch.relu(self.bn1(self.conv1(x)))", "self.bn1(torch.relu(self.conv1(x)))"]
    message: >-
      The output is that of a ReLU before bn1. The order must be convolution, normalisation, ReLU.
  - name: one-normalisation-twice
    replace: ["self.bn2(self", "self.bn1(self"]
    message: The output is that of bn1 after both convolutions. bn2 is due after the second.

stages:
  first convolution:
    value: self.conv1(x)
    axes: [B, C, H, W]
    about: conv1 of x
  first normalisation:
    value: self.bn1(self.conv1(x))
    axes: [B, C, H, W]
    about: bn1(conv1(x))
    optional: true  # a ReLU may overwrite it
  hidden:
    axes: [B, C, H, W]
    about: relu(bn1(conv1(x)))
  second convolution:
    value: self.conv2(hidden)
    axes: [B, C, H, W]
    about: conv2(relu(bn1(conv1(x))))
  change:
    axes: [B, C, H, W]
    about: bn2(conv2(relu(bn1(conv1(x)))))
  sum:
    value: x + change
    axes: [B, C, H, W]
    about: The block's input plus bn2's output
    feeds: [out]
