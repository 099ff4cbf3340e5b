title: Contrastive loss
track: {name: losses, step: 5}
difficulty: medium

statement: |
  A Siamese network learns embeddings from pairs, such as two photos that may show the same face. The
  contrastive loss pulls a pair that is alike together. It pushes a pair that is unlike apart, but only
  until they are a margin away from each other.

  Row $i$ of `a` and row $i$ of `b` are a pair, and $d_i$ is the Euclidean distance between them. The
  label $y_i$ is **1 for alike** and **0 for unlike**. The pair's loss is

  $$L_i = \begin{cases} d_i^2 & \text{if } y_i = 1 \\ \max(0, \text{margin} - d_i)^2 & \text{if } y_i = 0 \end{cases}$$

  Return the mean of all $N$ losses if `reduction` is `"mean"`, and their sum if it is `"sum"`. There
  is no factor of a half.

requirements:
  - A single pair may come as two flat lists of D numbers. `y` is then a list of one label.

hints:
  - You need one distance for each pair, so add up the squared differences along the last axis only.
  - >-
    `np.atleast_2d` turns a single pair into a batch of one. For unlike pairs, subtract the distance
    itself from the margin, clip at 0, and square last.
  - >-
    With `d = np.linalg.norm(a - b, axis=-1)`, the losses are
    `y * d**2 + (1 - y) * np.maximum(0, margin - d)**2`.

function: contrastive_loss
parameters:
  a: {type: "list[number, N, D] | list[number, D]", draw: &rows {type: "list[float, N, D]"}}
  b: {type: "list[number, N, D] | list[number, D]", about: It has the shape of `a`., draw: *rows}
  y: {type: "list[int, N]", min: 0, max: 1}
  margin: {type: float, above: 0, default: 1.0, draw: {choice: [0.5, 2.0, 2.5, 4.0]}}
  reduction: {type: str, default: mean, about: '`"mean"` or `"sum"`.', draw: {constant: mean}}
returns: float
format_credit: 1  # max(0, ...) is often the int 0
tolerance: {rtol: 1e-5, atol: 1e-5}  # room for a small epsilon under the root

examples:
  - input: {a: [[0, 0], [1, 1], [2, 0]], b: [[3, 4], [1, 3], [2, 9]], y: [1, 0, 0], margin: 6, reduction: sum}
    output: 41
    explanation: >-
      The distances are 5, 2 and 9. The alike pair costs 5² = 25. The first unlike pair is 4 short of
      the margin and costs 16, and the second is far enough apart to cost nothing.
  - input: {a: [0.0, 0.3], b: [0.4, 0.0], y: [0]}
    output: 0.25
    explanation: This is one unlike pair at a distance of 0.5, so it costs (1 - 0.5)².

hidden:
  - group: mean
    count: 5
    weight: 5
    sizes: {N: 6..9, D: 2..5}
    generator: every_kind
  - group: sum
    count: 5
    weight: 6
    sizes: {N: 3..4, D: 5..8}
    draw:
      reduction: {constant: sum}
    generator: every_kind
  - group: default settings
    count: 3
    weight: 3
    sizes: {N: 6..9, D: 2..5}
    omit: [margin, reduction]
    generator: every_kind
  - group: one flat pair
    count: 4
    weight: 3
    sizes: {D: 2..6}
    draw:
      a: &flat {type: "list[float, D]", uniform: [-0.7, 0.7]}
      b: *flat
      y: {type: "list[int, 1]"}
      margin: {choice: [4.0, 5.0]}
    cases:
      - input: {a: [1, 2, 3], b: [2, 0, 5], y: [1]}
      - input: {a: [1, 2, 3], b: [2, 0, 5], y: [0], margin: 5, reduction: sum}
  - group: edges
    weight: 2
    cases:
      - input: {a: [[1, 2], [3, 4]], b: [[1, 2], [3, 6]], y: [0, 1], margin: 1.5}
      - input: {a: [[0.5], [2.0], [-1.0]], b: [[0.25], [-1.0], [-1.5]], y: [0, 1, 0]}
      - input: {a: [[0.5, -1.0, 2.0]], b: [[0.0, 1.0, 2.5]], y: [1]}
      - input: {a: [[0, 0], [1, 1]], b: [[3, 4], [9, 9]], y: [0, 0], margin: 5}
      - input: {a: [[1, -1], [2, 2]], b: [[1, -1], [0, 1]], y: [1, 1]}
  - group: repeated points
    count: 1
    weight: 0.5
    sizes: {N: 12..16, D: 1}
    draw:
      a: {type: "list[int, N, D]", choice: [0, 1]}
      b: {type: "list[float, N, D]", choice: [0.0, 1.0, 2.5]}
      margin: {constant: 6.0}
    cases:
      - input: {a: [[1, 2], [1, 2], [0, 0]], b: [[1, 2.5], [1, 1.5], [3, 4]], y: [1, 0, 1], margin: 2}
  - group: a flat pair, a in whole numbers
    count: 1
    weight: 0.5
    sizes: {D: 2..4}
    draw:
      a: {type: "list[int, D]", uniform: [-1, 1]}
      b: *flat
      y: {type: "list[int, 1]"}
      margin: {constant: 5.0}
  - group: a batch of embeddings
    count: 1
    weight: 2
    sizes: {N: 24, D: 64}
    generator: every_kind

