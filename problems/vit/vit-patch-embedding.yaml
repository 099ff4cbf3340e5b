title: Patch embedding
track: {name: vit, step: 1}
difficulty: medium

statement: |
  A Transformer reads a sequence of vectors. A Vision Transformer makes one from an image by cutting
  it into square patches, and treating each patch as a word.

  `image` is a batch of images with $H$ rows, $W$ columns and $C$ channels, the channels last. With
  $P$ for `patch_size`:

  1. Cut each image into $P \times P$ patches that don't overlap, from the top left. **Drop** the
     pixels at the bottom and the right that don't fill a patch.
  2. Put the patches in reading order: the top row of patches from left to right, then the next.
  3. Flatten each patch into $P \cdot P \cdot C$ numbers. Its pixels come in reading order too, and
     each pixel's channels stay together.
  4. Embed each flat patch: `patch @ W_proj + bias`.

  Each image gives a sequence of `(H // P) * (W // P)` vectors.

requirements:
  - Images need not be square.

hints:
  - >-
    Reshaping the image straight into rows of `P * P * C` numbers gives strips, because a patch's
    pixels aren't next to one another in memory. Which slice of the image is one patch?
  - >-
    Crop to `rows = H // P` by `columns = W // P` patches. Then loop over slices, or split both axes
    in two with a reshape to `(B, rows, P, columns, P, C)`.
  - >-
    After that reshape, `transpose(0, 1, 3, 2, 4, 5)` puts a patch's three axes last. Reshape to
    `(B, rows * columns, P * P * C)`, multiply by `W_proj` and add `bias`.

function: patch_embed
parameters:
  image: float64[B, H, W, C]
  patch_size: {type: int, min: 1}
  W_proj: {type: "float64[patch_size * patch_size * C, D]", draw: {normal: [0, 0.5]}}
  bias: float64[D]
