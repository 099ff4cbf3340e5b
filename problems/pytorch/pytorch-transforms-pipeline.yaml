title: Preparing an image
track: {name: pytorch, step: 7}
difficulty: easy

statement: |
  An image file gives bytes from 0 to 255, in the shape `(H, W, C)`. PyTorch's layers want floats
  near 0, with the channels first: `(C, H, W)`.

  A `TransformPipeline` is made with a `mean` and a `std` for each channel. Called on an image, it
  returns a float32 tensor with

  $$\text{out}[c, h, w] = \frac{\text{image}[h, w, c] / 255 - \text{mean}[c]}{\text{std}[c]}$$

requirements:
  - An image may have any number of channels, and may be very dark.

hints:
  - Convert to float32 before any arithmetic. A uint8 wraps round below 0 and above 255.
  - "`permute` moves axes. `view` and `reshape` only cut the same run of numbers up differently."
  - >-
    Shapes line up from the right. A tensor of shape `(C,)` fits `(H, W, C)`, but for `(C, H, W)` it
    needs the shape `(C, 1, 1)`.

defines: [TransformPipeline]
parameters:
  image: {type: "tensor[uint8, H, W, C]", draw: {uniform: [0, 255]}}
  mean: {type: "list[float, C]", min: 0, max: 1, draw: {uniform: [0.2, 0.7]}}
  std: {type: "list[float, C]", min: 0.05, max: 1, draw: {uniform: [0.1, 0.4]}}
scenario: |
  pipeline = TransformPipeline(mean, std)
  pipeline(image.flip(0))  # one pipeline serves many images
  result = pipeline(image)
returns: tensor[float32, C, H, W]
preserve: [image]

examples:
  - input: {image: [[[0, 255], [51, 102]]], mean: [0.5, 0.2], std: [0.5, 0.1]}
    output: [[[-1, -0.6]], [[8, 2]]]
    explanation: >-
      There are two pixels. Their first channel, 0 and 51, scales to 0 and 0.2, and their second to
      1 and 0.4. Each channel then has its own mean and deviation.
  - input: {image: [[[255], [0]], [[204], [153]]], mean: [0.6], std: [0.2]}
    output: [[[2, -3], [1, 0]]]
    explanation: A grey image keeps its one channel as an axis. 153 / 255 is the mean, so it becomes 0.

hidden:
  - group: colour images
    count: 4
    weight: 5
    sizes: {H: 4..6, W: 7..9, C: 3}
  - group: grey images
    count: 2
    weight: 2
    sizes: {H: 5..7, W: 2..4, C: 1}
  - group: all sizes equal
    count: 2
    sizes: {C: 3..4, H: C, W: C}
  - group: four channels
    count: 1
    sizes: {H: 24, W: 32, C: 4}
  - group: single row
    count: 1
    sizes: {H: 1, W: 5..7, C: 2}
  - group: dark images
    count: 2
    sizes: {H: 4..5, W: 6..7, C: 3}
    draw:
      image: {uniform: [0, 1]}
      std: {uniform: [0.05, 0.1]}
  - group: many channels
    count: 1
    weight: 0.5
    sizes: {H: 2..3, W: 1, C: W + 4..W + 7}
  - group: means of zero
    count: 1
    weight: 0.5
    sizes: {H: 4..5, W: 6..7, C: 3}
    draw:
      mean: {constant: 0}

also_correct:
  - also_correct/pytorch_transforms_pipeline.py

mistakes:
  - name: not-scaled
    replace: ["image / 255", "image.float()"]
    message: >-
      The results are those of the bytes as they are. They must be divided by 255 first, since mean
      and std are for values from 0 to 1.
  - name: divided-by-256
    replace: ["/ 255", "/ 256"]
    message: >-
      The results are those of the bytes divided by 256. The divisor must be 255, so that the
      brightest byte becomes 1.
  - name: scaled-only-if-bright
    replace: ["image / 255", "image / (255 if image.max() > 1 else 1)"]
    variants:
      - replace: ["image / 255", "image / image.max().clamp(min=1)"]
    message: >-
      The scale depends on the brightest pixel. It must always be 1 / 255, however dark the image
      is.
  - name: channels-last
    replace: [".permute(2, 0, 1)", ""]
    message: The channels are still the last axis. They must come first, as in (C, H, W).
  - name: reshaped-for-permuted
    replace: [".permute(2, 0, 1)", ".reshape(-1, *image.shape[:2])"]
    message: >-
      The image is reshaped, not permuted, which mixes the channels up. The whole axis of channels
      must move to the front. If your code has `view` or `reshape`: It never changes the order of
      the numbers. permute moves whole axes.
  - name: height-and-width-swapped
    replace: ["permute(2, 0, 1)", "transpose(0, 2)"]
    message: The result is (C, W, H). (C, H, W) is due.
  - name: statistics-along-width
    replace: ["(scaled - mean) / std", "((scaled.mT - mean) / std).mT"]
    message: >-
      The results are those of a mean and a std that line up with the width. They must line up with
      the channels: for a (C, H, W) image, they need the shape (C, 1, 1).
  - name: brackets-left-out
    replace: ["(scaled - mean) / std", "scaled - mean / std"]
    message: The result is x - mean / std. It must be (x - mean) / std.
  - name: few-channels-only
    replace: ["normalised.permute(2, 0, 1)", "normalised.permute(2, 0, 1) if len(mean) <= 4 else normalised"]
    message: >-
      With many channels, they are still the last axis. They must come first, however many there are.

stages:
  scaled: {axes: [H, W, C], about: The bytes divided by 255, unordered: true}
  normalised:
    axes: [H, W, C]
    about: (image / 255 - mean) / std, with each channel's own mean and std
    unordered: true
