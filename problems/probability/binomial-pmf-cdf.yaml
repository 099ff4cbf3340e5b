title: Binomial probabilities
track: {name: probability, step: 4}
difficulty: easy

statement: |
  Make $n$ independent tries, each of which succeeds with probability $p$. Any one sequence with $k$
  successes has the probability $p^k (1 - p)^{n - k}$, and the number of such sequences is "$n$ choose
  $k$":

  $$C(n, k) = \frac{n!}{k! \cdot (n - k)!}$$

  So the chance of **exactly** $k$ successes, the probability mass function, is

  $$\operatorname{pmf}(k) = C(n, k) \cdot p^k \cdot (1 - p)^{n - k}$$

  The chance of **at most** $k$, the cumulative distribution function, adds those up from 0:

  $$\operatorname{cdf}(k) = \operatorname{pmf}(0) + \dots + \operatorname{pmf}(k)$$

  Return both.

requirements:
  - "`p` may be exactly 0 or 1. Take $0^0$ to be 1, as Python does."
  - "`n` is at most 100. Python's ints can hold 100!, but NumPy's can't."

hints:
  - Write the chance of exactly `i` successes once, and use it for both results.
  - "`math.comb(n, i)` is n choose i, exactly. The sum includes both 0 and `k`."
  - >-
    Make a list of `math.comb(n, i) * p**i * (1 - p)**(n - i)` for `i` in `range(k + 1)`. Its last
    entry is the pmf, and its sum the cdf.

function: binomial_pmf_cdf
parameters:
  n: {type: int, min: 1, max: 100}
  p: {type: float, min: 0, max: 1, draw: {choice: [0.2, 0.3, 0.4, 0.6, 0.7, 0.75]}}
  k: {type: int, min: 0}
constraints: [k <= n]
returns:
  pmf: float
  cdf: float

examples:
  - input: {n: 3, p: 0.2, k: 1}
    output: {pmf: 0.384, cdf: 0.896}
    explanation: >-
      The one success can come in 3 places, each with the chance 0.2 × 0.8². No success has the chance
      0.8³ = 0.512, and the cdf is 0.512 + 0.384.
  - input: {n: 4, p: 0.5, k: 4}
    output: {pmf: 0.0625, cdf: 1}
    explanation: Only 1 of the 16 sequences has four successes, and none has more.
  - input: {n: 41, p: 0.5, k: 20}
    output: {pmf: 0.12238567, cdf: 0.5}
    explanation: >-
      At most 20 successes are as likely as at most 20 failures, so the cdf is one half. 41! is far
      too large for a NumPy int.

hidden:
  - group: a few tries
    count: 8
    weight: 9
    sizes: {k: 2..4, n: k + 1..k + 5}
  - group: any probability
    count: 3
    weight: 3
    sizes: {k: 3..7, n: k + 3..k + 8}
    draw:
      p: {uniform: [0.25, 0.65]}
  - group: no successes
    count: 2
    sizes: {n: 1..6, k: 0}
  - group: only successes
    count: 2
    sizes: {n: 1..6, k: n}
  - group: certain outcomes
    count: 2
    weight: 2
    sizes: {n: 2..6, k: 0..n}
    draw:
      p: {choice: [0.0, 1.0]}
    cases:
      - input: {n: 5, p: 0, k: 0}
      - input: {n: 5, p: 0, k: 2}
      - input: {n: 5, p: 1, k: 4}
      - input: {n: 5, p: 1, k: 5}
  - group: many tries
    count: 2
    weight: 3
    sizes: {n: 90..100, k: 36..44}
    draw:
      p: {uniform: [0.38, 0.45]}
    cases:
      - input: {n: 100, p: 0.01, k: 2}
      - input: {n: 100, p: 0.98, k: 97}

also_correct:
  - also_correct/binomial_pmf_cdf.py

mistakes:
  - name: orders-not-counted
    replace: ["math.comb(n, i) * ", ""]
    message: >-
      The pmf is the chance of one particular sequence. It must cover all n choose k such sequences.
  - name: permutations
    replace: ["math.comb", "math.perm"]
    message: >-
      The results are those of the count n! / (n - k)!, which tells the successes apart. The count
      must be n choose k, which is that over k!.
  - name: success-and-failure-swapped
    replace: ["p**i * (1 - p) **", "(1 - p) ** i * p **"]
    message: >-
      Successes and failures have changed places. The power k belongs with p, and n - k with 1 - p.
  - name: failures-miscounted
    replace: ["** (n - i)", "** {value}"]
    values: [0, n, i]
    message: >-
      The results are those of a factor 1 - p that has the wrong power, or is left out. The factor
      that is due is (1 - p) ** (n - k).
  - name: cdf-stops-short
    replace: ["sum(chances)", "float(sum(chances[:-1]))"]
    message: >-
      The cdf is the chance of fewer than k successes. The chance of exactly k must count too.
  - name: cdf-skips-zero
    replace: ["sum(chances)", "float(sum(chances[1:]))"]
    message: The cdf leaves out the chance of no success. Its sum must start at 0.
  - name: cdf-repeats-one-term
    replace: ["sum(chances)", "chances[k] * (k + 1)"]
    message: >-
      The cdf is k + 1 times pmf(k). Each number of successes from 0 to k must add its own chance.
  - name: cdf-is-the-pmf
    replace: ["sum(chances)", "chances[k]"]
    message: The cdf is pmf(k) alone. The sum of the chances of 0 to k successes is due.
  - name: upper-tail
    replace: ["sum(chances)", "1 - sum(chances){value}"]
    values: ["", " + chances[k]"]
    message: >-
      The cdf is the chance of more than k successes, or of at least k. That of k or fewer is due.
  - name: failures-fixed-in-cdf
    replace: ["** (n - i)", "** (n - k)"]
    message: >-
      The cdf is that of n - k failures in every term. The term for i successes must have n - i of
      them.

stages:
  number of sequences: {value: "math.comb(n, k)", about: n choose k, feeds: [pmf]}
  chance of the successes: {value: p**k if k else None, about: p ** k, optional: true, feeds: [pmf]}
  chance of the failures:
    value: (1 - p) ** (n - k) if k else None  # else it is the whole of `chances`
    about: (1 - p) ** (n - k)
    optional: true
    feeds: [pmf]
  chances:
    axes: [successes]
    about: The chance of each number of successes from 0 to k
    optional: true  # a running total never holds them all
    feeds: [cdf]
