title: The decoder of a VAE
track: {name: vae, step: 3}
difficulty: easy

statement: |
  The decoder turns a code $z$ of $L$ latents back into $D$ features, such as the pixels of an
  image. Once it is trained, it can also make new images, from codes that are drawn at random.

  Pixels lie between 0 and 1, so this decoder is a linear layer and then a sigmoid, which takes
  each entry into that range on its own:

  $$a = z W_{dec} + b_{dec} \\ \hat{x} = \frac{1}{1 + e^{-a}}$$

  The weights stand on the right of a matrix product, and aren't transposed. Return the
  reconstruction $\hat{x}$, without rounding it to black and white.

requirements:
  - No value is large enough to overflow `np.exp`, so the plain formula for the sigmoid will do.

hints:
  - The linear layer turns `(B, L)` into `(B, D)`. The sigmoid keeps that shape.
  - Add the bias before the sigmoid. Unlike a softmax, a sigmoid needs no sum over the row.
  - With `a = z @ W_dec + b_dec`, the result is `1 / (1 + np.exp(-a))`.

function: vae_decoder
parameters:
  z: {type: "float64[B, L]", about: One code in each row.}
  W_dec: {type: "float64[L, D]", draw: &small {normal: [0, 0.5]}}
  b_dec: {type: "float64[D]", draw: *small}
returns: float64[B, D]

examples:
  - input: {z: [[1, 2]], W_dec: [[1, 0, 1], [0, 1, -1]], b_dec: [-1, 0, -1]}
    output: [[0.5, 0.880797, 0.119203]]
    explanation: >-
      `z` times `W_dec` is `[1, 2, -1]`, and with the bias `[0, 2, -2]`. The sigmoid takes 0 to 0.5,
      and opposite numbers equally far above and below it.
  - input: {z: [[0], [4]], W_dec: [[1, -1]], b_dec: [1, 0]}
    output: [[0.731059, 0.5], [0.993307, 0.017986]]
    explanation: >-
      A code of zeros gives the sigmoid of the bias. The second code gives that of `[5, -4]`.

hidden:
  - group: ordinary batches
    count: 5
    weight: 40
    sizes: {B: 4..5, D: 6..9, L: 2..3}
  - group: more latents than features
    count: 2
    weight: 14
    sizes: {B: 7..9, D: 2..3, L: 4..6}
  - group: equal sizes
    count: 2
    weight: 9
    sizes: {B: 3..5, D: B, L: B}
  - group: single sample
    count: 1
    weight: 9
    sizes: {B: 1, D: 5..8, L: 2..4}
  - group: single latent
    count: 1
    weight: 5
    sizes: {B: 2..4, D: 5..8, L: 1}
  - group: single feature
    count: 1
    weight: 5
    sizes: {B: 4..6, D: 1, L: 2..3}
  - group: nearly black or white
    count: 1
    weight: 9
    sizes: {B: 4..5, D: 10..14, L: 2..3}
    draw:
      b_dec: {choice: [-12, -8, 8, 12]}
  - group: small images
    count: 1
    weight: 9
    sizes: {B: 8, D: 784, L: 10}

also_correct:
  - also_correct/vae_decoder.py

mistakes:
  - name: no-sigmoid
    replace: ["1 / (1 + np.exp(-logits))", "logits"]
    message: >-
      The result is the linear layer's output. Its sigmoid is due, which lies between 0 and 1.
  - name: sigmoid-mirrored
    replace: ["-logits", "logits"]
    message: >-
      Each entry is the sigmoid of -a, which is 1 minus what it should be. The sigmoid of a, 1 / (1
      + exp(-a)), is due.
  - name: another-activation
    replace: ["1 / (1 + np.exp(-logits))", "{value}"]
    values:
      - np.tanh(logits)
      - np.maximum(logits, 0)
      - np.clip(logits, 0, 1)
      - np.exp(logits) / np.exp(logits).sum(axis=1, keepdims=True)
    message: >-
      The results are those of a tanh, a ReLU, a clip or a softmax after the layer. A sigmoid is due
      there.
  - name: brackets-missing
    replace: ["(1 + np.exp(-logits))", "1 + np.exp(-logits)"]
    message: >-
      The result is 1 + exp(-a). 1 divided by that whole sum is due. If your code has `1 / 1 +`:
      Division comes before addition, so that is (1 / 1) + ...
  - name: bias-not-in-the-sum
    replace: [" + b_dec", ""]
    variants:
      - edits: [[" + b_dec", ""], ["logits))", "logits)) + b_dec"]]
    message: The results are those of a sigmoid that doesn't see the bias. b_dec belongs inside it.
  - name: bias-subtracted
    replace: [" + b_dec", " - b_dec"]
    message: >-
      The bias acts with the wrong sign. In the sigmoid, the minus must apply to the whole of z @
      W_dec + b_dec.
  - name: weights-transposed
    replace: ["@ W_dec", "@ W_dec.T"]
    message: >-
      The results are those of transposed weights, as in a PyTorch layer. W_dec is (L, D), so the
      product must be z @ W_dec.

stages:
  product:
    value: z @ W_dec
    optional: true  # a sum may start from the bias
    axes: [B, D]
    about: z times W_dec
  linear layer:
    value: logits
    axes: [B, D]
    about: z times W_dec, plus b_dec
    feeds: [reconstruction]
  reconstruction:
    value: 1 / (1 + np.exp(-logits))
    axes: [B, D]
    about: sigmoid(z @ W_dec + b_dec)
    feeds: [result]