constraints: [patch_size <= H, patch_size <= W]
returns: float64[B, (H // patch_size) * (W // patch_size), D]

examples:
  - input:
      image: [[[[1], [2], [3], [4], [99]], [[5], [6], [7], [8], [99]]]]
      patch_size: 2
      W_proj: [[1, 0], [0, 0], [0, 1], [0, 0]]
      bias: [0, 10]
    output: [[[1, 15], [3, 17]]]
    explanation: >-
      The image has 2 rows, 5 columns and one channel. Its flat patches are `[1, 2, 5, 6]` and
      `[3, 4, 7, 8]`, and the column of 99s is dropped. `W_proj` picks each one's first and third number.
  - input:
      image: [[[[1, 10], [2, 20]], [[3, 30], [4, 40]]]]
      patch_size: 2
      W_proj: [[0], [1], [1], [0], [0], [0], [0], [0]]
      bias: [0]
    output: [[[12]]]
    explanation: >-
      With two channels, the one patch flattens to `[1, 10, 2, 20, 3, 30, 4, 40]`. `W_proj` adds
      its second and third numbers.
  - input: {image: [[[[1], [2]], [[3], [4]]]], patch_size: 1, W_proj: [[10]], bias: [0]}
    output: [[[10], [20], [30], [40]]]
    explanation: Each pixel is a patch, and the top row comes first.

hidden:
  - group: wide images
    count: 4
    weight: 7
    sizes: {B: 5, patch_size: 4, H: 2 * patch_size, W: 3 * patch_size, C: 2..3, D: 9..11}
  - group: tall images
    count: 2
    weight: 3
    sizes: {B: 3, patch_size: 2, H: 4 * patch_size, W: 2 * patch_size, C: 5, D: 6..7}
  - group: leftover pixels
    count: 4
    weight: 6
    sizes:
      B: 2
      patch_size: 4..5
      H: 3 * patch_size - 1
      W: 3 * patch_size + 1..3 * patch_size + 2
      C: 3
      D: 7..8
  - group: one row left over
    count: 1
    sizes: {B: 1, patch_size: 3, H: 2 * patch_size + 1, W: 2 * patch_size, C: 1, D: 4..5}
  - group: one column left over
    count: 1
    sizes: {B: 4, patch_size: 3, H: patch_size, W: 2 * patch_size + 1, C: 2, D: 1}
  - {group: single patch, count: 1, sizes: {B: 2, patch_size: 4..5, H: patch_size, W: H, C: 3, D: 6..8}}
  - {group: patches of one pixel, count: 1, sizes: {B: 2, patch_size: 1, H: 4, W: 5..6, C: 3, D: 7..8}}
  - group: 32 by 32 colour images
    count: 1
    weight: 3
    sizes: {B: 2, patch_size: 8, H: 32, W: 32, C: 3, D: 24}
    draw: {image: {uniform: [0, 1]}}

also_correct:
  - also_correct/vit_patch_embedding.py

mistakes:
  - name: strips-for-patches
    replace: [".transpose(0, 1, 3, 2, 4, 5)", ""]
    message: >-
      The results are those of strips of the image's rows. A patch must be a square, with P pixels
      from each of P rows. If your code lacks `transpose` or `swapaxes` or `moveaxis` or `einsum` or
      `for`: A reshape alone keeps the pixels in their order, row after row.
  - name: patches-by-column
    replace: ["(0, 1, 3, 2, 4, 5)", "(0, 3, 1, 2, 4, 5)"]
    message: The patches come column by column. The whole top row of patches is due first.
  - name: channels-first
    replace: ["(0, 1, 3, 2, 4, 5)", "(0, 1, 3, 5, 2, 4)"]
    message: >-
      The results are those of patches flattened one channel after another. Each pixel's channels
      must stay together.
  - name: pixels-by-column
    replace: ["(0, 1, 3, 2, 4, 5)", "(0, 1, 3, 4, 2, 5)"]
    message: >-
      The results are those of a patch's pixels read column by column. They are due row by row.
  - name: not-cropped
    replace: ["image[:, : rows * P, : columns * P]", "image"]
    message: >-
      Images with leftover pixels fail. Only the first (H // P) * P rows and (W // P) * P columns
      belong to patches.
  - name: cropped-at-the-top
    replace: [": rows * P, : columns * P", "H % P :, W % P :"]
    message: >-
      The results are those of leftover pixels dropped at the top and the left. The patches must
      start at the top left, leaving the leftovers at the bottom and the right.
  - name: bias-left-out
    replace: [" + bias", ""]
    message: >-
      The bias has no effect on the results. Each patch must be embedded as patch @ W_proj + bias.
  - name: rows-for-row-length
    replace:
      - "    return patches @ W_proj + bias"
      - "    embedded = patches @ W_proj + bias\n    out = 0 * embedded\n    for n in range(rows * columns):\n        out[:, n // columns * rows + n % columns] = embedded[:, n]\n    return out"
    message: >-
      The patch in row i and column j lands at place i * (H // P) + j. A row has W // P patches, so
      it belongs at i * (W // P) + j.
  - name: cropped-to-nothing
    replace: [": rows * P, : columns * P", ": -(H % P), : -(W % P)"]
    variants:
      - replace:
          - "image[:, : rows * P, : columns * P]"
          - "image[:, : -(H % P), : -(W % P)] if H % P or W % P else image"
    message: >-
      Images can fail where a side has no leftover pixels. Such a side must stay whole.
      If your code has `:-`: A slice that ends at -0 is empty.

stages:
  cropped image:
    value: cropped
    axes: [B, row, column, C]
    about: The image without the leftover pixels at the bottom and the right
    optional: true  # loops can leave those pixels unread
  flat patches:
    value: patches
    axes: [B, patch, number]
    about: The patches in reading order, each flattened by row, column and channel
  projected patches: {value: patches @ W_proj, axes: [B, patch, D], about: The flat patches times W_proj, optional: true}
  embedded patches:
    value: patches @ W_proj + bias
    axes: [B, patch, D]
    about: The flat patches times W_proj, plus the bias, in reading order
    feeds: [result]
