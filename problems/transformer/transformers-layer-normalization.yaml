title: Layer normalisation
track: {name: transformer, step: 7}
difficulty: easy

statement: |
  As layers pile up, the size of their outputs drifts. Layer normalisation resets it: each vector
  of $D$ features is brought to mean 0 and variance 1. It uses only that vector's own numbers, so
  the rest of the batch and of the sequence play no part.

  For each vector $x$ along the **last** axis, take its mean and its variance:

  $$\mu = \frac{1}{D} \sum_j x_j \qquad \sigma^2 = \frac{1}{D} \sum_j (x_j - \mu)^2$$

  Normalise it. Then scale and shift each feature by the learned `gamma` and `beta`:

  $$y_j = \gamma_j \cdot \frac{x_j - \mu}{\sqrt{\sigma^2 + \epsilon}} + \beta_j$$

  $\epsilon$ is the argument `eps`. It keeps a constant vector from dividing by zero.

requirements:
  - "`x` has from one to four axes, and the result has its shape."
  - The variance divides by `D`, not by `D - 1`, and `eps` goes under the root.

hints:
  - Each vector needs a mean and a variance of its own. Which axis do they run along, whatever the rank?
  - >-
    With `axis=-1, keepdims=True`, the means of a `(B, S, D)` array have shape `(B, S, 1)`, and
    line up with `x`.
  - >-
    `x.var` already divides by `D`. Compute `(x - mean) / np.sqrt(variance + eps)`, multiply by
    `gamma` and add `beta`.

function: layer_norm
parameters:
  x: {type: "float64[..., D]", draw: {normal: [1, 2]}}
  gamma: {type: "float64[D]", draw: {normal: [1, 0.7]}}
  beta: float64[D]
  eps: {type: float, above: 0, default: 1e-6, draw: {log_uniform: [0.01, 0.9]}}
returns: float64[..., D]
tolerance: {rtol: 1e-5, atol: 1e-5}  # so a misplaced eps loses only the cases where it matters

examples:
  - input: {x: [[1, 3], [50, 10]], gamma: [1, 1], beta: [0, 0]}
    output: [[-1, 1], [1, -1]]
    explanation: >-
      The first row has mean 2 and variance 1, and the second mean 30 and variance 400. Both come
      out at the same size. The default `eps` is too small to show.
  - input: {x: [[[1, 3], [7, 7]]], gamma: [2, 4], beta: [0, 1], eps: 3}
    output: [[[-1, 3], [0, 1]]]
    explanation: >-
      `[1, 3]` less its mean is `[-1, 1]`. Divided by the root of 1 + 3 it is `[-0.5, 0.5]`, which
      is then scaled and shifted. The constant vector becomes zeros, and so gives `beta`.

