title: The affine layer, forward and backward
track: {name: backprop, step: 1}
difficulty: easy

statement: |
  Backpropagation treats a network as a chain of layers, each with two functions. The **forward**
  pass computes the layer's output, and keeps what it will need later in a *cache*. The
  **backward** pass is given that cache and `dout`, the gradient of the loss with respect to the
  output. It returns the gradient of the loss with respect to each input, in that input's shape.

  The affine, or fully connected, layer takes $N$ samples, each an array with one or more axes and
  $D$ numbers in all. Flatten each sample in NumPy's usual order, last axis fastest, to get a matrix
  $X$ with $N$ rows and $D$ columns. Then

  $$\text{out} = X w + b$$

  `affine_forward` returns `(out, cache)`. `affine_backward` returns `(dx, dw, db)`, where `dx` has
  the shape of `x` before it was flattened.

requirements:
  - The cache may be anything. Only your own backward pass reads it. Keep nothing in a global, since a network has many such layers.
  - Every sample uses the same `w` and `b`, so their gradients **add up** over the batch. Don't divide by $N$.

hints:
  - >-
    `x.reshape(len(x), -1)` is $X$. For the backward pass, ask which elements of `out` move when one
    element of $X$, `w` or `b` does, and by how much.
  - >-
    Let the shapes guide you. `dout` is `(N, M)`, and only one product of it with $X$ has the shape
    of `w`. Only one product of it with `w` has the shape of $X$.
  - >-
    `dw` is `X.T @ dout`, and `db` is `dout` summed over axis 0. `dout @ w.T` is the gradient for
    $X$, so reshape that to `x.shape`.

