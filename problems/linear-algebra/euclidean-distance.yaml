title: Euclidean distance
track: {name: linear-algebra, step: 2}
difficulty: easy

statement: |
  The Euclidean distance is the length of the straight line between two points. It is Pythagoras'
  theorem in any number of dimensions: square the difference along each axis, add the squares, and
  take the root.

  $$d(x, y) = \sqrt{\sum_i (x_i - y_i)^2}$$

  Nearest neighbours and k-means both use it to decide what is close. Return the distance between
  `x` and `y`, which have equally many coordinates.

hints:
  - Start with the vector that leads from one point to the other. The distance is its length.
  - Lists can't be subtracted, but arrays can. Square each difference before you add them up.
  - With `d = np.asarray(x) - np.asarray(y)`, the distance is `np.sqrt(np.sum(d**2))`.

function: euclidean_distance
parameters:
  x: {type: "list[number, N]", draw: {normal: [0, 3]}}
  y: {type: "list[number, N]", draw: {normal: [0, 3]}}
returns: float
format_credit: 1

examples:
  - input: {x: [1, 2], y: [4, 6]}
    output: 5
    explanation: The differences are -3 and -4. Their squares add up to 25, whose root is 5.
  - input: {x: [0.5, -1.0, 2.0], y: [1.0, 0.0, 1.0]}
    output: 1.5
    explanation: The squares are 0.25, 1 and 1, and the root of 2.25 is 1.5.

hidden:
  - group: ordinary points
    count: 8
    weight: 8
    sizes: {N: 3..12}
  - group: whole numbers
    count: 3
    weight: 3
    sizes: {N: 2..8}
    draw:
      x: {type: "list[int, N]"}
      y: {type: "list[int, N]"}
  - group: close together
    count: 2
    weight: 2
    sizes: {N: 3..6}
    draw:
      x: &close {normal: [1, 0.01]}
      y: *close
  - group: on a line
    count: 2
    sizes: {N: 1}
  - group: same point, or the origin
    cases:
      - input: {x: [2, -7, 1], y: [2, -7, 1]}
      - input: {x: [0, 0, 0], y: [-2, 3, 6]}
      - input: {x: [1, 2, 3], y: [3, 2, 1]}
  - group: only x in whole numbers
    count: 1
    weight: 0.5
    sizes: {N: 8..12}
    draw:
      x: {type: "list[int, N]", choice: [0, 1, 3]}
      y: {choice: [-0.5, -2.25]}
  - group: only y in whole numbers
    count: 1
    weight: 0.5
    sizes: {N: 8..12}
    draw:
      y: {type: "list[int, N]", choice: [0, 1, 3]}
      x: {choice: [-0.5, -2.25]}
  - group: small images
    count: 1
    weight: 2
    sizes: {N: 784}
    draw:
      x: &pixels {type: "list[int, N]", uniform: [0, 255]}
      y: *pixels

also_correct:
  - also_correct/euclidean_distance.py
  - replace: ["np.sqrt(squared_distance)", "np.linalg.norm(differences)"]
  - replace: ["np.sum(differences**2)", "np.dot(x, x) - 2 * np.dot(x, y) + np.dot(y, y)"]

mistakes:
  - name: no-square-root
    replace: ["np.sqrt(squared_distance)", "squared_distance"]
    message: This is the squared distance. Its square root is due.
  - name: manhattan
    replace: ["np.sqrt(squared_distance)", "np.abs(differences).sum()"]
    message: >-
      This is the sum of the absolute differences, which a root of each square also gives. One root
      of the sum of the squares is due.
  - name: summed-before-squaring
    replace: ["np.sum(differences**2)", "np.sum(differences) ** 2"]
    message: >-
      The result is the size of the summed differences, in which opposite signs cancel. The root of
      the sum of their squares is due.
  - name: averaged
    replace: ["np.sum(", "np.mean("]
    message: This is the root of the mean of the squares. The root of their sum is due.
  - name: points-added
    replace: [" - ", " + "]
    message: This is the length of x + y. The length of their difference is due.
  - name: lengths-subtracted
    replace: ["np.sqrt(squared_distance)", "{value}(np.linalg.norm(x) - np.linalg.norm(y))"]
    values: [abs, ""]
    message: This is the difference of the two vectors' lengths. The length of x - y is due.
  - name: two-coordinates-only
    replace: ["differences**2", "differences[:2] ** 2"]
    message: Only the first two coordinates count. All of a point's coordinates must count.
  - name: halved-for-root
    replace: ["np.sqrt(squared_distance)", "squared_distance / 2"]
    message: >-
      This is half of the squared distance. Its square root is due.
      If your code has `** 1/2`: A power comes before a division, so that is (... ** 1) / 2.
  - name: fractions-lost-beside-ints
    replace: ["np.asarray(y)", "np.asarray(y, np.asarray(x).dtype)"]
    variants:
      - replace: ["np.asarray(x)", "np.asarray(x, np.asarray(y).dtype)"]
    message: >-
      If one list holds only ints, the results are those of cutting off the fractions of the other.
      They must count in full.

stages:
  differences:
    axes: [N]
    about: x minus y
    optional: true  # y - x is as good
  squares: {value: "differences**2", axes: [N], about: Each difference squared, optional: true}
  squared distance:
    value: squared_distance
    about: The sum of the squared differences
    optional: true  # np.linalg.norm hides it
