title: Convolution
track: {name: backprop, step: 3}
difficulty: hard

statement: |
  A convolutional layer looks for the same small patterns everywhere in an image. `x` holds $N$
  images with $C$ channels, $H$ rows and $W$ columns. `w` holds $F$ filters, each with $C$
  channels, $HH$ rows and $WW$ columns.

  Put `pad` zeros on all four sides of each image. Then slide a window of the filters' size across
  it, `stride` pixels at a time. `out[n, f, i, j]` comes from the window of image `n` that starts at
  row `i * stride` and column `j * stride` of the padded image. Multiply that window by filter `f`,
  element by element and **without flipping** it, sum over all channels, and add `b[f]`. The
  output has $OH$ rows and $OW$ columns:

  $$OH = \frac{H + 2 \cdot \text{pad} - HH}{\text{stride}} + 1 \\ OW = \frac{W + 2 \cdot \text{pad} - WW}{\text{stride}} + 1$$

  `conv_forward_naive` returns `(out, cache)`. `conv_backward_naive` takes `dout`, the gradient of
  the loss with respect to `out`, and returns `(dx, dw, db)` in the shapes of `x`, `w` and `b`.

requirements:
  - The cache may be anything, but keep nothing in a global. Plain loops are fast enough.
  - Images and filters need not be square, and `pad` may be 0. Neither division leaves a remainder.

hints:
  - >-
    Each output is an affine function of one window. So the backward pass can run the same loops as
    the forward pass, and hand each element of `dout` back to the window and the filter that made it.
  - >-
    A filter is used at every position, and a pixel may lie in several windows, so gradients add up:
    use `+=`. Collect `dx` in an array of the padded size, and cut the border off at the end.
  - >-
    With `g = dout[n, f, i, j]`, add `g * window` to `dw[f]`, `g * w[f]` to that window of the padded
    `dx`, and `g` to `db[f]`. Cut with `pad:pad + H`, because `pad:-pad` is empty when `pad` is 0.

defines: [conv_forward_naive, conv_backward_naive]
parameters:
  x: float64[N, C, H, W]
  w: float64[F, C, HH, WW]
  b: float64[F]
  stride: {type: int, min: 1}
  pad: {type: int, min: 0}
  dout: float64[N, F, OH, OW]
dimensions:
  OH: (H + 2 * pad - HH) // stride + 1
  OW: (W + 2 * pad - WW) // stride + 1
constraints:
  - HH <= H + 2 * pad and WW <= W + 2 * pad
  - (H + 2 * pad - HH) % stride == 0
  - (W + 2 * pad - WW) % stride == 0
scenario: |
  out, cache = conv_forward_naive(x, w, b, {"stride": stride, "pad": pad})
  conv_forward_naive(-x[:1], -w[:1], b[:1], {"stride": stride, "pad": pad})  # another layer
  dx, dw, db = conv_backward_naive(dout, cache)
returns:
  out: {type: "float64[N, F, OH, OW]", weight: 8}
  dx: {type: "float64[N, C, H, W]", weight: 6}
  dw: {type: "float64[F, C, HH, WW]", weight: 5}
  db: {type: "float64[F]", weight: 1}
limits: {time: 6s}  # some right solutions visit every pair of an input and an output pixel

examples:
  - input: {x: [[[[1, 2, 3]]]], w: [[[[10, 1]]]], b: [0.5], stride: 1, pad: 0, dout: [[[[1, 2]]]]}
    output: {out: [[[[12.5, 23.5]]]], dx: [[[[10, 21, 2]]]], dw: [[[[5, 8]]]], db: [3]}
    explanation: >-
      The windows are `[1, 2]` and `[2, 3]`. The middle pixel is in both, under the weights 1 and 10,
      so its gradient is 1 × 1 + 10 × 2. `dw` is the first window plus twice the second.
  - input:
      {x: [[[[1, 2], [3, 4]]]], w: [[[[1, 2], [3, 4]]]], b: [0], stride: 2, pad: 1,
       dout: [[[[1, 0], [2, -1]]]]}
    output: {out: [[[[4, 6], [6, 4]]]], dx: [[[[4, 0], [4, -1]]]], dw: [[[[-4, 6], [0, 1]]]], db: [2]}
    explanation: >-
      Padded, the image is 4 by 4, and each of the four windows holds one real pixel. In the first
      window that is the 1, at the bottom right, where it meets the weight 4.

