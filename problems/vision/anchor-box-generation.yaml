title: Anchor boxes
track: {name: vision, step: 3}
difficulty: medium

statement: |
  Many detectors don't draw boxes from nothing. They cover the image with fixed *anchors* of several
  sizes and shapes, and learn to pick and adjust them. Make those anchors.

  A square image of side `image_size` is divided into a grid of `feature_size` by `feature_size`
  cells. Each cell's side is the *stride*, `image_size / feature_size`, which need not be whole. The
  cell in row $i$ and column $j$, both counted from 0, has its centre at

  $$x = (j + 0.5) \cdot \text{stride} \qquad y = (i + 0.5) \cdot \text{stride}$$

  Around each centre goes one box for every scale $s$ and aspect ratio $r$. Its area is $s^2$, and
  its width is $r$ times its height:

  $$\text{width} = s \cdot \sqrt{r} \qquad \text{height} = s / \sqrt{r}$$

  Return a list of boxes, each as `[x1, y1, x2, y2]`: its top left corner, then its bottom right
  one. Order them by row, then by column, then by scale, then by ratio, so the ratio changes fastest.

requirements:
  - Take the scales and the ratios in the order given, repeats included. Scales are in the image's units, not in cells.
  - A box may reach past the image's edges. Don't clip or round it.

hints:
  - Four nested loops give the order. Which is outermost, and which coordinate does it set?
  - The row sets `y` and the column sets `x`. Divide with `/`, since `//` would round the stride down.
  - >-
    In the innermost loop, with `w = s * sqrt(r)` and `h = s / sqrt(r)`, the box runs from
    `(x - w / 2, y - h / 2)` to `(x + w / 2, y + h / 2)`.

function: generate_anchors
parameters:
  feature_size: {type: int, min: 1}
  image_size: {type: int, min: 1}
  scales: {type: "list[number, S]", above: 0, draw: {uniform: [1, 30]}}
  aspect_ratios: {type: "list[number, R]", above: 0, draw: {log_uniform: [0.25, 4]}}
returns: list[float, _, 4] | list[tuple[float, float, float, float]] | list[float64[4]] | float64[_, 4]

examples:
  - input: {feature_size: 2, image_size: 8, scales: [2], aspect_ratios: [1]}
    output: [[1, 1, 3, 3], [5, 1, 7, 3], [1, 5, 3, 7], [5, 5, 7, 7]]
    explanation: >-
      The stride is 4, so the centres are at 2 and 6 along each axis. The top row comes first, and
      within it `x` changes while `y` stays.
  - input: {feature_size: 1, image_size: 10, scales: [4, 8], aspect_ratios: [1, 4]}
    output: [[3, 3, 7, 7], [1, 4, 9, 6], [1, 1, 9, 9], [-3, 3, 13, 7]]
    explanation: >-
      The one centre is (5, 5). Scale 4 gives boxes of 4 by 4 and 8 by 2, and scale 8 gives 8 by 8
      and 16 by 4. The last one sticks out of the image.

hidden:
  - group: ordinary grids
    count: 5
    weight: 8
    sizes: {feature_size: 4..5, image_size: 8 * feature_size, S: 2, R: 3}
  - group: fractional stride
    count: 3
    weight: 5
    sizes: {feature_size: 4..5, image_size: 6 * feature_size + 1, S: 3, R: 2}
    cases:
      - input: {feature_size: 3, image_size: 100, scales: [45, 7, 21], aspect_ratios: [2, 1, 3]}
  - {group: single cell, count: 1, sizes: {feature_size: 1, image_size: 5..40, S: 4, R: 2..3}}
  - {group: one box for each cell, count: 1, sizes: {feature_size: 2..3, image_size: 7..40, S: 1, R: 1}}
  - group: whole numbers
    count: 1
    weight: 2
    sizes: {feature_size: 2, image_size: 10 * feature_size, S: 3, R: 4}
    draw:
      scales: {type: "list[int, S]", choice: [3, 5, 7, 9]}
      aspect_ratios: {type: "list[int, R]", choice: [2, 3, 4]}
    cases:
      - input: {feature_size: 2, image_size: 14, scales: [5, 3, 5], aspect_ratios: [2, 2]}
  - group: a stride that rounds  # seven strides of 41 / 7 add up to just under 41
    count: 1
    weight: 0.5
    sizes: {S: 1, R: 1}
    draw:
      feature_size: {constant: 7}
      image_size: {constant: 41}
  - {group: a stride below 1, count: 1, weight: 0.5, sizes: {image_size: 1..2, feature_size: image_size + 1, S: 1, R: 2}}
  - group: a detector's grid
    weight: 3
    cases:
      - input: {feature_size: 7, image_size: 224, scales: [32, 64, 128], aspect_ratios: [0.5, 1, 2]}

