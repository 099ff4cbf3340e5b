title: The reparameterisation trick
track: {name: vae, step: 2}
difficulty: easy

statement: |
  A VAE decodes a random code $z$, drawn from the encoder's Gaussian. But a gradient can't pass
  through a random draw. The trick is to draw standard normal noise $\epsilon$ first, and then
  stretch and shift it. That makes $z$ an ordinary function of the encoder's outputs.

  The noise is stretched by the **standard deviation** $\sigma$. You are given `log_var`, the
  natural logarithm of the **variance**, $v = \log \sigma^2$. So, element by element:

  $$\sigma = \exp(v / 2) \\ z = \mu + \sigma \cdot \epsilon$$

  Return $z$. The noise is given as `epsilon`, so draw none of your own.

hints:
  - >-
    There are two steps from a log-variance to a standard deviation. Undo the logarithm, and undo
    the square.
  - The square root of `exp(v)` is `exp(v / 2)`. The half goes inside the exponential.
  - With `std = np.exp(0.5 * log_var)`, multiply `std` by `epsilon` with `*`, and add `mu`.

function: reparameterize
parameters:
  mu: {type: "float64[B, L]", about: The means.}
  log_var:
    type: "float64[B, L]"
    about: The logs of the variances.
    min: -10
    max: 10
    draw: {normal: [0, 1]}
  epsilon: {type: "float64[B, L]", about: Standard normal noise.}
returns: float64[B, L]

examples:
  - input: {mu: [[1, 1, 1]], log_var: [[0, 2, 2]], epsilon: [[-0.5, 1, 0]]}
    output: [[0.5, 3.718282, 1]]
    explanation: >-
      The standard deviations are 1, $e$ and $e$. So the first entry is 1 - 0.5 and the second is
      $1 + e$. The third has no noise, and stays at its mean.
  - input: {mu: [[5], [5]], log_var: [[0], [-10]], epsilon: [[2], [2]]}
    output: [[7], [5.013476]]
    explanation: >-
      The same noise moves the first sample by 2, but hardly moves the second, whose variance is
      tiny.

hidden:
  - group: ordinary batches
    count: 5
    weight: 45
    sizes: {B: 2..4, L: 5..8}
  - group: equal sizes
    count: 1
    weight: 5
    sizes: {B: 3..5, L: B}
  - group: single sample
    count: 1
    weight: 10
    sizes: {B: 1, L: 4..8}
  - group: single latent
    count: 1
    weight: 10
    sizes: {B: 4..8, L: 1}
  - group: tiny and huge variances
    count: 2
    weight: 15
    sizes: {B: 6..8, L: 4..5}
    draw:
      log_var: {uniform: [-10, 10]}
  - group: no noise
    count: 1
    weight: 5
    sizes: {B: 2..4, L: 5..8}
    draw:
      epsilon: {constant: 0}
  - group: large batch
    count: 1
    weight: 10
    sizes: {B: 128, L: 20}

also_correct:
  - also_correct/vae_reparameterization.py

mistakes:
  - name: variance-for-deviation
    replace: ["log_var / 2", "log_var"]
    message: >-
      The results are those of noise times the variance. The standard deviation is due, which is
      exp(log_var / 2).
  - name: half-outside
    replace: ["log_var / 2)", "log_var) / 2"]
    message: >-
      The results are those of noise times half the variance. The variance's root is due:
      exp(log_var / 2), with the half inside.
  - name: no-exponential
    replace: ["np.exp(log_var / 2)", "{value}"]
    values: [log_var, log_var / 2, np.sqrt(log_var)]
    message: >-
      The results are those of a logarithm that is never undone. The standard deviation must be
      exp(log_var / 2).
  - name: root-taken-twice
    replace: ["log_var / 2", "log_var / 4"]
    message: >-
      The noise is scaled by the root of the standard deviation. The standard deviation itself is
      due, which is exp(log_var / 2).
  - name: mean-scaled-too
    replace: ["mu + std * epsilon", "(mu + epsilon) * std"]
    message: >-
      The mean is stretched along with the noise. The standard deviation must scale epsilon alone.
  - name: noise-not-scaled
    replace: ["std * epsilon", "{value}"]
    values: [epsilon, std + epsilon]
    message: >-
      The noise counts in full, whatever the variance. It must be multiplied by the standard
      deviation.

stages:
  halved log-variances:
    value: log_var / 2
    axes: [B, L]
    about: Half of log_var
    optional: true  # the root of the variance does without it
  standard deviations: {value: std, axes: [B, L], about: The exponential of half of log_var}
  scaled noise:
    value: std * epsilon
    axes: [B, L]
    about: The standard deviations times epsilon
    feeds: [codes]
  codes:
    value: mu + std * epsilon
    axes: [B, L]
    about: mu + exp(log_var / 2) * epsilon
    feeds: [result]
