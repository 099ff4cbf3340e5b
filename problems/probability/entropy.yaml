title: Entropy of a set of labels
track: {name: probability, step: 2}
difficulty: easy

statement: |
  A decision tree splits its samples so that each node's labels are as unmixed as possible. Entropy
  measures how mixed they are. If a share $p_c$ of the labels is class $c$, the entropy in bits is

  $$H = -\sum_c p_c \cdot \log_2 p_c$$

  The sum is over the classes that occur in `y`. Return $H$, or `0.0` if `y` is empty.

requirements:
  - There may be any number of classes, and their labels need not be consecutive.

hints:
  - "`y` holds labels, not probabilities. Count how often each one occurs."
  - "`np.unique(y, return_counts=True)` counts only the classes that occur, so no share is 0."
  - Divide the counts by `len(y)` to get `p`, and return `-np.sum(p * np.log2(p))`.

function: entropy_node
parameters:
  y: {type: "list[int, N]", min: 0, about: The class of each sample., draw: {uniform: [0, 3]}}
dimensions: {N: 0..}
returns: number

examples:
  - input: {y: [0, 0, 1, 5]}
    output: 1.5
    explanation: The shares are 0.5, 0.25 and 0.25, so H = 0.5 × 1 + 0.25 × 2 + 0.25 × 2.
  - input: {y: [3, 3, 3]}
    output: 0.0
  - input: {y: []}
    output: 0.0

hidden:
  - group: several classes
    count: 6
    weight: 7
    sizes: {N: 9..30}
  - group: two classes
    count: 3
    weight: 3
    sizes: {N: 9..30}
    draw:
      y: {choice: [0, 1]}
  - group: scattered labels
    count: 3
    weight: 3
    sizes: {N: 9..30}
    draw:
      y: {choice: [2, 7, 40, 41, 999]}
  - group: one class
    count: 2
    weight: 2
    sizes: {N: 4..9}
    draw:
      y: {constant: 0}
    cases:
      - input: {y: [12]}
  - group: no labels
    cases:
      - input: {y: []}
  - group: all different
    weight: 2
    cases:
      - input: {y: [8, 5]}
      - input: {y: [6, 0, 3, 1, 5, 2, 4]}
  - group: many samples
    count: 1
    weight: 2
    sizes: {N: 2000}
    draw:
      y: {log_uniform: [1, 60]}
    generator: one_rare_class

also_correct:
  - also_correct/entropy.py
  - replace: ["np.log2(1 / shares)", "-np.log2(shares + 1e-9)"]

mistakes:
  - name: natural-log
    replace: ["np.log2", "np.{value}"]
    values: [log, log10]
    message: The result is that of a logarithm to another base. Bits need base 2.
  - name: sign-flipped
    replace: ["1 / shares", "shares"]
    message: >-
      The result has the wrong sign. The log of a share is at most 0, and the entropy must be at
      least 0.
  - name: counts-not-shares
    replace: [" / len(y)", ""]
    message: >-
      The result is that of the counts themselves. The shares, which sum to 1, belong in their
      place.
  - name: absent-classes
    replace: ["_, counts = np.unique(y, return_counts=True)", "counts = np.bincount(np.array(y, int))"]
    message: >-
      A class that doesn't occur leaves no finite result. A count of 0 must add nothing, but 0 *
      log(0) is NaN.
  - name: averaged-over-classes
    replace: ["np.sum(shares * np.log2(1 / shares))", "np.sum(shares * np.log2(1 / shares)) / max(len(shares), 1)"]
    message: >-
      The result is the mean of the classes' terms. Their sum is due, since the shares are the
      weights.
  - name: gini
    replace: ["np.log2(1 / shares)", "(1 - shares)"]
    message: This is the Gini impurity. The sum of each share times -log2 of itself is due.
  - name: summed-over-samples
    replace: ["np.sum(shares *", "np.sum(counts * shares *"]
    message: Each class counts once for every label that it has. It must count just once.
  - name: shares-over-classes
    replace: ["counts / len(y)", "counts / len(counts)"]
    message: >-
      The result is that of counts over the number of classes. A share must be a count over the
      number of labels.
  - name: labels-for-counts
    replace: ["counts / len(y)", "{value}"]
    values:
      - np.unique(y) / len(y)
      - np.setdiff1d(y, [0]) / len(y)
      - np.unique(y) / np.unique(y).sum()
    message: >-
      The result is that of the labels' values in place of their counts. Only how often each label
      occurs should matter.
      If your code has `Counter`: A loop over one gives its keys, and .values() gives the counts.
      If your code has `return_counts`: np.unique gives the classes first, and their counts second.

stages:
  counts:
    axes: [class]
    unordered: true
    about: How many labels each class that occurs has
    optional: true  # a share can be a mean
  shares: {axes: [class], unordered: true, about: Each count over the number of labels, feeds: [logarithms, terms]}
  logarithms:
    value: np.log2(shares)
    axes: [class]
    about: The base-2 logarithm of each share
    unordered: true
    optional: true
  terms:
    value: shares * np.log2(shares)
    axes: [class]
    about: Each share times its base-2 logarithm
    unordered: true
    optional: true  # the minus may come first
