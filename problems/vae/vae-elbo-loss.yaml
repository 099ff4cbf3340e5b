title: The loss of a VAE
track: {name: vae, step: 5}
difficulty: medium

statement: |
  A VAE is trained towards two goals that pull against each other. The reconstruction $\hat{x}$
  should be close to the input $x$, and the encoder's Gaussian close to the standard normal. The
  loss has a term for each. Up to constants, it is minus the *evidence lower bound* (ELBO).

  For one sample, with the means $\mu$ and the log-variances $v$, the terms are the squared error
  over its $D$ features and the KL divergence over its $L$ latents:

  $$R = \sum_i (x_i - \hat{x}_i)^2 \\ \text{KL} = \frac{1}{2} \sum_j (\mu_j^2 + \exp(v_j) - 1 - v_j)$$

  Both are **sums** within a sample. A mean there would change the balance between them.

  Return the **mean** of each term over the $B$ samples, and the total of those two means.

hints:
  - Reduce both terms in the same way, first within each sample and then over the batch.
  - >-
    `np.mean((x - reconstruction) ** 2)` also divides by `D`, which makes the term too small. The KL
    term is that of `vae-kl-divergence`.
  - >-
    The first term is `((x - reconstruction) ** 2).sum(axis=1).mean()`. For the second, reduce
    `(mu**2 + np.exp(log_var) - 1 - log_var) / 2` likewise. Make each a `float`.