hidden:
  - group: batches of sequences
    count: 4
    weight: 6
    sizes: {"...": 2, _: 2..5, D: 6..12}
    omit: [eps]
  - {group: matrices, count: 2, weight: 2, sizes: {"...": 1, _: 2..5, D: 6..12}, omit: [eps]}
  - group: single vector
    count: 1
    sizes: {"...": 0, D: 4..9}
    omit: [eps]
    cases:
      - input: {x: [3], gamma: [2], beta: [0.5]}
  - {group: four axes, count: 1, sizes: {"...": 3, _: 2..4, D: 5..7}, omit: [eps]}
  - {group: eps is given, count: 3, weight: 4, sizes: {"...": 2, _: 2..4, D: 5..8}}
  - group: eps with a single vector
    count: 1
    weight: 0.5
    sizes: {"...": 0, D: 4..9}
    draw: &large_eps {eps: {uniform: [0.3, 0.9]}}
  - {group: eps with a matrix, count: 1, weight: 0.5, sizes: {"...": 1, _: 2..4, D: 5..8}, draw: *large_eps}
  - {group: eps with four axes, count: 1, weight: 0.5, sizes: {"...": 3, _: 2..3, D: 4..5}, draw: *large_eps}
  - group: eps below the default
    count: 1
    weight: 0.5
    sizes: {"...": 2, _: 2..4, D: 5..8}
    draw: {x: {normal: [0, 0.002]}, eps: {constant: 1e-9}}
  - group: nearly constant vectors
    count: 2
    weight: 3
    sizes: {"...": 2, _: 2..4, D: 5..8}
    draw: {x: {normal: [1, 0.002]}}
    omit: [eps]
  - group: no variance
    count: 1
    sizes: {"...": 2, _: 2..4, D: 1}
    omit: [eps]
    cases:
      - input: {x: [[[5, 5, 5], [0, 0, 0], [1, 2, 6]]], gamma: [2, -1, 3], beta: [1, 0.5, -2]}
  - {group: the paper's width, count: 1, weight: 2, sizes: {"...": 2, _: 3..4, D: 512}, omit: [eps]}

also_correct:
  - also_correct/transformers_layer_normalization.py

mistakes:
  - name: sample-variance
    replace: ["x.var(", "x.var(ddof=1, "]
    message: >-
      The results are those of a variance that divides by D - 1. It must divide by D, as np.var does
      by default.
  - name: eps-outside-root
    replace: ["np.sqrt(variance + eps)", "(np.sqrt(variance) + eps)"]
    message: The results are those of sqrt(variance) + eps. eps belongs under the root.
  - name: no-square-root
    replace: ["np.sqrt(variance + eps)", "(variance + eps)"]
    message: >-
      The results are those of a division by the variance. The divisor must be sqrt(variance + eps).
  - name: eps-ignored
    replace: ["variance + eps", "variance + {value}"]
    values: [0, 1e-5, 1e-6]
    message: >-
      The eps argument has no effect on the results. The divisor must be sqrt(variance + eps), with
      the eps that is given.
  - name: another-default
    replace: ["eps=1e-6", "eps={value}"]
    values: [1e-5, 1e-8, 1e-12]
    message: >-
      Where eps is left out, the results are those of another value. Its default must be 1e-6.
  - name: wrong-axis
    edits: [["mean(axis=-1", "mean(axis={value}"], ["var(axis=-1", "var(axis={value}"]]
    values: [0, 1, None]
    message: >-
      The results are those of a mean and a variance along other axes. They are due along the last
      axis alone, whatever the rank.
  - name: no-keepdims
    edits: [["mean(axis=-1, keepdims=True)", "mean(axis=-1)"], ["var(axis=-1, keepdims=True)", "var(axis=-1)"]]
    message: >-
      The results are those of means or variances that line up with the features. Each must line up
      with its own vector, so it needs a last axis of length 1. If your code lacks `keepdims`: With
      keepdims=True, np.mean and np.var leave such an axis.
  - name: not-scaled-and-shifted
    replace: ["gamma * normalised + beta", "{value}"]
    values: [normalised, gamma * normalised, normalised + beta]
    message: >-
      gamma or beta has no effect on the results. The normalised values must be multiplied by gamma,
      and then have beta added.
  - name: deviation-for-variance
    replace: ["x.var(", "x.std("]
    message: >-
      The results are those of the standard deviation under the root. The divisor must be
      sqrt(variance + eps).
  - name: eps-ignored-for-a-vector
    replace: ["variance + eps", "variance + (1e-6 if x.ndim == 1 else eps)"]
    message: >-
      Where x has one axis, the results are those of the default eps. The eps that is given must
      count at every rank.

stages:
  means:
    value: np.array(mean, ndmin=3) if x.ndim <= 3 else None
    axes: [sequence, position, 1]
    about: The mean of each vector
    feeds: [centred]
  centred:
    value: np.array(x - mean, ndmin=3) if x.ndim <= 3 else None
    axes: [sequence, position, D]
    about: Each vector less its mean
    feeds: [normalised]
  variances:
    value: np.array(variance, ndmin=3) if x.ndim <= 3 else None
    axes: [sequence, position, 1]
    about: Each vector's mean squared distance from its mean
  normalised:
    value: np.array(normalised, ndmin=3) if x.ndim <= 3 else None
    axes: [sequence, position, D]
    about: (x - mean) / sqrt(variance + eps)
    optional: true  # gamma may multiply before the division
  scaled and shifted:
    value: np.array(gamma * normalised + beta, ndmin=3) if x.ndim <= 3 else None
    axes: [sequence, position, D]
    about: gamma * (x - mean) / sqrt(variance + eps) + beta
    feeds: [result]
