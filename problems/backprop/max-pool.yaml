title: Max pooling
track: {name: backprop, step: 4}
difficulty: medium

statement: |
  Max pooling shrinks an image by keeping only the strongest response in each neighbourhood. `x`
  holds $N$ images with $C$ channels, $H$ rows and $W$ columns. Each channel of each image is
  pooled on its own, with no padding.

  `out[n, c, i, j]` is the largest value in the window of `pool_height` rows and `pool_width`
  columns that starts at row `i * stride` and column `j * stride`. The output has $OH$ rows and
  $OW$ columns:

  $$OH = \frac{H - \text{pool\_height}}{\text{stride}} + 1 \\ OW = \frac{W - \text{pool\_width}}{\text{stride}} + 1$$

  `max_pool_forward_naive` returns `(out, cache)`. `max_pool_backward_naive` takes `dout`, the
  gradient of the loss with respect to `out`, and returns `dx` alone. A small change to a pixel
  changes only the outputs whose maximum it is, so those are the ones that pass it their gradient.

requirements:
  - The cache may be anything, but keep nothing in a global. Plain loops are fast enough.
  - Windows need not be square. They may **overlap**, or leave gaps. Neither division leaves a remainder.
  - No two values in one window are equal, but two windows may share a value. All may be negative.

hints:
  - Start `dx` at zero, and visit the same windows as the forward pass. Which pixel of each made the output?
  - >-
    `window == window.max()` is true at just that pixel, if `window` is from one channel of one image.
    For all of them at once, take the maximum with `axis=(2, 3), keepdims=True`.
  - >-
    Add that mask times `dout[n, c, i, j]` to the same window of `dx`. Use `+=`, because where
    windows overlap, one pixel can win several of them.

defines: [max_pool_forward_naive, max_pool_backward_naive]
parameters:
  x: float64[N, C, H, W]
  height: {type: int, min: 1}
  width: {type: int, min: 1}
  stride: {type: int, min: 1}
  dout: float64[N, C, OH, OW]
dimensions:
  OH: (H - height) // stride + 1
  OW: (W - width) // stride + 1
constraints:
  - height <= H and width <= W
  - (H - height) % stride == 0
  - (W - width) % stride == 0
scenario: |
  pool_param = dict(pool_height=height, pool_width=width, stride=stride)
  out, cache = max_pool_forward_naive(x, pool_param)
  max_pool_forward_naive(-x[:1], pool_param)  # another layer of the network
  dx = max_pool_backward_naive(dout, cache)
returns:
  out: {type: "float64[N, C, OH, OW]", weight: 2}
  dx: {type: "float64[N, C, H, W]", weight: 3}

examples:
  - input: {x: [[[[1, 5, -2, -8], [3, 2, -4, -1]]]], height: 2, width: 2, stride: 2, dout: [[[[10, 20]]]]}
    output: {out: [[[[5, -1]]]], dx: [[[[0, 10, 0, 0], [0, 0, 0, 20]]]]}
    explanation: The 5 wins the left window and the -1 the right. Only those two pixels get a gradient.
  - input: {x: [[[[1, 7, 4, 2]]]], height: 1, width: 2, stride: 1, dout: [[[[1, 2, 5]]]]}
    output: {out: [[[[7, 7, 4]]]], dx: [[[[0, 3, 5, 0]]]]}
    explanation: The windows overlap, and the 7 wins two of them. It gets both gradients, 1 + 2.

