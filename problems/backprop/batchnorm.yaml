title: Batch normalisation
track: {name: backprop, step: 2}
difficulty: hard

statement: |
  Batch normalisation keeps each feature, a column of `x`, on a steady scale while the layers
  before it change. It standardises the column, then gives it a learned scale and shift:

  $$\hat{x} = \frac{x - \mu}{\sqrt{v + \text{eps}}} \qquad \text{out} = \gamma \cdot \hat{x} + \beta$$

  `bn_param["mode"]` says where the mean $\mu$ and the variance $v$ come from.

  - In `"train"` mode they are the column's own, and the variance divides by $N$. Also update
    `running_mean` and `running_var` in `bn_param`. Each becomes `momentum` times its old value,
    plus `1 - momentum` times this batch's $\mu$ or $v$.
  - In `"test"` mode they are `running_mean` and `running_var`, which stay as they are.

  `batchnorm_forward` returns `(out, cache)`. `batchnorm_backward` takes `dout`, the gradient of
  the loss with respect to `out`, and returns `(dx, dgamma, dbeta)`. In training, $\mu$ and $v$
  depend on `x` too, so every sample has a part in every other's output.

requirements:
  - The cache may be anything, but keep nothing in a global. The backward pass is only given one from training mode.
  - "`bn_param` always has all five keys. Update its arrays in place, or store new ones."
  - A feature may be constant, and a test batch may have a single sample.

hints:
  - >-
    `dgamma` and `dbeta` are sums over the batch, like an affine layer's `db`. For `dx`, draw the
    graph. `x` reaches `x_hat` along three paths: directly, through the mean and through the variance.
  - >-
    Cache `x_hat`, `gamma` and `std = np.sqrt(var + eps)`. With `g = dout * gamma`, the direct path
    gives `g / std`. Each sample makes up `1 / N` of the mean, so that path takes away the column's
    average of this.
  - >-
    The path through the variance takes away `x_hat * (g * x_hat).mean(axis=0) / std`. Add the three
    paths up. As a check, each column of `dx` sums to 0.

defines: [batchnorm_forward, batchnorm_backward]
parameters:
  x: {type: "float64[N, D]", draw: {normal: [1, 2]}}
  gamma: {type: "float64[D]", draw: {choice: [-1.5, 0.5, 2, 2.5, 3]}}
  beta: float64[D]
  eps: {type: float, above: 0, draw: {choice: [1e-5, 0.001, 0.1]}}
  momentum: {type: float, min: 0, below: 1, draw: {choice: [0.6, 0.8, 0.9, 0.95]}}
  mean: {type: "float64[D]", about: The running mean so far.}
  var: {type: "float64[D]", min: 0, about: The running variance so far., draw: {uniform: [0.5, 3]}}
  x_test: {type: "float64[T, D]", draw: {normal: [1, 2]}}
  dout: float64[N, D]
dimensions: {N: 2..}
scenario: |
  training = dict(mode="train", eps=eps, momentum=momentum)
  training.update(running_mean=mean.copy(), running_var=var.copy())
  out, cache = batchnorm_forward(x, gamma, beta, training)
  running_mean = np.ravel(training["running_mean"])
  running_var = np.ravel(training["running_var"])
  testing = dict(training, mode="test", running_mean=mean, running_var=var)
  batchnorm_forward(x_test.copy(), gamma, beta, testing)  # must change nothing
  test_out, _ = batchnorm_forward(x_test, gamma, beta, testing)
  other = dict(training, running_mean=mean.copy(), running_var=var.copy())
  batchnorm_forward(-x, -gamma, beta, other)  # another layer of the network
  dx, dgamma, dbeta = batchnorm_backward(dout, cache)
returns:
  out: {type: "float64[N, D]", weight: 4}
  running_mean: {type: "float64[D]", weight: 1}
  running_var: {type: "float64[D]", weight: 1}
  test_out: {type: "float64[T, D]", weight: 3}
  dx: {type: "float64[N, D]", weight: 8}
  dgamma: {type: "float64[D]", weight: 2}
  dbeta: {type: "float64[D]", weight: 1}