function: vae_loss
parameters:
  x: {type: "float64[B, D]", about: The inputs., draw: &pixels {uniform: [0, 1]}}
  reconstruction: {type: "float64[B, D]", about: The decoder's outputs., draw: *pixels}
  mu: {type: "float64[B, L]", about: The means.}
  log_var:
    type: "float64[B, L]"
    about: The logs of the variances.
    min: -10
    max: 10
    draw: {normal: [0, 1]}
returns:
  total_loss: {type: float, about: The sum of the other two.}
  reconstruction_loss: {type: float, about: The mean of R.}
  kl_loss: {type: float, about: The mean of KL.}

examples:
  - input:
      {x: [[1, 0, 1], [0, 1, 0]], reconstruction: [[0.5, 0.5, 0.5], [0, 0.5, 0]], mu: [[0], [2]],
       log_var: [[0], [0]]}
    output:
      total_loss: 1.5
      reconstruction_loss: 0.5
      kl_loss: 1
    explanation: >-
      The samples' squared errors are 0.75 and 0.25, with the mean 0.5. Their divergences are 0 and
      2, with the mean 1.
  - input: {x: [[0.2, 0.8]], reconstruction: [[0.2, 0.8]], mu: [[1, 0]], log_var: [[0, 1]]}
    output:
      total_loss: 0.859141
      reconstruction_loss: 0
      kl_loss: 0.859141
    explanation: >-
      The reconstruction is perfect, but the code still has a cost: 0.5 for the first latent's mean,
      and $(e - 2) / 2$ for the second's variance.

hidden:
  - group: ordinary batches
    count: 5
    weight: 40
    sizes: {B: 4..5, D: 6..12, L: 2..3}
  - group: more latents than features
    count: 2
    weight: 17
    sizes: {B: 7..9, D: 2..3, L: 4..6}
  - group: single sample
    count: 1
    weight: 4
    sizes: {B: 1, D: 5..8, L: 2..4}
  - group: single feature and latent
    count: 1
    weight: 4
    sizes: {B: 3..6, D: 1, L: 1}
  - group: no loss
    weight: 4
    cases:
      - input: {x: [[0, 1, 0.5], [1, 1, 0]], reconstruction: [[0, 1, 0.5], [1, 1, 0]], mu: [[0], [0]], log_var: [[0], [0]]}
  - group: tiny and huge variances
    count: 2
    weight: 9
    sizes: {B: 4..5, D: 9..12, L: 6..8}
    draw:
      log_var: {uniform: [-10, 10]}
  - group: unscaled data
    count: 1
    weight: 9
    sizes: {B: 4..5, D: 6..12, L: 2..3}
    draw: {x: &unscaled {normal: [0, 3]}, reconstruction: *unscaled}
  - group: small images
    count: 1
    weight: 13
    sizes: {B: 8, D: 784, L: 10}
    draw:
      x: {choice: [0, 1]}

also_correct:
  - also_correct/vae_elbo_loss.py

mistakes:
  - name: mean-within-a-sample
    replace: ["** 2).sum(", "** 2).mean("]
    variants:
      - replace: ["log_var).sum(", "log_var).mean("]
      - edits: [["** 2).sum(", "** 2).mean("], ["log_var).sum(", "log_var).mean("]]
    message: >-
      A term is D or L times too small, as a mean within a sample makes it. Features and latents
      must be summed, and only the batch averaged.
  - name: sum-over-batch
    edits: [["errors.mean()", "errors.sum()"], ["divergences.mean()", "divergences.sum()"]]
    variants:
      - replace: ["errors.mean()", "errors.sum()"]
      - replace: ["divergences.mean()", "divergences.sum()"]
    message: >-
      A term is B times too large, as a sum over the batch is. Both terms must be means over the
      samples.
  - name: axes-swapped
    edits: [["** 2).sum(axis=1", "** 2).sum(axis=0"], ["log_var).sum(axis=1", "log_var).sum(axis=0"]]
    message: The terms are the totals divided by D and by L. Both totals must be divided by B.
  - name: error-not-squared
    replace: ["((x - reconstruction) ** 2).sum(axis=1)", "{value}"]
    values: ["np.abs(x - reconstruction).sum(axis=1)", "np.linalg.norm(x - reconstruction, axis=1)"]
    message: >-
      The reconstruction term is a distance, and not a squared one. The sum of the squared
      differences is due, with no root.
  - name: half-misplaced
    replace: ["errors.mean()", "errors.mean() / 2"]
    variants:
      - replace: ["(axis=1) / 2", "(axis=1)"]
    message: >-
      A term is off by a factor of 2. The factor 1 / 2 belongs in the KL term, and not in the
      squared error.
  - name: divergence-negative
    replace: ["(axis=1) / 2", "(axis=1) / -2"]
    message: >-
      The KL term's sign is flipped. It must never be negative: a latent must cost 0.5 * (mu**2 +
      exp(v) - 1 - v), which is -0.5 * (1 + v - mu**2 - exp(v)).
  - name: deviation-for-variance
    replace: ["np.exp(log_var)", "np.exp(log_var / 2)"]
    message: >-
      The KL term is that of exp(log_var / 2), the standard deviation. The variance, exp(log_var),
      is due there.
  - name: total-has-a-minus
    replace: ["reconstruction_loss + kl_loss", "{value}"]
    values: [reconstruction_loss - kl_loss, -reconstruction_loss - kl_loss]
    message: >-
      A term counts negatively in the total. Both are penalties, so the total must be their sum.

stages:
  differences:
    value: x - reconstruction
    axes: [B, D]
    about: x minus the reconstruction
  squared differences:
    value: (x - reconstruction) ** 2
    axes: [B, D]
    about: (x - reconstruction)**2
    optional: true
  error of each sample:
    value: errors
    axes: [B]
    about: (x - reconstruction)**2, summed over each sample's features
    optional: true  # one sum over everything may be divided by B
  mean error:
    value: reconstruction_loss
    about: The squared differences, summed over the features and averaged over the batch
    feeds: [reconstruction_loss, total]
  variances:
    value: np.exp(log_var)
    axes: [B, L]
    about: The exponential of log_var
  divergence of each sample:
    value: divergences
    axes: [B]
    about: (mu**2 + exp(log_var) - 1 - log_var) / 2, summed over each sample's latents
    optional: true
  mean divergence:
    value: kl_loss
    about: >-
      (mu**2 + exp(log_var) - 1 - log_var) / 2, summed over the latents and averaged over the batch
    feeds: [kl_loss, total]
  total:
    value: reconstruction_loss + kl_loss
    about: The mean error plus the mean divergence
    optional: true  # else a term with the wrong sign would be blamed here
    feeds: [total_loss]