hidden:
  - group: all sizes differ
    count: 3
    weight: 4
    sizes: {N: 5, C: 6, H: 7..9, W: 12..14, height: 3, width: 4, stride: 2}
    generator: distinct
  - group: windows side by side
    count: 3
    weight: 5
    sizes: {N: 5, C: 7, H: stride..4 * stride, W: H + stride, height: stride, width: stride}
    draw:
      stride: {choice: [2, 3]}
    generator: distinct
  - group: overlapping windows
    count: 2
    weight: 3
    sizes: {N: 2, C: 4, H: height + 1, W: width + 1..width + 4, height: 2..3, width: 2..3, stride: 1}
    generator: peak
  - group: gaps between windows
    count: 1
    weight: 2
    sizes: {N: 3, C: 6, H: height + stride, W: width..width + 3 * stride, height: 1..2, width: 2}
    draw:
      stride: {constant: 3}
    generator: distinct
  - group: tall windows  # they overlap from row to row only
    count: 1
    weight: 0.5
    sizes: {N: 2, C: 6, H: height + stride, W: width + stride, height: stride + 1, width: stride}
    draw:
      stride: {constant: 2}
    generator: distinct
  - group: one-pixel windows
    count: 1
    weight: 0.5
    sizes: {N: 2, C: 4, H: stride + 1, W: 2 * stride + 1, height: 1, width: 1}
    draw:
      stride: {constant: 2}
    generator: distinct
  - group: a close second
    count: 1
    weight: 0.5
    sizes: {N: 1, C: 1, H: 4, W: width + 1, height: 2, width: height + 1, stride: 1}
    draw:
      dout: {choice: [-2, 1, 3]}
    generator: close_second
  - group: negative values
    count: 1
    weight: 2
    sizes: {N: 3, C: 5, H: 4, W: 6..8, height: 2, width: 2, stride: 2}
    generator: negative
  - group: windows that share a value
    count: 1
    weight: 0.5
    sizes: {N: 1..2, C: 1..2, H: height, W: 2 * width, height: 1..2, width: 2, stride: 2}
    generator: shared_values
  - group: repeats, zeros and extremes
    count: 1
    sizes: {N: 1, C: 2, H: 3, W: 4, height: 2, width: 2, stride: 1}
    generator: far_below_zero
    cases:
      - input: # a window's maximum also lies in others, where it wins or loses
          {x: [[[[3, 1, 3, 7, 0, -1], [2, 0, 1, 2, -2, -3], [7, 4, -4, 0, 5, 3], [3, 0, -1, -2, 7, 9]]]],
           height: 2, width: 2, stride: 2, dout: [[[[1, -2, 3], [4, 5, -6]]]]}
      - input: {x: [[[[-3e12, -2e12, -4e12]]]], height: 1, width: 2, stride: 1, dout: [[[[2, 3]]]]}
  - group: a single window
    count: 1
    weight: 2
    sizes: {N: 1, C: 1, H: 2..3, W: 4..5, height: H, width: W, stride: 1}
    generator: distinct
  - group: feature maps
    count: 1
    weight: 2
    sizes: {N: 2, C: 6, H: 24, W: 24, height: 2, width: 2, stride: 2}
    generator: distinct

also_correct:
  - also_correct/max_pool.py