examples:
  - input:
      {x: [[1], [3]], gamma: [4], beta: [10], eps: 3, momentum: 0.9, mean: [0], var: [13],
       x_test: [[2]], dout: [[1], [0]]}
    output:
      {out: [[8], [12]], running_mean: [0.2], running_var: [11.8], test_out: [[12]],
       dx: [[0.75], [-0.75]], dgamma: [-0.5], dbeta: [1]}
    explanation: >-
      The batch has mean 2 and variance 1, and `eps` is huge to keep the numbers round: `x_hat` is
      `[-1, 1] / sqrt(1 + 3)`. In test mode it is `(2 - 0) / sqrt(13 + 3)`. The second sample's `dout`
      is 0, yet it has a gradient, because it moves the first one's mean and variance.
  - input:
      {x: [[0, 5], [3, 5], [6, 5]], gamma: [1, 2], beta: [0, -1], eps: 0.25, momentum: 0.75,
       mean: [1, 1], var: [0.75, 3.75], x_test: [[1, 5]], dout: [[1, 1], [0, 2], [2, 3]]}
    output:
      {out: [[-1.2, -1], [0, -1], [1.2, -1]], running_mean: [1.5, 2], running_var: [2.0625, 2.8125],
       test_out: [[0, 3]], dx: [[0.192, -4], [-0.4, 0], [0.208, 4]], dgamma: [1.2, 0], dbeta: [3, 6]}
    explanation: The second feature is constant, so its `x_hat` is 0 and its output is `beta`.

hidden:
  - group: ordinary batches
    count: 6
    weight: 8
    sizes: {N: 8..12, D: 5..7, T: 2..4}
  - group: two samples
    count: 2
    weight: 2
    sizes: {N: 2, D: 3..5, T: 1}
    draw:
      eps: {constant: 0.1}
  - group: single feature
    count: 2
    weight: 2
    sizes: {N: 5..8, D: 1, T: 2..4}
  - group: tiny variance
    count: 2
    weight: 3
    sizes: {N: 6..9, D: 4..5, T: 2..3}
    draw:
      x: {normal: [0, 0.01]}
      var: {choice: [0, 0.0001]}
      eps: {choice: [0.0001, 0.001]}
  - group: a constant feature
    count: 1
    weight: 2
    sizes: {N: 6..9, D: 4..5, T: 2..3}
    generator: constant_feature
  - group: no momentum
    count: 1
    sizes: {N: 4..6, D: N, T: N}
    draw:
      momentum: {constant: 0}
  - group: gamma is zero
    count: 1
    weight: 0.5
    sizes: {N: 4..6, D: 2..3, T: 2}
    draw:
      gamma: {constant: 0}
  - group: tiny eps
    count: 1
    weight: 0.5
    sizes: {N: 6..9, D: 4..5, T: 2..3}
    draw:
      x: {normal: [0, 0.01]}
      eps: {constant: 1e-8}
  - group: a layer's first batch
    count: 1
    weight: 2
    sizes: {N: 64, D: 48, T: 16}
    draw:
      x: {normal: [5, 10]}
      eps: {constant: 1e-5}
      momentum: {constant: 0.9}
      mean: {constant: 0}
      var: {constant: 0}

also_correct:
  - also_correct/batchnorm.py
  - replace: ["x.mean(axis=0), x.var(axis=0)", "x.mean(0, keepdims=True), (x * x).mean(0) - x.mean(0) ** 2"]