also_correct:
  - also_correct/anchor_box_generation.py
  - edits: [["[x - width", "(x - width"], ["y + height / 2]", "y + height / 2)"]]
  - edits: [["import math", "import math, numpy"], ["[x - width", "numpy.array([x - width"], ["y + height / 2]", "y + height / 2])"]]

mistakes:
  - name: columns-first
    replace: ["for y, x, (", "for x, y, ("]
    variants:
      - edits: [["for y, x, (", "for x, y, ("], ["image_size / feature_size", "image_size // feature_size"]]
    message: >-
      The cells come column by column. They are due row by row, so that x changes faster than y.
  - name: ratios-before-scales
    replace: ["scale, ratio in product(scales, aspect_ratios)", "ratio, scale in product(aspect_ratios, scales)"]
    message: >-
      Within a cell the scale changes fastest. All the ratios of one scale are due before the next
      scale.
  - name: corner-for-centre
    replace: ["(index + 0.5)", "index"]
    message: >-
      The boxes are centred on the cells' corners. They must be centred at (index + 0.5) * stride.
  - name: stride-rounded-down
    replace: ["image_size / feature_size", "image_size // feature_size"]
    message: >-
      The centres are those of a stride that is rounded down. The stride must keep its fraction. If
      your code has `//`: That rounds down.
  - name: width-and-height-swapped
    replace: ["(width, height) in", "(height, width) in"]
    message: >-
      Each box has its width and height swapped. The ratio is width over height, so the width must
      be scale * sqrt(ratio).
  - name: no-square-root
    replace: ["(scale * math.sqrt(ratio), scale / math.sqrt(ratio))", "{value}"]
    values: ["(scale * ratio, scale / ratio)", "(scale * ratio, scale)"]
    message: >-
      The widths are the scale times the ratio itself. The width must be scale * sqrt(ratio), and
      the height scale / sqrt(ratio).
  - name: sides-not-halved
    replace: ["x - width / 2, y - height / 2, x + width / 2, y + height / 2", "x - width, y - height, x + width, y + height"]
    message: >-
      The boxes are twice as wide and as high as they should be. Each must reach only half its width
      and half its height from the centre.
  - name: centre-and-size
    replace: ["x - width / 2, y - height / 2, x + width / 2, y + height / 2", "x, y, width, height"]
    message: Each box comes as its centre and its size. Its two corners are due.
  - name: clipped
    replace:
      - "[x - width / 2, y - height / 2, x + width / 2, y + height / 2]"
      - "[float(min(max(c, 0), image_size)) for c in (x - width / 2, y - height / 2, x + width / 2, y + height / 2)]"
    message: >-
      The boxes stop at the image's edges. They must keep their size, even where they reach past it.
  - name: scale-for-stride
    replace:
      - "for y, x, (width, height) in product(centres, centres, shapes)"
      - |-
        for row, column, (width, height) in product(range(feature_size), range(feature_size), shapes)
                for step in [scales[-1] if row or column else stride]
                for x, y in [((column + 0.5) * step, (row + 0.5) * step)]
    message: >-
      After the first cell, the centres are those of a stride equal to the last scale. The stride
      must stay the same for every cell.
  - name: first-cell-only
    replace: ["in range(feature_size)", "in range(1)"]
    message: >-
      Only the first cell gets boxes. Every cell needs them.
      If your code has `= product(` or `= itertools.product(` or `= zip(`: That can be looped over
      only once, unless it is made a list.

stages:
  stride:
    about: The image's side over the number of cells along it
  centres:
    axes: [cell]
    about: (index + 0.5) * stride, for each cell along one axis
    unordered: true
    feeds: [result]
  widths:
    value: "[width for width, _ in shapes]"
    axes: [anchor]
    about: scale * sqrt(ratio), for each scale and ratio
    unordered: true
    optional: true  # a solution may hold only their halves
    feeds: [widths and heights]
  heights:
    value: "[height for _, height in shapes]"
    axes: [anchor]
    about: scale / sqrt(ratio), for each scale and ratio
    unordered: true
    optional: true
  widths and heights:
    value: shapes
    axes: [anchor, side]
    about: The two sides of each scale and ratio
    unordered: true
    optional: true