mistakes:
  - name: maximum-starts-at-zero
    replace: [".max(axis=(2, 3))", ".max(axis=(2, 3), initial=0)"]
    variants:
      - edits:  # where no pixel beats 0, the first keeps its place as the winner
          - [".max(axis=(2, 3))", ".max(axis=(2, 3), initial=0)"]
          - ["    return out,", "        winners[i, j][1][:, :, 0, 0] |= ~winners[i, j][1].any(axis=(2, 3))\n    return out,"]
      - replace: ["return out,", "return np.maximum(out, 0),"]
    message: >-
      A window of negative values gives 0. Its largest value is due, even if that is negative.
  - name: maximum-across-channels
    replace: [".max(axis=(2, 3))", ".max(axis={value}, keepdims=True)[:, :, 0, 0]"]
    values: ["(1, 2, 3)", "None"]
    message: >-
      Several channels or images share one maximum. Each must have its own, over the window's rows
      and columns only.
  - name: stride-ignored
    replace: ["i * stride : i * stride + height, j * stride : j * stride + width", "i : i + height, j : j + width"]
    message: >-
      The results are those of a window that moves by one pixel, whatever the stride. It must start
      at i * stride and j * stride.
  - name: stride-taken-for-size
    replace: ["stride + height, j * stride : j * stride + width", "stride + stride, j * stride : j * stride + stride"]
    message: >-
      The results are those of a window as large as the stride. Its size must be pool_height by
      pool_width.
  - name: dx-overwritten
    replace: ["dx[window] += is_largest * dout[:, :, i, j, None, None]", "dx[window] = {value}"]
    values:
      - is_largest * dout[:, :, i, j, None, None]
      - np.where(is_largest, dout[:, :, i, j, None, None], dx[window])
    message: >-
      Where windows overlap, a pixel keeps the gradient of one of them at most. The sum of all the
      windows' gradients is due.
  - name: gradient-to-every-pixel
    replace: ["is_largest * dout", "{value} * dout"]
    values: ["1", "1 / is_largest[0, 0].size"]
    message: Every pixel of a window gets a gradient from it. Only its largest pixel should.
  - name: dout-not-used
    replace: ["is_largest * dout[:, :, i, j, None, None]", "is_largest"]
    message: A window passes 1 to its largest pixel. By the chain rule, that window's dout is due.
  - name: mask-across-channels
    replace: ["== out[:, :, i, j, None, None]", "== x[window].max(axis={value}, keepdims=True)"]
    values: ["(1, 2, 3)", "None"]
    message: >-
      Only one channel's pixel gets a gradient in each window. Every channel of every image must
      have a maximum of its own.
  - name: window-taken-for-square
    replace: ["j * stride + width", "j * stride + height"]
    message: The results are those of a window as wide as it is high. Its width must be pool_width.
  - name: window-offset-missing
    replace:
      - "        dx[window] += is_largest * dout[:, :, i, j, None, None]"
      - |2-
                for n, c in np.ndindex(shape[:2]):
                    row, column = divmod(is_largest[n, c].argmax(), is_largest.shape[3])
                    dx[n, c, row, column] += dout[n, c, i, j]
    message: >-
      Every gradient lands in the first window, as if all the windows started at row 0 and column 0.
      Each must land in its own window, which starts at i * stride and j * stride.
  - name: position-split-by-height
    replace:
      - "        dx[window] += is_largest * dout[:, :, i, j, None, None]"
      - |2-
                for n, c in np.ndindex(shape[:2]):
                    row, column = divmod(is_largest[n, c].argmax(), is_largest.shape[2])
                    dx[n, c, window[2].start + row, window[3].start + column] += dout[n, c, i, j]
    message: >-
      In windows that aren't square, the results are those of finding the maximum's row and column
      by divmod(position, pool_height). They must be divmod(position, pool_width).
  - name: cache-shared
    edits:
      - &shared ["def max_pool_forward_naive", "shared = []\n\n\ndef max_pool_forward_naive"]
      - &stored ["return out, (x.shape, winners)", "shared[:] = x.shape, winners\n    return out, shared"]
    variants:  # loops over the cache's sizes, and over dout's
      - edits: [*shared, *stored, ["    dx = np.zeros(shape)", "    dx, dout = np.zeros(shape), dout[:1]"]]
      - edits: [*shared, *stored, ["    dx = np.zeros(shape)", "    dx = np.zeros(shape)[np.arange(len(dout))]"]]
    message: >-
      The backward pass behaves as if it had the cache of the scenario's later forward call, on
      -x[:1]. Each call must return a cache of its own. A global or a default argument is shared by
      all calls.
  - name: near-maximum-counted
    replace: ["x[window] == out[:, :, i, j, None, None]", "np.isclose(x[window], out[:, :, i, j, None, None])"]
    message: >-
      A pixel just below its window's maximum gets that window's gradient too. Only the maximum
      itself must get it.
      If your code has `isclose`: It is also true of values that differ a little.
  - name: maximum-sought-outside-window
    edits:
      - ["x[window] == out", "x == out"]
      - ["dx[window] +=", "dx +="]
    message: >-
      A window's gradient also reaches pixels outside it that equal its maximum. It must go to the
      largest pixel of that window alone.

stages:
  window maxima:
    value: out
    axes: [N, C, OH, OW]
    about: The largest value in each window
    feeds: [out]
  gradient of x:
    value: dx
    axes: [N, C, H, W]
    about: Each dout goes to its window's maximum, and overlaps add up
    feeds: [dx]
