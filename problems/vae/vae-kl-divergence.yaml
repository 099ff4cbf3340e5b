title: The KL divergence of a VAE
track: {name: vae, step: 4}
difficulty: medium

statement: |
  Left alone, a VAE's encoder would scatter its codes far apart and shrink their variances to
  nothing, and a code drawn at random would decode to nonsense. So training penalises each Gaussian
  for differing from the standard normal. The measure is the Kullback-Leibler (KL) divergence.

  For one latent with the mean $\mu$ and the log-variance $v = \log \sigma^2$, it is

  $$\text{KL} = \frac{\mu^2 + e^v - 1 - v}{2}$$

  That is 0 for a mean of 0 and a variance of 1, and positive for anything else.

  A sample's latents are independent, so their divergences add up. **Sum** over the $L$ latents of
  each sample, and return the **mean** of those sums over the $B$ samples.

hints:
  - >-
    Apply the formula to the whole arrays first. That gives a divergence for each latent of each
    sample.
  - >-
    `log_var` is $v$ itself, so `np.exp(log_var)` is the variance. The two axes are then reduced in
    different ways.
  - >-
    With `kl = (mu**2 + np.exp(log_var) - 1 - log_var) / 2`, take `kl.sum(axis=1).mean()`, and make
    it a `float`.

function: kl_divergence
parameters:
  mu: {type: "float64[B, L]", about: The means.}
  log_var:
    type: "float64[B, L]"
    about: The logs of the variances.
    min: -10
    max: 10
    draw: {normal: [0, 1]}
returns: float

examples:
  - input: {mu: [[0, 0, 0], [1, 2, -1]], log_var: [[0, 0, 0], [0, 0, 0]]}
    output: 1.5
    explanation: >-
      With variances of 1, only $\mu^2 / 2$ is left. The first sample is the standard normal, and
      costs 0. The second costs 0.5 + 2 + 0.5 = 3. Their mean is 1.5.
  - input: {mu: [[0, 0]], log_var: [[1, -2]]}
    output: 0.926809
    explanation: >-
      Too wide and too narrow both cost. The first latent gives $(e - 2) / 2$, about 0.359, and the
      second $(e^{-2} + 1) / 2$, about 0.568.

hidden:
  - group: more latents than samples
    count: 4
    weight: 27
    sizes: {B: 2..4, L: 5..8}
  - group: more samples than latents
    count: 3
    weight: 26
    sizes: {B: 5..9, L: 2..4}
  - group: single sample
    count: 1
    weight: 4
    sizes: {B: 1, L: 3..6}
  - group: single latent
    count: 1
    weight: 4
    sizes: {B: 3..6, L: 1}
  - group: standard normal
    count: 1
    weight: 4
    sizes: {B: 2..4, L: 5..8}
    draw: {mu: {constant: 0}, log_var: {constant: 0}}
  - group: tiny variances
    count: 1
    weight: 9
    sizes: {B: 2..4, L: 5..8}
    draw:
      log_var: {uniform: [-10, -4]}
  - group: huge variances
    count: 1
    weight: 9
    sizes: {B: 2..4, L: 5..8}
    draw:
      log_var: {uniform: [2, 10]}
  - group: distant means
    count: 1
    weight: 4
    sizes: {B: 2..4, L: 5..8}
    draw:
      mu: {normal: [0, 50]}
  - group: large batch
    count: 1
    weight: 13
    sizes: {B: 128, L: 20}

also_correct:
  - also_correct/vae_kl_divergence.py

mistakes:
  - name: mean-over-latents
    replace: [".sum(axis=1)", ".mean(axis=1)"]
    message: >-
      The result is L times too small, as a mean over the latents makes it. They must be summed, and
      only the batch averaged.
  - name: sum-over-batch
    replace: [".mean()", ".sum()"]
    message: The result is the sum of the samples' divergences. Their mean is due.
  - name: axes-swapped
    replace: ["axis=1", "axis=0"]
    message: The result is the total divided by L. The total divided by B is due.
  - name: not-averaged
    replace: ["float(per_sample.mean())", "per_sample"]
    message: The result has a divergence for each sample. Their mean is due, as one float.
  - name: sign-flipped
    replace: [") / 2", ") / -2"]
    message: >-
      The sign is flipped. A divergence must never be negative: a latent must cost 0.5 * (mu**2 +
      exp(v) - 1 - v), which is -0.5 * (1 + v - mu**2 - exp(v)).
  - name: half-left-out
    replace: [") / 2", ")"]
    message: The result is twice what is due. A latent must cost (mu**2 + exp(v) - 1 - v) / 2.
  - name: deviation-for-variance
    replace: ["np.exp(log_var)", "np.exp({value})"]
    values: [log_var / 2, 2 * log_var]
    message: >-
      The results are those of the variance's root or square in the formula. The variance itself,
      exp(log_var), is due there.
  - name: mean-not-squared
    replace: ["mu**2", "{value}"]
    values: [mu, mu * 2]
    message: >-
      The results are those of mu or 2 * mu in the formula. The term must be the square, mu**2.
  - name: one-left-out
    replace: [" - 1 - ", " - "]
    message: >-
      Each latent costs 0.5 too much. The formula's - 1 is due, so that a standard normal costs 0.
  - name: one-for-each-sample
    replace: [" - 1 - ", " - 1 / mu.shape[1] - "]
    message: >-
      The result is (L - 1) / 2 too large, as if 1 were subtracted once for each sample. It is due
      once for each latent.

stages:
  variances:
    value: np.exp(log_var)
    axes: [B, L]
    about: The exponential of log_var
  terms:
    value: 2 * per_latent
    axes: [B, L]
    about: mu**2 + exp(log_var) - 1 - log_var
    optional: true  # the sign may be the other way round
  divergence of each latent:
    value: per_latent
    axes: [B, L]
    about: (mu**2 + exp(log_var) - 1 - log_var) / 2
    optional: true  # the half and the sign may come after the sum
  divergence of each sample:
    value: per_sample
    axes: [B]
    about: (mu**2 + exp(log_var) - 1 - log_var) / 2, summed over each sample's latents
    optional: true  # one sum over everything may be divided by B
  mean divergence:
    value: per_sample.mean()
    about: >-
      (mu**2 + exp(log_var) - 1 - log_var) / 2, summed over the latents and averaged over the batch
    feeds: [result]
