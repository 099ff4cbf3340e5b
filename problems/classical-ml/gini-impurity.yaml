title: Gini impurity of a split
track: {name: classical-ml, step: 3}
difficulty: easy

statement: |
  A decision tree tries many ways to split its samples in two, and keeps the one that leaves the
  labels least mixed. The Gini impurity of one side is the chance that two labels, drawn from it with
  replacement, differ. If a share $p_c$ of that side's labels is class $c$, it is

  $$G = 1 - \sum_c p_c^2$$

  A large side matters more than a small one, so the impurity of the split weights each by its number
  of labels, $L$ on the left and $R$ on the right:

  $$\frac{L \cdot G_{\text{left}} + R \cdot G_{\text{right}}}{L + R}$$

  Return that. An empty side adds nothing, and if both are empty the result is `0.0`.

requirements:
  - There may be any number of classes, and their labels need not be consecutive.

hints:
  - Write a helper for the impurity of one list, and call it twice.
  - "`np.unique(labels, return_counts=True)` gives the counts. Divide them by the length of that side alone."
  - >-
    Return `0.0` at once if there are no labels at all. Otherwise multiply each side's
    `1 - np.sum(p**2)` by its length, add the two, and divide by the total length.

function: gini_impurity
parameters:
  y_left: {type: "list[int, L]", min: 0, about: The classes on the left., draw: {uniform: [0, 3]}}
  y_right: {type: "list[int, R]", min: 0, about: The classes on the right., draw: {uniform: [0, 3]}}
dimensions: {L: 0.., R: 0..}
returns: float
format_credit: 1  # no labels may give the int 0

examples:
  - input: {y_left: [0, 0, 1, 2], y_right: [1]}
    output: 0.5
    explanation: >-
      The left side's shares are 0.5, 0.25 and 0.25, so its impurity is 1 - 0.375 = 0.625. The right
      side is pure. The result is (4 × 0.625 + 1 × 0) / 5.
  - input: {y_left: [], y_right: [0, 1, 1, 1]}
    output: 0.375
    explanation: All the weight is on the right, whose impurity is 1 - 1/16 - 9/16.
  - input: {y_left: [], y_right: []}
    output: 0

hidden:
  - group: larger on the left
    count: 4
    weight: 5
    sizes: {R: 3..6, L: R + 2..R + 12}
  - group: larger on the right
    count: 4
    weight: 5
    sizes: {L: 3..6, R: L + 2..L + 12}
  - group: scattered labels
    count: 3
    weight: 3
    sizes: {L: 5..8, R: 9..20}
    draw:
      y_left: {choice: [2, 7, 40]}
      y_right: {choice: [7, 40, 41, 999]}
  - group: pure sides
    weight: 2
    cases:
      - input: {y_left: [1, 1, 1], y_right: [0, 1, 0, 0, 1]}
      - input: {y_left: [0, 1], y_right: [0]}
      - input: {y_left: [5], y_right: [2]}
  - group: left side empty
    count: 2
    sizes: {L: 0, R: 5..9}
  - group: right side empty
    count: 2
    sizes: {L: 5..9, R: 0}
  - group: no labels
    count: 1
    sizes: {L: 0, R: 0}
  - group: sides of one size
    count: 1
    weight: 0.5
    sizes: {L: 5..9, R: L}
    draw:
      y_left: {choice: [0, 1]}
      y_right: {choice: [0, 1]}
    cases:
      - input: {y_left: [0, 1], y_right: [0, 1]}
      - input: {y_left: [0, 1, 1], y_right: [2, 2, 2]}
  - group: many samples
    count: 1
    weight: 2
    sizes: {L: 300, R: 700}
    draw:
      y_left: {choice: [0, 0, 0, 0, 1]}
      y_right: {log_uniform: [1, 30]}

also_correct:
  - also_correct/gini_impurity.py

mistakes:
  - name: sides-not-weighted
    replace: [&weighted "(len(y_left) * left + len(y_right) * right) / total", "{value}"]
    values:
      - (left + right) / 2
      - left + right
      - (left * bool(y_left) + right * bool(y_right)) / 2
      - left * bool(y_left) + right * bool(y_right)
    variants:
      - replace: [*weighted, "np.mean([impurity(side) for side in (y_left, y_right) if side])"]
    message: >-
      Both sides count the same, whatever their sizes. Each one's weight must be its share of all
      the labels.
  - name: weights-swapped
    replace: [*weighted, "(len(y_right) * {value}) / total"]
    values: ["left + len(y_left) * right", "left * bool(y_left) + len(y_left) * right * bool(y_right)"]
    message: >-
      The result is that of each side's impurity weighted by the other side's size. Each must be
      weighted by its own side's size.
  - name: not-divided
    replace: [" / total", ""]
    message: >-
      The result is the sum of the impurities times the sides' sizes. That sum must be divided by
      the total number of labels.
  - name: sides-pooled
    replace: [*weighted, "impurity(y_left + y_right)"]
    message: >-
      This is the impurity of all the labels together, before the split. The weighted mean of the
      two sides' own impurities is due.
  - name: purity
    replace: ["1 - np.sum", "np.sum"]
    message: >-
      This is the chance that two labels agree. The impurity, 1 minus the sum of the squared shares,
      is due.
  - name: shares-of-both-sides
    edits:
      - ["def impurity(labels)", "def impurity(labels, total)"]
      - ["counts / len(labels)", "counts / total"]
      - ["impurity(y_left), impurity(y_right)", "impurity(y_left, total), impurity(y_right, total)"]
    message: >-
      The result is that of counts divided by the number of labels on both sides. A side's counts
      must be divided by its own length.
  - name: two-classes-only
    replace: ["1 - np.sum(shares**2)", "{value}"]
    values:
      - 1 - (labels.count(0) ** 2 + labels.count(1) ** 2) / max(len(labels), 1) ** 2
      - 2 * labels.count(1) * (len(labels) - labels.count(1)) / max(len(labels), 1) ** 2
    message: >-
      Labels other than 0 and 1 give a wrong result. Every class that occurs must have a share of
      its own.
  - name: empty-side-gives-zero
    replace: ["total == 0", "not y_left or not y_right"]
    message: >-
      One empty side makes the whole result 0. The other side's impurity must still count, with all
      the weight.
  - name: summed-over-labels
    replace: ["np.sum(shares**2)", "np.sum(counts * shares**2)"]
    message: >-
      Each class's squared share counts once for every label that it has. It must count just once.

stages:
  shares on the left:
    value: np.unique(y_left, return_counts=True)[1] / len(y_left) if y_left else None
    axes: [class]
    about: Each class's count over the length of the left side
    unordered: true
    optional: true
  left impurity:
    value: left if y_left else None
    about: 1 minus the sum of the left side's squared shares
    feeds: [result]
  shares on the right:
    value: np.unique(y_right, return_counts=True)[1] / len(y_right) if y_right else None
    axes: [class]
    about: Each class's count over the length of the right side
    unordered: true
    optional: true
  right impurity: {value: right if y_right else None, about: 1 minus the sum of the right side's squared shares}
