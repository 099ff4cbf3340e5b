title: Dot product
track: {name: linear-algebra, step: 1}
difficulty: easy

statement: |
  The dot product multiplies two vectors entry by entry, and adds up the products:

  $$x \cdot y = \sum_i x_i y_i$$

  It is positive when the vectors point roughly the same way, 0 when they are at a right angle, and
  negative when they point apart. A neuron's weighted sum is a dot product, and so is every entry of
  a matrix product.

  Return the dot product of `x` and `y`, which are equally long.

hints:
  - Pair each entry of `x` with the entry of `y` at the same position. The result is a single number.
  - "`zip(x, y)` gives the pairs. Two lists can't be multiplied with `*`, but two arrays can."
  - "`np.asarray(x) * np.asarray(y)` holds the products. Take their sum, and make it a `float`."

function: dot_product
parameters:
  x: {type: "list[number, N]", draw: {normal: [0, 3]}}
  y: {type: "list[number, N]", draw: {normal: [0, 3]}}
returns: float
format_credit: 1  # ints in, an int out

examples:
  - input: {x: [1, 2, 3], y: [4, -5, 6]}
    output: 12
    explanation: The products are 4, -10 and 18, which add up to 12.
  - input: {x: [0.5, 1.0], y: [-4.0, 2.0]}
    output: 0
    explanation: The products -2 and 2 cancel, so these vectors are at a right angle.

hidden:
  - group: ordinary vectors
    count: 8
    weight: 8
    sizes: {N: 3..12}
    generator: no_zeros
  - group: whole numbers
    count: 3
    weight: 3
    sizes: {N: 4..8}
    draw:
      x: {type: "list[int, N]"}
      y: {type: "list[int, N]"}
    generator: no_zeros
  - group: pointing apart
    count: 3
    weight: 3
    sizes: {N: 2..6}
    draw:
      x: {uniform: [0.5, 4]}
      y: {uniform: [-4, -0.5]}
  - group: single entry
    count: 2
    sizes: {N: 1}
  - group: zeros and repeats
    cases:
      - input: {x: [0, 0, 0], y: [1.5, -2, 3]}
      - input: {x: [2, 2, 0, 2], y: [3, 3, 7, 0.25]}
      - input: {x: [3, -4], y: [3, -4]}
  - group: only x in whole numbers
    count: 1
    weight: 0.5
    sizes: {N: 8..12}
    draw:
      x: {type: "list[int, N]", choice: [1, 2, 3]}
      y: {choice: [-0.5, -2.25]}
  - group: only y in whole numbers
    count: 1
    weight: 0.5
    sizes: {N: 8..12}
    draw:
      y: {type: "list[int, N]", choice: [1, 2, 3]}
      x: {choice: [-0.5, -2.25]}
  - group: embeddings
    count: 1
    weight: 2
    sizes: {N: 768}

also_correct:
  - also_correct/dot_product.py
  - replace: ["float(products.sum())", "np.dot(x, y)"]

mistakes:
  - name: not-summed
    replace: ["float(products.sum())", "products"]
    message: These are the products, one for each position. Their sum, a single number, is due.
  - name: averaged
    replace: [".sum()", ".mean()"]
    message: The result is the mean of the products. Their sum is due.
  - name: added-not-multiplied
    replace: [" * ", " + "]
    message: The result is the sum of the entries. The sum of each pair's product is due.
  - name: every-pair
    replace: ["products.sum()", "np.sum(x) * np.sum(y)"]
    message: >-
      The result is that of every entry of x times every entry of y, which equals sum(x) * sum(y).
      Only entries at the same position belong together.
  - name: one-product-only
    replace: ["products.sum()", "products[{value}]"]
    values: [0, -1]
    message: Only one product counts. The sum of them all is due.
  - name: product-skipped
    replace: ["products.sum()", "products[{value}].sum()"]
    values: ["1:", ":-1"]
    message: The result lacks the first or the last product. All of them must count.
  - name: sign-lost
    replace: ["products.sum()", "{value}"]
    values: ["abs(products.sum())", "abs(products).sum()"]
    message: The result is never negative. Each product must keep its sign, and so must their sum.
  - name: fractions-dropped
    replace: ["np.asarray(x) * np.asarray(y)", "np.asarray(x, dtype=int) * np.asarray(y, dtype=int)"]
    message: The result is that of entries without their fractions. The fractions must count.
  - name: fractions-lost-beside-ints
    replace: ["np.asarray(y)", "np.asarray(y, np.asarray(x).dtype)"]
    variants:
      - replace: ["np.asarray(x)", "np.asarray(x, np.asarray(y).dtype)"]
    message: >-
      If one list holds only ints, the results are those of cutting off the fractions of the other.
      They must count in full.

stages:
  products:
    axes: [N]
    about: Each entry of x times the entry of y at the same position
    optional: true  # np.dot goes straight to the sum
