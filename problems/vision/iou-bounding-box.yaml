title: Intersection over union
track: {name: vision, step: 2}
difficulty: easy

statement: |
  How well does a detector's box match the true one? *Intersection over union* divides the area
  that both boxes cover by the area that at least one covers. It is 1 for equal boxes and 0 for boxes
  that don't overlap, whatever their size.

  $$\text{IoU} = \frac{\text{intersection}}{\text{area}(a) + \text{area}(b) - \text{intersection}}$$

  A box is `[x1, y1, x2, y2]`: its top left corner, then its bottom right one. Coordinates are
  points on a plane and not pixels, so its width is `x2 - x1`, with no 1 added.

  Return 0.0 if the boxes lie apart or only touch, and also if the union is 0.

requirements:
  - Every box has `x1 <= x2` and `y1 <= y2`, so its area may be 0. Coordinates may be negative.
  - The union is either 0 or at least 0.05.

hints:
  - If two boxes overlap, what they share is a box too. Where is its left edge, and where its right?
  - >-
    The shared box runs from the larger `x1` to the smaller `x2`, and likewise in y. For boxes that
    lie apart, one or both of its sides come out negative.
  - >-
    The intersection is `max(right - left, 0)` times `max(bottom - top, 0)`. Subtract that from the
    sum of the areas, and check for 0 before you divide.

function: iou
parameters:
  box_a: list[number, 4]
  box_b: list[number, 4]
returns: float | int
tolerance: {rtol: 1e-4, atol: 1e-6}  # room for an epsilon in the divisor

examples:
  - input: {box_a: [0, 0, 4, 2], box_b: [2, 1, 6, 2]}
    output: 0.2
    explanation: >-
      The areas are 8 and 4. The boxes share `[2, 1, 4, 2]`, whose area is 2, so the union is
      8 + 4 - 2 = 10.
  - input: {box_a: [0, 0, 1, 1], box_b: [2, 2, 4, 4]}
    output: 0.0
    explanation: The boxes lie apart in both directions, so they share nothing.
  - input: {box_a: [0.5, 0.5, 1.5, 1.5], box_b: [0.0, 0.0, 2.0, 2.0]}
    output: 0.25
    explanation: One box is inside the other, so the intersection is the small one and the union the large one.

hidden:
  - {group: overlapping boxes, count: 6, weight: 8, generator: overlapping}
  - {group: whole numbers, count: 3, weight: 3, generator: whole_pixels}
  - {group: fractions of the image, count: 2, weight: 2, generator: fractions}
  - group: one inside the other
    count: 2
    weight: 3
    generator: nested
    cases:
      - input: {box_a: [-3, 2, 4.5, 7], box_b: [-3, 2, 4.5, 7]}
      - input: {box_a: [0, 0, 640, 480], box_b: [0, 0, 16, 480]}
      - input: {box_a: [300, 200, 310, 207], box_b: [0, 0, 640, 480]}
  - {group: crossing boxes, count: 2, weight: 2, generator: crossing}
  - {group: apart diagonally, count: 3, weight: 5, generator: apart_diagonally}
  - {group: side by side, count: 2, generator: side_by_side}
  - {group: one above the other, count: 2, generator: one_above_the_other}
  - {group: touching, count: 2, generator: touching}
  - {group: sides in line, count: 2, weight: 0.5, generator: in_line}
  - {group: one point twice, count: 1, weight: 0.5, generator: one_point}
  - group: no area
    count: 1
    generator: no_area
    cases:
      - input: {box_a: [2, 3, 2, 3], box_b: [2, 3, 2, 3]}
      - input: {box_a: [1, 1, 5, 1], box_b: [0, 0, 4, 4]}

also_correct:
  - also_correct/iou_bounding_box.py

mistakes:
  - name: sides-not-clipped
    replace: ["max(right - left, 0) * max(bottom - top, 0)", "{value}"]
    values: ["(right - left) * (bottom - top)", "max((right - left) * (bottom - top), 0)", "abs((right - left) * (bottom - top))"]
    message: >-
      Some boxes that lie apart get an intersection. It must be 0 if either its width or its height
      comes out negative, and also if both do.
  - name: intersection-counted-twice
    replace: [" - intersection", ""]
    message: >-
      The results are those of a union that is the sum of both areas, which counts the overlap
      twice. The union must be that sum less the intersection.
  - name: one-added-to-the-sides
    edits:
      - ["(x2 - x1) * (y2 - y1)", "(x2 - x1 + 1) * (y2 - y1 + 1)"]
      - ["max(right - left, 0) * max(bottom - top, 0)", "max(right - left + 1, 0) * max(bottom - top + 1, 0)"]
    message: >-
      The results are those of sides that are longer by 1, like a count of pixels. A width must be
      x2 - x1.
  - name: corner-and-size
    replace: ["    left, top =", "    box_a, box_b = ([x, y, x + w, y + h] for x, y, w, h in (box_a, box_b))\n    left, top ="]
    message: >-
      The results are those of boxes read as [x, y, width, height]. The last two numbers must be
      read as the second corner.
  - name: enclosing-box-for-union
    replace:
      - "area(box_a) + area(box_b) - intersection"
      - "area([*map(min, box_a[:2], box_b[:2]), *map(max, box_a[2:], box_b[2:])])"
    message: >-
      The results are those of a division by the smallest box around both. The divisor must be the
      union: the two areas less the intersection.
  - name: zero-union
    replace: [" if union else 0.0", ""]
    variants:
      - replace: ["intersection / union if union else 0.0", "float(np.divide(intersection, union))"]
        edits: [["def area", "import numpy as np\n\n\ndef area"]]
    message: Two boxes without area give no finite result. 0.0 is due when the union is 0.

stages:
  width of the overlap:
    value: right - left if intersection else None
    about: From the larger x1 to the smaller x2
    feeds: [sides of the overlap, intersection]
  height of the overlap:
    value: bottom - top if intersection else None
    about: From the larger y1 to the smaller y2
    feeds: [sides of the overlap, intersection]
  sides of the overlap:
    value: "[max(right - left, 0), max(bottom - top, 0)]"
    axes: [side]
    about: The width and the height of what the boxes share
    optional: true  # most solutions keep them in two variables
  intersection: {about: The area that both boxes cover, feeds: [union, result]}
  area of box_a: {value: area(box_a), about: (x2 - x1) * (y2 - y1) for box_a, feeds: [both areas, union]}
  area of box_b: {value: area(box_b), about: (x2 - x1) * (y2 - y1) for box_b, feeds: [both areas, union]}
  both areas: {value: area(box_a) + area(box_b), about: The two areas added up, optional: true}
  union: {about: "The two areas, less the intersection"}
