title: Cosine similarity
track: {name: linear-algebra, step: 4}
difficulty: easy

statement: |
  Cosine similarity says how alike the directions of two vectors are, whatever their lengths. It
  is 1 for the same direction, 0 at a right angle and -1 for opposite directions:

  $$\cos(a, b) = \frac{a \cdot b}{\|a\| \|b\|}$$

  Here $a \cdot b$ is the dot product, and $\|a\|$ is the Euclidean length, $\sqrt{a \cdot a}$.

  A vector of all zeros has no direction. If either vector is all zeros, return `0.0`.

requirements:
  - >-
    Any other vector counts, and its norm may be as small as 1e-6. An epsilon in the denominator
    would change the answer.

hints:
  - "`np.dot` and `np.linalg.norm` both take plain lists."
  - Work out the denominator first, and look at it before you divide.
  - If the product of the lengths is 0, return `0.0`. Otherwise divide the dot product by it.

function: cosine_similarity
parameters:
  a: list[number, N]
  b: list[number, N]
returns: number

examples:
  - input: {a: [3, 4], b: [4, 3]}
    output: 0.96
    explanation: The dot product is 24, and both lengths are 5. 24 / 25 is 0.96.
  - input: {a: [1.0, -2.0, 0.5], b: [-2.0, 4.0, -1.0]}
    output: -1.0
    explanation: "`b` is `a` times -2. Its length plays no part, and its direction is the opposite."
  - input: {a: [0, 0], b: [1, 2]}
    output: 0.0

hidden:
  - group: ordinary vectors
    count: 8
    weight: 8
    sizes: {N: 3..12}
  - group: whole numbers
    count: 2
    weight: 2
    sizes: {N: 4..8}
    draw:
      a: {type: "list[int, N]"}
      b: {type: "list[int, N]"}
    cases:
      - input: {a: [2, -2, 0], b: [1, -3, 2]}  # each sums to 0
      - input: {a: [1, 0], b: [0, 1]}
      - input: {a: [-4], b: [2]}
  - group: parallel vectors
    count: 2
    weight: 2
    sizes: {N: 2..6}
    generator: parallel
  - group: first vector zero
    count: 1
    weight: 2
    draw:
      a: {constant: 0.0}
    cases:
      - input: {a: [0, 0, 0], b: [0, 0, 0]}
  - group: second vector zero
    count: 1
    weight: 2
    draw:
      b: {constant: 0.0}
  - group: very short vectors
    count: 2
    weight: 2
    sizes: {N: 2..6}
    generator: very_short
  - group: nothing positive
    count: 1
    weight: 0.5
    sizes: {N: 4..8}
    draw:
      a: {choice: [0.0, -1.0, -2.5]}
      b: {choice: [0.0, -0.5, -3.0]}
    cases:
      - input: {a: [0, -3, -4], b: [-1, 0, -2]}
  - group: embeddings
    count: 1
    weight: 2
    sizes: {N: 768}
    draw:
      a: {normal: [5, 10]}
      b: {normal: [5, 10]}

also_correct:
  - also_correct/cosine_similarity.py
  - replace: ["lengths == 0", "min(np.linalg.norm(a), np.linalg.norm(b)) < 1e-8"]

mistakes:
  - name: not-normalized
    replace: [" / lengths", ""]
    message: This is the dot product alone. It must be divided by the product of the two lengths.
  - name: lengths-squared
    replace: ["/ lengths", "/ lengths**2"]
    message: >-
      The result is the dot product over the squares of the lengths. It must be over the lengths
      themselves, such as sqrt(sum(a ** 2)).
  - name: brackets-missing
    replace: ["/ lengths", "/ np.linalg.norm(a) * np.linalg.norm(b)"]
    variants:
      - replace: ["/ lengths", "/ np.linalg.norm(a) * np.linalg.norm(b)"]
        edits: [["lengths == 0", "not any(a) and not any(b)"]]
    message: >-
      The result is the dot product over one length, times the other. The dot product over both is
      due, and a / b * c means (a / b) * c.
  - name: zero-vector-divides
    replace: ["lengths == 0", "{value}"]
    values: ["False", "not any(a)", "not any(a) and not any(b)"]
    message: >-
      A vector of zeros, as a or as b, can leave no finite result. 0.0 is due if either length is 0.
  - name: epsilon-in-denominator
    replace: ["/ lengths", "/ (lengths + {value})"]
    values: [1e-7, 1e-8, 1e-9, 1e-10, 1e-12]
    variants:
      - replace: ["lengths == 0", "lengths < 1e-9"]
    message: >-
      Very short vectors come out wrong. Only a length of exactly 0 should be special, and no
      epsilon belongs in the formula.
  - name: distance-returned
    replace: ["float(np.dot", "float(1 - np.dot"]
    message: This is the cosine distance, 1 minus the similarity. The similarity is due.
  - name: zero-vector-misjudged
    replace: ["lengths == 0", "lengths == 0 or {value}"]
    values: ["sum(a) == 0 or sum(b) == 0", "not all(a) or not all(b)"]
    message: >-
      A vector that isn't all zeros gets the result that is due for the zero vector. Only a length
      of exactly 0 should be special.
  - name: lengths-added
    replace: ["/ lengths", "/ (np.linalg.norm(a) + np.linalg.norm(b))"]
    message: The result is the dot product over the sum of the lengths. Their product is due there.
  - name: one-length-twice
    replace: ["* np.linalg.norm(b)", "* np.linalg.norm(a)"]
    message: >-
      The result is the dot product over the squared length of a. The divisor must be the length of
      a times the length of b.

stages:
  dot product:
    value: np.dot(a, b)
    about: The sum of a times b
    optional: true  # the vectors can be scaled first
    feeds: [result]
  squared length of a:
    value: np.dot(a, a)
    about: The sum of the squares of a
    optional: true  # np.linalg.norm hides it
  length of a:
    value: np.linalg.norm(a)
    about: The square root of the sum of its squares
    feeds: [denominator]
    optional: true  # one root can serve both
  squared length of b: {value: "np.dot(b, b)", about: The sum of the squares of b, optional: true}
  length of b:
    value: np.linalg.norm(b)
    about: The square root of the sum of its squares
    optional: true
  denominator:
    value: lengths
    about: The product of the two lengths
    optional: true  # the lengths can divide in turn