hidden:
  - group: all sizes differ
    count: 3
    weight: 5
    sizes: {N: 2, C: 4, F: 6, H: 9..11, W: 13..15, HH: 3, WW: 5, stride: 2, pad: 1}
  - group: size kept
    count: 2
    weight: 4
    sizes: {N: 2, C: 3, F: 4, H: 5, W: 6..7, HH: 2 * pad + 1, WW: HH, stride: 1, pad: 1..2}
  - group: no padding
    count: 2
    weight: 3
    sizes: {N: 3, C: 2, F: 4, H: 6..7, W: 5, HH: 2..3, WW: 2, stride: 1, pad: 0}
  - group: long strides
    count: 2
    weight: 3
    sizes: {N: 2, C: 3, F: 4, H: 8..11, W: 4..7, HH: 1..2, WW: 2..4}
    draw:
      stride: {constant: 3}
      pad: {choice: [1, 2]}
  - group: one-pixel filters
    count: 1
    sizes: {N: 2, C: 5, F: 6, H: 3, W: 4, HH: 1, WW: 1, stride: 1, pad: 0}
  - group: one-pixel filters with a stride
    count: 1
    weight: 0.5
    sizes: {N: 2, C: 4, F: 6, H: stride + 1, W: 2 * stride + 1, HH: 1, WW: 1, pad: 0}
    draw:
      stride: {constant: 2}
  - group: one-pixel filters with padding
    count: 1
    weight: 0.5
    sizes: {N: 2, C: 5, F: 6, H: 3, W: 4, HH: 1, WW: 1, stride: 1, pad: 1}
  - group: tall filters  # the windows overlap from row to row only
    count: 1
    weight: 0.5
    sizes: {N: 2, C: 6, F: 7, H: HH + stride, W: WW + stride, HH: stride + 1, WW: stride, pad: 0}
    draw:
      stride: {constant: 2}
  - group: a single window
    count: 1
    weight: 2
    sizes: {N: 1, C: 1, F: 1, H: 2..3, W: 4..5, HH: H + 2 * pad, WW: W + 2 * pad, stride: 1, pad: 1}
  - group: colour images
    count: 1
    weight: 2
    sizes: {N: 2, C: 3, F: 4, H: 16, W: 16, HH: 4, WW: 4, stride: 2, pad: 1}

also_correct:
  - also_correct/convolution.py
  - also_correct/convolution_by_products.py

