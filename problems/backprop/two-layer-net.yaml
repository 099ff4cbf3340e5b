title: A two-layer network
track: {name: backprop, step: 6}
difficulty: hard

statement: |
  Chain the layers, and backpropagation gives every parameter's gradient in one sweep from the loss
  back to the input. This network has two affine layers with a ReLU between them. It gives each of
  the $N$ rows of $X$ a score for each of $C$ classes:

  $$\text{scores} = \max(0, X W_1 + b_1) \cdot W_2 + b_2$$

  The softmax of each row of scores is a row of probabilities, $P$. The loss is the mean
  cross-entropy against the labels $y$, plus a penalty on the squares of all the weights:

  $$L = -\frac{1}{N} \sum_i \log P[i, y_i] + \frac{\text{reg}}{2} \left(\sum W_1^2 + \sum W_2^2\right)$$

  `loss(X)` returns the scores. `loss(X, y)` returns `(loss, grads)`, where the dict `grads` holds
  the gradient of $L$ for each of the keys `"W1"`, `"b1"`, `"W2"` and `"b2"`.

requirements:
  - >-
    Keep the parameters in the dict `self.params`, under those four keys, and read them from there in
    every call. The scenario puts its own in, so your initial values aren't graded. The usual ones are
    zero biases, and normal weights with `weight_scale` as their standard deviation.
  - The logarithm is the natural one. The biases have no penalty.
  - In the scored cases no input of the ReLU is exactly 0, and the scores are small.

hints:
  - >-
    Go back in the opposite order: the loss, the second layer, the ReLU, the first layer. Both layers
    work as in `affine-layer`, and you may call your functions from there.
  - >-
    The gradient for the scores is `P`, less 1 at each true class, all divided by `N`. The ReLU lets a
    gradient through where its input was positive, and stops it elsewhere.
  - >-
    `grads["W2"]` is `hidden.T @ dscores + reg * W2`, and `grads["b2"]` is `dscores.sum(axis=0)`. The
    first layer is the same, with `X` for `hidden` and `(dscores @ W2.T) * (hidden > 0)` for `dscores`.

defines: [TwoLayerNet]
parameters:
  X: float64[N, D]
  y: {type: "int64[N]", min: 0, max: C - 1}
  W1: {type: "float64[D, H]", draw: {normal: [0, 0.5]}}
  b1: {type: "float64[H]", draw: {normal: [0, 0.5]}}
  W2: {type: "float64[H, C]", draw: {uniform: [-0.4, 0.4]}}
  b2: {type: "float64[C]", draw: {uniform: [-0.5, 0.5]}}
  reg: {type: float, min: 0, draw: {choice: [0.1, 0.3, 0.7]}}
  earlier_calls: {type: int, min: 0, about: They must not affect the last one., draw: {constant: 0}}
dimensions: {C: 2..}
scenario: |
  (D, H), C = W1.shape, len(b2)
  net = TwoLayerNet(
      input_dim=D, hidden_dim=H, num_classes=C, weight_scale=0.01, reg=reg
  )
  net.params.update(W1=W1, b1=b1, W2=W2, b2=b2)
  scores = net.loss(X)
  for _ in range(earlier_calls):
      net.loss(X, y)
  loss, grads = net.loss(X, y)
  dW2, db2 = grads["W2"], grads["b2"]
  dW1, db1 = grads["W1"], grads["b1"]
returns:
  scores: {type: "float64[N, C]", weight: 3}
  loss: {type: float, weight: 4}
  dW2: {type: "float64[H, C]", weight: 3}
  db2: {type: "float64[C]", weight: 1}
  dW1: {type: "float64[D, H]", weight: 6}
  db1: {type: "float64[H]", weight: 3}
tolerance: {rtol: 1e-5, atol: 1e-6}  # room for an epsilon inside the log

