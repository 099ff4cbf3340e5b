title: The encoder of a VAE
track: {name: vae, step: 1}
difficulty: easy

statement: |
  An autoencoder squeezes its input into a short code. A *variational* autoencoder (VAE) gives a
  whole cloud of codes instead: a Gaussian, with a mean $\mu$ and a variance $\sigma^2$ for each of
  the $L$ entries of the code, its *latents*.

  A variance must be positive, and a linear layer can give any number. So the encoder predicts the
  **logarithm** of the variance, for which any number will do. This one is two linear layers, side
  by side, that both read $x$:

  $$\mu = x W_{mu} + b_{mu} \\ \log \sigma^2 = x W_{logvar} + b_{logvar}$$

  The weights stand on the right of a matrix product, and aren't transposed. Return both results as
  they are, with no activation and no clipping.

hints:
  - The two layers are independent. Each turns `(B, D)` into `(B, L)`.
  - The second layer's output already is the log-variance. You need neither `np.log` nor `np.exp`.
  - "`mu` is `x @ W_mu + b_mu`, and `log_var` is the same with the other weights and bias."

function: vae_encoder
parameters:
  x: {type: "float64[B, D]", about: One sample in each row.}
  W_mu: {type: "float64[D, L]", draw: &small {normal: [0, 0.5]}}
  b_mu: {type: "float64[L]", draw: *small}
  W_logvar: {type: "float64[D, L]", draw: *small}
  b_logvar: {type: "float64[L]", draw: *small}
returns:
  mu: {type: "float64[B, L]", about: The means.}
  log_var: {type: "float64[B, L]", about: The logs of the variances.}

examples:
  - input:
      {x: [[1, 2, 3]], W_mu: [[1, 0], [0, 1], [1, -1]], b_mu: [0.5, 0],
       W_logvar: [[0, 1], [0, 0], [0, -1]], b_logvar: [0, 1]}
    output:
      mu: [[4.5, -1]]
      log_var: [[0, -1]]
    explanation: >-
      `x` times `W_mu` is `[4, -1]`, and times `W_logvar` it is `[0, -2]`. Then the biases are
      added. A log-variance of 0 means a variance of 1, and a negative one a variance below 1.
  - input:
      {x: [[0, 0], [2, 1]], W_mu: [[1], [-1]], b_mu: [3], W_logvar: [[0.5], [2]], b_logvar: [-1]}
    output:
      mu: [[3], [4]]
      log_var: [[-1], [2]]
    explanation: The first sample is all zeros, so its results are the biases.

hidden:
  - group: ordinary batches
    count: 5
    weight: 40
    sizes: {B: 4..5, D: 6..9, L: 2..3}
  - group: more latents than features
    count: 2
    weight: 14
    sizes: {B: 7..9, D: 2..3, L: 4..6}
  - group: equal sizes
    count: 2
    weight: 9
    sizes: {B: 3..5, D: B, L: B}
  - group: single sample
    count: 1
    weight: 9
    sizes: {B: 1, D: 5..8, L: 2..4}
  - group: single latent
    count: 1
    weight: 5
    sizes: {B: 2..4, D: 5..8, L: 1}
  - group: single feature
    count: 1
    weight: 5
    sizes: {B: 4..6, D: 1, L: 2..3}
  - group: large inputs
    count: 1
    weight: 9
    sizes: {B: 4..5, D: 6..9, L: 2..3}
    draw:
      x: {normal: [0, 100]}
  - group: small images
    count: 1
    weight: 9
    sizes: {B: 8, D: 784, L: 10}
    draw:
      x: {uniform: [0, 1]}
      W_mu: &smaller {normal: [0, 0.05]}
      W_logvar: *smaller

also_correct:
  - also_correct/vae_encoder.py

mistakes:
  - name: variance-returned
    edits: [&numpy ["def ", "import numpy as np\ndef "], [": log_var}", ": np.exp({value})}"]]
    values: [log_var, log_var / 2]
    message: >-
      log_var holds the variance or the standard deviation. The linear layer's output is due as it
      is, with no exponential.
  - name: logarithm-taken
    edits: [*numpy, [": log_var}", ": np.log({value})}"]]
    values: [log_var, abs(log_var), log_var**2]
    message: >-
      log_var holds the logarithm of its layer's output, or of that output's size or square. The
      output is the log-variance already, and is due as it is.
  - name: activation-applied
    edits: [*numpy, [": mu,", ": {value}(mu),"], [": log_var}", ": {value}(log_var)}"]]
    values: &activations [np.tanh, "(lambda z: np.maximum(z, 0))", "(lambda z: 1 / (1 + np.exp(-z)))"]
    variants:
      - edits: [*numpy, [": log_var}", ": {value}(log_var)}"]]
        values: *activations
    message: >-
      The results are those of a tanh, a ReLU or a sigmoid after a layer. A mean and a log-variance
      may be any number, so both are due with no activation.
  - name: parameters-shared
    replace: ["W_logvar + b_logvar", "{value}"]
    values: [W_mu + b_mu, W_mu + b_logvar, W_logvar + b_mu]
    message: >-
      log_var is what the mean's weights or bias would give. It must come from W_logvar and
      b_logvar.
  - name: bias-left-out
    edits: [[" + b_mu", ""], [" + b_logvar", ""]]
    variants:
      - replace: [" + b_mu", ""]
      - replace: [" + b_logvar", ""]
    message: >-
      The results are those of a missing bias. b_mu belongs in the mean, and b_logvar in the
      log-variance.
  - name: weights-transposed
    edits: [["@ W_mu", "@ W_mu.T"], ["@ W_logvar", "@ W_logvar.T"]]
    message: >-
      The results are those of transposed weights, as in a PyTorch layer. The given weights are (D,
      L), so the product must be x @ W.

stages:
  product for the mean:
    value: x @ W_mu
    optional: true  # a sum may start from the bias
    axes: [B, L]
    about: x times W_mu
    feeds: [means]
  means:
    value: mu
    axes: [B, L]
    about: x times W_mu, plus b_mu
    feeds: [mu]
  product for the log-variance:
    value: x @ W_logvar
    optional: true  # a sum may start from the bias
    axes: [B, L]
    about: x times W_logvar
    feeds: [log-variances]
  log-variances:
    value: log_var
    axes: [B, L]
    about: x times W_logvar, plus b_logvar
    feeds: [log_var]