defines: [affine_forward, affine_backward]
parameters:
  x: float64[N, ...]
  w: {type: "float64[prod(...), M]", about: A row for each of a sample's D numbers.}
  b: float64[M]
  dout: float64[N, M]
scenario: |
  out, cache = affine_forward(x, w, b)
  affine_forward(-x, -w, b)  # another layer of the network
  dx, dw, db = affine_backward(dout, cache)
returns:
  out: {type: "float64[N, M]", weight: 4}
  dx: {type: "float64[N, ...]", weight: 2.5}
  dw: {type: "float64[prod(...), M]", weight: 2.5}
  db: {type: "float64[M]", weight: 1}

examples:
  - input: {x: [[1, 2], [3, 4], [0, -1]], w: [[10], [1]], b: [0.5], dout: [[1], [2], [-1]]}
    output: {out: [[12.5], [34.5], [-0.5]], dx: [[10, 1], [20, 2], [-10, -1]], dw: [[7], [11]], db: [2]}
    explanation: >-
      The first weight multiplies 1, 3 and 0, and those outputs have the gradients 1, 2 and -1. So
      its gradient is 1 × 1 + 3 × 2 + 0 × -1 = 7. The bias is in all three outputs, and gets 1 + 2 - 1.
  - input: {x: [[[1, 2], [3, 4]]], w: [[1, 0], [0, 1], [2, 0], [0, -1]], b: [0, 10], dout: [[1, 3]]}
    output: {out: [[7, 8]], dx: [[[1, 3], [2, -3]]], dw: [[1, 3], [2, 6], [3, 9], [4, 12]], db: [1, 3]}
    explanation: The one sample is flattened to `[1, 2, 3, 4]`, and its gradient is folded back to 2 by 2.

hidden:
  - group: any shape
    count: 5
    weight: 4
    sizes: {N: 5, _: 2..4, M: 10..11}
  - group: vectors
    count: 2
    weight: 3
    sizes: {N: 2..4, features: 8..12, M: 5..7}
    generator: vectors
  - group: small images
    count: 3
    weight: 5
    sizes: {N: 6..7, channels: 2, height: 3, width: 4..5, M: 8..9}
    generator: images
  - group: single sample
    count: 2
    weight: 2
    sizes: {N: 1, _: 2..4, M: 5}
  - group: single output
    count: 2
    weight: 2
    sizes: {N: 5, _: 2..4, M: 1}
  - group: axes of length 1
    count: 1
    sizes: {N: 2..3, _: 1, M: 4..5}
  - group: samples with four axes
    count: 1
    weight: 0.5
    sizes: {N: 4, "...": 4, _: 2..3, M: 5}
  - group: square weights
    count: 1
    sizes: {N: 3..5, features: N, M: N}
    generator: vectors
  - group: a batch of digits
    count: 1
    weight: 2
    sizes: {N: 16, channels: 1, height: 28, width: 28, M: 10}
    generator: images

also_correct:
  - also_correct/affine_layer.py

mistakes:
  - name: not-flattened
    replace: ["rows @ w + b", "x @ w + b"]
    message: >-
      Samples with more than one axis fail. Each must count as one vector of all its numbers.
      If your code lacks `reshape` or `flatten` or `ravel`: A row for each is what x.reshape(len(x),
      -1) makes.
  - name: no-bias
    replace: ["rows @ w + b", "rows @ w"]
    message: out lacks the bias. b must be added to every row.
  - name: dx-left-flat
    replace: ["(dout @ w.T).reshape(x.shape)", "dout @ w.T"]
    message: dx comes back flat. It must have the shape of the x that the forward pass was given.
  - name: dw-from-unflattened-x
    replace: ["rows.T @ dout", "x.T @ dout"]
    message: >-
      For samples with more than one axis, dw keeps those axes apart. It must have the shape of w,
      with a row for each of a sample's numbers.
  - name: dw-transposed
    replace: ["rows.T @ dout", "dout.T @ rows"]
    message: dw is transposed. It must have the shape of w, which X.T @ dout has.
  - name: averaged-over-batch
    replace: ["dx, dw, db\n", "{value}\n"]
    values: ["dx, dw, db / len(x)", "dx, dw / len(x), db / len(x)", "dx / len(x), dw / len(x), db / len(x)"]
    message: >-
      A gradient is N times too small, as a mean over the batch is. The sum is due: if the loss is a
      mean, its 1 / N is in dout already.
  - name: db-summed-the-wrong-way
    replace: ["dout.sum(axis=0)", "{value}"]
    values: ["dout.sum(axis=1)", "dout.sum()", "dout"]
    message: >-
      db isn't the sum of dout over the samples, which are axis 0. That sum is due, with one number
      for each bias.
  - name: w-not-transposed
    replace: ["dout @ w.T", "dout @ w"]
    message: dx behaves like dout @ w. It must be dout @ w.T.
  - name: dw-from-last-sample
    replace: ["rows.T @ dout", "rows[-1:].T @ dout[-1:]"]
    message: dw is the last sample's gradient alone. The sum of all the samples' gradients is due.
  - name: cache-shared
    edits:
      - ["def affine_forward", "shared = []\n\n\ndef affine_forward"]
      - ["return out, (x, w)", "shared[:] = x, w\n    return out, shared"]
    message: >-
      dx and dw are those of the scenario's later forward call, on -x and -w. Each call must return
      a cache of its own. A global or a default argument is shared by all calls.

stages:
  flattened samples:
    value: rows
    axes: [N, feature]
    about: One row for each sample
    feeds: [weighted sums, gradient of w, out]
  weighted sums:
    value: rows @ w
    axes: [N, M]
    about: Each sample's numbers, as one row and in their own order, times w
    feeds: [out]
  gradient of the rows:
    value: dout @ w.T
    axes: [N, feature]
    about: dout times w transposed, before it is reshaped like x
    feeds: [dx]
  gradient of w:
    value: dw
    axes: [feature, M]
    about: X.T @ dout, where X has each sample flattened into a row
    feeds: [dw]
  gradient of b: {value: db, axes: [M], about: dout summed over the samples, feeds: [db]}