examples:
  - input: {X: [[2]], y: [0], W1: [[1, -1]], b1: [0, 0], W2: [[1, 0], [3, 5]], b2: [0, 2], reg: 0,
            earlier_calls: 0}
    output:
      {scores: [[2, 2]], loss: 0.693147, dW2: [[-1, 1], [0, 0]], db2: [-0.5, 0.5], dW1: [[-1, 0]],
       db1: [-0.5, 0]}
    explanation: >-
      The hidden layer is `[2, 0]`. The scores are equal, so both probabilities are 0.5, the loss is
      log 2, and the scores' gradient is `[-0.5, 0.5]`. The second unit is off, so none of that
      reaches its weights.
  - input: {X: [[1], [-1]], y: [1, 1], W1: [[2]], b1: [-1], W2: [[1, 1]], b2: [3, 3], reg: 0.5,
            earlier_calls: 0}
    output:
      {scores: [[4, 4], [3, 3]], loss: 2.193147, dW2: [[0.75, 0.25]], db2: [0.5, -0.5], dW1: [[1]],
       db1: [0]}
    explanation: >-
      The squares of the weights sum to 6, so the penalty is 0.5 / 2 × 6 = 1.5. It adds `reg` times
      each weight to that weight's gradient, and nothing to the biases'.

hidden:
  - group: ordinary batches
    count: 5
    weight: 7
    sizes: {N: 10..14, D: 5..6, H: 7..9, C: 3..4}
    generator: mixed_units
  - group: no penalty
    count: 2
    weight: 3
    sizes: {N: 10..14, D: 5..6, H: 7..9, C: 3..4}
    draw:
      reg: {constant: 0}
    generator: mixed_units
  - group: single sample
    count: 2
    weight: 2
    sizes: {N: 1, D: 2..3, H: 4..5, C: 6..7}
    generator: mixed_units
  - group: narrow layers
    count: 1
    weight: 2
    sizes: {N: 5..8, D: 1, H: 1, C: 2}
    generator: mixed_units
  - group: a dead unit
    count: 2
    weight: 3
    sizes: {N: 4..5, D: N, H: N, C: N}
    draw:
      y: {uniform: [0, C - 2]}  # so the labels don't show how many classes there are
    generator: dead_unit
  - group: a second call
    count: 1
    sizes: {N: 4..5, D: 3, H: 6, C: 2}
    draw:
      earlier_calls: {constant: 1}
    generator: mixed_units
  - group: large activations
    cases:
      - input:
          {X: [[30, -2], [-50, 4], [1, 90]], y: [1, 0, 1], W1: [[2, -1], [0.5, 3]], b1: [1, -1],
           W2: [[0.01, -0.02], [0.005, 0.01]], b2: [0.1, -0.2], reg: 0.1, earlier_calls: 0}
  - group: small images
    count: 1
    weight: 3
    sizes: {N: 32, D: 64, H: 40, C: 10}
    draw:
      W1: {normal: [0, 0.1]}
      W2: {normal: [0, 0.1]}
      reg: {constant: 0.01}
    generator: mixed_units
  - group: large batch  # the product of its probabilities underflows
    count: 1
    weight: 0.5
    sizes: {N: 200, D: 2, H: 3, C: 60}
    generator: mixed_units
  - group: large scores
    weight: 0
    cases:
      - input: {X: [[1], [900]], y: [0, 1], W1: [[1]], b1: [0], W2: [[1, 1]], b2: [0, 1], reg: 0, earlier_calls: 0}
      - input: {X: [[900]], y: [0], W1: [[1]], b1: [0], W2: [[1, -1]], b2: [0, 0], reg: 0, earlier_calls: 0}
    note: >-
      Not scored: your softmax breaks down on scores in the hundreds. Subtract each row's own maximum
      before np.exp.

also_correct:
  - also_correct/two_layer_net.py

