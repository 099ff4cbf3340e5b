title: The pooler
track: {name: bert, step: 5}
difficulty: easy

statement: |
  BERT's encoder gives a vector for every position, but a classifier wants one for the whole
  sequence. The pooler makes it from position 0, the `[CLS]` token, with a linear layer and a tanh.

  With the hidden states $X$, the weights $W$ and the bias $b$, return

  $$\tanh(X[:, 0, :] \cdot W + b)$$

  The dot is a matrix product, with $W$ on the right and not transposed.

requirements:
  - The values inside the tanh may be in the thousands.

hints:
  - Despite its name, the pooler averages nothing. It reads one position of each sequence.
  - "`hidden_states[:, 0]` has shape `(B, H)`, which is also the shape of the result."
  - Multiply that by `W_pool` with `@`, add the bias, and give the sum to `np.tanh`.

function: bert_pooler
parameters:
  hidden_states: float64[B, S, H]
  W_pool: {type: "float64[H, H]", draw: {normal: [0, 0.4]}}
  b_pool: {type: "float64[H]", draw: {normal: [0, 0.5]}}
returns: float64[B, H]

examples:
  - input:
      hidden_states: [[[1, 2], [9, 9]]]
      W_pool: [[0.5, 1], [0, -1]]
      b_pool: [0, 1]
    output: [[0.462117, 0.0]]
    explanation: >-
      Only `[1, 2]` is read. Times `W_pool` it is `[0.5, -1]`, and with the bias `[0.5, 0]`.
  - input:
      hidden_states: [[[0.2, -0.4]], [[3, 1]]]
      W_pool: [[1, 0.5], [-0.5, 0]]
      b_pool: [0.1, -0.1]
    output: [[0.462117, 0.0], [0.989027, 0.885352]]

hidden:
  - group: ordinary batches
    count: 6
    weight: 10
    sizes: {B: 2..4, S: 5..7, H: 8..12}
  - group: single sequence
    count: 2
    weight: 2
    sizes: {B: 1, S: 2..4, H: 5..8}
  - group: single position
    count: 1
    sizes: {B: 2..4, S: 1, H: 5..8}
  - group: single feature
    count: 1
    sizes: {B: 2..4, S: 5..7, H: 1}
  - group: large values
    count: 2
    weight: 3
    sizes: {B: 4..6, S: 2..3, H: 7..9}
    draw:
      b_pool: {choice: [-2000, 0, 1000, 2000]}
  - group: wide layer
    count: 1
    weight: 3
    sizes: {B: 4, S: 16, H: 128}
    draw:
      W_pool: {normal: [0, 0.05]}

also_correct:
  - also_correct/bert_pooler.py

mistakes:
  - name: mean-pooling
    replace: ["hidden_states[:, 0]", "hidden_states.mean(axis=1)"]
    message: >-
      The results are those of the hidden states' average over the sequence. The pooler must read
      position 0 alone.
  - name: last-position
    replace: ["[:, 0]", "[:, -1]"]
    message: >-
      The results are those of the last position. The pooler must read position 0, the [CLS] token.
  - name: first-sequence
    replace: ["[:, 0]", "[0]"]
    message: >-
      The results are those of the first sequence, which is hidden_states[0]. Position 0 of every
      sequence is due, which is hidden_states[:, 0].
  - name: weights-transposed
    replace: ["@ W_pool", "@ W_pool.T"]
    message: The result is that of x @ W_pool.T, or W_pool @ x. x @ W_pool is due.
  - name: no-tanh
    replace: ["np.tanh", ""]
    message: The result is the linear layer's output. Its tanh is due.
  - name: bias-outside-tanh
    replace: [" + b_pool)", ") + b_pool"]
    message: The result is tanh(x @ W_pool) + b_pool. The bias belongs inside the tanh.
  - name: bias-left-out
    replace: [" + b_pool", ""]
    message: >-
      The result is tanh(x @ W_pool), in which the bias plays no part. It belongs inside the tanh.
  - name: tanh-overflows
    replace:
      - "return np.tanh(first @ W_pool + b_pool)"
      - "z = first @ W_pool + b_pool; return (np.exp(z) - np.exp(-z)) / (np.exp(z) + np.exp(-z))"
    message: >-
      Large values give no finite result. A value close to 1 or to -1 is due.
      If your code has `exp`: Past about 709 that is infinite, and inf / inf is NaN. np.tanh is safe
      for any value.
  - name: elementwise
    replace: ["@ W_pool", "* W_pool"]
    message: >-
      The results are those of x * W_pool, element by element. The matrix product x @ W_pool is due.

stages:
  position-0 states: {value: first, axes: [B, H], about: Each sequence's vector at position 0}
  linear layer:
    value: first @ W_pool + b_pool
    axes: [B, H]
    about: The position-0 states times W_pool, plus b_pool
  pooled:
    value: np.tanh(first @ W_pool + b_pool)
    axes: [B, H]
    about: tanh(hidden_states[:, 0] @ W_pool + b_pool)
    feeds: [result]