mistakes:
  - name: sample-variance
    replace: ["x.var(axis=0)", "x.var(axis=0, ddof=1)"]
    variants:
      - replace: ['("running_var", var)', '("running_var", x.var(axis=0, ddof=1))']
    message: >-
      The results are those of a variance that divides by N - 1. It must divide by N, for the output
      and for running_var alike.
  - name: eps-outside-root
    replace: ['np.sqrt(var + bn_param["eps"])', 'np.sqrt(var) + bn_param["eps"]']
    message: The results are those of sqrt(var) + eps. eps belongs under the root.
  - name: eps-fixed
    replace: ['bn_param["eps"]', "1e-5"]
    message: >-
      The results are those for an eps of 1e-5, whatever bn_param holds. The eps in bn_param must be
      used.
  - name: momentum-swapped
    replace: ['= bn_param["momentum"]', '= 1 - bn_param["momentum"]']
    message: >-
      The running averages are those of swapped weights. momentum belongs with the old value, and 1
      - momentum with the batch's.
  - name: running-statistics-not-stored
    replace: ["bn_param[key] = momentum", "_ = momentum"]
    message: >-
      The running statistics in bn_param never change. The caller's own dict must hold the new
      values after each training call.
  - name: running-var-is-something-else
    replace: ['("running_var", var)', '("running_var", {value})']
    values: ["np.sqrt(var)", 'np.sqrt(var + bn_param["eps"])', 'var + bn_param["eps"]']
    message: >-
      running_var moves towards a standard deviation, or a variance with eps in it. The batch's plain
      variance is due.
  - name: test-mode-uses-the-batch
    replace: ['bn_param["running_mean"], bn_param["running_var"]', "x.mean(axis=0), x.var(axis=0)"]
    message: >-
      In test mode the results are those of the batch's own statistics. They must come from
      running_mean and running_var.
  - name: statistics-taken-for-constants
    replace: ["dx_hat - through_mean - through_var", "dx_hat"]
    message: >-
      dx has only the direct path, as if the mean and the variance were constants. Both depend on x,
      and each must add a term.
  - name: no-path-through-variance
    replace: [" - through_var", ""]
    message: >-
      dx is what it would be without the path through the variance. That path must count, since
      moving one sample changes the whole column's scale.
  - name: no-path-through-mean
    replace: [" - through_mean", ""]
    message: >-
      dx is what it would be without the path through the mean. That path must count, so that each
      column of dx sums to 0.
  - name: gamma-missing-from-dx
    replace: ["dout * gamma", "dout"]
    message: >-
      dx is what it would be for a gamma of 1. The gradient that reaches x_hat must be dout * gamma.
  - name: variance-gradient-power
    replace: ["- through_var)", "- through_var * std**2)"]
    message: >-
      In dx, the term that comes through the variance is too large by a factor of var + eps. The
      derivative of (var + eps) ** -0.5 is -0.5 * (var + eps) ** -1.5.
  - name: output-cached-for-normalized-x
    replace: ["(x_hat, gamma, std)", "(gamma * x_hat + beta, gamma, std)"]
    variants:
      - replace: ["(dout * x_hat).sum", "(dout * (gamma * x_hat + beta)).sum"]
        edits: [["(x_hat, gamma, std)", "(x_hat, gamma, beta, std)"], ["gamma, std = cache", "gamma, beta, std = cache"]]
    message: >-
      dgamma is what out would give in place of the normalized x. The backward pass needs x_hat as
      it was before gamma and beta.
      If your code has `*=`: That changes an array in place, under every name that it has.
  - name: cache-shared
    edits:
      - ["def batchnorm_forward", "shared = []\n\n\ndef batchnorm_forward"]
      - ["return gamma * x_hat + beta, (x_hat, gamma, std)", "shared[:] = x_hat, gamma, std\n    return gamma * x_hat + beta, shared"]
    message: >-
      dx and dgamma are those of the scenario's last forward call, on -x and -gamma. Each call must
      return a cache of its own. A global or a default argument is shared by all calls.

stages:
  batch mean:
    value: mean
    axes: [D]
    about: The mean of each column
    feeds: [normalized x, running_mean]
  batch variance:
    value: var
    axes: [D]
    about: Each column's mean squared distance from its mean
    feeds: [normalized x, running_var]
  normalized x:
    value: x_hat
    axes: [N, D]
    about: (x - mean) / sqrt(variance + eps)
    feeds: [out, gradient of gamma, dx]
  normalized test x:
    value: x_hat if bn_param["mode"] == "test" else None
    axes: [T, D]
    about: (x - running_mean) / sqrt(running_var + eps)
    optional: true  # gamma may multiply before the division
    feeds: [test_out]
  gradient of gamma:
    value: dgamma
    axes: [D]
    about: dout times the normalized x, summed over the batch
    feeds: [dgamma]
  gradient of beta: {value: dbeta, axes: [D], about: dout summed over the batch, feeds: [dbeta]}
  gradient of normalized x:
    value: dx_hat
    axes: [N, D]
    about: dout times gamma
    optional: true
    feeds: [gradient of the variance, dx]
  gradient of the variance:
    value: -(dx_hat * x_hat).sum(axis=0) / (2 * std**2)
    axes: [D]
    about: dout * gamma * (x - mean) * -0.5 * (variance + eps) ** -1.5, summed over the batch
    optional: true  # the short formula for dx needs none
    feeds: [dx]
