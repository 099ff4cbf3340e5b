title: A complete VAE
track: {name: vae, step: 6}
difficulty: medium

statement: |
  Put the forward pass together. The encoder turns each input into a Gaussian, with the means $\mu$
  and the log-variances $v$. The given noise $\epsilon$ picks one code $z$ from that Gaussian. The
  decoder turns the code into a reconstruction $\hat{x}$:

  $$\mu = x W_{mu} + b_{mu} \\
  v = x W_{logvar} + b_{logvar} \\
  z = \mu + \exp(v / 2) \odot \epsilon \\
  \hat{x} = \operatorname{sigmoid}(z W_{dec} + b_{dec})$$

  The weights stand on the right of matrix products, and aren't transposed. The sign $\odot$ is the
  elementwise product, and $\operatorname{sigmoid}(a) = \frac{1}{1 + e^{-a}}$.

  The loss needs the Gaussian as well as the reconstruction, so return all four values.

requirements:
  - Use `epsilon` as it is given, and draw no noise of your own.
  - The log-variances come out between -10 and 10, and need no clipping.
  - No value is large enough to overflow `np.exp`, so the plain formula for the sigmoid will do.

hints:
  - >-
    These are the track's first three steps, in order. You may copy those functions into your file,
    and call them.
  - The only activation is the decoder's sigmoid. The decoder reads `z`, and not the means.
  - >-
    After the two linear layers, `z = mu + np.exp(log_var / 2) * epsilon`. With
    `a = z @ W_dec + b_dec`, the reconstruction is `1 / (1 + np.exp(-a))`.

function: vae_forward
parameters:
  x: {type: "float64[B, D]", about: One sample in each row., draw: {uniform: [0, 1]}}
  epsilon: {type: "float64[B, L]", about: Standard normal noise.}
  W_mu: {type: "float64[D, L]", draw: &small {normal: [0, 0.5]}}
  b_mu: {type: "float64[L]", draw: *small}
  W_logvar: {type: "float64[D, L]", draw: *small}
  b_logvar: {type: "float64[L]", draw: *small}
  W_dec: {type: "float64[L, D]", draw: *small}
  b_dec: {type: "float64[D]", draw: *small}
