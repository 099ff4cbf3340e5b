title: Global average pooling
track: {name: vision, step: 1}
difficulty: easy

statement: |
  A convolutional network ends with $C$ feature maps, each of which says where in the image some
  pattern was found. A classifier only needs to know how much of it there is. Global average pooling
  replaces each map by its mean, so images of any size give $C$ numbers:

  $$y[c] = \frac{1}{H \cdot W} \sum_i \sum_j x[c, i, j]$$

  The channels come before the rows and columns. `x` is either one image, `(C, H, W)`, which gives
  shape `(C,)`, or a batch, `(N, C, H, W)`, which gives `(N, C)`.

requirements:
  - Maps need not be square. Where `N` or `C` is 1, the result keeps that axis.

hints:
  - Which two axes disappear? Count them from the end, and the answer is the same for both ranks.
  - "`mean` takes a tuple of axes, and negative ones count from the last."
  - The rows are axis -2 and the columns axis -1, so one call of `x.mean` with both does it.

function: global_avg_pool
parameters:
  x: float64[C, H, W] | float64[N, C, H, W]
returns: float64[C] | float64[N, C] | list[float, C] | list[float, N, C]

examples:
  - input: {x: [[[1, 2, 3], [4, 5, 6]], [[0, 0, 0], [0, 0, -12]]]}
    output: [3.5, -2]
    explanation: One image has two maps of 2 by 3. Their sums are 21 and -12, and each is divided by 6.
  - input: {x: [[[[1, 3], [5, 7]]], [[[0, 0], [0, 2]]]]}
    output: [[4], [0.5]]
    explanation: A batch has two images of one channel each. They are averaged apart, and the shape is `(2, 1)`.

hidden:
  - group: batches
    count: 4
    weight: 6
    sizes: {N: 2..3, C: 4..5, H: 6..7, W: 8..9}
    draw: &batch {x: {type: "float64[N, C, H, W]", normal: [1, 2]}}
  - group: one image
    count: 4
    weight: 6
    sizes: {C: 2..3, H: 7..9, W: 4..6}
    draw: &image {x: {type: "float64[C, H, W]", normal: [1, 2]}}
  - {group: batch of one, count: 1, sizes: {N: 1, C: 2..3, H: 4..5, W: 6..7}, draw: *batch}
  - {group: batch with one channel, count: 1, sizes: {N: 2..3, C: 1, H: 4..5, W: H}, draw: *batch}
  - {group: image with one channel, count: 1, sizes: {C: 1, H: 2..3, W: 4..6}, draw: *image}
  - {group: maps of one pixel, count: 1, sizes: {C: 4..6, H: 1, W: 1}, draw: *image}
  - {group: batch of single pixels, count: 1, weight: 0.5, sizes: {N: 2..3, C: 4..6, H: 1, W: 1}, draw: *batch}
  - {group: maps of 7 by 7, count: 1, weight: 2, sizes: {N: 2, C: 128, H: 7, W: 7}, draw: *batch}

also_correct:
  - also_correct/global_avg_pooling.py

mistakes:
  - name: summed
    replace: ["x.mean", "x.sum"]
    message: These are the maps' sums. Their means are due, which are the sums divided by H * W.
  - name: maximum
    replace: ["x.mean", "x.max"]
    message: These are the maps' largest values, as in max pooling. Their means are due.
  - name: axes-of-one-rank
    replace: ["(-2, -1)", "{value}"]
    values: ["(1, 2)", "(2, 3)"]
    message: Inputs of one of the two ranks fail. In both, the mean must be over the last two axes.
  - name: channels-last
    replace: ["(-2, -1)", "(-3, -2)"]
    message: >-
      The results are those of channels on the last axis. The mean must be over the last two axes,
      which are the rows and the columns.
  - name: axes-kept
    replace: ["(-2, -1)", "(-2, -1), keepdims=True"]
    message: >-
      The rows and columns stay as axes of length 1. The result is due without them.
      If your code has `keepdims=True`: That keeps them.
  - name: squeezed
    replace: ["(-2, -1))", "(-2, -1)).squeeze()"]
    message: >-
      A batch or channel axis of length 1 is lost. Only the last two axes may be dropped. If your
      code has `squeeze`: Without an axis, it drops every axis of length 1.
  - name: square-maps-only
    replace: ["x.mean(axis=(-2, -1))", "x.sum(axis=(-2, -1)) / x.shape[{value}] ** 2"]
    values: [-1, -2]
    message: These are the sums divided by the square of one side. The divisor must be H * W.
  - name: brackets-missing
    replace: ["x.mean(axis=(-2, -1))", "x.sum(axis=(-2, -1)) / x.shape[-2] * x.shape[-1]"]
    message: >-
      These are the sums divided by H and then multiplied by W. The divisor must be the whole of (H
      * W).

stages:
  sums of the maps:
    value: np.atleast_2d(x.sum(axis=(-2, -1)))
    axes: [image, C]
    about: Each map's sum, before the division by H times W
    optional: true  # mean does both at once
