title: One-sample t statistic
track: {name: statistics, step: 3}
difficulty: easy

statement: |
  Someone claims that a population's mean is $\mu_0$, and your sample of $N$ numbers has the mean $m$.
  Is the gap more than chance would give? The t statistic measures it in *standard errors*. One of
  those, $s / \sqrt{N}$, is how far a sample's mean typically strays from the true one.

  $$t = \frac{m - \mu_0}{s / \sqrt{N}} \qquad s = \sqrt{\frac{1}{N - 1} \sum_i (x_i - m)^2}$$

  The farther $t$ is from 0, the stronger the evidence against the claim. Return $t$ with its sign.
  No p-value is needed.

requirements:
  - The numbers in `x` are never all equal, so $s$ is above 0.

hints:
  - You need the sample's mean, its standard deviation and its size. The deviation is around the sample's own mean.
  - "`np.std` divides by N unless you pass `ddof=1`."
  - Work out `error = np.std(x, ddof=1) / np.sqrt(len(x))` first, and then return `(np.mean(x) - mu0) / error`.

function: t_test_one_sample
parameters:
  x: {type: "list[number, N]", about: The sample., draw: {normal: [5, 3]}}
  mu0: {type: number, about: The claimed mean., draw: {uniform: [1, 3]}}
dimensions: {N: 2..}
returns: float
format_credit: 1

examples:
  - input: {x: [3, 3, 3, 11], mu0: 2}
    output: 1.5
    explanation: >-
      The mean is 5, and the squared distances from it add up to 48. So s is the root of 48 / 3, which is
      4, and the standard error is 4 / 2. The gap of 3 is 1.5 of those.
  - input: {x: [1.0, 2.0], mu0: 3.5}
    output: -4
    explanation: The standard error is 0.5, and the mean of 1.5 lies 2 below the claim.

hidden:
  - group: above the claim
    count: 5
    weight: 5
    sizes: {N: 5..14}
    generator: varied
  - group: below the claim
    count: 5
    weight: 6
    sizes: {N: 5..14}
    draw:
      x: {normal: [-4, 2]}
      mu0: {uniform: [-2, 2]}
    generator: varied
  - group: whole numbers
    count: 2
    weight: 2
    sizes: {N: 5..9}
    draw:
      x: {type: "list[int, N]"}
      mu0: {type: int, uniform: [1, 9]}
    generator: varied
  - group: edges
    weight: 2
    cases:
      - input: {x: [4.5, -1.0], mu0: 0}
      - input: {x: [1, 2, 6], mu0: 3}
      - input: {x: [10.02, 9.97, 10.05, 10.01, 10.04], mu0: 10}
  - group: a mean of zero
    count: 1
    weight: 0.5
    sizes: {N: 3..8}
    draw:
      mu0: {choice: [-1.5, 0.5, 2.5]}
    generator: balanced
  - group: a large sample
    count: 1
    weight: 2
    sizes: {N: 1000}
    draw:
      x: {normal: [172, 10]}
      mu0: {constant: 170.0}
    generator: varied

also_correct:
  - also_correct/t_test_one_sample.py

mistakes:
  - name: population-deviation
    replace: [", ddof=1", ""]
    message: >-
      The result is that of a variance that divides by N. A sample's variance must divide by N - 1.
      If your code has `.std(` or `.var(`: NumPy's divides by N unless it is given ddof=1.
  - name: variance-for-deviation
    replace: ["np.std(", "np.var("]
    message: The result is that of the variance in place of s. s must be the variance's square root.
  - name: size-ignored
    replace: [" / np.sqrt(len(x))", ""]
    message: >-
      The result is the gap divided by s itself. The divisor must be the standard error, s /
      sqrt(N).
  - name: wrong-size
    replace: ["np.sqrt(len(x))", "{value}"]
    values: [len(x), np.sqrt(len(x) - 1)]
    message: >-
      The result is that of a standard error of s / N or s / sqrt(N - 1). It must be s / sqrt(N).
  - name: brackets-missing
    replace: ["/ standard_error", "/ deviation / np.sqrt(len(x))"]
    message: The result is gap / s / sqrt(N). It must be gap / (s / sqrt(N)).
  - name: sign-wrong
    replace: ["(mean - mu0)", "{value}"]
    values: ["(mu0 - mean)", "abs(mean - mu0)"]
    message: >-
      The result can have the wrong sign. t must be negative just when the sample's mean is below
      mu0.
  - name: claim-ignored
    replace: ["(mean - mu0)", "mean"]
    message: The result is that of a mu0 of 0. The gap must be the mean minus the given mu0.
  - name: spread-around-the-claim
    replace: ["np.std(x, ddof=1)", "np.sqrt(np.sum(np.subtract(x, mu0) ** 2) / (len(x) - 1))"]
    message: >-
      The result is that of a spread around mu0. s must be the spread around the sample's own mean.

stages:
  mean: {about: The mean of x, feeds: [gap]}  # np.std finds its own
  gap: {value: mean - mu0, about: The mean of x minus mu0, feeds: [result]}
  sum of squares:
    value: deviation**2 * (len(x) - 1) if len(x) > 2 else None
    about: The squared distances from the mean of x, added up
    optional: true  # np.std hides it
  variance:
    value: deviation**2
    about: The sum of the squared distances from the mean of x, over N - 1
    optional: true
    feeds: [deviation, standard error]
  deviation:
    about: s, the root of a variance that is taken around the mean of x and over N - 1
    optional: true  # one root can serve the variance and N
  standard error:
    value: standard_error
    about: s over the root of N
    optional: true  # the gap can be multiplied by the root of N