returns:
  reconstruction: {type: "float64[B, D]", about: The decoder's outputs.}
  mu: {type: "float64[B, L]", about: The means.}
  log_var: {type: "float64[B, L]", about: The logs of the variances.}
  z: {type: "float64[B, L]", about: The codes.}

examples:
  - input:
      {x: [[1, 0.5]], epsilon: [[-1]], W_mu: [[1], [2]], b_mu: [1], W_logvar: [[1], [0]], b_logvar: [-1],
       W_dec: [[1, -1]], b_dec: [0, 2]}
    output:
      reconstruction: [[0.880797, 0.5]]
      mu: [[3]]
      log_var: [[0]]
      z: [[2]]
    explanation: >-
      The mean is 3 and the log-variance 0, so the standard deviation is 1 and the code is 3 - 1.
      The decoder's sums are `[2, 0]`.
  - input:
      {x: [[1], [1]], epsilon: [[0], [1]], W_mu: [[0.5]], b_mu: [-0.5], W_logvar: [[2]], b_logvar: [0],
       W_dec: [[1]], b_dec: [0]}
    output:
      reconstruction: [[0.5], [0.938097]]
      mu: [[0], [0]]
      log_var: [[2], [2]]
      z: [[0], [2.718282]]
    explanation: >-
      Equal inputs get the same Gaussian, with the mean 0 and the standard deviation $e$. Their
      noise differs, so their codes and reconstructions do.

hidden:
  - group: ordinary batches
    count: 5
    weight: 40
    sizes: {B: 4..5, D: 6..9, L: 2..3}
  - group: more latents than features
    count: 2
    weight: 12
    sizes: {B: 7..9, D: 2..3, L: 4..6}
  - group: equal sizes
    count: 2
    weight: 8
    sizes: {B: 3..5, D: B, L: B}
  - group: single sample
    count: 1
    weight: 8
    sizes: {B: 1, D: 5..8, L: 2..4}
  - group: single latent
    count: 1
    weight: 4
    sizes: {B: 2..4, D: 5..8, L: 1}
  - group: single feature
    count: 1
    weight: 4
    sizes: {B: 4..6, D: 1, L: 2..3}
  - group: tiny and huge variances
    count: 1
    weight: 8
    sizes: {B: 4..5, D: 9..12, L: 6..8}
    draw:
      W_logvar: &faint {uniform: [-0.04, 0.04]}  # keeps the promises of the requirements
      b_logvar: {choice: [-9.5, -8, 8, 9.5]}
      W_dec: *faint
      b_dec: {choice: [-12, 0, 12]}
  - group: unscaled data
    count: 1
    weight: 8
    sizes: {B: 4..5, D: 6..9, L: 2..3}
    draw:
      x: {uniform: [-2, 2]}
      W_logvar: {normal: [0, 0.2]}
  - group: small images
    count: 1
    weight: 8
    sizes: {B: 8, D: 784, L: 10}
    draw: {W_mu: &smaller {normal: [0, 0.03]}, W_logvar: *smaller}

also_correct:
  - also_correct/vae_full_network.py
  - replace: ["x @ W_logvar + b_logvar", "np.clip(x @ W_logvar + b_logvar, -10, 10)"]

mistakes:
  - name: mean-decoded
    replace: ["z @ W_dec", "mu @ W_dec"]
    message: >-
      The reconstruction is that of the means, so the noise has no effect on it. The decoder must
      read z.
  - name: noise-left-out
    replace: [" + std * epsilon", ""]
    message: >-
      The code equals the mean. It must be the mean plus the standard deviation times epsilon.
  - name: wrong-deviation
    replace: ["np.exp(log_var / 2)", "{value}"]
    values: [np.exp(log_var), np.exp(log_var) / 2, log_var, log_var / 2, np.ones_like(log_var)]
    message: >-
      The codes are those of noise times something other than the standard deviation. The factor
      must be exp(log_var / 2).
  - name: no-sigmoid
    replace: ["1 / (1 + np.exp(-logits))", "logits"]
    message: The reconstruction is the output of the decoder's linear layer. Its sigmoid is due.
  - name: sigmoid-mirrored
    replace: ["-logits", "logits"]
    message: >-
      The reconstruction is the sigmoid of -a, which is 1 minus what it should be. The sigmoid of a,
      1 / (1 + exp(-a)), is due.
  - name: variance-returned
    replace: [": log_var,", ": {value},"]
    values: [std, std**2]
    message: >-
      log_var holds the variance or the standard deviation. The linear layer's output is due as it
      is, with no exponential.
  - name: bias-left-out
    replace: [" + b_dec", ""]
    variants:
      - replace: [" + b_mu", ""]
      - replace: [" + b_logvar", ""]
      - edits: [[" + b_mu", ""], [" + b_logvar", ""], [" + b_dec", ""]]
    message: >-
      The results are those of a missing bias. Each of the three linear layers must add its own.
  - name: weights-transposed
    edits: [["@ W_mu", "@ W_mu.T"], ["@ W_logvar", "@ W_logvar.T"], ["@ W_dec", "@ W_dec.T"]]
    variants:
      - replace: ["@ W_dec", "@ W_dec.T"]
    message: >-
      The results are those of transposed weights, as in a PyTorch layer. Each matrix must be used
      as it is given, as in z @ W_dec.
  - name: mean-overwritten
    replace: [": mu,", ": z,"]
    message: >-
      mu holds the codes, with the noise in them. The means from before the noise are due.
      If your code has `+=`: That changes an array in place, under every name that it has.

stages:
  means: {value: mu, axes: [B, L], about: "x times W_mu, plus b_mu", feeds: [mu, codes]}
  log-variances:
    value: log_var
    axes: [B, L]
    about: "x times W_logvar, plus b_logvar"
    feeds: [log_var, standard deviations]
  standard deviations:
    value: std
    axes: [B, L]
    about: The exponential of half of the log-variances
  scaled noise:
    value: std * epsilon
    axes: [B, L]
    about: The standard deviations times epsilon
  codes:
    value: z
    axes: [B, L]
    about: mu + exp(log_var / 2) * epsilon
    feeds: [z, decoder's linear layer]
  decoder's linear layer:
    value: logits
    axes: [B, D]
    about: The codes times W_dec, plus b_dec
    feeds: [decoded]
  decoded:
    value: reconstruction
    axes: [B, D]
    about: sigmoid(z @ W_dec + b_dec)
    feeds: [reconstruction]