mistakes:
  - name: filter-flipped
    replace: ["padded[window], w) + b", "padded[window], w[:, :, ::-1, ::-1]) + b"]
    message: >-
      The results are those of a flipped filter, as in signal processing. The filter must meet the
      window unflipped.
  - name: no-bias
    replace: [" + b\n", "\n"]
    message: out lacks the bias. b[f] must be added to every output of filter f.
  - name: bias-added-many-times
    replace: [" + b\n", " + b * {value}\n"]
    values: ["w.shape[1]", "w[0].size"]
    message: The bias counts several times in each output. It is due once, after the sum.
  - name: stride-ignored
    replace:
      - "i * stride : i * stride + HH, j * stride : j * stride + WW]\n        out"
      - "i : i + HH, j : j + WW]\n        out"
    message: >-
      The results are those of a window that moves by one pixel, whatever the stride. It must start
      at i * stride and j * stride.
  - name: dx-overwritten
    replace: ["dpadded[window] +=", "dpadded[window] ="]
    variants:
      - replace: ['+= np.einsum("nf,fchw->nchw", dout[:, :, i, j], w)', "= dout[:, -1, i, j, None, None, None] * w[-1]"]
    message: >-
      dx holds only the last gradient that reaches each pixel. The sum over all the windows and
      filters is due.
  - name: dw-overwritten
    replace: ["dw +=", "dw ="]
    message: >-
      dw is the last window's gradient alone. A filter is used at every position, so the sum of them
      all is due.
  - name: dx-keeps-the-padding
    replace: ["dpadded[:, :, pad : pad + H, pad : pad + W]", "dpadded"]
    message: >-
      dx comes back with the padding around it. It must have the shape of the x that the forward
      pass was given.
  - name: empty-without-padding
    replace: ["pad : pad + H, pad : pad + W", "pad:-pad, pad:-pad"]
    message: >-
      dx is empty when pad is 0. It must have the shape of x.
      If your code has `:-pad` or `:-p` or `:-P`: With no padding that slice ends at 0. pad:pad + H
      and pad:pad + W work for any pad.
  - name: wrong-border-cut
    replace: ["pad : pad + H, pad : pad + W", "{value}"]
    values: [":H, :W", "1:-1, 1:-1"]
    message: >-
      dx is like the wrong part of the padded image's gradient. It must start at row and column
      `pad` of that gradient, and have the size of x.
  - name: averaged-over-batch
    replace: ["dx, dw, db\n", "dx, {value}, db / len(dout)\n"]
    values: [dw, dw / len(dout)]
    message: >-
      A gradient is N times too small, as a mean over the batch is. The sum is due: if the loss is a
      mean, its 1 / N is in dout already.
  - name: padding-fails
    replace: ["[(0, 0), (0, 0), (pad, pad), (pad, pad)]", "pad"]
    message: >-
      A pad above 0 makes the call fail.
      If your code has `pad(x, pad` or `pad(x, p` or `pad(x, P`: Given one number, np.pad pads all
      four axes. Only the rows and columns need it.
  - name: cache-shared
    edits:
      - &shared ["def conv_forward_naive", "shared = []\n\n\ndef conv_forward_naive"]
      - &stored ["return out, (x.shape, padded, w, stride, pad)", "shared[:] = x.shape, padded, w, stride, pad\n    return out, shared"]
    variants:  # loops over the cache's sizes, and over dout's
      - edits: [*shared, *stored, ["    HH, WW = w.shape[2:]", "    HH, WW = w.shape[2:]\n    dout = dout[:1, :1]"]]
      - edits:
          - *shared
          - *stored
          - ["    db = dout.sum(axis=(0, 2, 3))\n", ""]
          - ["    HH, WW = w.shape[2:]", "    HH, WW = w.shape[2:]\n    db, dout = dout.sum(axis=(0, 2, 3)), dout[:1, :1]"]
      - edits: [*shared, *stored, ["    HH, WW = w.shape[2:]", "    HH, WW = w.shape[2:]\n    padded[len(dout) - 1], w[dout.shape[1] - 1]"]]
    message: >-
      The backward pass behaves as if it had the cache of the scenario's later forward call, on
      -x[:1] and -w[:1]. Each call must return a cache of its own. A global or a default argument is
      shared by all calls.

stages:
  padded images:
    value: padded
    axes: [N, C, row, column]
    about: x with pad zeros on all four sides
    feeds: [filter responses, out]
  filter responses:
    value: out
    axes: [N, F, OH, OW]
    about: Each window times each filter, summed, plus that filter's bias
    feeds: [out]
  padded gradient:
    value: dpadded
    axes: [N, C, row, column]
    about: Each window gets its dout times the filters, and overlaps add up
    optional: true
    feeds: [dx]
  gradient of the filters:
    value: dw
    axes: [F, C, HH, WW]
    about: Each window times its dout, summed over the windows and images
    feeds: [dw]
  gradient of b: {value: db, axes: [F], about: dout summed over all but the filters, feeds: [db]}
