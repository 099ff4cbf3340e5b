title: A linear layer of your own
track: {name: pytorch, step: 3}
difficulty: easy

statement: |
  A module trains the tensors that it holds as `nn.Parameter`. Build a linear layer from two:

  - `weight`, of shape `(out_features, in_features)`, with one row for each output
  - `bias`, of shape `(out_features,)`

  $$\text{out} = x \cdot \text{weight}^T + \text{bias}$$

  The dot is a matrix product. Write only the forward pass: autograd supplies the gradients.

requirements:
  - The parameters have just these names and shapes. Their initial values are free.

hints:
  - A plain tensor in an attribute isn't trained. `nn.Parameter(tensor)` is, after `super().__init__()`.
  - >-
    Scale the initial values inside the call. `nn.Parameter(torch.randn(...)) * 0.1` is a plain
    tensor again.
  - "`x` is `(B, in_features)` and `self.weight.T` is `(in_features, out_features)`. Join them with `@`."

defines: [CustomLinear]
parameters:
  x: tensor[float32, B, D, requires_grad]
  weight: tensor[float32, C, D]
  bias: tensor[float32, C]
  dout: tensor[float32, B, C]
scenario: |
  from judge.pytorch import gradients, load_weights

  layer = CustomLinear(x.shape[1], len(bias))
  weights = load_weights(layer, {"weight": weight, "bias": bias})
  out = layer(x)
  dx, dweight, dbias = gradients(out, dout, x=x, **weights)
returns:
  out: tensor[float32, B, C]
  dx: tensor[float32, B, D]
  dweight: tensor[float32, C, D]
  dbias: tensor[float32, C]
forbid: [nn.Linear, nn.LazyLinear]

examples:
  - input: {x: [[1, 2]], weight: [[1, 0], [0, 1], [3, -1]], bias: [0, 10, 0.5], dout: [[1, 0, 2]]}
    output: {out: [[1, 12, 1.5]], dx: [[7, -2]], dweight: [[1, 2], [0, 0], [2, 4]], dbias: [1, 0, 2]}
    explanation: Each output is `x` times one row of `weight`, plus its bias. The last is `3 - 2 + 0.5`.
  - input: {x: [[1, -1], [2, 0]], weight: [[1, 2], [3, 4]], bias: [1, -1], dout: [[1, 0], [1, 1]]}
    output:
      {out: [[0, -2], [3, 5]], dx: [[1, 2], [4, 6]], dweight: [[3, -1], [2, 0]], dbias: [2, 1]}
    explanation: Both samples use the same parameters, so their gradients add up.

hidden:
  - group: ordinary batches
    count: 5
    weight: 6
    sizes: {B: 2..3, D: 4..6, C: 7..9}
  - group: square weights
    count: 2
    sizes: {B: 2..3, D: 4..6, C: D}
  - group: single sample
    count: 1
    sizes: {B: 1, D: 5..7, C: 2..4}
  - group: single output
    count: 1
    sizes: {B: 2..4, D: 5..7, C: 1}
  - group: wide layer
    count: 1
    sizes: {B: 6, D: 96, C: 20}
  - group: single feature
    count: 1
    weight: 0.5
    sizes: {B: 2..4, D: 1, C: 5..7}

also_correct:
  - also_correct/pytorch_custom_linear_layer.py
  - replace: ["x @ self.weight.T + self.bias", "nn.functional.linear(x, self.weight, self.bias)"]

mistakes:
  - name: weight-not-transposed
    replace: ["self.weight.T", "self.weight"]
    message: >-
      The output is that of x @ weight. weight has a row for each output, so x @ weight.T is due.
  - name: reshaped-for-transposed
    replace: ["self.weight.T", "self.weight.view(x.shape[1], -1)"]
    message: >-
      The output is that of weight reshaped, not transposed. Its transpose is due, which moves [i,
      j] to [j, i]. If your code has `view` or `reshape`: It never changes the order of the numbers.
  - name: weight-stored-transposed
    edits: [["randn(out_features, in_features)", "randn(in_features, out_features)"], ["self.weight.T", "self.weight"]]
    message: >-
      weight has the shape (in_features, out_features). It must be (out_features, in_features), with
      x @ weight.T as the product.
  - name: bias-left-out
    replace: [" + self.bias", ""]
    message: The output is the product alone. The bias belongs in it too.
  - name: with-activation
    replace: ["x @ self.weight.T + self.bias", "torch.relu(x @ self.weight.T + self.bias)"]
    message: >-
      The output is the ReLU of what is due, so it is never negative. A linear layer must have no
      activation of its own.

stages:
  product:
    value: x @ self.weight.T
    axes: [B, C]
    about: x times the weight transposed
    optional: true  # addmm adds the bias at once
  sum:
    value: x @ self.weight.T + self.bias
    axes: [B, C]
    about: x @ weight.T + bias
    feeds: [out]