also_correct:
  - also_correct/contrastive_loss.py
  - replace: ["np.linalg.norm(differences, axis=1)", "np.sqrt((differences**2).sum(axis=1) + 1e-12)"]

mistakes:
  - name: labels-swapped
    replace: ["== 1", "== 0"]
    message: >-
      The results are those of labels read the other way round, as in some papers. 1 must mean
      alike, and 0 unlike.
  - name: halved
    replace: ["    return", "    losses = losses / 2\n    return"]
    message: The result is half of what is due. No factor of a half belongs in this loss.
  - name: not-clipped
    replace: ["np.maximum(0, margin - distances)", "margin - distances"]
    message: >-
      Unlike pairs that are beyond the margin still cost something. They must cost 0, as max(0,
      margin - d)**2 does.
  - name: squared-distance-in-margin
    replace: ["margin - distances", "margin - distances**2"]
    message: >-
      An unlike pair costs max(0, margin - d**2)**2. It must cost max(0, margin - d)**2, with the
      distance itself.
  - name: squared-distance-throughout
    replace: ["axis=1)", "axis=1) ** 2"]
    message: >-
      The results are those of the squared distance in place of d, so an alike pair costs d**4. d
      must be the root of the sum of the squared differences.
  - name: only-the-distance-squared
    replace: ["shortfalls**2", "np.maximum(0, margin - distances**2)"]
    message: >-
      An unlike pair costs max(0, margin - d**2). It must cost max(0, margin - d)**2, with the
      square outside.
  - name: squares-subtracted
    replace: ["shortfalls**2", "np.maximum(0, margin**2 - distances**2)"]
    message: >-
      An unlike pair costs max(0, margin**2 - d**2). It must cost max(0, margin - d)**2, which is
      the square of the difference.
  - name: square-missing
    replace: ["distances**2, shortfalls**2", "{value}"]
    values: ["distances, shortfalls**2", "distances**2, shortfalls", "distances, shortfalls"]
    message: >-
      The results are those of a cost that isn't squared. Alike pairs must cost d**2, and unlike
      pairs max(0, margin - d)**2.
  - name: one-distance-for-all
    replace: [", axis=1", ""]
    message: >-
      The results are those of one distance for all the pairs, that of the whole matrices. Each pair
      of rows must have its own.
  - name: flat-pair-fails
    replace: ["np.atleast_2d(a) - np.atleast_2d(b)", "np.subtract(a, b)"]
    message: >-
      A single pair of flat lists fails. Each of those must count as one row of D numbers.
      If your code lacks `atleast_2d` or `ndim` or `ndmin` or `isinstance` or `reshape`:
      np.atleast_2d makes such a row, and leaves a batch as it is.
  - name: flat-pair-taken-apart
    replace: ["np.atleast_2d(a) - np.atleast_2d(b)", "np.subtract(a, b).reshape(len(a), -1)"]
    message: >-
      Two flat lists give the result of D pairs with one number each. They must count as a single
      pair, with one distance.
  - name: margin-ignored
    replace: ["margin - distances", "1 - distances"]
    message: >-
      The results are those of a margin of 1, whatever is given. The margin argument must count.
  - name: reduction-ignored
    replace: ['reduction == "mean"', "{value}"]
    values: ["True", "False"]
    message: >-
      The reduction argument has no effect. "mean" must average the losses, and "sum" must add them
      up.
  - name: every-label-with-every-pair
    replace: ["np.asarray(y)", "np.asarray(y)[:, None]"]
    message: >-
      The result is that of every distance with every label. Each pair must meet just its own label.
      If your code has `keepdims` or `reshape` or `newaxis`: Where shape (N, 1) meets shape (N,),
      the result has the shape (N, N).

stages:
  differences:
    axes: [N, D]
    about: a minus b
    optional: true  # b - a is as good
  squared distances:
    value: None if all(y) else distances**2  # for alike pairs, these are the losses
    axes: [N]
    about: The sum of each pair's squared differences
    optional: true  # np.linalg.norm hides them
  distances: {axes: [N], about: The Euclidean distance within each pair, feeds: [shortfalls, losses]}
  shortfalls:
    axes: [N]
    about: "The margin minus each distance, or 0 where that is negative"
    optional: true  # a loop works it out for the unlike pairs only
  losses: {axes: [N], about: "d**2 for an alike pair, and max(0, margin - d)**2 for an unlike one"}