mistakes:
  - name: no-relu
    replace: ["np.maximum(X @ W1 + b1, 0)", "X @ W1 + b1"]
    variants:
      - edits: [["np.maximum(X @ W1 + b1, 0)", "X @ W1 + b1"], [" * (hidden > 0)", ""]]
    message: >-
      The results are those of a net without the ReLU. The next layer must get the hidden layer with
      its negatives set to 0.
  - name: probabilities-for-scores
    replace: ["return scores", "return np.exp(scores) / np.exp(scores).sum(axis=1, keepdims=True)"]
    message: >-
      Without y the result is the probabilities. The scores, from before the softmax, are due.
  - name: loss-summed
    replace: ["y].mean()", "y].sum()"]
    variants:
      - edits: [["y].mean()", "y].sum()"], ["dscores /= len(X)", "pass"]]
    message: The cross-entropy is N times too large, as a sum over the batch is. The mean is due.
  - name: penalty-not-halved
    replace: ["self.reg / 2", "self.reg"]
    variants:
      - replace: ["self.reg = reg", "self.reg = 2 * reg"]
    message: >-
      The penalty in the loss is twice what is due. It must be reg / 2 times the sum of the squared
      weights.
  - name: penalty-missing-from-gradients
    edits: [[" + self.reg * W1", ""], [" + self.reg * W2", ""]]
    message: >-
      A weight's gradient is what it would be without the penalty. Those of W1 and W2 must hold reg
      * W1 and reg * W2.
  - name: biases-penalised
    edits:
      - ["np.sum(W2**2)", "np.sum(W2**2) + np.sum(b1**2) + np.sum(b2**2)"]
      - ["dhidden.sum(axis=0)", "dhidden.sum(axis=0) + self.reg * b1"]
      - ["dscores.sum(axis=0)", "dscores.sum(axis=0) + self.reg * b2"]
    message: The results are those of a penalty on the biases too. It belongs to W1 and W2 alone.
  - name: gradient-not-averaged
    replace: ["dscores /= len(X)", "pass"]
    message: >-
      The gradients are those of the summed loss. The loss is a mean, so the scores' gradient must
      hold a factor 1 / N.
  - name: relu-passes-every-gradient
    replace: [" * (hidden > 0)", "{value}"]
    values: ["", " * (hidden >= 0)"]
    message: >-
      The gradient flows back through units that were off. It must stop wherever the hidden layer is
      0 after the ReLU.
  - name: relu-applied-to-the-gradient
    replace: ["(dscores @ W2.T) * (hidden > 0)", "np.maximum(dscores @ W2.T, 0)"]
    message: >-
      The first layer's gradients are those of a ReLU that stops negative gradients. A gradient must
      stop where the unit's input was negative, whatever its own sign.
  - name: penalty-averaged
    edits: &averaged [[" + self.reg * W1", " + self.reg * W1 / len(X)"], [" + self.reg * W2", " + self.reg * W2 / len(X)"]]
    variants:
      - replace: ["+ penalty", "+ penalty / len(X)"]
        edits: *averaged
    message: >-
      The penalty's part in the weights' gradients is N times too small. Only the cross-entropy
      should be averaged over the batch, in the loss and in the gradients.
  - name: gradients-carried-over
    edits:
      - ["self.reg = reg", "self.reg, self.grads = reg, {}"]
      - - "return float(loss), grads"
        - "self.grads = {name: self.grads.get(name, 0) + grads[name] for name in grads}; return float(loss), self.grads"
    message: >-
      In the second call with labels, every gradient is twice what is due. Each call must give the
      gradients of its own loss, with nothing added from an earlier call.

stages:
  before the ReLU: {value: X @ W1 + b1, axes: [N, H], about: X @ W1 + b1, feeds: [hidden layer, scores]}
  hidden layer:
    value: hidden
    axes: [N, H]
    about: The ReLU of X @ W1 + b1
    feeds: [class scores, scores, dW2]
  class scores:
    value: scores
    axes: [N, C]
    about: The hidden layer times W2, plus b2
    feeds: [scores, probabilities]
  probabilities:
    value: np.exp(log_probs)
    axes: [N, C]
    about: The softmax of each row of the scores
    feeds: [data loss, gradient of the scores]
  data loss:
    value: -log_probs[rows, y].mean()
    about: Minus the mean log of the true classes' probabilities
    feeds: [loss]
  penalty:
    about: Half of reg times the sum of the squares of W1 and W2
    optional: true  # it may be added a layer at a time
    feeds: [loss]
  gradient of the scores:
    value: dscores
    axes: [N, C]
    about: The probabilities minus the one-hot labels, divided by N
    feeds: [gradient before the ReLU, dW2, db2]
  gradient before the ReLU:
    value: dhidden
    axes: [N, H]
    about: The scores' gradient times W2 transposed, and 0 where the unit is off
    feeds: [dW1, db1]
